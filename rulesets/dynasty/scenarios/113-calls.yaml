title: A Call skips the queue, and its remedy is applied.
ruleset: dynasty
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: call-for-judgement, with: { grounds: The veto is abused., kind: repeal, rule: 112 } }
  - as: Bo
    do: call-for-judgement
    with: { grounds: Ann abdicated., kind: correct, corrections: [{ field: emperor, value: Cy }] }
  - { as: Cy, do: call-for-judgement, with: { grounds: Hats are implied., kind: enact, text: Hats. } }
  - { as: Bo, do: vote-on-call, with: { motion: 1, choice: for } }
  - { as: Cy, do: vote-on-call, with: { motion: 1, choice: for } }
  - { as: Bo, do: vote-on-call, with: { motion: 2, choice: for } }
  - { as: Cy, do: vote-on-call, with: { motion: 2, choice: for } }
  - { as: Cy, do: vote-on-call, with: { motion: 3, choice: for } }
  - expect: { emperor: Cy, rules: { 112: null }, proposals: { 1: { status: open } } }
  - wait: 48h
  - expect: { calls: { 3: { status: failed } }, rules: { 201: null } }
