title: 55 to 50 meets an index of 1.1 exactly, and a tie is never enough.
ruleset: agora
players: [Ann, Bo]
steps:
  - given: { rules: { 110: { slots: { most: 99 } } }, players: { Ann: { strength: 55 }, Bo: { strength: 50 } } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats., adoptionIndex: 1.1 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Caps., adoptionIndex: 1.1000001 } }
  - { as: Ann, do: propose, with: { kind: enact, text: Wigs., adoptionIndex: 1 } }
  - given:
      proposals:
        1: { ballots: [{ voter: Ann, choice: for }, { voter: Bo, choice: against }] }
        2: { ballots: [{ voter: Ann, choice: for }, { voter: Bo, choice: against }] }
        3: { ballots: [{ voter: Ann, choice: present }, { voter: Bo, choice: present }] }
  - wait: 7d
  - expect: { proposals: { 1: { status: adopted }, 2: { status: defeated }, 3: { status: defeated } } }
