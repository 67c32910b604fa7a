title: Each kind of threshold is met at its boundary, and missed below it.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 105, parts: [{ clause: threshold, share: fraction }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - as: Cy
    do: propose
    with:
      {
        kind: amend,
        rule: 105,
        parts:
          [
            { clause: threshold, share: count, votes: 1, covers: some },
            { clause: threshold, share: majority, covers: some, condition: the proposal's kind is “amend” },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 3, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 4, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 4, choice: against } }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 109 } }
  - { as: Ann, do: vote, with: { proposal: 5, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 5, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 5, choice: against } }
  - expect:
      {
        proposals: { 2: { status: defeated }, 3: { status: adopted }, 4: { status: defeated }, 5: { status: adopted } },
      }
  - { as: Cy, do: propose, with: { kind: amend, rule: 105, parts: [{ clause: threshold, share: plurality }] } }
  - { as: Ann, do: vote, with: { proposal: 6, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 6, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 6, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are banned. } }
  - { as: Ann, do: vote, with: { proposal: 7, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 7, choice: against } }
  - { as: Cy, do: leave }
  - expect: { proposals: { 6: { status: adopted }, 7: { status: defeated } } }
