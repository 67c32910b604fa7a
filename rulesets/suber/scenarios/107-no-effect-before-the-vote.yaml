title: A change has no force before its vote is complete.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: A proposal takes effect as soon as it is made.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game) => game.do("take-effect", { proposal: game.table("proposals").get(301) }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: (rule 107)
  - expect: { rules: { 301: null } }
