title: One proposal shortens voting, founds an office and rewards authors.
ruleset: agora
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: bundle
      changes:
        - { kind: amend, rule: 107, slots: { period: 1d } }
        - { kind: amend, rule: 112, slots: { names: "Arbitor, Herald" } }
        - { kind: enact, parts: "When a proposal is adopted, the proposal's author gains 1 strength." }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: present } }
  - wait: 7d
  - expect: { proposals: { 1: { adoptionIndex: 3 } }, offices: { Herald: { holder: null }, Prime Minister: null } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - wait: 1d
  - expect: { proposals: { 2: { status: adopted } }, players: { Ann: { strength: 3 }, Bo: { strength: 4 } } }
