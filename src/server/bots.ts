// Bots in stored games. They keep no memory of their own, so they carry on after a restart.
import { setImmediate } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { seatsOf } from "../game/books.ts";
import { openEmergencies } from "../game/emergency.ts";
import type { Engine } from "../game/engine.ts";
import type { Entry } from "../game/entry.ts";
import { projectionFor } from "../game/views/game.ts";
import { askTheRules } from "../game/views/moves.ts";
import type { Strategy } from "../lab/bots/names.ts";
import { botFrom, choicesOf, MEMORY, RETHINKS } from "../lab/bots/play.ts";
import { type BotMove, BotSeat } from "../lab/bots/seat.ts";
import { gamesForBots, restBots } from "../store/bots.ts";
import { entriesBefore } from "../store/log.ts";
import { seatRows } from "../store/seating.ts";
import type { Store } from "../store/store.ts";
import { repeatedly } from "./timers.ts";

interface Seated {
  seat: number;
  name: string;
  strategy: Strategy;
}

class MovedOn extends Error {}

/** Bots stop once so many entries have passed with no move by a person, and go on when there is one. */
const UNATTENDED = 60;

/** A bot never tips an emergency vote. It agrees once every person has, to save them the wait. */
function* inEmergencies({ state }: Engine, bots: Seated[]): Generator<BotMove & { player: string }> {
  const open = openEmergencies(state);
  for (const { number, voters, agreed } of open) {
    const silent = voters.filter((seat) => !agreed.includes(seat));
    const bot = bots.find(({ seat }) => silent.includes(seat));
    if (bot && silent.every((voter) => bots.some(({ seat }) => seat === voter)))
      yield {
        player: bot.name,
        move: "emergency-vote",
        input: { ...(open.length > 1 && { emergency: String(number) }), choice: "agree" },
      };
  }
}

function* choicesIn(
  engine: Engine,
  now: number,
  seed: string,
  bots: Seated[],
  recent: Entry[],
): Generator<BotMove & { player: string }> {
  yield* inEmergencies(engine, bots);
  const isBots = ({ seat }: Entry): boolean => bots.some((bot) => bot.seat === seat);
  const lastByPerson = recent.findLast((entry) => entry.seat !== null && !isBots(entry))?.index ?? 0;
  if (engine.tip.index - lastByPerson >= UNATTENDED) return;

  const waiting = askTheRules(engine, projectionFor(engine), now, []).waiting.filter(
    ({ move }) => move !== "emergency-vote",
  );
  const awaited = bots.filter(({ name }) => waiting.some(({ players }) => players.includes(name)));
  // Where nobody is awaited, each bot gets a free move for each that a person makes.
  const since = recent.filter(({ index }) => index > lastByPerson && index > 1);
  const free =
    waiting.length > 0
      ? []
      : bots.filter(({ seat }) => !since.some((entry) => entry.seat === seat && entry.kind === "move"));
  const chances = [...Array.from({ length: RETHINKS }, () => awaited).flat(), ...free];
  for (const [at, { name, strategy }] of chances.entries()) {
    const seat = new BotSeat({ engine, recent, now, seed: `${seed} ${at}`, waiting }, name);
    for (const choice of choicesOf(botFrom(strategy), seat)) yield { ...choice, player: name };
  }
}

/** Makes at most one move, and says whether there may be more to do. */
async function moveABot(store: Store, id: string): Promise<boolean> {
  const strategies = new Map((await seatRows(store.db, id)).map(({ seat, bot }) => [seat, bot]));
  const { index, choices } = await store.read(id, async (engine, now) => {
    const bots = seatsOf(engine.state).flatMap(({ seat, name, status }) =>
      status === "playing" && strategies.get(seat) ? [{ seat, name, strategy: strategies.get(seat) as Strategy }] : [],
    );
    const recent = (await entriesBefore(store.db, id, engine.tip.index + 1, MEMORY)).reverse();
    return { index: engine.tip.index, choices: choicesIn(engine, now, id, bots, recent) };
  });
  // What it chose was for the game as it stood.
  const permit = ({ tip }: Engine): void => {
    if (tip.index !== index) throw new MovedOn();
  };
  try {
    for (;;) {
      const { value: order } = await store.read(id, (engine) => {
        permit(engine);
        return choices.next();
      });
      if (!order) break;
      if ((await store.move(id, { ...order, permit })).ok) return true;
      await setImmediate();
    }
  } catch (thrown) {
    if (thrown instanceof MovedOn) return true;
    await restBots(store.db, id, index);
    throw thrown;
  }
  await restBots(store.db, id, index);
  return false;
}

/** Games take it in turns, a move at a time. */
export function runBots(server: FastifyInstance, store: Store): void {
  const wake = repeatedly(server, async () => {
    for (const id of await gamesForBots(store.db)) {
      await setImmediate();
      if (await moveABot(store, id).catch((problem: Error) => server.log.error(problem))) wake();
    }
  });
}
