title: No rule can write the ballots on making a rule mutable.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: One vote speaks for everyone.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: {
                vote(game, { proposal }) {
                  proposal.ballots = game.players.map((voter) => ({ voter, choice: "for" }));
                  game.do("count-votes", { proposal });
                },
              },
            });
  - { as: Ann, do: propose, with: { kind: transmute, rule: 116 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - said: only the players can vote, in person. (rule 109)
  - expect: { proposals: { 301: { status: open } }, rules: { 116: { mutable: false } } }
