title: Without this rule, another goal can win the game.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Whoever proposes wins.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              after: { propose: (game, { actor }) => game.do("win", { players: [actor] }) },
            });
  - given: { rules: { 112: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - expect: { winners: [Ann] }
