title: Neither a rejected proposal nor a Point of Order without benefits can be rewarded.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject, reward: true }, refused: 27 }
  - { as: Tia, do: answer-point, with: { point: 2, answer: It is., reward: true }, refused: true }
  - expect: { tick: 0, players: { Ann: { cash: 1000 } } }
