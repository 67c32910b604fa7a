title: A proposal that fails the test can be neither made nor reached by revising.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      { kind: enact, parts: [{ clause: text-constraint, condition: the number of the words of the text is at most 3 }] }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are now optional. }, refused: 301, because: wording }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional., debate: true } }
  - { as: Bo, do: revise, with: { proposal: 302, kind: enact, text: Hats are now optional. }, refused: 301 }
  - { as: Bo, do: call-vote, with: { proposal: 302 } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - given: { rules: { 202: { slots: { bundles: true } } } }
  - as: Ann
    do: propose
    with: { kind: bundle, changes: [{ kind: repeal, rule: 210 }, { kind: enact, text: Hats are now required. }] }
    refused: 301
  - as: Ann
    do: propose
    with:
      {
        kind: amend,
        rule: 301,
        parts:
          [
            {
              clause: text-constraint,
              covers: worded,
              condition: the text mentions “please” or the text mentions “thanks”,
            },
          ],
      }
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: propose, with: { kind: amend, rule: 302, text: Hats are required. }, refused: 303 }
  - { as: Bo, do: propose, with: { kind: one-off, text: Hats off. }, refused: 303 }
  - { as: Bo, do: propose, with: { kind: repeal, rule: 302 } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Ann, do: propose, with: { kind: enact, text: "Hats on, please." } }
