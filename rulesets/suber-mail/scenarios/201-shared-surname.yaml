title: Players who share a surname go by their whole names.
ruleset: suber-mail
players: [Cy Lee, Ann Leeds, Bo Lee]
steps:
  - expect: { turn: Bo Lee }
  - { as: Bo Lee, do: forfeit }
  - expect: { turn: Cy Lee }
