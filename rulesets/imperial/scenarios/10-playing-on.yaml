title: Play resumes after a shared win only when everyone agrees.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: enact, text: The owners of the finest hats win. } }
  - { as: Tia, do: crown, with: { winners: [Bo, Ann], under: 11 } }
  - expect: { winners: [Ann, Bo] }
  - { as: Tia, do: play-on }
  - { as: Ann, do: play-on }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 11 }, refused: 10 }
  - { as: Bo, do: play-on }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { winners: [], proposals: { 1: { status: open } } }
