title: Suber's game adopts a rule by which a player can start a branch, and both games go on.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      code: |
        import { boolean, player, rule } from "nomic-hall/rule";
        export default rule({
          text: "A player may start a branch of this game in which they have 50 points.",
          moves: { dream: { perform: (game, { actor }) => game.branch("dream", "wake", { dreamer: actor }) } },
          acts: {
            wake: { byPost: true, input: { dreamer: player(), kin: boolean() }, perform: (_, { dreamer }) => { dreamer.score = 50; } },
          },
          forbid: { wake: (_, { kin }) => !kin && "That is another game's dream." },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: dream }
  - { in: main.dream, as: Bo, do: propose, with: { kind: repeal, rule: 210 } }
  - { in: main.dream, expect: { players: { Bo: { score: 50 } }, proposals: { 302: { status: open } } } }
  - expect: { players: { Bo: { score: 0 } }, proposals: { 302: null } }
