title: After exactly two circuits, the rule rewrites itself to a majority and keeps its number.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: No whistling. } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Cats may watch. } }
  - { as: Ann, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 305, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 305, choice: for } }
  - { as: Cy, do: propose, with: { kind: enact, text: Ties are silly. } }
  - { as: Ann, do: vote, with: { proposal: 306, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 306, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 306, choice: against } }
  - expect:
      proposals: { 306: { status: defeated } }
      rules:
        {
          203:
            {
              text: "To be adopted, a rule change needs a majority vote of the eligible voters, and that is all it needs.",
            },
        }
  - { as: Ann, do: propose, with: { kind: enact, text: Cake is shared. } }
  - { as: Ann, do: vote, with: { proposal: 307, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 307, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 307, choice: against } }
  - expect: { proposals: { 307: { status: adopted } } }
