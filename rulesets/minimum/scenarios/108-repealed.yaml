title: Without this rule, the older rule prevails.
ruleset: minimum
players: [Ann, Bo]
steps:
  - given:
      rules:
        50:
          text: Everyone has two votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2 },
            });
  - { as: Ann, do: propose, with: { kind: repeal, rule: 108 } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - expect: { proposals: { 2: { tally: { for: 2 } } } }
