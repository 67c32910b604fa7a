title: The most votes take the office, a tie leaves it as it was, and those who leave count for nothing.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: election, name: Mayor }] } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Ann, do: vote-for-mayor, with: { candidate: Bo }, refused: 201, because: No election }
  - { as: Ann, do: call-an-election-for-mayor }
  - { as: Bo, do: call-an-election-for-mayor, refused: 201, because: already }
  - { as: Ann, do: vote-for-mayor, with: { candidate: Bo } }
  - { as: Bo, do: vote-for-mayor, with: { candidate: Bo } }
  - { as: Cy, do: vote-for-mayor, with: { candidate: Cy } }
  - expect: { mayor: Bo }
  - wait: 24h
  - { as: Ann, do: call-an-election-for-mayor }
  - { as: Ann, do: vote-for-mayor, with: { candidate: Ann } }
  - wait: 47h
  - { as: Cy, do: vote-for-mayor, with: { candidate: Cy } }
  - wait: 1h
  - said: has no winner
  - expect: { mayor: Bo }
  - { as: Ann, do: call-an-election-for-mayor }
  - { as: Cy, do: vote-for-mayor, with: { candidate: Cy } }
  - { as: Ann, do: vote-for-mayor, with: { candidate: Ann } }
  - { as: Cy, do: leave }
  - { as: Bo, do: vote-for-mayor, with: { candidate: Ann } }
  - { as: Cy, do: join }
  - expect: { mayor: Ann, players: { Cy: { choiceForMayor: null } } }
  - { as: Bo, do: call-an-election-for-mayor }
  - { as: Bo, do: vote-for-mayor, with: { candidate: Cy } }
  - { as: Cy, do: vote-for-mayor, with: { candidate: Cy } }
  - { as: Ann, do: leave }
  - expect: { mayor: Cy }
  - { as: Cy, do: leave }
  - expect: { mayor: null }
