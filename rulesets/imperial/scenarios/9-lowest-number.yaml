title: The lower number prevails in a conflict, even over an older rule.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - given:
      rules:
        30:
          text: Nobody may raise a point.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({ forbid: { "raise-point": () => "Silence in court." } });
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" }, refused: 30 }
  - given:
      rules:
        20:
          text: A point may always be raised.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({ guarantee: { "raise-point": () => true } });
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - expect: { points: { 1: { author: Ann } } }
