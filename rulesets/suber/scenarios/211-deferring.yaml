title: A rule that defers loses to a higher number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given: { rules: { 207: null } }
  - given:
      rules:
        401:
          text: Everyone has two votes, unless another rule says otherwise.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2, claim: () => "defers" },
            });
  - given:
      rules:
        402:
          text: Everyone has three votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 3 },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { tally: { for: 6 } } } }
