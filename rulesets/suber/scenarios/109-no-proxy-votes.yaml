title: No rule can vote for a player on making a rule mutable.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Everyone votes for every proposal.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: {
                "proposals.add"(game, { values }) {
                  const proposal = game.table("proposals").get(values.number);
                  for (const actor of game.players) game.later("vote", { actor, proposal, choice: "for" });
                },
              },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { proposals: { 301: { status: adopted } } }
  - { as: Bo, do: propose, with: { kind: transmute, rule: 116 } }
  - said: only the players can vote, in person. (rule 109)
  - expect: { proposals: { 302: { status: open, ballots: [] } } }
