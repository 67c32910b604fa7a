title: A new rule has power 1 unless given another, and a weak rule cannot repeal a strong one.
ruleset: agora
players: [Ann]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., power: 4.5 }, refused: 102 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., power: 2.5 } }
  - as: Ann
    do: propose
    with:
      kind: enact
      code: |
        import { rule } from "nomic-hall/rule";
        export default rule({
          text: "Rules 117 and 201 are repealed.",
          after: {
            "come-into-force"(game) {
              for (const rule of game.rules) if (["117", "201"].includes(rule.number)) game.do("repeal", { rule });
            },
          },
        });
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - wait: 7d
  - expect: { proposals: { 1: { adoptionIndex: 2.5 } }, rules: { 117: null, 201: { power: 2.5 }, 202: { power: 1 } } }
