title: Three players relax the vote, settle a dispute, invent a goal and play to a win.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 105, slots: { threshold: majority } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - as: Bo
    do: propose
    with:
      kind: enact
      text: Whoever has a proposal defeated wins.
      code: |
        import { rule } from "nomic-hall/rule";
        export default rule({
          after: { defeat: (game, { proposal }) => game.do("win", { players: [proposal.author] }) },
        });
  - { as: Ann, do: invoke-judgment, with: { question: "Can losing be winning?" } }
  - { as: Ann, do: judge, with: { verdict: legal, ruling: Nothing forbids it. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for } }
  - expect: { turn: Cy, winners: [], rules: { 201: { mutable: true } } }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: against } }
  - expect: { winners: [Cy] }
