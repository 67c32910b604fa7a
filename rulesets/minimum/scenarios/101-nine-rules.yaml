title: The game opens with nine mutable rules, no points and no winner.
ruleset: minimum
players: [Ann, Bo]
steps:
  - expect:
      rules: { 101: { mutable: true }, 109: { mutable: true }, 110: null }
      players: { Ann: { score: null } }
      winners: []
