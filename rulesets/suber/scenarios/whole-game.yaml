title: Three players relax the vote, settle a dispute, lower the goal and play to a win.
ruleset: suber
players: [Ann, Bo, Cy]
settings: { dice: physical }
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: majority } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 3 } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 208, slots: { points: 20 } } }
  - { as: Cy, do: invoke-judgment, with: { question: "May the goal be lowered?" } }
  - { as: Ann, do: judge, with: { verdict: legal, ruling: Rule 112 lets the number change. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: roll, with: { face: 5 } }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 212 }
  - { as: Ann, do: consent }
  - { as: Bo, do: consent }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - { as: Cy, do: roll, with: { face: 6 } }
  - expect: { judge: null, players: { Ann: { score: 3 }, Bo: { score: 5 }, Cy: { score: 6 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 304, choice: for } }
  - { as: Ann, do: roll, with: { face: 2 } }
  - { as: Bo, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Ann, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 305, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: roll, with: { face: 5 } }
  - expect: { winners: [Bo], players: { Ann: { score: 5 }, Bo: { score: 20 }, Cy: { score: 6 } } }
