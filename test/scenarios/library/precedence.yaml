title: A rule can prevail over one rule or all of its kind, or yield, but cannot beat an immutable one.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      {
        kind: enact,
        parts:
          [
            { clause: threshold, share: count, votes: 1 },
            { clause: precedence, against: one, rule: rule 203 },
            { clause: weighted-votes },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { proposals: { 302: { status: adopted, tally: { for: 1, against: 1 } } } }
  - as: Ann
    do: propose
    with:
      { kind: amend, rule: 301, parts: [{ clause: weighted-votes }, { clause: precedence }, { clause: abstaining }] }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - as: Bo
    do: propose
    with: { kind: enact, parts: [{ clause: weighted-votes, covers: all, weight: 5 }, { clause: precedence }] }
  - { as: Ann, do: abstain, with: { proposal: 304 } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - expect: { proposals: { 304: { status: open } } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - expect: { proposals: { 304: { tally: { for: 3 } } } }
  - as: Ann
    do: propose
    with:
      {
        kind: amend,
        rule: 203,
        parts: [{ clause: threshold, share: unanimous }, { clause: precedence, claim: yields }],
      }
  - { as: Ann, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 305, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, parts: [{ clause: threshold, share: count, votes: 1 }] } }
  - { as: Ann, do: vote, with: { proposal: 306, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 306, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: Hats are required. } }
  - { as: Ann, do: vote, with: { proposal: 307, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 307, choice: against } }
  - expect: { proposals: { 307: { status: adopted } } }
