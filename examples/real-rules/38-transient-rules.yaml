# After a rule of dmouscher/nomic (N3, 368).
title: A temporary rule names what will end it, and goes when that comes about.
ruleset: suber-mail
players: [Ann Abel, Bo Baker]
steps:
  - as: Ann Abel
    do: propose
    with:
      kind: enact
      title: Relief fund (transient)
      parts:
        - Every day, each player gains 5 points.
        - clause: self-repeal
          lasts: condition
          condition: it is true of all the players that that player has at least 10 points
  - { as: Ann Abel, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 301, choice: for } }
  - given: { players: { Ann Abel: { score: 10 }, Bo Baker: { score: 0 } } }
  - wait: 1d
  - expect: { rules: { 301: { title: Relief fund (transient) } }, players: { Bo Baker: { score: 5 } } }
  - wait: 1d
  - expect: { rules: { 301: null }, players: { Bo Baker: { score: 10 } } }

  # Once gone, it pays no more.
  - wait: 2d
  - expect: { players: { Ann Abel: { score: 20 }, Bo Baker: { score: 10 } } }

  # Where a rule states its conditions in plain words, the players say when they are met.
  - as: Bo Baker
    do: propose
    with:
      kind: enact
      title: Rules that expire
      parts:
        - |
          There is a table of “notices”, each called a “notice”.
          Each notice has a rule called “subject”.
          Each notice has a player called “witness”.
          A player may “report that a rule has expired”:
          - They choose a rule.
          - Only if the rule's text begins with “Transient”, or else they are told “It is not marked transient.”.
          - Only if there are none of (the notices for which that notice's subject is the rule and that notice's witness is the player), or else they are told “You have said so already.”.
          - There is a new notice.
          - The new notice's subject becomes the rule.
          - The new notice's witness becomes the player.
          - Let the “reports” be the notices for which that notice's subject is the rule.
          - If the number of the reports is more than half of the number of players, the rule is repealed and the reports are removed.
  - { as: Ann Abel, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann Abel, do: propose, with: { kind: enact, text: Transient until the snow melts. Players wear scarves. } }
  - { as: Ann Abel, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo Baker, do: vote, with: { proposal: 303, choice: for } }
  - as: Ann Abel
    do: report-that-a-rule-has-expired
    with: { rule: 210 }
    refused: 302
    because: not marked transient
  - { as: Ann Abel, do: report-that-a-rule-has-expired, with: { rule: 303 } }
  - { as: Ann Abel, do: report-that-a-rule-has-expired, with: { rule: 303 }, refused: 302, because: said so already }
  - expect: { rules: { 303: { mutable: true } } }
  - { as: Bo Baker, do: report-that-a-rule-has-expired, with: { rule: 303 } }
  - expect: { rules: { 303: null } }
