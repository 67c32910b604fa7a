title: A quorum adopts after 12 hours and a majority after 48, but only the oldest resolves.
ruleset: dynasty
players: [Ann, Bo, Cy, Di]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: A quorum. } }
  - { as: Ann, do: propose, with: { kind: enact, text: A majority. } }
  - { as: Bo, do: propose, with: { kind: enact, text: One vote. } }
  - { as: Bo, do: propose, with: { kind: enact, text: A quorum that waits. } }
  - given:
      proposals:
        1: { ballots: [{ voter: Ann, choice: for }, { voter: Bo, choice: for }] }
        2: { ballots: [{ voter: Ann, choice: for }, { voter: Bo, choice: for }, { voter: Cy, choice: against }] }
        3: { ballots: [{ voter: Bo, choice: for }] }
        4: { ballots: [{ voter: Ann, choice: for }, { voter: Bo, choice: for }, { voter: Cy, choice: for }] }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - wait: 11h
  - expect: { proposals: { 1: { status: open } } }
  - wait: 1h
  - expect: { proposals: { 1: { status: adopted } } }
  - wait: 35h
  - expect: { proposals: { 2: { status: open }, 4: { status: open } } }
  - wait: 1h
  - expect: { proposals: { 2: { status: adopted }, 3: { status: defeated }, 4: { status: adopted } } }
  - { as: Ann, do: propose, with: { kind: enact, text: No hope. } }
  - { as: Bo, do: vote, with: { proposal: 5, choice: against } }
  - expect: { proposals: { 5: { status: open } } }
  - { as: Cy, do: vote, with: { proposal: 5, choice: against } }
  - expect: { proposals: { 5: { status: defeated } } }
