title: A later rule gives way only where it conflicts with an earlier one.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - given:
      rules:
        20:
          text: A point may always be raised.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({ guarantee: { "raise-point": () => true } });
  - given:
      rules:
        30:
          text: Nobody may raise a point or publish.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({ forbid: { "raise-point": () => "Silence.", publish: () => "Silence." } });
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: publish, refused: 30 }
  - expect: { points: { 1: { author: Ann } } }
