title: An accepted poem earns a Laurel and a rejected one Angst, while prose earns neither.
ruleset: imperial-15
players: [Tia, Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - as: Bo
    do: propose
    with: { kind: enact, text: Wear a hat / Ring a bell / Feed the cat / Feed it well, poem: true }
  - { as: Tia, do: decide, with: { proposal: 1, verdict: accept } }
  - { as: Tia, do: decide, with: { proposal: 2, verdict: reject } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: propose, with: { kind: enact, text: Tea is at four. } }
  - { as: Tia, do: decide, with: { proposal: 3, verdict: reject } }
  - { as: Tia, do: decide, with: { proposal: 4, verdict: accept } }
  - expect: { players: { Ann: { laurels: 1, angst: 0 }, Bo: { laurels: 0, angst: 1 } } }
