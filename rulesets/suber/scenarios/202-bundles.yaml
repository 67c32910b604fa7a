title: A bundle is refused until the rule allows it, and is then adopted whole.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 210 }, { kind: repeal, rule: 206 }] }
    refused: 202
  - { as: Ann, do: propose, with: { kind: amend, rule: 202, slots: { bundles: true } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - as: Bo
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 210 }] }
    refused: true
    because: at least two
  - as: Bo
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 210 }, { kind: repeal, rule: 210 }] }
    refused: true
    because: only once
  - as: Bo
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 210 }, { kind: repeal, rule: 116 }] }
    refused: 103
  - as: Bo
    do: propose
    with:
      {
        kind: bundle,
        changes:
          [
            { kind: repeal, rule: 210 },
            { kind: enact, text: Hats are optional. },
            { kind: amend, rule: 208, slots: { points: 50 } },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { rules: { 208: null, 210: null, 302: { text: Hats are optional. }, 302a: { slots: { points: 50 } } } }
