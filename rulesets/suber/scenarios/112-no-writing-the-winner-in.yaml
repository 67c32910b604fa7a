title: A rule cannot simply write a winner in.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Whoever proposes is the winner.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game, { actor }) => (game.state.winners = [actor]) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: (rule 112)
  - expect: { winners: [] }
