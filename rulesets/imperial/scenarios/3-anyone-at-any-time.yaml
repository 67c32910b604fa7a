title: Anyone may propose in any order, the Emperor and a newcomer included.
ruleset: imperial
players: [Tia, Ann, Bo]
steps:
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Cy, do: join }
  - { as: Cy, do: propose, with: { kind: enact, text: Doors stay shut. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Bells ring at noon. } }
  - expect: { proposals: { 1: { author: Bo }, 2: { author: Tia }, 3: { author: Cy }, 4: { author: Bo, status: open } } }
