title: No rule can transmute another without a proposal that says so.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Every proposal makes rule 116 mutable.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: {
                propose(game) {
                  game.do("amend", { rule: game.rules.find((each) => each.number === "116"), fields: { mutable: true } });
                },
              },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: (rule 109)
  - expect: { rules: { 116: { mutable: false } } }
