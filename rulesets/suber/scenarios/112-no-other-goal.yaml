title: A win on anything but points is refused.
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
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: (rule 112)
  - expect: { winners: [] }
