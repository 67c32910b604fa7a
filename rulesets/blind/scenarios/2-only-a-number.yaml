title: A hidden rule refuses a move by its number alone, until it is revealed.
ruleset: blind
players: [Ref, Ann, Bo]
steps:
  - as: Ref
    do: decree
    with:
      kind: enact
      title: No eels
      parts:
        - A player may not say something if the remark contains “eel”, and they are told “No eels.”.
  - { as: Ann, do: decree, with: { kind: enact, text: Mine. }, refused: 2 }
  - { as: Ann, do: speak, with: { words: An eel }, refused: H1, because: A hidden rule forbids that. }
  - { as: Ref, do: reveal, with: { rule: H1 } }
  - { as: Ann, do: speak, with: { words: An eel }, refused: H1, because: No eels. }
