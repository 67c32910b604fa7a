# After a rule of Quonauts (2.2.1.2).
title: An author can tie a proposal's fate to the success or the failure of another.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 103
      parts:
        - { clause: no-turns, limit: 5 }
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Dependent proposals
      parts:
        - |
          Each proposal has a proposal called “partner”.
          Each proposal has one of “fails, passes” called “fatal outcome”.
          A player may “tie a proposal to another”:
          - They choose a proposal.
          - They choose a proposal as the “other”.
          - They choose one of “fails, passes” as the “outcome”.
          - Only if the player is the proposal's author, or else they are told “Only its author can.”.
          - Only if the proposal's status is “open” and there are none of the players who have voted on the proposal, or else they are told “Voting has begun.”.
          - Only if the other's number is less than the proposal's number, or else they are told “Name an earlier proposal.”.
          - The proposal's partner becomes the other.
          - The proposal's fatal outcome becomes the outcome.
          It may not happen that the votes on a proposal are counted if the proposal's partner's status is “open”.
          When a proposal's status changes, for each of the proposals for which that proposal's partner is the proposal, the votes on that proposal are counted if they are all in.
          It may not happen that a proposal is adopted if the proposal's fatal outcome is “passes” and the proposal's partner's status is “adopted”.
          It may not happen that a proposal is adopted if the proposal's partner is not no proposal and the proposal's fatal outcome is “fails” and the proposal's partner's status is not “adopted”.
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }

  # Proposal 4 needs 3 to pass, and 5 needs it to fail. Both wait for it.
  - { as: Ann Abel, do: propose, with: { kind: enact, text: There is a castle. } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: The castle has a moat. } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: There is a tent instead. } }
  - as: Ann Abel
    do: tie-a-proposal-to-another
    with: { proposal: 4, other: 3, outcome: fails }
    refused: 201
    because: Only its author
  - { as: Bo Baker, do: tie-a-proposal-to-another, with: { proposal: 4, other: 3, outcome: fails } }
  - { as: Bo Baker, do: tie-a-proposal-to-another, with: { proposal: 5, other: 3, outcome: passes } }
  - { as: Ann Abel, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 4, choice: for } }
  - { as: Ann Abel, do: vote, with: { proposal: 5, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 5, choice: for } }
  - as: Bo Baker
    do: tie-a-proposal-to-another
    with: { proposal: 5, other: 3, outcome: fails }
    refused: 201
    because: Voting has begun
  - expect: { proposals: { 4: { status: open }, 5: { status: open } } }
  - { as: Ann Abel, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 3, choice: for } }
  - expect: { proposals: { 3: { status: adopted }, 4: { status: adopted }, 5: { status: defeated } } }

  # The same again, but the first one fails.
  - { as: Ann Abel, do: propose, with: { kind: enact, text: There is a ship. } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: The ship has a sail. } }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: There is a raft instead. } }
  - { as: Bo Baker, do: tie-a-proposal-to-another, with: { proposal: 7, other: 6, outcome: fails } }
  - { as: Bo Baker, do: tie-a-proposal-to-another, with: { proposal: 8, other: 6, outcome: passes } }
  - { as: Ann Abel, do: vote, with: { proposal: 6, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 6, choice: against } }
  - { as: Ann Abel, do: vote, with: { proposal: 7, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 7, choice: for } }
  - { as: Ann Abel, do: vote, with: { proposal: 8, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 8, choice: for } }
  - expect: { proposals: { 6: { status: defeated }, 7: { status: defeated }, 8: { status: adopted } } }
