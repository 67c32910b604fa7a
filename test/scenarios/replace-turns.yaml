title: Players replace the order of play with nomination.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with:
      kind: amend
      rule: 201
      code: |
        import { optional, player, rule } from "nomic-hall/rule";

        export default rule({
          title: "Nomination",
          text: "Whoever proposes names the player who will propose next.",
          fields: { turn: optional(player()), nominee: optional(player()) },
          moves: { propose: { input: { next: player() } } },
          forbid: {
            propose: [
              ({ state }, { actor }) => actor !== state.turn && "You have not been nominated.",
              (_, { next }) => !next && "Name the next player.",
            ],
          },
          after: {
            propose(game, { next }) {
              game.state.nominee = next;
            },
            "end-vote"({ state }) {
              state.turn = state.nominee ?? state.turn;
            },
          },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats., next: Bo }, refused: 301 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. }, refused: 301, because: Name the next player }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., next: Cy } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: for } }
  - expect: { turn: Cy, rules: { 201: null } }
