title: A rule can pass a correction whose row is a key, as the type Correction says.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Every proposal lapses.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game) => game.correct({ table: "proposals", row: "301", field: "status", value: "lapsed" }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { proposals: { 301: { status: lapsed } } }
