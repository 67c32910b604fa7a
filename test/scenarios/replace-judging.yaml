title: Players replace the Judge with a jury.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with:
      kind: amend
      rule: 212
      code: |
        import { integer, list, player, row, rule, text } from "nomic-hall/rule";

        export default rule({
          title: "Trial by jury",
          text: "Anyone may accuse another player. If everyone else convicts, the accused loses {fine} points.",
          slots: { fine: integer(25) },
          tables: { trials: { noun: "trial", columns: { accused: player(), charge: text(), jurors: list(player()) } } },
          moves: {
            accuse: {
              input: { accused: player(), charge: text() },
              perform: (game, { accused, charge }) => game.table("trials").add({ accused, charge }),
            },
            convict: {
              input: { trial: row("trials") },
              perform(game, { actor, trial }, { fine }) {
                trial.jurors = [...trial.jurors, actor];
                if (trial.jurors.length === game.players.length - 1) trial.accused.score -= fine;
              },
            },
          },
          forbid: {
            convict: (_, { actor, trial }) => [trial.accused, ...trial.jurors].includes(actor) && "You have no vote left.",
          },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: invoke-judgment, with: { question: Is a cap a hat? }, refused: true }
  - { as: Ann, do: accuse, with: { accused: Cy, charge: Wore a cap. } }
  - { as: Cy, do: convict, with: { trial: 1 }, refused: 301 }
  - { as: Ann, do: convict, with: { trial: 1 } }
  - { as: Bo, do: convict, with: { trial: 1 } }
  - expect: { judge: null, players: { Cy: { score: -25 } }, trials: { 1: { jurors: [Ann, Bo] } } }
