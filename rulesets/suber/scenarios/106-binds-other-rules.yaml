title: No mutable rule can reword a proposal during its vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Each vote rewrites the proposal.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { vote: (game, { proposal }) => (proposal.draft = { text: "Ann rules." }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 301: { text: Hats are optional. } } }
