// Doing an act: guards, then a replacement or the act itself, then reactions.
import type { Objection as RuleObjection } from "../api/things.ts";
import { conformAll } from "../data/conform.ts";
import { frames, running } from "../run/frames.ts";
import {
  ESSENTIAL,
  invoke,
  mustBeAbleToAct,
  OPINION,
  PERFORMANCE,
  REACTION,
  type Role,
  SKIPPED,
  tentatively,
} from "../run/invoke.ts";
import { because, begin, causedBy, note, noteClash, resume } from "../run/notes.ts";
import type { Objection } from "../shared/protocol.ts";
import type { Schemas } from "../shared/schema.ts";
import type { ActShape } from "./behaviour.ts";
import {
  book,
  type Declared,
  type Handler,
  type Happening,
  type Law,
  latest,
  type Replacement,
  underEdition,
} from "./book.ts";
import { issue, weigh } from "./guards.ts";
import { type KernelAct, kernelAct } from "./kernel-acts.ts";
import { leading, outranks, ranked } from "./precedence.ts";

export type Input = Readonly<Record<string, unknown>>;

/** An act as the rules now provide for it. */
export interface Provision {
  lead: Declared<ActShape> | null;
  kernel: KernelAct | undefined;
  /** Without `actor`, for a move. */
  input: Schemas;
  /** The input that a rule must give, which for a move includes whose move it is. */
  inputForRules: Schemas;
}

const ACTOR: Schemas = { actor: { kind: "player" } };
const NO_GUARANTORS: readonly Law[] = [];

export function provisionFor(name: string, playersOnly: boolean = false): Provision | undefined {
  const happening = book.happenings.get(name);
  const provision = happening?.sole ?? findProvision(name, happening, playersOnly);
  return playersOnly && !provision?.lead?.shape.move ? undefined : provision;
}

function findProvision(name: string, happening: Happening | undefined, playersOnly: boolean): Provision | undefined {
  const kernel = kernelAct(name);
  if (kernel && playersOnly) return undefined;
  if (!happening) return kernel && { lead: null, kernel, input: kernel.input, inputForRules: kernel.input };
  const candidates = kernel ? [] : candidatesIn(happening);
  const lead = leading(candidates, name, running, candidates[0]?.shape.perform !== null) ?? null;
  if (!kernel && !lead) return undefined;
  happening.provisions ??= new Map();
  let provision = happening.provisions.get(lead);
  if (!provision) {
    const input = wholeInput(happening, (lead?.shape ?? (kernel as KernelAct)).input);
    provision = { lead, kernel, input, inputForRules: lead?.shape.move ? { ...input, ...ACTOR } : input };
    happening.provisions.set(lead, provision);
  }
  if (candidates.length < 2) happening.sole = provision;
  return provision;
}

/** The declarations that could lead. */
export function candidatesIn({ declared }: Happening): Declared<ActShape>[] {
  const performers = declared.filter(({ shape }) => shape.perform !== null);
  return performers.length > 0 ? performers : declared.filter(({ shape }) => shape.move === null);
}

// What other rules add is always optional. Otherwise any rule could stop an act by demanding the impossible.
function wholeInput({ declared }: Happening, own: Schemas): Schemas {
  if (declared.every(({ shape }) => shape.input === own)) return own;
  const merged = { ...own };
  for (const { shape } of declared) {
    for (const [name, schema] of Object.entries(shape.input)) merged[name] ??= { ...schema, optional: true };
  }
  return merged;
}

function checkedInput(name: string, provision: Provision, given: Input): Input {
  if (provision.kernel && !provision.kernel.effect) throw new Error(`Only the kernel can do “${name}”.`);
  return Object.freeze(conformAll(provision.inputForRules, given, false));
}

export function doAct(name: string, given: Input = {}): boolean {
  mustBeAbleToAct();
  // The rulebook changes only under its latest edition, or looking back would dodge the rules that protect it.
  if (book !== latest && kernelAct(name)) return underEdition(latest.edition, () => doAct(name, given));
  const provision = provisionFor(name);
  if (!provision) {
    note({ kind: "blocked", by: running?.citation ?? null, matter: name });
    return false;
  }
  const input = checkedInput(name, provision, given);
  const { kernel, lead } = provision;
  if (!kernel) return attempt(name, input, () => perform(lead, input, PERFORMANCE));
  const obstacles = kernel.obstacles?.(input) ?? [];
  return obstacles.length > 0 ? block(name, obstacles) : attempt(name, input, () => kernel.effect?.(input) ?? false);
}

export function objectionsTo(name: string, given: Input = {}): readonly RuleObjection[] {
  const provision = provisionFor(name);
  if (!provision) return [issue({ by: null, reason: `No rule in force provides for “${name}”.` })];
  const input = checkedInput(name, provision, given);
  const objections = because(causedBy(name, running), () => [
    ...weigh(name, [[book.happenings.get(name), input]]).objections,
    ...(provision.kernel?.obstacles?.(input) ?? []),
  ]);
  return Object.freeze(objections.map(issue));
}

export function perform(lead: Declared<ActShape> | null, input: Input, role: Role): boolean {
  if (lead === null || lead.shape.perform === null) return true;
  return invoke(lead.law.handlers[lead.shape.perform] as Handler, role, input) !== SKIPPED;
}

function block(matter: string, objections: Objection[], audience?: number[]): false {
  const doer = running?.citation ?? null;
  for (const { by, reason } of objections) {
    note({
      kind: "blocked",
      by: by ?? doer,
      matter,
      text: reason,
      others: by && doer ? [doer] : undefined,
      to: audience,
    });
  }
  return false;
}

/** For whatever the running rule does. If it is forbidden, the move goes on without it. */
export function attempt(matter: string, input: unknown, effect: () => boolean, audience?: number[]): boolean {
  const happening = book.happenings.get(matter);
  const outer = begin(matter, running);
  try {
    if (!happening || happening.forbid.length + happening.replace.length === 0)
      return carryOut(matter, input, effect, NO_GUARANTORS);
    const { objections, guarantors } = weigh(matter, [[happening, input]]);
    return objections.length > 0 ? block(matter, objections, audience) : carryOut(matter, input, effect, guarantors);
  } finally {
    resume(outer);
  }
}

export function carryOut(matter: string, input: unknown, effect: () => boolean, guarantors: readonly Law[]): boolean {
  const offered = book.happenings.get(matter)?.replace;
  const replacement = offered?.length ? replacementAmong(offered, matter, input, guarantors) : undefined;
  if (replacement) {
    invoke(replacement.with, ESSENTIAL, input);
    return false;
  }
  if (!effect()) return false;
  react(matter, input);
  return true;
}

function replacementAmong(
  offered: Replacement[],
  matter: string,
  input: unknown,
  guarantors: readonly Law[],
): Replacement | undefined {
  let chosen: Replacement | undefined;
  // A replacement does not apply to what it does itself, so "double every award" ends.
  const idle = offered.filter((each) => !frames.includes(each.with));
  for (const each of ranked(idle, matter)) {
    const applies = (): boolean => each.when === null || invoke(each.when, OPINION, input, Boolean) === true;
    const superior = chosen?.law ?? guarantors.find((guarantor) => outranks(guarantor, each.law, matter));
    if (!superior) chosen = applies() ? each : undefined;
    else if (tentatively(applies) === true) noteClash(matter, superior, each.law);
  }
  if (chosen) for (const guarantor of guarantors) noteClash(matter, chosen.law, guarantor);
  return chosen;
}

export function react(matter: string, input: unknown): void {
  const reactions = book.happenings.get(matter)?.after;
  if (!reactions?.length) return;
  const order = ranked(reactions, matter);
  for (let at = 0; at < order.length; at++) {
    const { law, index } = order[at] as Handler;
    // An earlier reaction may have amended or repealed this rule.
    const now = book.laws.get(law.id);
    if (now?.behaviour === law.behaviour) invoke(now.handlers[index] as Handler, REACTION, input);
  }
}

/** Lets a rule whose code is new set itself up. */
export function welcome(id: number): void {
  const own = book.happenings.get("come-into-force")?.after.filter(({ law }) => law.id === id) ?? [];
  for (const handler of own)
    because(causedBy("come-into-force", null), () => invoke(handler, REACTION, Object.freeze({})));
}
