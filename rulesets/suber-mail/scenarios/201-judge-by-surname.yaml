title: The Judge is the player before the mover in alphabetical order.
ruleset: suber-mail
players: [Ann, Cy, Bo]
steps:
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Cy }
