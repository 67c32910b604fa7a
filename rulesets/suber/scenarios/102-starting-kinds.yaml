title: The 100s start immutable and the 200s mutable.
ruleset: suber
players: [Ann, Bo]
steps:
  - expect: { rules: { 101: { mutable: false }, 116: { mutable: false }, 117: null } }
  - expect: { rules: { 201: { mutable: true }, 213: { mutable: true }, 214: null, 215: null } }
