title: Suber's game adopts an embassy, and casts a vote in Internomic without losing a turn.
ruleset: suber-mail
players: [Ann, Bo]
games:
  league: { ruleset: internomic, players: [Club, Rivals] }
steps:
  - { in: league, as: Club, do: accredit, with: { home: main } }
  - {
      as: Ann,
      do: propose,
      with: { kind: enact, parts: [{ clause: embassy, federation: "http://hall.example/games/league" }] },
    }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { in: league, as: Rivals, do: propose, with: { kind: enact, text: Hats are optional. } }
  - said: league asks for this game's vote on its proposal 1.
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { in: league, said: Club votes for proposal 1. }
  - expect: { turn: Bo, rules: { 302: null } }
