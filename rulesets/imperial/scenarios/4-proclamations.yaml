title: A Proclamation changes the rules at once and takes no submission number.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Ann, do: proclaim, with: { kind: enact, text: Ann rules. }, refused: 4 }
  - { as: Tia, do: proclaim, with: { kind: enact, text: Boots are black. } }
  - expect: { rules: { 11: { text: Boots are black. } } }
  - { as: Tia, do: proclaim, with: { kind: amend, rule: 11, text: Boots are brown. } }
  - expect: { rules: { 11: { text: Boots are brown. } } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 11 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { rules: { 11: null }, proposals: { 1: { author: Ann } } }
