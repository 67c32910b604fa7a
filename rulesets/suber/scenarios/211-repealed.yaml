title: Without this rule claims count for nothing, and the older rule prevails.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Everyone has two votes, whatever other rules say.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: () => 2, claim: () => "precedes" },
            });
  - { as: Ann, do: propose, with: { kind: repeal, rule: 211 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 301: { tally: { for: 4 } }, 302: { tally: { for: 2 } } } }
