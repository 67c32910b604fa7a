# After a rule of dracoling/smrshnomic (328).
title: A player with three undecided proposals must wait before making a fourth.
ruleset: minimum
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: amend
      rule: 103
      parts:
        - { clause: no-turns, limit: 3 }
  - { as: Ann Abel, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be kind. } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be brief. } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be bold. } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be early. }, refused: true, because: You have 3 proposals }

  # The limit is each player's own, and a decision frees a place.
  - { as: Bo Baker, do: propose, with: { kind: enact, text: Be fair. } }
  - { as: Ann Abel, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 2, choice: against } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be early. } }
  - expect: { proposals: { 6: { author: Ann Abel, status: open } } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Be late. }, refused: true, because: You have 3 proposals }
