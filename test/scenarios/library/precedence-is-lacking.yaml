title: A clause is refused in a game that lacks what it needs.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, parts: [{ clause: precedence }] }
    refused: true
    because: a rule that lets rules claim precedence
  - expect: { proposals: { 1: null } }
