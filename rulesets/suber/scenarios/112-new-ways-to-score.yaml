title: Points earned in a new way can win the game.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: A proposer scores 100.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game, { actor }) => (actor.score += 100) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { winners: [Ann] }
