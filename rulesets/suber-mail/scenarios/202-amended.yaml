title: The turn that amends this rule is scored under the amended rule.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: amend, rule: 202, slots: { base: 281 } } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { players: { Ann: { score: 20 } } }
