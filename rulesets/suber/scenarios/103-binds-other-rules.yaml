title: A mutable rule cannot repeal an immutable one.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Every proposal repeals rule 116.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game) => game.do("repeal", { rule: game.rules.find((each) => each.number === "116") }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: Transmute it first. (rule 103)
  - expect: { rules: { 116: { mutable: false } } }
