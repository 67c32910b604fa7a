title: Suber's game adopts a referee, whose hidden rule refuses a proposal by number alone.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - { as: Ann, do: propose, with: { kind: enact, parts: [{ clause: hidden-rules }] } }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - as: Ann
    do: decree
    with: { kind: enact, parts: [It may not happen that a player words a proposal if the text contains “hat”.] }
  - { as: Bo, do: propose, with: { kind: enact, text: Wear a hat. }, refused: H1, because: A hidden rule forbids that. }
  - { as: Bo, do: propose, with: { kind: enact, text: Wear a cap. } }
