title: Points earned in the vote that raises the goal are measured against the new goal.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given:
      rules: { 203: { slots: { threshold: majority } } }
      players: { Ann: { score: 99 }, Cy: { score: 95 } }
  - { as: Ann, do: propose, with: { kind: amend, rule: 208, slots: { points: 150 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: against } }
  - expect: { winners: [], players: { Cy: { score: 105 } } }
