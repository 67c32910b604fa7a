title: Two INDIGO players who are an update's only proposers win together.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO }, Bo: { colour: INDIGO } } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - expect: { winners: [] }
  - { as: Tia, do: publish }
  - expect: { winners: [Ann, Bo], players: { Ann: { colour: VIOLET }, Bo: { colour: VIOLET } } }
