title: On who wins, this rule prevails over a lower number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        150:
          text: Nobody wins.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              forbid: { win: () => "Nobody wins." },
            });
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Bo, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - expect: { winners: [Ann] }
