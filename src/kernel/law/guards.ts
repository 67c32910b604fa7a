// Whether an act may happen: it may, unless a rule forbids it and no higher rule guarantees it.
import type { Objection as RuleObjection } from "../api/things.ts";
import { ruleWithId } from "../data/handles.ts";
import { invoke, OPINION, tentatively, UNKNOWN } from "../run/invoke.ts";
import { noteClash } from "../run/notes.ts";
import type { Objection } from "../shared/protocol.ts";
import type { Citation } from "../shared/records.ts";
import { book, type Handler, type Happening, type Law } from "./book.ts";
import { outranks } from "./precedence.ts";

export interface Weighed {
  objections: Objection[];
  guarantors: Law[];
  /** Rules that spoke the other way, and lost. */
  outranked: Citation[];
}

/** Each set of guards, with the input that it is given. */
export type Hearing = [guards: Happening | undefined, input: unknown][];

const REASON_LENGTH = 1_000;
const issued = new Map<unknown, Objection>();

/** Only objections that the kernel issued can be passed on, so no rule can put words in another's mouth. */
export function issue(objection: Objection): RuleObjection {
  const made = Object.freeze({ rule: objection.by && ruleWithId(objection.by[0]), reason: objection.reason });
  issued.set(made, objection);
  return made;
}

function readObjections(said: unknown): Objection[] | null {
  if (!said) return null;
  if (typeof said === "string") return [{ by: null, reason: said.slice(0, REASON_LENGTH) }];
  const passedOn = Array.isArray(said) ? [...said].map((each) => issued.get(each)) : [undefined];
  if (passedOn.includes(undefined)) throw new Error("To forbid something, return a sentence that says why.");
  return passedOn.length > 0 ? (passedOn as Objection[]) : null;
}

function holds(handler: Handler, input: unknown): boolean | typeof UNKNOWN {
  return tentatively(() => invoke(handler, OPINION, input, Boolean) === true);
}

/** When `probing`, part of the input is missing, and a guard that needs it is given the benefit of the doubt. */
export function weigh(matter: string, hearing: Hearing, probing: boolean = false): Weighed {
  const weighed: Weighed = { objections: [], guarantors: [], outranked: [] };
  const { objections, guarantors, outranked } = weighed;
  for (const [guards, input] of hearing) {
    if (!guards) continue;
    for (const handler of guards.guarantee) {
      const held = holds(handler, input);
      if (held === true || (probing && held === UNKNOWN)) guarantors.push(handler.law);
    }
  }

  for (const [guards, input] of hearing) {
    if (!guards) continue;
    for (const handler of guards.forbid) {
      const { law } = handler;
      const superior = guarantors.length > 0 ? guarantors.find((each) => outranks(each, law, matter)) : undefined;
      const said =
        superior || probing
          ? tentatively(() => invoke(handler, OPINION, input, readObjections))
          : invoke(handler, OPINION, input, readObjections);
      if (!Array.isArray(said)) continue;
      if (superior) {
        noteClash(matter, superior, law);
        outranked.push(law.citation);
        continue;
      }
      for (const guarantor of guarantors) {
        noteClash(matter, law, guarantor);
        if (guarantor !== law) outranked.push(guarantor.citation);
      }
      for (const { by, reason } of said) {
        if (!objections.some((each) => each.reason === reason && each.by?.[0] === (by?.[0] ?? law.id))) {
          objections.push({ by: by ?? law.citation, reason });
        }
      }
    }
  }
  return weighed;
}

export function hearingOfMove(name: string, input: unknown, actor: unknown): Hearing {
  const everyMove = book.happenings.get("any-move");
  return [
    [book.happenings.get(name), input],
    [everyMove, everyMove && Object.freeze({ actor, move: name })],
  ];
}
