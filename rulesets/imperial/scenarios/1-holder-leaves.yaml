title: An office whose holder leaves passes to the first player still in the game, who keeps it.
ruleset: imperial
players: [Tia, Ann, Bo, Cy]
settings: { scribe: Cy }
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: leave }
  - expect: { emperor: Ann, scribe: Cy }
  - { as: Cy, do: leave }
  - expect: { emperor: Ann, scribe: Ann }
  - { as: Tia, do: join }
  - expect: { emperor: Ann, scribe: Ann }
  - { as: Ann, do: decide, with: { proposal: 1, verdict: accept } }
  - expect: { proposals: { 1: { status: accepted } } }
