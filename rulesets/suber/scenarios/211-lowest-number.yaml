title: The lower number prevails, even over an older rule, and the clash is shown.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        150:
          text: Everyone has two votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2 },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - said: prevails
  - expect: { proposals: { 301: { tally: { for: 4 } } } }
