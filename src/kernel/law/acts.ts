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
import { because, causedBy, note, noteClash } from "../run/notes.ts";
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
}

const ACTOR: Schemas = { actor: { kind: "player" } };

export function provisionFor(name: string, playersOnly: boolean = false): Provision | undefined {
  const kernel = kernelAct(name);
  const happening = book.happenings.get(name);
  if (kernel)
    return playersOnly ? undefined : { lead: null, kernel, input: wholeInput(happening, kernel, kernel.input) };
  if (!happening) return undefined;
  const performers = happening.declared.filter(({ shape }) => shape.perform !== null);
  const candidates = performers.length > 0 ? performers : happening.declared.filter(({ shape }) => shape.move === null);
  const lead = leading(candidates, name, running, performers.length > 0);
  if (!lead || (playersOnly && lead.shape.move === null)) return undefined;
  return { lead, kernel, input: wholeInput(happening, lead.shape, lead.shape.input) };
}

// What other rules add is always optional. Otherwise any rule could stop an act by demanding the impossible.
function wholeInput(happening: Happening | undefined, lead: unknown, own: Schemas): Schemas {
  if (!happening) return own;
  let whole = happening.inputs.get(lead);
  if (!whole) {
    const merged = { ...own };
    for (const { shape } of happening.declared) {
      for (const [name, schema] of Object.entries(shape.input)) merged[name] ??= { ...schema, optional: true };
    }
    whole = merged;
    happening.inputs.set(lead, whole);
  }
  return whole;
}

/** The input that a rule must give, which for a move includes whose move it is. */
export function inputForRules({ lead, input }: Provision): Schemas {
  return lead?.shape.move ? { ...input, ...ACTOR } : input;
}

function checkedInput(name: string, provision: Provision, given: Input): Input {
  if (provision.kernel && !provision.kernel.effect) throw new Error(`Only the kernel can do “${name}”.`);
  return Object.freeze(conformAll(inputForRules(provision), given, false));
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
  return because(causedBy(matter, running), () => {
    if (!happening || happening.forbid.length + happening.replace.length === 0)
      return carryOut(matter, input, effect, []);
    const { objections, guarantors } = weigh(matter, [[happening, input]]);
    return objections.length > 0 ? block(matter, objections, audience) : carryOut(matter, input, effect, guarantors);
  });
}

export function carryOut(matter: string, input: unknown, effect: () => boolean, guarantors: Law[]): boolean {
  const replacement = replacementFor(matter, input, guarantors);
  if (replacement) {
    invoke(replacement.with, ESSENTIAL, input);
    return false;
  }
  if (!effect()) return false;
  react(matter, input);
  return true;
}

function replacementFor(matter: string, input: unknown, guarantors: Law[]): Replacement | undefined {
  const offered = book.happenings.get(matter)?.replace;
  if (!offered || offered.length === 0) return undefined;
  let chosen: Replacement | undefined;
  // A replacement does not apply to what it does itself, so "double every award" ends.
  const idle = offered.filter((each) => !frames.some(({ handler }) => handler === each.with));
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
  if (!reactions) return;
  for (const { law, index } of ranked(reactions, matter)) {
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
