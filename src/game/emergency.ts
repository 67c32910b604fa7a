// The emergency vote: the players' way to repair a game whatever its rules have become. It is deliberately no
// shortcut round unanimity or an Emperor, so one objection is enough to make it hard.
import type { Note, Refused } from "../kernel/shared/protocol.ts";
import type { StoredCorrection, Write } from "../kernel/shared/records.ts";
import type { Json, JsonObject, Schema, Schemas } from "../kernel/shared/schema.ts";
import { showDuration } from "../kernel/shared/show.ts";
import { refusal } from "../sandbox/run.ts";
import { charterOf, headsOf, seatNamed, seatsOf, statusAt } from "./books.ts";
import { type Effect, type Occasion, runKernel } from "./effect.ts";
import { applyRemedy, describeRemedy, obstacleTo, type Remedy } from "./remedies.ts";
import type { State } from "./state.ts";

/** `$emergencies` */
export type Emergency = {
  number: number;
  caller: number;
  remedy: Remedy;
  closes: number;
  /** Fixed when the vote is called, so that nobody can join to sway it. */
  voters: number[];
  agreed: number[];
  objected: number[];
  status: "open" | "passed" | "failed";
};

const REMEDIES = {
  suspend: "Suspend a rule's code",
  resume: "Resume a rule's code",
  correct: "Correct a value",
  rewind: "Return to an earlier entry",
  unseat: "Go on without a player",
};

export const EMERGENCY_INPUT: Schemas = {
  remedy: { kind: "choice", options: Object.keys(REMEDIES), phrases: REMEDIES, label: "Remedy" },
  rule: { kind: "rule", label: "Rule", when: { remedy: ["suspend", "resume"] } },
  correction: { kind: "correction", label: "Correction", when: { remedy: ["correct"] } },
  entry: { kind: "integer", min: 1, label: "Entry", hint: "Its number in the history.", when: { remedy: ["rewind"] } },
  player: { kind: "player", label: "Player", hint: "One who has vanished, say.", when: { remedy: ["unseat"] } },
};

/** It asks which vote only if more than one is open. */
export function emergencyVoteInput(open: Emergency[]): Schemas {
  const choice: Schema = { kind: "choice", options: ["agree", "object"], label: "Your voice" };
  const emergency: Schema = {
    kind: "choice",
    options: open.map(({ number }) => String(number)),
    label: "Emergency vote",
  };
  return open.length > 1 ? { emergency, choice } : { choice };
}

export function openEmergencies(state: State): Emergency[] {
  return state
    .keysWhere("$emergencies", [["status", "open", false]])
    .map((key) => state.row<Emergency>("$emergencies", key) as Emergency);
}

/** Those whom a rule removed keep their voice. Those who chose to leave do not. */
export function electorate(state: State): number[] {
  return seatsOf(state)
    .filter(({ status }) => status !== "left")
    .map(({ seat }) => seat);
}

function readRemedy(occasion: Occasion, input: JsonObject): Remedy | Refused {
  const kind = String(input.remedy).toLowerCase();
  if (kind === "rewind") {
    const entry = Number(input.entry);
    return Number.isSafeInteger(entry)
      ? { kind, entry }
      : refusal("“entry” must be the number of an entry in the history.");
  }
  if (kind === "suspend" || kind === "resume") {
    const head = headsOf(occasion.state).find(({ number }) => number === String(input.rule));
    return head ? { kind, rule: head.id } : refusal("“rule” must be the number of a rule in force.");
  }
  if (kind === "unseat") {
    const seat = seatNamed(occasion.state, String(input.player));
    return seat === undefined ? refusal("“player” must be the name of a player.") : { kind, seat };
  }
  if (kind !== "correct") return refusal("“remedy” must be suspend, resume, correct, rewind or unseat.");
  const checked = runKernel(occasion, { kind: "correct", correction: input.correction ?? null }, true);
  return checked.kind === "refused" ? checked : { kind, correction: checked.input as StoredCorrection };
}

export function callEmergency(occasion: Occasion, input: JsonObject, stored: boolean): Effect | Refused {
  const { state, time } = occasion;
  const caller = occasion.seat as number;
  if (openEmergencies(state).some((each) => each.caller === caller))
    return refusal("You already have an emergency vote open.");
  const remedy = stored ? (input as Remedy) : readRemedy(occasion, input);
  if (remedy.kind === "refused") return remedy;
  const obstacle = obstacleTo(occasion, remedy);
  if (obstacle) return refusal(obstacle);

  const { emergencyWindow } = charterOf(state);
  const number = state.table("$emergencies").size + 1;
  const voters = electorate(state);
  const called: Emergency = {
    number,
    caller,
    remedy,
    closes: time + emergencyWindow,
    voters,
    agreed: [caller],
    objected: [],
    status: "open",
  };
  const opening = `<@${caller}> calls emergency vote ${number}, to ${describeRemedy(state, remedy)}. It is open for ${showDuration(emergencyWindow)}.`;
  return { ...settle(occasion, called, [opening]), input: remedy };
}

export function voteInEmergency(occasion: Occasion, input: JsonObject): Effect | Refused {
  const seat = occasion.seat as number;
  const open = openEmergencies(occasion.state);
  const named = input.emergency === undefined ? open : open.filter(({ number }) => number === Number(input.emergency));
  const [emergency] = named;
  const choice = String(input.choice).toLowerCase();
  if (!emergency) return refusal("There is no such emergency vote open.");
  if (named.length > 1) return refusal("More than one emergency vote is open, so say which with “emergency”.");
  if (choice !== "agree" && choice !== "object") return refusal("“choice” must be agree or object.");
  if (!emergency.voters.includes(seat)) return refusal("This emergency vote was called before you joined.");

  const counted = (seats: number[], voice: string): number[] => [
    ...seats.filter((each) => each !== seat),
    ...(choice === voice ? [seat] : []),
  ];
  const next = {
    ...emergency,
    agreed: counted(emergency.agreed, "agree"),
    objected: counted(emergency.objected, "object"),
  };
  const sentence = `<@${seat}> ${choice}s to emergency vote ${emergency.number}.`;
  return { ...settle(occasion, next, [sentence]), input: { emergency: emergency.number, choice } };
}

export function closeEmergency(occasion: Occasion, number: number): Effect {
  return settle(occasion, occasion.state.row<Emergency>("$emergencies", number) as Emergency, []);
}

function resultOf(state: State, emergency: Emergency, time: number): Emergency["status"] {
  const voters = emergency.voters.filter((seat) => statusAt(state, seat) !== "left");
  const agreed = voters.filter((seat) => emergency.agreed.includes(seat));
  const objected = voters.filter((seat) => emergency.objected.includes(seat));
  if (time < emergency.closes && agreed.length + objected.length < voters.length) return "open";
  if (objected.length === 0) return agreed.length > 0 ? "passed" : "failed";
  // The host is whoever has the earliest seat and has not left.
  const hostAgrees = agreed.includes(voters[0] as number);
  return hostAgrees && 3 * agreed.length >= 2 * voters.length ? "passed" : "failed";
}

function settle(occasion: Occasion, emergency: Emergency, sentences: string[]): Effect {
  const { state, time } = occasion;
  const { number, remedy } = emergency;
  let status = resultOf(state, emergency, time);
  let effect: Effect = { kind: "done", writes: [], notes: [], faults: [] };
  if (status === "failed") sentences.push(`Emergency vote ${number} fails.`);
  if (status === "passed") {
    const result = applyRemedy(occasion, remedy);
    if (result.kind === "done") {
      effect = result;
      sentences.push(`Emergency vote ${number} passes: the players ${describeRemedy(state, remedy)}.`);
    } else {
      status = "failed";
      sentences.push(
        `Emergency vote ${number} passes, but can no longer be carried out. ${result.objections[0]?.reason}`,
      );
    }
  }
  const said = sentences.map((text, id): Note => ({ id, kind: "say", by: null, text }));
  const following = effect.notes.map(({ id, parent, ...note }) => ({
    ...note,
    id: id + said.length,
    parent: parent === undefined ? undefined : parent + said.length,
  }));
  const record: Write = ["$emergencies", String(number), { ...emergency, status } as Record<string, Json>];
  return { ...effect, writes: [...effect.writes, record], notes: [...said, ...following] };
}
