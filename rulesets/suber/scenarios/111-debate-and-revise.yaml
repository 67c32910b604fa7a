title: The author can open a debate, hear suggestions, revise and call the vote.
ruleset: suber
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are required., debate: true } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for }, refused: 105 }
  - { as: Bo, do: suggest, with: { proposal: 301, text: Make them optional. } }
  - { as: Ann, do: revise, with: { proposal: 301, kind: enact, text: Hats are optional. } }
  - { as: Ann, do: call-vote, with: { proposal: 301 } }
  - { as: Bo, do: suggest, with: { proposal: 301, text: And scarves. }, refused: 111 }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - expect: { rules: { 301: { text: Hats are optional. } } }
