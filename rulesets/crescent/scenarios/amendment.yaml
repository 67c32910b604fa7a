title: A citation that the hall applies closes a station, and a proposal moves the finish.
ruleset: crescent
players: [Ann, Bo]
steps:
  - {
      as: Bo,
      do: cite,
      with: { title: Engineering works, parts: A player may not name a station if the station is “Bank”. },
    }
  - { as: Ann, do: let-stand, with: { proposal: 1 } }
  - { as: Ann, do: name-station, with: { station: Bank }, refused: 10 }
  - { as: Ann, do: propose, with: { kind: amend, rule: 4, slots: { terminus: Oval, opening: 0 } } }
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Ann, do: name-station, with: { station: Oval } }
  - expect: { winners: [Ann] }
