title: A bundle is made whole, or not at all if one of its changes has become impossible.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: bundle, changes: [{ kind: enact, text: Hats are optional. }, { kind: repeal, rule: 5 }] }
  - as: Bo
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 7 }, { kind: amend, rule: 5, title: The Quill }] }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { rules: { 5: null, 11: { text: Hats are optional. } } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: accept } }
  - expect: { rules: { 5: null, 7: { title: I Think You Meant Something Else } } }
