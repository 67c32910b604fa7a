title: In the procedural style, a paradox wins a game that had no such rule.
ruleset: minimum
players: [Ann]
settings: { style: procedural }
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      code: |
        import { boolean, rule } from "nomic-hall/rule";
        export default rule({
          text: "A player may boast only if they may not.",
          questions: { modest: { answer: boolean() } },
          answers: { modest: (game) => !game.ask("modest") },
          moves: { boast: { perform: (game) => game.say("A boast.") } },
          forbid: { boast: (game) => game.ask("modest") && "Be modest." },
        });
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: boast }
  - expect: { winners: [Ann] }
