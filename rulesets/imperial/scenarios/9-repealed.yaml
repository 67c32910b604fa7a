title: Without this rule the older rule prevails, whatever its number.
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
  - given:
      rules:
        20:
          text: A point may always be raised.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({ guarantee: { "raise-point": () => true } });
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" } }
  - { as: Tia, do: proclaim, with: { kind: repeal, rule: 9 } }
  - { as: Ann, do: raise-point, with: { text: "Is a cap a hat?" }, refused: 30 }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { proposals: { 2: { status: accepted } } }
