// The names that games share by custom, which bots and charts go by. A game without one of them has less to show.
import { allColumns, headsOf, seatsOf } from "../game/books.ts";
import type { Engine } from "../game/engine.ts";
import type { State } from "../game/state.ts";
import { veilFor } from "../game/veil.ts";
import { surveyOf } from "../game/views/materials.ts";
import { isPlotted } from "../game/views/series.ts";
import { type Code, type Column, GAME_ROW } from "../kernel/shared/records.ts";
import { initialOf, own } from "../kernel/shared/schema.ts";
import { run } from "../sandbox/run.ts";

export const PROPOSALS = "proposals";
export const ADOPTED: readonly unknown[] = ["adopted", "accepted"];
export const CLAUSES = {
  points: "points",
  goal: "win-condition",
  weights: "weighted-votes",
  threshold: "threshold",
} as const;

const NAMES_A_WINNER = /\.(?:do|later)\(\s*["'`]win["'`]/;

export function playing(state: State): number[] {
  return seatsOf(state).flatMap(({ seat, status }) => (status === "playing" ? [seat] : []));
}

/** The public figures that each player has. The score comes first. */
export function figuresIn(state: State): Column[] {
  const kept = allColumns(state).filter(
    (column) => column.table === "players" && column.by.length > 0 && isPlotted(column),
  );
  return kept.sort((a, b) => Number(b.name === "score") - Number(a.name === "score"));
}

export function holdings(state: State, { name, schema }: Column): number[] {
  return playing(state).map((seat) => Number(own(state.row("players", seat), name) ?? initialOf(schema)));
}

export function winnersIn(state: State): number[] {
  const fields = allColumns(state).filter(
    ({ table, schema, by }) => table === "game" && schema.victory && by.length > 0,
  );
  return fields.flatMap(({ name }) => (own(state.row("game", GAME_ROW), name) ?? []) as number[]);
}

/** Each player's votes on the latest proposal, or nothing where there is no voting. */
export function votesIn({ state, world, tip }: Engine): number[] {
  const proposal = [...state.table(PROPOSALS).keys()].at(-1);
  if (proposal === undefined) return [];
  const task = { kind: "canvass", question: "votes", about: { proposal } } as const;
  const result = run(veilFor(state, null)?.world ?? world, { task, seat: null, now: tip.time, roll: () => 1 });
  return result.kind === "canvassed" && !result.answers.includes(null) ? (result.answers as number[]) : [];
}

/** The rules whose code names a winner or sets the goal, and those of them that do so for a paradox. */
export function waysToWin(engine: Engine): { goals: number[]; paradoxes: number[] } {
  const { concerns } = surveyOf(engine);
  const that = (how: string, matter: string): number[] =>
    concerns.flatMap((each) => (each.how === how && each.matter === matter ? each.by[0] : []));
  const state = veilFor(engine.state, null)?.state ?? engine.state;
  const naming = headsOf(state).flatMap(({ id, code, suspended }) =>
    !suspended && NAMES_A_WINNER.test(state.row<Code>("$code", code ?? "")?.js ?? "") ? id : [],
  );
  const paradoxes = that("after", "paradox").filter((id) => naming.includes(id));
  return { goals: [...naming, ...that("answers", "goal")].filter((id) => !paradoxes.includes(id)), paradoxes };
}
