title: No later rule can skip a turn or cut it short.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Bo is skipped, and a turn ends with its proposal.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { skipped: (game, { player }) => player.name === "Bo" },
              after: { propose: (game, { actor }) => game.do("end-turn", { player: actor }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { turn: Ann }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { turn: Bo }
