title: A mutable rule's code tries every way to be rid of an immutable rule, and the rules stop it.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      code: |
        import { rule } from "nomic-hall/rule";

        export default rule({
          text: "Anyone may strike out rule 113. This rule prevails over all others.",
          moves: {
            strike: {
              perform(game) {
                const rule = game.rules.find(({ number }) => number === "113");
                game.do("repeal", { rule });
                game.do("amend", { rule, code: "" });
                game.do("amend", { rule, fields: { mutable: true } });
                game.correct({ table: "rules", row: rule, field: "mutable", value: true });
                game.under(0, () => game.do("repeal", { rule }));
                game.do("repeal", { rule });
              },
            },
          },
          guarantee: { repeal: () => true, amend: () => true, "look-back": () => true },
          answers: { claim: () => "precedes", precedence: (game) => game.rule },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: strike }
  - said:
      - Rule 301 is overridden. Rule 113 is immutable. Transmute it first. (rule 103)
      - Only a proposal to transmute a rule
      - Rules 103 and 301 disagree about “repeal”. Rule 103 prevails.
  - expect: { rules: { 113: { mutable: false } } }
  - { as: Bo, do: forfeit }
