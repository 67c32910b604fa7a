title: The Emperor starts VIOLET without winning, and everyone else, newcomers too, starts RED.
ruleset: imperial-15
players: [Tia, Ann, Bo]
settings: { emperor: Ann }
steps:
  - { as: Cy, do: join }
  - expect: { winners: [], players: { Tia: { colour: RED }, Ann: { colour: VIOLET }, Cy: { colour: RED } } }
