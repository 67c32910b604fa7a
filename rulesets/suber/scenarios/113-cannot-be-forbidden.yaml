title: No mutable rule can stop a forfeit.
ruleset: suber
players: [Ann, Bo]
steps:
  - given:
      rules:
        401:
          text: Nobody may forfeit or leave.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              forbid: { forfeit: () => "Stay.", leave: () => "Stay." },
            });
  - { as: Bo, do: forfeit }
  - expect: { players: { Bo: null } }
