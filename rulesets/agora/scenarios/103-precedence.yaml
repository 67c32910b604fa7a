title: Power decides, then a claim, then the lower number.
ruleset: agora
players: [Ann]
steps:
  - given:
      rules:
        201: { parts: A player may vote only if 1 is 2. }
        202: { parts: A player may always vote. }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats. } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for }, refused: 201 }
  - given: { rules: { 202: { parts: [A player may always vote., { clause: precedence }] } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - given: { rules: { 201: { power: 1.1 } } }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for }, refused: 201 }
