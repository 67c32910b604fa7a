// Making a proposal, and changing the rules once it is adopted.
import type { Draft, Objection } from "nomic-hall/rule";
import { choice, draft, integer, optional, player, row, ruleRef, slotValues, source, text } from "nomic-hall/rule";
import { mutability } from "./mutability.ts";
import { type Change, clause, type Game, type Proposal, type Rule } from "./nomic.ts";

const KINDS = ["enact", "amend", "repeal", "transmute"] as const;
const worded = { kind: ["enact", "amend"] };

/** The form for a rule change. */
export const changeInput = {
  kind: choice(KINDS, {
    label: "Change",
    phrases: {
      enact: "Enact a new rule",
      amend: "Amend a rule",
      repeal: "Repeal a rule",
      transmute: "Transmute a rule",
    },
  }),
  rule: optional(ruleRef({ label: "Rule", when: { kind: ["amend", "repeal", "transmute"] } })),
  slots: optional(slotValues({ of: "rule", when: { kind: ["amend"] } })),
  title: optional(text({ label: "Title", max: 200, from: "rule.title", when: worded })),
  text: optional(text({ label: "Text", long: true, from: "rule.text", when: worded })),
  code: optional(source({ label: "Code", from: "rule.code", when: worded })),
};

/** What a proposal records of a change. Words sent with a repeal or a transmutation are only remarks. */
export function particulars({
  kind,
  rule,
  title,
  text,
  slots,
  code,
}: Change): Pick<Proposal, "kind" | "draft" | "remarks"> {
  if (kind === "enact" || kind === "amend") return { kind, draft: { rule, title, text, slots, code }, remarks: null };
  const draft: Draft<Rule> = kind === "repeal" ? { rule, repeal: true } : { rule, fields: { mutable: !rule?.mutable } };
  return { kind, draft, remarks: [title, text].filter(Boolean).join("\n\n") || null };
}

export function describe({ kind, rule, title }: Change): string {
  if (kind !== "enact") return `to ${kind} ${rule}`;
  return title ? `to enact a new rule, “${title}”` : "to enact a new rule";
}

/** A change that could not be made is refused now, by the same rules that would stop it later. */
export function objectionsTo(game: Game, change: Change): string | readonly Objection[] {
  const { kind, rule, title, text, slots, code } = change;
  if (kind === "enact") {
    return rule
      ? "A new rule has no target. To change an old one, amend it."
      : game.objections("enact", { title, text, slots, code });
  }
  if (!rule) return `Say which rule you want to ${kind}.`;
  if (kind === "amend") return game.objections("amend", { rule, title, text, slots, code });
  if (slots || code) return `A proposal to ${kind} a rule cannot also amend it.`;
  return kind === "repeal" ? game.objections("repeal", { rule }) : [];
}

/** Proposals that are being debated or voted on. */
export function pending(game: Game): Proposal[] {
  const proposals = game.table("proposals");
  return [...proposals.where({ status: "debate" }), ...proposals.where({ status: "open" })];
}

export const proposing = clause({
  includes: [mutability],
  fields: { proposalsMade: integer(0), lastNumber: integer(0) },
  tables: {
    proposals: {
      label: "Proposals",
      noun: "proposal",
      display: "cards",
      active: { status: ["debate", "open"] },
      columns: {
        number: integer(),
        kind: choice(KINDS),
        status: choice(["debate", "open", "adopted", "defeated", "lapsed", "void"], {
          label: "Status",
          phrases: { debate: "in debate", open: "voting" },
        }),
        author: player({ label: "Proposed by" }),
        draft: draft({ label: "Change" }),
        remarks: optional(text({ label: "Remarks", long: true, max: 60_000 })),
      },
    },
  },

  questions: {
    "proposal-number": { answer: integer(), otherwise: (game) => game.state.lastNumber + 1 },
  },

  moves: {
    propose: {
      label: "Propose a rule change",
      input: changeInput,
      perform(game, change) {
        const proposals = game.table("proposals");
        let number = game.ask("proposal-number");
        while (proposals.get(number)) number += 1;
        game.say(`${change.actor} makes proposal ${number}, ${describe(change)}.`);
        game.state.proposalsMade += 1;
        game.state.lastNumber = number;
        const status = change.debate ? "debate" : "open";
        proposals.add({ number, author: change.actor, status, ...particulars(change) }, number);
      },
    },
  },

  forbid: { propose: objectionsTo },
});

/** Unless a rule says otherwise, a changed rule keeps its number and a new one takes the next that is free. */
function usualNumber(game: Game, { draft }: Proposal): string | null {
  const numbers = game.rules.map((rule) => Number(rule.number)).filter(Number.isSafeInteger);
  return draft.rule ? null : String(Math.max(0, ...numbers) + 1);
}

/** If another rule already has the number, 301 becomes 301a. */
function freeNumber(game: Game, proposal: Proposal): string | undefined {
  let number = game.ask("rule-number", { proposal }) ?? undefined;
  while (game.rules.some((each) => each.number === number && each !== proposal.draft.rule)) number += "a";
  return number;
}

export const takingEffect = clause({
  questions: {
    "rule-number": {
      about: { proposal: row("proposals") },
      answer: optional(text()),
      otherwise: (game, { proposal }) => usualNumber(game, proposal),
    },
  },

  acts: {
    // Lets a rule see which proposal an amendment comes from.
    amend: { input: { proposal: row("proposals") } },

    "take-effect": {
      input: { proposal: row("proposals") },
      perform(game, { proposal }) {
        const { draft } = proposal;
        const { rule } = draft;
        if (rule?.inForce && rule.version !== draft.version) {
          game.say(`Note: ${proposal} was written against an older version of ${rule}.`);
        }
        const number = freeNumber(game, proposal);
        const changed = !rule
          ? game.do("enact", { ...draft, number })
          : draft.repeal
            ? game.do("repeal", { rule })
            : game.do("amend", { ...draft, rule, number, proposal });
        if (changed) return;
        proposal.status = "void";
        game.say(`The change in ${proposal} cannot be made, so it is void.`);
      },
    },
  },
});
