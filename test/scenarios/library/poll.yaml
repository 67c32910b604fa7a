title: A poll closes when all have answered or time is up, and other sentences can act on it.
ruleset: suber-mail
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with: { kind: enact, parts: [{ clause: poll }, "When a poll is passed, the poll's asker gains 5 points."] }
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: start-a-poll, with: { question: Tea? } }
  - { as: Bo, do: answer-the-poll, with: { poll: 1, reply: "yes" } }
  - { as: Ann, do: answer-the-poll, with: { poll: 1, reply: "no" } }
  - { as: Ann, do: answer-the-poll, with: { poll: 1, reply: "yes" }, refused: 301, because: has closed }
  - { as: Bo, do: start-a-poll, with: { question: Coffee? } }
  - { as: Bo, do: answer-the-poll, with: { poll: 2, reply: "yes" } }
  - wait: 47h
  - expect: { polls: { 1: { result: lost }, 2: { result: open } }, players: { Bo: { score: 0 } } }
  - wait: 1h
  - expect: { polls: { 1: { result: lost }, 2: { result: carried } }, players: { Bo: { score: 5 } } }
