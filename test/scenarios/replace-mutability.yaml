title: Players replace mutability with protection for young rules.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: transmute, rule: 103 } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - as: Bo
    do: propose
    with:
      kind: amend
      rule: 301
      code: |
        import { rule, time } from "nomic-hall/rule";

        const WEEK = 7 * 24 * 60 * 60 * 1000;

        export default rule({
          title: "A fair trial",
          text: "Any rule may be repealed, immutable or not, unless it is less than a week old.",
          tables: { rules: { columns: { enacted: time(0) } } },
          after: {
            enact: (game) => game.do("amend", { rule: game.rules.at(-1), fields: { enacted: game.now } }),
          },
          forbid: {
            repeal: (game, { rule }) => game.now < rule.enacted + WEEK && "That rule is too young to repeal.",
          },
        });
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 115 } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - expect: { rules: { 115: null } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Ann, do: propose, with: { kind: repeal, rule: 304 }, refused: 302 }
  - wait: 7d
  - { as: Ann, do: propose, with: { kind: repeal, rule: 304 } }
  - { as: Ann, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 305, choice: for } }
  - expect: { rules: { 304: null } }
