title: Three players relax the vote, overrule a Judge, lower the goal and play to a win.
ruleset: suber-mail
players: [Cy, Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 203, slots: { threshold: 2/3 } } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 208, slots: { points: 30 } } }
  - { as: Cy, do: invoke-judgment, with: { question: "May the goal be lowered?" } }
  - { as: Ann, do: judge, with: { verdict: illegal, ruling: It is too soon. } }
  - { as: Bo, do: overrule }
  - { as: Cy, do: overrule }
  - { as: Cy, do: judge, with: { verdict: legal, ruling: Rule 112 lets the number change. } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: consent }
  - { as: Bo, do: consent }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - expect: { players: { Ann: { score: 10 }, Bo: { score: 7 }, Cy: { score: 22 } }, winners: [] }
  - { as: Ann, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Cy, do: vote, with: { proposal: 304, choice: against } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - expect: { players: { Ann: { score: 19 }, Cy: { score: 32 } }, winners: [Cy] }
