title: The Scribe alone rewords an undecided proposal, and the new wording is enacted.
ruleset: imperial
players: [Tia, Ann, Bo]
settings: { scribe: Bo }
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: hats opt } }
  - { as: Tia, do: reword, with: { proposal: 1, text: Hats are banned. }, refused: 5 }
  - { as: Ann, do: reword, with: { proposal: 1, text: Hats are banned. }, refused: 5 }
  - { as: Bo, do: reword, with: { proposal: 1, title: Hats, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Bo, do: reword, with: { proposal: 1, text: Hats are banned. }, refused: true }
  - expect: { proposals: { 1: { author: Ann } }, rules: { 11: { title: Hats, text: Hats are optional. } } }
