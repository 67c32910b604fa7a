title: A player works a hidden rule out, has it repealed, and wins.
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
  - given: { players: { Ann: { score: 13 } } }
  - { as: Ann, do: speak, with: { words: A wheel }, refused: H1 }
  - { as: Ann, do: speak, with: { words: A tyre } }
  - { as: Bo, do: pass }
  - { as: Ann, do: guess, with: { rule: H1, text: No eels, wish: repeal } }
  - { as: Ref, do: judge-guess, with: { guess: 1, verdict: right } }
  - { as: Bo, do: pass }
  - { as: Ann, do: speak, with: { words: A wheel } }
  - expect: { rules: { H1: null }, winners: [Ann] }
