title: A Judge can void a change that has ended all rule changes.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      text: Nobody may propose.
      code: |
        import { rule } from "nomic-hall/rule";
        export default rule({
          forbid: { propose: () => "No." },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. }, refused: 301 }
  - { as: Bo, do: invoke-judgment, with: { question: "Is that legal?" } }
  - { as: Ann, do: judge, with: { verdict: illegal, ruling: So I find., voidProposal: 301 } }
  - expect: { proposals: { 301: { status: void } }, rules: { 301: null } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
