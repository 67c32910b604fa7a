// The words that Suber's game and Minimum Nomic share. Nothing here does anything:
// it lets an editor check and complete the names that rules use.
import type * as hall from "nomic-hall/rule";
import { vocabulary } from "nomic-hall/rule";

export interface Player extends hall.Player {
  score: number;
  surname: string | null;
  idle: boolean;
}

export interface Rule extends hall.Rule {
  readonly mutable: boolean;
}

/** A rule change, as a player puts it. */
export interface Change {
  kind: "enact" | "amend" | "repeal" | "transmute";
  rule?: Rule;
  title?: string;
  text?: string;
  slots?: hall.Slots;
  code?: string;
}

export interface Ballot {
  voter: Player;
  choice: "for" | "against";
}

/** Votes, not voters: a rule may give one player several. */
export interface Tally {
  for: number;
  against: number;
  eligible: number;
}

export interface Proposal extends hall.Row {
  number: number;
  author: Player;
  kind: Change["kind"];
  draft: hall.Draft<Rule>;
  remarks: string | null;
  status: "debate" | "open" | "adopted" | "defeated" | "lapsed" | "void";
  ballots: readonly Ballot[];
  tally: Tally | null;
  /** The tally in words. */
  count: string | null;
  suggestions: readonly { by: Player; text: string }[];
  debateOrdered: boolean;
  overdue: boolean;
}

export interface Judgment extends hall.Row {
  question: string;
  rule: Rule | null;
  askedBy: Player;
  /** The player whose turn is in question. */
  mover: Player;
  status: "open" | "ruled" | "final" | "lapsed";
  judge: Player | null;
  verdict: "legal" | "illegal" | "paradox" | null;
  ruling: string | null;
  overruling: readonly Player[];
  accepting: readonly Player[];
  overruled: readonly { judge: Player; ruling: string }[];
  /** What puts things back if the ruling is overruled. */
  undo: readonly { order: hall.Correction; back: hall.Correction }[];
  undoRules: readonly { rule: Rule; version: number }[];
  /** The adopted proposal that the ruling made void. */
  voided: Proposal | null;
}

interface State {
  turn: Player | null;
  turnVoted: boolean;
  circuits: number;
  toThrow: readonly Player[];
  deadline: number | null;
  proposalsMade: number;
  lastNumber: number;
  rulesEnacted: number;
  thresholdAmended: boolean;
  judge: Player | null;
  judgedMover: Player | null;
  judgedTurnOver: boolean;
  formerJudges: readonly Player[];
  consenting: readonly Player[];
  lastMover: Player | null;
  lastRuling: Judgment | null;
  winners: readonly Player[];
  pastWinners: readonly Player[];
  playingOn: readonly { player: Player; how: "continue" | "afresh" }[];
}

type None = Record<never, never>;
type Move<Input = None> = Input & { actor: Player };
type OnProposal = { proposal: Proposal };
type OnJudgment = { judgment: Judgment };
type KernelActs = hall.KernelActs<Player, Rule>;

interface Acts extends KernelActs {
  amend: KernelActs["amend"] & Partial<OnProposal>;

  propose: Move<Change & { debate?: boolean }>;
  suggest: Move<OnProposal & { text: string }>;
  revise: Move<OnProposal & Change>;
  "call-vote": Move<OnProposal>;
  "order-debate": Move<OnProposal>;
  vote: Move<OnProposal & Pick<Ballot, "choice">>;
  "count-votes": OnProposal;
  adopt: OnProposal;
  defeat: OnProposal;
  "take-effect": OnProposal;
  "end-vote": OnProposal;

  roll: Move<{ face: number }>;
  "set-surname": Move<{ surname: string }>;
  "end-turn": { player: Player };
  "turn-passed": { player: Player };
  "pass-over": { player: Player };
  "end-circuit": { circuit: number };
  "time-out": None;
  "go-idle": { player: Player };
  wake: Move;

  "invoke-judgment": Move<{ question: string; rule?: Rule; turn?: "current" | "previous" }>;
  judge: Move<
    Partial<OnJudgment> & {
      verdict: NonNullable<Judgment["verdict"]>;
      ruling: string;
      corrections?: readonly hall.Correction[];
      voidRule?: Rule;
      voidProposal?: Proposal;
    }
  >;
  overrule: Move<Partial<OnJudgment>>;
  consent: Move;
  "review-rulings": None;
  "close-ruling": OnJudgment;

  forfeit: Move;
  "check-goal": None;
  win: { players: readonly Player[] };
  "play-on": Move<{ how: "continue" | "afresh" }>;
  "start-afresh": None;
}

interface Questions extends hall.KernelQuestions<Rule> {
  claim: { about: { other: Rule; matter: string }; answer: "precedes" | "defers" | null };
  "proposal-number": { about: None; answer: number };
  "rule-number": { about: OnProposal; answer: string | null };
  voters: { about: OnProposal; answer: readonly Player[] };
  excused: { about: OnProposal & { player: Player }; answer: boolean };
  votes: { about: OnProposal & { player: Player }; answer: number };
  adopted: { about: OnProposal & { tally: Tally }; answer: boolean };
  immediate: { about: OnProposal; answer: boolean };
  order: { about: None; answer: readonly Player[] };
  skipped: { about: { player: Player }; answer: boolean };
  judges: { about: { mover: Player }; answer: readonly Player[] };
  absent: { about: { player: Player }; answer: boolean };
  "team-mates": { about: { player: Player; other: Player }; answer: boolean };
  goal: { about: None; answer: number };
  stuck: { about: None; answer: boolean };
}

interface Nomic {
  player: Player;
  rule: Rule;
  state: State;
  tables: { proposals: Proposal; judgments: Judgment };
  acts: Acts;
  questions: Questions;
}

export type Game = hall.Game<Nomic>;

export const { rule, clause } = vocabulary<Nomic>();
