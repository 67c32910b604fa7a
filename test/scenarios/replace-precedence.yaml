title: Players make the newest rule prevail, and an outranked rule comes to life.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      code: |
        import { rule } from "nomic-hall/rule";

        export default rule({ text: "One vote in favour adopts a proposal.", answers: { adopted: (_, { tally }) => tally.for > 0 } });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: against } }
  - said: Rules 203 and 301 disagree about “adopted”. Rule 203 prevails.
  - expect: { proposals: { 302: { status: defeated } } }
  - as: Ann
    do: propose
    with:
      kind: amend
      rule: 211
      code: |
        import { compareNumbers, rule } from "nomic-hall/rule";

        export default rule({
          text: "The rule with the higher number prevails.",
          answers: { precedence: (_, { first, second }) => (compareNumbers(first.number, second.number) > 0 ? first : second) },
        });
  - { as: Ann, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 303, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional. } }
  - { as: Bo, do: vote, with: { proposal: 304, choice: for } }
  - { as: Ann, do: vote, with: { proposal: 304, choice: against } }
  - said: Rule 301 prevails.
  - expect: { proposals: { 304: { status: adopted } } }
