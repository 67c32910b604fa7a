title: Once the votes needed are only prose, a split vote waits for the players to declare its result.
ruleset: minimum
players: [Ann, Bo, Cy]
steps:
  - as: Ann
    do: propose
    with: { kind: amend, rule: 105, text: A proposal needs the votes of two players in hats., code: "" }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - as: Bo
    do: declare-result
    with: { proposal: 2, result: adopted, under: 105 }
    refused: 101
    because: when the votes are in
  - { as: Ann, do: vote, with: { proposal: 2, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 2, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 2, choice: against } }
  - said: is to declare the result
  - { as: Cy, do: declare-result, with: { proposal: 2, result: defeated, under: 105 } }
  - as: Bo
    do: declare-result
    with: { proposal: 2, result: adopted, under: 105 }
    refused: 101
    because: put forward
  - { as: Bo, do: challenge, with: { booking: 1, why: We both wore hats. } }
  - { as: Bo, do: declare-result, with: { proposal: 2, result: adopted, under: 105 } }
  - { as: Ann, do: accept-booking, with: { booking: 2 } }
  - expect: { proposals: { 2: { status: open } }, turn: Bo }
  - { as: Cy, do: accept-booking, with: { booking: 2 } }
  - expect: { rules: { 201: { text: Hats are optional. } }, turn: Cy }
  - { as: Cy, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: vote, with: { proposal: 3, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 3, choice: for } }
  - { as: Cy, do: vote, with: { proposal: 3, choice: for } }
  - expect: { proposals: { 3: { status: adopted } } }
