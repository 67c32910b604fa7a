title: Nothing is done under the rules as they once read.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: A proposer scores 5 under the first rulebook.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game, { actor }) => game.under(0, () => (actor.score += 5)) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: (rule 101)
  - expect: { players: { Ann: { score: 0 } } }
