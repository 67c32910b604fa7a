title: An office is taken with support, and more is needed to replace its holder.
ruleset: agora
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: seek-office, with: { office: Arbitor } }
  - { as: Bo, do: seek-office, with: { office: Arbitor } }
  - { as: Cy, do: support, with: { intent: 1 } }
  - { as: Cy, do: support, with: { intent: 2 } }
  - expect: { offices: { Arbitor: { holder: Ann } } }
  - { as: Ann, do: support, with: { intent: 2 } }
  - { as: Ann, do: resign, with: { office: Arbitor }, refused: 112 }
  - { as: Bo, do: resign, with: { office: Arbitor } }
  - expect: { offices: { Arbitor: { holder: null } } }
