// Who is Judge, and for how long. One Judge sits from the first question until the next turn begins.
import { boolean, list, optional, player } from "nomic-hall/rule";
import { clause, type Game, type Judgment, type Player } from "./nomic.ts";

export function judgments(game: Game, status: Judgment["status"]): readonly Judgment[] {
  return game.table("judgments").where({ status });
}

/** Who would take over from the present Judge. */
export function nextJudge(game: Game, mover: Player): Player | undefined {
  const { judge, formerJudges } = game.state;
  return game.ask("judges", { mover }).find((each) => each !== judge && !formerJudges.includes(each));
}

export function openSitting(game: Game, mover: Player): void {
  const { state } = game;
  state.judgedMover = mover;
  state.judgedTurnOver = mover !== state.turn;
  state.judge = nextJudge(game, mover) ?? null;
}

export function replaceJudge(game: Game): void {
  const { state } = game;
  const next = state.judgedMover && nextJudge(game, state.judgedMover);
  if (!next || !state.judge) {
    closeSitting(game);
    return;
  }
  state.formerJudges = [...state.formerJudges, state.judge];
  state.judge = next;
}

function closeSitting(game: Game): void {
  for (const judgment of judgments(game, "open")) {
    judgment.status = "lapsed";
    game.say(`With no ruling given, ${judgment} lapses.`);
  }
  for (const judgment of judgments(game, "ruled")) game.do("close-ruling", { judgment });
  const { state } = game;
  state.judge = null;
  state.judgedMover = null;
  state.judgedTurnOver = false;
  state.formerJudges = [];
  state.consenting = [];
}

export const theBench = clause({
  fields: {
    judge: optional(player({ label: "Judge", announce: "{value} is the Judge." })),
    judgedMover: optional(player()),
    judgedTurnOver: boolean(false),
    formerJudges: list(player()),
    consenting: list(player()),
    lastMover: optional(player()),
  },

  questions: {
    /** Who may judge this player's turn, in the order in which they are called on. */
    judges: { about: { mover: player() }, answer: list(player()) },
  },

  after: {
    "game.turn"({ state }, { from }) {
      state.lastMover = from;
      if (state.judge) state.judgedTurnOver = true;
    },

    // A proposal begins the next turn, and puts the one before beyond challenge.
    propose(game) {
      game.state.lastMover = null;
      if (game.state.judgedTurnOver) closeSitting(game);
    },

    leave: (game, { player }) => player === game.state.judge && replaceJudge(game),
  },
});
