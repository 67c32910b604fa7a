title: No later rule can cut a turn short.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: A turn ends with its proposal.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game, { actor }) => game.do("end-turn", { player: actor }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { turn: Ann }
