title: A bundle whose last change can no longer be made is void, and changes nothing.
ruleset: minimum
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 104, slots: { bundles: true } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, parts: [{ clause: currency }] } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: self-repeal, length: 1 hour }] } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - as: Bo
    do: propose
    with:
      {
        kind: bundle,
        changes:
          [
            { kind: one-off, parts: Each player gains 5 coins. },
            { kind: enact, parts: [{ clause: turn-deadline }] },
            { kind: amend, rule: 105, slots: { threshold: majority } },
            { kind: repeal, rule: 107 },
            { kind: amend, rule: 202, title: Gone },
          ],
      }
  - wait: 1h
  - { as: Ann, do: vote, with: { proposal: 4, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 4, choice: for } }
  - said: so it is void
  - wait: 49h
  - expect:
      {
        proposals: { 4: { status: void } },
        players: { Ann: { coins: 20 } },
        turn: Ann,
        rules: { 105: { slots: { threshold: unanimous } }, 107: {}, 203: null, 204: null },
      }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 5, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 5, choice: for } }
  - expect: { rules: { 203: { text: Hats are optional. } } }
