title: An immutable rule beats a mutable one that claims to prevail.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        50:
          text: Any rule can be repealed, and this rule prevails over all others.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { claim: () => "precedes" },
              guarantee: { repeal: () => true },
            });
  - { as: Ann, do: propose, with: { kind: repeal, rule: 116 }, refused: 103 }
