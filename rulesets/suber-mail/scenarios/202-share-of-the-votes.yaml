title: The proposer scores the number less 291, times the share in favour, win or lose.
ruleset: suber-mail
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 301, choice: for } }
  - { as: Ann, do: roll, with: { face: 6 }, refused: true }
  # 11 × 2/3 rounds to 7, less 10 for the defeat.
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 302, choice: against } }
  - { as: Cy, do: propose, with: { kind: enact, text: Socks must match. } }
  - { as: Ann, do: vote, with: { proposal: 303, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: against } }
  - { as: Cy, do: vote, with: { proposal: 303, choice: against } }
  - expect: { players: { Ann: { score: 10 }, Bo: { score: -3 }, Cy: { score: -10 } } }
