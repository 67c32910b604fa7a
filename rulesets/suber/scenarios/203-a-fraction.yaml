title: A fraction means at least that share.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: 2/3 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - { as: Cy, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - expect: { proposals: { 302: { status: adopted }, 303: { status: defeated } } }
