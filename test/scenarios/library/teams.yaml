title: A player is in one team at most, a team has a limit, and an empty one is gone.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: teams }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: leave-your-team, refused: 201, because: no team }
  - { as: Ann, do: found-a-team, with: { teamName: "" }, refused: true }
  - { as: Ann, do: found-a-team, with: { teamName: Reds } }
  - { as: Ann, do: found-a-team, with: { teamName: Blues }, refused: 201, because: already in a team }
  - { as: Bo, do: found-a-team, with: { teamName: Reds }, refused: 201, because: of that name }
  - { as: Bo, do: join-a-team, with: { team: Reds } }
  - { as: Cy, do: join-a-team, with: { team: Reds }, refused: 201, because: full }
  - { as: Ann, do: leave-your-team }
  - expect: { teams: { Reds: { members: [Bo] } } }
  - { as: Bo, do: leave }
  - expect: { teams: { Reds: null } }
  - { as: Cy, do: found-a-team, with: { teamName: Reds } }
  - expect: { teams: { Reds: { members: [Cy] } }, players: { Ann: { team: null } } }
