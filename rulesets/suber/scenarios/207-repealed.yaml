title: Without this rule, another can give a player more votes.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Ann has three votes.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { votes: (game, { player }) => (player.name === "Ann" ? 3 : undefined) },
            });
  - given: { rules: { 203: { slots: { threshold: majority } } } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 207 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: against } }
  - expect: { proposals: { 302: { status: adopted, tally: { for: 3, against: 1 } } } }
