// The words of Agora. Nothing here does anything: it lets an editor check and complete the names that rules use.
import type * as hall from "nomic-hall/rule";
import { vocabulary } from "nomic-hall/rule";
import type * as timed from "../timed-votes.ts";

export interface Player extends hall.Player {
  strength: number;
  wins: number;
  /** Goes up with each case that anyone is given, so the lowest has gone longest without one. */
  lastCase: number;
}

export interface Rule extends hall.Rule {
  readonly power: number;
}

export type Choice = "for" | "against" | "present";
export type Change = timed.Change<Rule> & { adoptionIndex?: number; power?: number };

export interface Proposal extends timed.Proposal<Rule> {
  adoptionIndex: number;
  quorum: number;
  closes: number | null;
  ballots: readonly { voter: Player; choice: Choice }[];
  endorsements: readonly { voter: Player; endorses: Player }[];
}

export interface Office extends hall.Row {
  holder: Player | null;
}

export interface Case extends hall.Row {
  status: "open" | "appealable" | "judged";
  statement: string;
  caller: Player;
  judge: Player | null;
  due: number | null;
  verdict: "true" | "false" | "dismissed" | null;
  reasons: string | null;
  formerJudges: readonly Player[];
  /** The verdicts that appeals have set aside. */
  setAside: readonly string[];
}

/** An action that waits on the other players. It has either `support` or `objections`. */
export interface Intent extends hall.Row {
  status: "open" | "done" | "failed" | "withdrawn";
  by: Player;
  action: string;
  under: Rule;
  support: number | null;
  objections: number | null;
  supporters: readonly Player[];
  objectors: readonly Player[];
  due: number | null;
  office: string | null;
  appeal: Case | null;
  apathy: boolean;
}

interface State {
  lastNumber: number;
  quorum: number;
  usualStrength: number;
  casesAssigned: number;
  winners: readonly Player[];
  pastWinners: readonly Player[];
}

type Move<Input = timed.None> = Input & { actor: Player };
type OnProposal = { proposal: Proposal };
type OnIntent = { intent: Intent };
type OnCase = { inquiry: Case };

interface Acts extends timed.Acts<Player, Rule, Proposal> {
  propose: Move<Change>;
  vote: Move<OnProposal & { choice: Choice }>;
  endorse: Move<OnProposal & { player: Player }>;

  intend: Move<{ action: string; under: Rule; method: "support" | "objections"; number: number }>;
  intended: OnIntent;
  support: Move<OnIntent>;
  object: Move<OnIntent>;
  withdraw: Move<OnIntent>;
  "close-intent": OnIntent;
  "carry-out": OnIntent;

  "seek-office": Move<{ office: Office }>;
  resign: Move<{ office: Office }>;

  "call-case": Move<{ statement: string }>;
  "judge-case": Move<OnCase & { verdict: NonNullable<Case["verdict"]>; reasons: string }>;
  recuse: Move<OnCase>;
  "assign-case": Move<OnCase & { judge: Player }>;
  "find-judge": OnCase & { judge?: Player };
  appeal: Move<OnCase>;
  "close-case": OnCase;

  "declare-apathy": Move;
  "end-celebration": timed.None;
}

interface Agora {
  player: Player;
  rule: Rule;
  state: State;
  tables: { proposals: Proposal; offices: Office; cases: Case; intents: Intent };
  acts: Acts;
  questions: timed.Questions<Player, Rule, Proposal>;
}

export type Game = hall.Game<Agora>;

export const { rule, clause } = vocabulary<Agora>();
