title: A consequence that depends on itself is left undone, and goes to a Judge.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given:
      rules:
        401:
          text: A proposer gains one more point than they gain.
          code: |
            import { integer, rule } from "nomic-hall/rule";
            export default rule({
              questions: { bonus: { answer: integer() } },
              answers: { bonus: (game) => game.ask("bonus") + 1 },
              after: { propose: (game, { actor }) => (actor.score += game.ask("bonus")) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { judge: Cy, proposals: { 301: { status: open } }, players: { Ann: { score: 0 } } }
