# After a rule of Imperial Nomic 15 (P4).
title: A proposal counts only if it has a word of at least ten letters that bears on its subject.
ruleset: minimum
players: [Ann Abel, Bo Baker, Cy Cole]
steps:
  # The hall counts the letters. The players judge the relevance.
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Long words
      parts:
        - |
          It may not happen that a player words a proposal if the length of the longest word in the text is less than 10, and they are told “It needs a word of ten letters.”.
          Each proposal has a list of players called “doubters”.
          A player may “call the long words irrelevant”:
          - They choose a proposal.
          - Only if the proposal's status is “open”, or else they are told “It has been decided.”.
          - The player is added to the proposal's doubters.
          - If the number of the proposal's doubters is more than half of the number of players, the proposal lapses.
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 1, choice: for } }

  # Nine letters and a full stop are not enough.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Players must be courteous. }, refused: 201 }
  - { as: Bo Baker, do: propose, with: { kind: repeal, rule: 201 }, refused: 201, because: ten letters }
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Players must be respectful. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy Cole, do: vote, with: { proposal: 2, choice: for } }
  - expect: { proposals: { 2: { status: adopted } } }
  - { as: Cy Cole, do: propose, with: { kind: enact, text: Cy goes first. Rhinoceros. } }
  - { as: Ann Abel, do: call-the-long-words-irrelevant, with: { proposal: 3 } }
  - { as: Ann Abel, do: call-the-long-words-irrelevant, with: { proposal: 3 } }
  - expect: { proposals: { 3: { status: open } } }
  - { as: Bo Baker, do: call-the-long-words-irrelevant, with: { proposal: 3 } }
  - expect: { proposals: { 3: { status: lapsed } } }

  # An ignored proposal does not use up the turn.
  - { as: Cy Cole, do: propose, with: { kind: repeal, rule: 201, text: This rule is burdensome. } }
