// The tools for taking part: finding a move, making it, and waiting for the next.
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { indented } from "../../formats/layout.ts";
import { NomicError } from "../../game/errors.ts";
import type { JsonObject } from "../../kernel/shared/schema.ts";
import { describeForm, describeReasons } from "./forms.ts";
import { describeDated } from "./reading.ts";
import { awaitedOf, describeAwaited } from "./seats.ts";
import { clipped, page, paged, type Tool, tool } from "./tool.ts";

/** In seconds. Clients commonly give up on a call after 60. */
const LONGEST_WAIT = 50;
const POLL_MILLISECONDS = 1_000;

export const moveName = z.string().min(1).max(200);
export const moveInput = z.record(z.string(), z.unknown());

export const listMoves: Tool = tool({
  name: "list_moves",
  title: "List your moves",
  description:
    "Each move that you can make now, with its inputs and their allowed values, and each that is barred, with the rule against it. Moves come from the rules, so they change as the rules do. A rule can still refuse a particular input.",
  input: { move: moveName.optional().describe("Only this move, with its inputs even if it is barred."), page },
  run(seat, { move: wanted, page }) {
    const { moves } = seat.view;
    if (wanted !== undefined) {
      const move = moves.find(({ name }) => name === wanted);
      if (!move) throw new NomicError(`You have no move “${wanted}”. Leave it out to list them all.`);
      return paged(
        `${describeForm(move)}${move.available ? "" : `\n\nNot now: ${describeReasons(move.reasons)}`}`,
        page,
      );
    }
    const open = moves.filter(({ available }) => available).map(describeForm);
    const barred = moves.flatMap(({ available, name, reasons }) =>
      available ? [] : `${name}: ${describeReasons(reasons)}`,
    );
    const parts = [
      describeAwaited(seat),
      open.length > 0 ? `You can:\n${indented(open.join("\n"))}` : "You can make no move.",
      barred.length > 0 && `Not now:\n${indented(barred.join("\n"))}`,
    ];
    return paged(parts.filter(Boolean).join("\n\n"), page);
  },
});

export const makeMove: Tool = tool({
  name: "make_move",
  title: "Make a move",
  description:
    "Make a move in the real game, as your player. It cannot be taken back, so preview a rule change first. A refused move changes nothing, and the error cites the rule.",
  acts: true,
  input: {
    move: moveName.describe("Its name, from list_moves."),
    input: moveInput.default({}).describe("Its inputs by name, as list_moves describes them."),
    key: z
      .string()
      .regex(/^[\w.:-]{1,60}$/)
      .optional()
      .describe(
        "An idempotency key, new for each move. If no answer comes, send the same again: it is made only once.",
      ),
  },
  async run({ hall, id, player, view }, { move, input, key }) {
    // Two assistants on one folder or token are likely to think of the same key.
    const seat = view.players.find(({ name }) => name === player)?.seat;
    const result = await hall.move(id, {
      player,
      move,
      input: input as JsonObject,
      key: key && `mcp.${seat}.${key}`,
    });
    if (!result.ok) throw new NomicError(`Refused. ${result.refusal.message}`);
    const isOld = result.entry.index <= view.entry;
    const told = `${isOld ? "Already made with this key, so not made again.\n" : ""}${describeDated(result.entry)}`;
    return clipped(told, "read_history has the rest");
  },
});

export const waitForTurn: Tool = tool({
  name: "wait_for_turn",
  title: "Wait until the game needs you",
  description:
    "Wait until the game awaits a move from you, and say which. It answers at once if it already does. If the time runs out, call it again.",
  input: {
    seconds: z.int().min(0).max(LONGEST_WAIT).default(30).describe("The longest to wait."),
    after: z
      .int()
      .min(0)
      .optional()
      .describe("Wait instead for any entry later than this one: for games that await nobody, or always await you."),
  },
  async run(seat, { seconds, after }, signal) {
    const { hall, id, player } = seat;
    const deadline = performance.now() + seconds * 1_000;
    let { view } = seat;
    const hasCome = (): boolean => (after === undefined ? awaitedOf({ view, player }).length > 0 : view.entry > after);
    while (!hasCome() && performance.now() < deadline) {
      await sleep(Math.min(POLL_MILLISECONDS, Math.max(0, deadline - performance.now())), undefined, { signal });
      // One entry costs the hall far less than a whole view.
      const [latest] = await hall.history(id, player, 1);
      if (latest?.index !== view.entry) view = await hall.view(id, player);
    }
    return `${hasCome() ? "" : "The time ran out. "}${describeAwaited({ view, player })} Latest entry: ${view.entry}.`;
  },
});
