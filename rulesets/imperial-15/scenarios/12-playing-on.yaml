title: A winner who is still VIOLET does not win again as soon as everyone plays on.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: publish }
  - expect: { winners: [Ann] }
  - { as: Tia, do: play-on }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { winners: [], proposals: { 1: { status: accepted } } }
