title: An amended rule ranks by its new number.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        250:
          text: Everyone has two votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2 },
            });
  - { as: Ann, do: propose, with: { kind: amend, rule: 207 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 301: { tally: { for: 2 } }, 302: { tally: { for: 4 } } } }
