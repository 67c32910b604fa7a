title: A transmutation that a rule declares adopted without every vote is void.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: One vote adopts a proposal.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { vote: (game, { proposal }) => game.do("adopt", { proposal }) && game.do("take-effect", { proposal }) },
            });
  - { as: Ann, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - expect: { proposals: { 301: { status: void } }, rules: { 116: { mutable: false } } }
