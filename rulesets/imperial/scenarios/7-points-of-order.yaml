title: A Point of Order is numbered among the proposals, and the Emperor answers it once.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { points: { 2: { author: Bo } }, proposals: { 1: { author: Ann }, 2: null, 3: { author: Ann } } }
  - { as: Ann, do: answer-point, with: { point: 2, answer: It is not. }, refused: 7 }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept }, refused: true }
  - { as: Tia, do: answer-point, with: { point: 2, answer: A cap is a hat. } }
  - said: A cap is a hat.
  - { as: Tia, do: answer-point, with: { point: 2, answer: It is not. }, refused: true }
