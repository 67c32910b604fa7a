title: Sentences can reverse a proposal and bar a winner, and a deadline that cannot apply says why.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      parts:
        - { clause: vote-deadline }
        - |
          A player may “veto”:
          - They choose a proposal.
          - The proposal is reversed.
          It may not happen that the game is won if Bo is among the winners.
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - wait: 48h
  - said: under rule 105 it still waits for Ann
  - given: { players: { Bo: { score: 199 } } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - expect: { winners: [], players: { Bo: { score: 210 } }, rules: { 302: { text: Hats are optional. } } }
  - { as: Ann, do: veto, with: { proposal: 302 } }
  - expect: { rules: { 302: null }, proposals: { 302: { status: void } } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 206, slots: { points: 1 } } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: veto, with: { proposal: 303 } }
  - expect: { rules: { 303: null, 206: { slots: { points: 10 } } } }
