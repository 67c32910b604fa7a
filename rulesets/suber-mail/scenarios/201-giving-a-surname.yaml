title: A player can give another surname, once.
ruleset: suber-mail
players: [Ann Cole, Bai Wen]
steps:
  - { as: Bai Wen, do: set-surname, with: { surname: Bai } }
  - expect: { turn: Bai Wen }
  - { as: Bai Wen, do: set-surname, with: { surname: Wen }, refused: 201 }
  - { as: Ann Cole, do: invoke-judgment, with: { question: "Was that legal?", turn: previous }, refused: 212 }
