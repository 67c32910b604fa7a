title: A change is in force before the turn that adopts it is over.
ruleset: minimum
players: [Ann, Bo]
steps:
  - as: Ann
    do: propose
    with:
      kind: enact
      text: Every vote ends in cheers.
      code: |
        import { rule } from "nomic-hall/rule";
        export default rule({
          after: { "end-vote": (game) => game.say("Hurrah!") },
        });
  - { as: Ann, do: vote, with: { proposal: 1, choice: for } }
  - { as: Bo, do: vote, with: { proposal: 1, choice: for } }
  - said: Hurrah! (rule 201)
