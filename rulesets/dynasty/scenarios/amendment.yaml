title: One proposal shortens the wait and doubles an author's vote.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - as: Bo
    do: propose
    with:
      kind: bundle
      changes:
        - { kind: amend, rule: 108, slots: { early: 1h } }
        - { kind: enact, parts: [{ clause: weighted-votes }] }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - wait: 12h
  - { as: Cy, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: for } }
  - wait: 1h
  - expect: { proposals: { 2: { status: adopted, tally: { for: 2 } } } }
