title: Players replace the numbering of proposals and rules.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: transmute, rule: 108 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - as: Bo
    do: propose
    with:
      kind: amend
      rule: 301
      code: |
        import { rule } from "nomic-hall/rule";

        export default rule({
          title: "Numbering",
          text: "Proposals count in thousands. A rule is numbered with its author's initial and its proposal.",
          answers: {
            "proposal-number": (game) => 1000 * (game.state.proposalsMade + 1),
            "rule-number": (_, { proposal }) => `${proposal.author.name[0]}-${proposal.number}`,
          },
        });
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 3000, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3000, choice: for } }
  - expect: { rules: { A-3000: { text: Hats are optional. } } }
  - { as: Bo, do: propose, with: { kind: amend, rule: A-3000, text: Hats are required. } }
  - { as: Ann, do: vote, with: { proposal: 4000, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 4000, choice: for } }
  - expect: { rules: { A-3000: null, B-4000: { text: Hats are required. } } }
