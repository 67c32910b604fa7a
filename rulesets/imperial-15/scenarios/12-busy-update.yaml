title: Nobody rises after an update with three proposers, even if one of them is the Emperor.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Tia, do: publish }
  - expect: { players: { Ann: { colour: RED }, Bo: { colour: RED } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - { as: Tia, do: publish }
  - expect: { players: { Ann: { colour: ORANGE }, Bo: { colour: RED } } }
