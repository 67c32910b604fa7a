title: Nobody judges a team-mate's turn.
ruleset: suber
players: [Ann, Bo, Cy]
steps:
  - given:
      rules:
        401:
          text: Ann and Cy are a team.
          code: |
            import { rule } from "nomic-hall/rule";
            export default rule({
              answers: { "team-mates": (game, { player, other }) => player.name !== "Bo" && other.name !== "Bo" },
            });
  - { as: Ann, do: invoke-judgment, with: { question: "Is that legal?" } }
  - expect: { judge: Bo }
