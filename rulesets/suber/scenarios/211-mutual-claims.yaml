title: When both rules claim precedence, the lower number decides after all.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        402:
          text: Everyone has three votes, whatever other rules say.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 3, claim: () => "precedes" },
            });
  - given:
      rules:
        401:
          text: Everyone has two votes, whatever other rules say.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2, claim: () => "precedes" },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { tally: { for: 4 } } } }
