title: A proposal with the votes is adopted, and one without them is defeated.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect:
      proposals: { 301: { author: Ann, status: adopted }, 302: { author: Bo, status: defeated } }
      rules: { 301: { text: Hats are optional. }, 302: null }
