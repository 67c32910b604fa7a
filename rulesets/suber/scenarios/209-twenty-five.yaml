title: There can be 25 mutable rules, but not 26.
ruleset: suber
players: [Ann, Bo]
steps:
  # Eleven more make 24.
  - given: { rules: { 401: { text: A. }, 402: { text: B. }, 403: { text: C. }, 404: { text: D. } } }
  - given: { rules: { 405: { text: E. }, 406: { text: F. }, 407: { text: G. }, 408: { text: H. } } }
  - given: { rules: { 409: { text: I. }, 410: { text: J. }, 411: { text: K. } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 209 }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 116 }, refused: 209 }
  - expect: { rules: { 301: { mutable: true } }, proposals: { 302: null } }
