import type { Objection, Offer, Refused } from "../../kernel/shared/protocol.ts";
import type { Schema, Schemas } from "../../kernel/shared/schema.ts";
import { run } from "../../sandbox/run.ts";
import { statusAt, withNames } from "../books.ts";
import { EMERGENCY_INPUT, EMERGENCY_VOTE_INPUT, openEmergencies } from "../emergency.ts";
import type { Engine } from "../engine.ts";
import type { State } from "../state.ts";
import type { Projection } from "./projection.ts";
import { cite } from "./rules.ts";
import type { MoveView, Reason, Refusal } from "./types.ts";

function reasonOf(state: State, { by, reason }: Objection): Reason {
  return { rule: by && cite(state, by), reason: withNames(state, reason) };
}

export function refusalOf(state: State, { objections, outranked }: Refused): Refusal {
  const reasons = objections.map((objection) => reasonOf(state, objection));
  const message = reasons.map(({ rule, reason }) => (rule ? `Rule ${rule.number}: ${reason}` : reason)).join("\n");
  return { reasons, outranked: outranked.map((each) => cite(state, each)), message };
}

function moveOf(
  projection: Projection,
  { name, label, hint, aside, by, input, options, objections, idle }: Offer,
): MoveView {
  const { state } = projection;
  const rule = cite(state, by);
  const reasons = objections.map((objection) => reasonOf(state, objection));
  if (idle && reasons.length === 0) reasons.push({ rule, reason: "There is nothing to make this move on." });
  const presented = Object.entries(options).map(([field, values]) => [
    field,
    values.map((value) => projection.present(input[field] as Schema, value)),
  ]);
  return {
    name,
    label,
    hint,
    aside,
    rule,
    input,
    options: Object.fromEntries(presented),
    available: reasons.length === 0,
    reasons,
  };
}

function hallMove(name: string, label: string, hint: string, input: Schemas = {}, aside: boolean = true): MoveView {
  return { name, label, hint, aside, rule: null, input, options: {}, available: true, reasons: [] };
}

function hallMoves(state: State, seat: number): MoveView[] {
  const status = statusAt(state, seat);
  const moves = status === "playing" ? [] : [hallMove("join", "Rejoin the game", "Take your seat again.", {}, false)];
  if (status === "left") return moves;
  if (openEmergencies(state).some(({ voters }) => voters.includes(seat))) {
    moves.push(
      hallMove(
        "emergency-vote",
        "Answer the emergency vote",
        "Silence counts as no objection.",
        EMERGENCY_VOTE_INPUT,
        false,
      ),
    );
  }
  return [
    ...moves,
    hallMove(
      "emergency",
      "Call an emergency vote",
      "For a game that has broken. It passes if nobody objects, whatever the rules say.",
      EMERGENCY_INPUT,
    ),
    hallMove("leave", "Leave the game", "No rule can stop you. You can rejoin later if the rules allow."),
  ];
}

export function movesOf(engine: Engine, projection: Projection, now: number): MoveView[] {
  const { state, viewer: seat } = projection;
  if (typeof seat !== "number") return [];
  const noDice = (): number => 1;
  const result =
    statusAt(state, seat) === "playing"
      ? run(engine.world, { task: { kind: "offer" }, seat, now, roll: noDice })
      : null;
  const offers = result?.kind === "offers" ? result.offers : [];
  return [...offers.map((offer) => moveOf(projection, offer)), ...hallMoves(state, seat)];
}
