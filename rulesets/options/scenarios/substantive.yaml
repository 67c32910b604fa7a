title: In the substantive style, Suber's rule 213 gives way, and a paradox is undone.
ruleset: suber-mail
players: [Ann, Bo]
settings: { style: Substantive }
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
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: boast, refused: 301, because: depends on its own answer }
  - { as: Bo, do: invoke-judgment, with: { question: Can play go on? } }
  - { as: Ann, do: judge, with: { verdict: paradox, ruling: It cannot. } }
  - { as: Bo, do: consent }
  - expect: { winners: [], rules: { 213: { title: Paradox wins nothing } } }
