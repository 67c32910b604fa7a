title: A dynasty is themed, built and won, and the next keeps one of its rules.
ruleset: dynasty
players: [Ann]
steps:
  - { as: Ann, do: ascend, with: { theme: The Mine, playerWord: Miner } }
  - { as: Bo, do: join }
  - as: Bo
    do: propose
    with:
      kind: enact
      parts:
        - { clause: currency, name: gems, start: 0 }
        - "A player may “dig”: the player gains 1 gems."
        - { clause: win-condition, condition: that player has at least 1 gems }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: deferential } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - wait: 12h
  - { as: Ann, do: propose, with: { kind: repeal, rule: 201 } }
  - { as: Bo, do: dig }
  - expect: { winners: [], declarations: { 1: { author: Bo, status: open } } }
  - { as: Ann, do: dig, refused: 114 }
  - { as: Ann, do: vote-on-declaration, with: { motion: 1, choice: for } }
  - { as: Bo, do: vote-on-declaration, with: { motion: 1, choice: for } }
  - wait: 12h
  - expect: { winners: [Bo], emperor: Bo, proposals: { 3: { status: lapsed } } }
  - { as: Ann, do: dig, refused: 115 }
  - {
      as: Bo,
      do: ascend,
      with: { theme: The Fleet, colour: blue, playerWord: Sailor, emperorWord: Captain, keep: [202] },
    }
  - expect:
      winners: []
      theme: { name: The Fleet, colour: blue }
      rules: { 115: { core: true }, 201: null, 202: { text: Hats. } }
      dynasties: { 1: { emperor: Ann, theme: The Mine }, 2: { emperor: Bo, titles: Captain and Sailor, ended: null } }
  - { as: Ann, do: propose, with: { kind: enact, text: Parrots. } }
  - { as: Ann, do: vote, with: { proposal: 4, choice: veto }, refused: 112, because: Only the Captain }
