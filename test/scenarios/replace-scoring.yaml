title: Players replace the die with a point for each word.
ruleset: suber
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: amend
      rule: 202
      code: |
        import { integer, rule } from "nomic-hall/rule";

        export default rule({
          text: "After the vote, the author of a proposal scores {each} points for each word in it.",
          slots: { each: integer(2) },
          after: {
            "end-vote"(_, { proposal }, { each }) {
              proposal.author.score += each * (proposal.draft.text?.split(" ").length ?? 0);
            },
          },
        });
  - { as: Ann, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 301, choice: for } }
  - { as: Bo, do: propose, with: { kind: enact, text: Hats are optional on weekdays. } }
  - { as: Ann, do: vote, with: { proposal: 302, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 302, choice: for } }
  - expect: { players: { Ann: { score: 0 }, Bo: { score: 10 } } }
