import { duration, integer, optional, player } from "nomic-hall/rule";
import { type Game, type Player, rule } from "../lib/dynasty/court.ts";
import { endMotion, motions, openMotions } from "../lib/dynasty/motions.ts";
import { pausing } from "../lib/dynasty/pausing.ts";
import { paragraph } from "../lib/timed-votes/forms.ts";
import { winners } from "../lib/victory.ts";

function isDeclaring(game: Game, player: Player): boolean {
  return openMotions(game, "declaration").some(({ author }) => author === player);
}

function declare(game: Game, author: Player, grounds: string): void {
  game.say(`${author} declares victory: “${grounds}” Play is paused for the vote.`);
  game.table("declarations").add({ author, made: game.now, grounds });
}

export default rule({
  title: "Declarations of Victory",
  text: `
    A player wins only by a Declaration of Victory, and may make one on any grounds. When another
    rule names a winner, a Declaration is made for that player. Play is paused while one is open.

    A Declaration cannot be vetoed. It passes once it is {early} old, if a quorum is for it, and fails
    as soon as that is impossible. After {late}, it passes if it has at least {fewest} votes and
    more for it than against, and otherwise fails.

    When one passes, its author wins and any others lapse. A player whose Declaration is voted down
    must wait {wait} to make another.
  `,

  slots: {
    early: duration("12h", { label: "A quorum passes it after" }),
    late: duration("48h", { label: "A majority passes it after" }),
    fewest: integer(2, { label: "Fewest votes for a majority", min: 1 }),
    wait: duration("5d", { label: "Wait after a failed Declaration" }),
  },
  // The author of a Declaration that has passed, until the win is recorded.
  fields: { acclaimed: optional(player()) },
  includes: [
    winners,
    motions("declaration", "Declaration of Victory", "Declarations of Victory"),
    pausing((game) => openMotions(game, "declaration").length > 0 && "Play is paused for a Declaration of Victory."),
  ],

  moves: {
    "declare-victory": {
      label: "Declare victory",
      hint: "Play pauses while everyone votes on whether you have won.",
      group: "The throne",
      event: "a player declares victory",
      input: { grounds: paragraph("Why you have won", "Name the rule, and say how you met it.") },
      perform: (game, { actor, grounds }) => declare(game, actor, grounds),
    },
  },

  acts: { "look-for-winner": { event: "a doubt over winning is settled" } },

  forbid: {
    "declare-victory": [
      ({ state }) => state.interregnum && "This dynasty has already been won.",
      (game, { actor }) => isDeclaring(game, actor) && "Your Declaration is being voted on.",
      (game, { actor }, { wait }) =>
        game
          .table("declarations")
          .where({ author: actor, status: "failed" })
          .some(({ ended }) => game.now < (ended ?? 0) + wait) && "It is too soon after your last Declaration failed.",
    ],
    "declare-winners": () => "To win, make a Declaration of Victory.",
  },

  replace: {
    win: {
      when: (game, { players }) => players.some((player) => player !== game.state.acclaimed),
      with(game, { players }) {
        for (const player of players)
          if (!game.state.interregnum && !isDeclaring(game, player))
            declare(game, player, "The rules name me a winner.");
      },
    },
  },

  after: {
    "pass-declaration"(game, { motion }) {
      for (const other of openMotions(game, "declaration")) endMotion(game, other, "lapsed");
      Object.assign(game.state, { acclaimed: motion.author, winners: [] });
      game.do("win", { players: [motion.author] });
    },
    win({ state }) {
      state.acclaimed = null;
    },
    leave(game, { player }) {
      for (const motion of openMotions(game, "declaration"))
        if (motion.author === player) endMotion(game, motion, "lapsed");
    },
  },
});
