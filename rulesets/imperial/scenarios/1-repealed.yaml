title: Without this rule nobody can be appointed, but the office holders carry on.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 1 } }
  - { as: Tia, do: appoint, with: { office: scribe, player: Bo }, refused: true }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { emperor: Tia, scribe: Tia, rules: { 1: null }, proposals: { 1: { status: accepted } } }
