title: An immutable rule beats a mutable one with a lower number, and the clash is shown.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Everyone has two votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2 },
            });
  - given: { rules: { 401: { mutable: false } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - said: prevails
  - expect: { proposals: { 301: { tally: { for: 4 } } } }
