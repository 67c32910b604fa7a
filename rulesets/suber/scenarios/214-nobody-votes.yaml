title: A proposal on which nobody votes is defeated.
ruleset: suber
players: [Ann, Bo]
settings: { deadline: true, scoreDefeated: false }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - wait: 48h
  - expect: { turn: Bo, proposals: { 301: { status: defeated } }, players: { Ann: { score: -10 } } }
