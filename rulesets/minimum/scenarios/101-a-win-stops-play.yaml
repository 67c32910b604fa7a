title: If a later rule names a winner, play stops until everyone agrees to go on.
ruleset: minimum
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Whoever has a proposal adopted wins.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { adopt: (game, { proposal }) => game.do("win", { players: [proposal.author] }) },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - expect: { winners: [Ann] }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 101 }
  - { as: Ann, do: play-on }
  - { as: Bo, do: play-on }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
