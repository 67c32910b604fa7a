import { list, player, record, row } from "nomic-hall/rule";
import { type Player, type Proposal, rule } from "../lib/agora/agora.ts";

function endorsedBy(voter: Player, { endorsements }: Proposal): Player | undefined {
  return endorsements.find((each) => each.voter === voter)?.endorses;
}

export default rule({
  title: "Endorsing",
  text: `
    In place of a ballot, a player may endorse another player. When voting closes, the endorsement
    counts as whatever that player's ballot does, at the endorser's own strength. If it leads to
    nobody who has voted, or round in a circle, it counts as present.
  `,

  tables: {
    proposals: {
      columns: { endorsements: list(record({ voter: player(), endorses: player() }), { label: "Who endorses whom" }) },
    },
  },

  moves: {
    endorse: {
      label: "Endorse a voter",
      hint: "Your ballot follows that player's, even if it changes.",
      event: "a player endorses a voter",
      input: {
        proposal: row("proposals", { label: "Proposal", where: { status: ["open"] } }),
        player: player({ label: "Vote the same way as", phrase: "endorsed voter" }),
      },
      perform(game, { actor, proposal, player }) {
        game.say(`${actor} endorses ${player} on ${proposal}.`);
        const others = proposal.endorsements.filter(({ voter }) => voter !== actor);
        proposal.endorsements = [...others, { voter: actor, endorses: player }];
        proposal.ballots = proposal.ballots.filter(({ voter }) => voter !== actor);
      },
    },
  },

  answers: {
    ballot(game, { player, proposal }) {
      const followed = [player];
      let last = player;
      for (let next = endorsedBy(player, proposal); next; next = endorsedBy(next, proposal)) {
        if (!next.playing || followed.includes(next)) return "present";
        followed.push(next);
        last = next;
      }
      return last === player ? undefined : (game.ask("ballot", { player: last, proposal }) ?? "present");
    },
  },

  forbid: {
    endorse: [
      (_, { actor, player }) => (player === actor || !player.playing) && "Endorse someone else who is playing.",
      (game, { actor, proposal }) => game.objections("vote", { actor, proposal, choice: "present" }),
    ],
  },

  after: {
    vote(_, { actor, proposal }) {
      proposal.endorsements = proposal.endorsements.filter(({ voter }) => voter !== actor);
    },
  },
});
