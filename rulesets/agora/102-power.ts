import { type Draft, decimal, optional, type Wording } from "nomic-hall/rule";
import { type Game, type Rule, rule } from "../lib/agora/agora.ts";
import { latestProposal } from "../lib/agora/proposals.ts";

type Limits = { secure: number };

const UNSTATED = 1;

function withPower(draft: Draft<Rule>, power: number): Draft<Rule> {
  return power === (draft.rule?.power ?? UNSTATED) ? draft : { ...draft, fields: { ...draft.fields, power } };
}

function beyondItsPower(game: Game, change: Wording & { rule?: Rule }, { secure }: Limits): string | false {
  const { doer } = game;
  // A proposal acts with a power of its own, not with that of the rules that handle it.
  if (!doer || doer === game.provider("propose") || doer === game.provider("take-effect")) return false;
  const needed = Math.min(secure, Math.max(change.rule?.power ?? 0, Number(change.fields?.power ?? 0)));
  return doer.power < needed && `That takes power ${needed}, and ${doer} has only ${doer.power}.`;
}

export default rule({
  title: "Power",
  text: `
    Every rule has a power, which is at most {most}. A new rule has power {usual}, unless its
    proposal gives another.

    A rule whose power is below {secure} cannot change a stronger rule, or make one.
  `,

  slots: {
    usual: decimal(1, { label: "A new rule's power", min: 0.1 }),
    most: decimal(4, { label: "Greatest power of a rule", min: 1 }),
    secure: decimal(3, { label: "Power that can change any rule", min: 1 }),
  },
  tables: { rules: { columns: { power: decimal(UNSTATED, { label: "Power", fixed: true }) } } },

  moves: {
    propose: {
      input: {
        power: optional(
          decimal({
            label: "The rule's power",
            hint: "The stronger rule wins a conflict. You can leave this empty.",
            min: 0.1,
            when: { kind: ["enact", "amend", "one-off"] },
          }),
        ),
      },
    },
  },

  forbid: {
    propose(_, { kind, power }, { most }) {
      if (power === undefined) return false;
      if (kind === "repeal" || kind === "bundle") return `A ${kind} cannot set a rule's power.`;
      return power > most && `No rule can have more power than ${most}.`;
    },
    enact: beyondItsPower,
    amend: beyondItsPower,
    repeal: beyondItsPower,
  },

  after: {
    propose(game, { power }, { usual }) {
      const proposal = latestProposal(game);
      if (!proposal) return;
      const [draft, ...further] = [proposal.draft, ...proposal.further].map((each) =>
        withPower(each, power ?? each.rule?.power ?? usual),
      );
      Object.assign(proposal, { draft, further });
    },
  },
});
