title: A later rule cannot give a player more votes.
ruleset: minimum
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
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { proposals: { 1: { tally: { for: 2 } } } }
