title: Once no code runs proposals, the players change the rules by hand.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: change-rules-by-hand
    with: { kind: enact, text: Hats are optional., under: 102 }
    refused: 101
    because: still runs proposals
  - { as: Ann, do: propose, with: { kind: amend, rule: 102, code: "" } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 104, code: "" } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. }, refused: true }
  - { as: Ann, do: change-rules-by-hand, with: { kind: enact, text: Hats are optional., under: 102 } }
  - expect: { rules: { 110: null } }
  - { as: Bo, do: accept-booking, with: { booking: 1 } }
  - { as: Bo, do: change-rules-by-hand, with: { kind: amend, rule: 110, text: Hats are required., under: 102 } }
  - { as: Ann, do: change-rules-by-hand, with: { kind: repeal, rule: 107, under: 102 } }
  - { as: Ann, do: change-rules-by-hand, with: { kind: repeal, rule: 109, under: 102 } }
  - { as: Bo, do: challenge, with: { booking: 4, why: We voted that down. } }
  - wait: 72h
  - expect: { rules: { 107: null, 109: {}, 110: { text: Hats are required. } } }
