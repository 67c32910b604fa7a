title: A move whose legality depends on itself is not made, and goes to a Judge once.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given:
      rules:
        401:
          text: A proposal is allowed only if it is not.
          code: |
            import { boolean, rule } from "nomic-hall/rule";
            export default rule({
              questions: { allowed: { answer: boolean() } },
              answers: { allowed: (game) => !game.ask("allowed") },
              forbid: { propose: (game) => !game.ask("allowed") && "It is not allowed." },
            });
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - as: Ann
    do: propose
    with: { kind: enact, text: Hats are optional. }
    refused: 401
    because: depends on its own answer
  - expect: { judge: Cy, proposals: { 301: null }, judgments: { 1: { status: open }, 2: null } }
  - { as: Cy, do: judge, with: { verdict: paradox, ruling: So I find. } }
  - { as: Bo, do: consent }
  - expect: { winners: [Ann] }
