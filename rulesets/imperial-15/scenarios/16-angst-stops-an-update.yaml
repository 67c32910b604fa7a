title: An INDIGO player who gains Angst keeps the colour, but has no share in a joint win.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - given: { players: { Ann: { colour: INDIGO }, Bo: { colour: INDIGO } } }
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: reject } }
  - { as: Tia, do: publish }
  - expect: { winners: [Bo], players: { Ann: { colour: INDIGO, angst: 1 } } }
