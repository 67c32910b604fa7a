title: Players replace the race for points with a magic word, once rule 112 is out of the way.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: amend
      rule: 208
      code: |
        import { rule, text } from "nomic-hall/rule";

        export default rule({
          text: "Whoever says “please” wins.",
          moves: {
            say: {
              input: { word: text() },
              perform: (game, { actor, word }) => word === "please" && game.do("win", { players: [actor] }),
            },
          },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: say, with: { word: please } }
  - said: (rule 112)
  - expect: { winners: [] }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 112 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 302 } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - given: { players: { Ann: { score: 500 } } }
  - { as: Bo, do: say, with: { word: please } }
  - expect: { winners: [Bo] }
