// What the bots in a stored game would do next. They keep no memory of their own, so they carry on after a restart.
import { seatsOf } from "../../game/books.ts";
import { openEmergencies } from "../../game/emergency.ts";
import type { Engine } from "../../game/engine.ts";
import type { Entry } from "../../game/entry.ts";
import type { Steps } from "../../game/steps.ts";
import { projectionFor } from "../../game/views/game.ts";
import { askTheRules } from "../../game/views/moves.ts";
import { study } from "../../store/errand.ts";
import type { Strategy } from "./names.ts";
import { botFrom, choicesOf, RETHINKS } from "./play.ts";
import { type BotMove, BotSeat } from "./seat.ts";

type BotOrder = BotMove & { player: string };

interface Seated {
  seat: number;
  name: string;
  strategy: Strategy;
}

/** Bots stop once so many entries have passed with no move by a person, and go on when there is one. */
const UNATTENDED = 60;

/** A bot never tips an emergency vote. It agrees once every person has, to save them the wait. */
function* inEmergencies({ state }: Engine, bots: Seated[]): Generator<BotOrder> {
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

function* choicesIn(engine: Engine, now: number, seed: string, bots: Seated[], recent: Entry[]): Generator<BotOrder> {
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

function* firstAllowed(engine: Engine, now: number, choices: Generator<BotOrder>): Steps<BotOrder | undefined> {
  for (const { index } = engine.tip; engine.tip.index === index; yield) {
    const { value: order } = choices.next();
    if (!order) break;
    const action = engine.intend(order.player, order.move, order.input ?? {}, now);
    if (action.kind === "refused") continue;
    if (engine.prepare(action, { time: action.time, past: () => engine.state }).kind !== "refused") return order;
  }
  return undefined;
}

/** Gives nothing if they have nothing to do, or if the game moves on while they think. */
export const choosing = study(
  "bots",
  ({ engine }, now: number, seed: string, strategies: Map<number, string | null>, recent: Entry[]) => {
    const bots = seatsOf(engine.state).flatMap(({ seat, name, status }) =>
      status === "playing" && strategies.get(seat) ? [{ seat, name, strategy: strategies.get(seat) as Strategy }] : [],
    );
    return firstAllowed(engine, now, choicesIn(engine, now, seed, bots, recent));
  },
);
