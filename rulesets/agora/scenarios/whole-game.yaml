title: A host starts alone, is joined, loses the game to apathy, and plays on.
ruleset: agora
players: [Ann]
steps:
  - { as: Ann, do: seek-office, with: { office: Prime Minister } }
  - expect: { quorum: 1, offices: { Prime Minister: { holder: Ann } } }
  - { as: Bo, do: join }
  - { as: Cy, do: join }
  - { as: Cy, do: propose, with: { kind: repeal, rule: 117 } }
  - { as: Bo, do: declare-apathy }
  - wait: 4d
  - expect: { quorum: 2, winners: [Bo] }
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: against } }
  - { as: Cy, do: endorse, with: { proposal: 1, player: Ann } }
  - wait: 3d
  - said: Proposal 1 is adopted, with 7 for and 3 against.
  - expect: { winners: [], players: { Bo: { wins: 1 } }, rules: { 117: null } }
  - { as: Bo, do: declare-apathy, refused: true }
  - { as: Bo, do: propose, with: { kind: enact, text: Champions wear hats. } }
