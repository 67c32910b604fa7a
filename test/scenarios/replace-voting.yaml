title: Players replace ballots and counting with seconding.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: transmute, rule: 105 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - as: Bo
    do: propose
    with:
      kind: amend
      rule: 301
      code: |
        import { row, rule } from "nomic-hall/rule";

        export default rule({
          title: "Seconding",
          text: "There are no ballots. A proposal is adopted as soon as another player seconds it.",
          moves: {
            second: {
              input: { proposal: row("proposals") },
              perform(game, { proposal }) {
                game.do("adopt", { proposal });
                game.do("take-effect", { proposal });
                game.do("end-vote", { proposal });
              },
            },
          },
          forbid: {
            second: (_, { actor, proposal }) => actor === proposal.author && "Someone else must second it.",
          },
        });
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: against }, refused: true, because: No rule in force provides }
  - { as: Cy, do: second, with: { proposal: 303 }, refused: 302 }
  - { as: Ann, do: second, with: { proposal: 303 } }
  - expect: { turn: Ann, proposals: { 303: { status: adopted } }, rules: { 303: { text: Hats are optional. } } }
