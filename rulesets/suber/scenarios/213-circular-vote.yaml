title: A vote whose result depends on itself goes to a Judge, in the proposer's turn.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given:
      rules:
        401:
          text: A proposal is adopted only if it is not, whatever other rules say.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { adopted: (game, about) => !game.ask("adopted", about), claim: () => "precedes" },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - expect: { judge: Cy, proposals: { 301: { status: open } } }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Ann, do: consent }
  - expect: { winners: [Ann] }
