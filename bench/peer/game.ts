// As much of `suber-mail` as the script uses, written for boardgame.io. It keeps the same rules, proposals and scores.
import type { Game, MoveFn } from "boardgame.io";
import { type Move, SEATS } from "../script.ts";
import { load } from "./load.ts";

const { ActivePlayers, INVALID_MOVE } = load("boardgame.io/core") as typeof import("boardgame.io/core");

export interface Rule {
  title: string;
  text: string;
  mutable: boolean;
}

interface Proposal {
  number: number;
  kind: "amend" | "repeal";
  status: "open" | "adopted" | "defeated";
  author: string;
  made: number;
  draft: { rule: number; text?: string };
  ballots: { voter: string; choice: "for" | "against" }[];
  tally: { for: number; against: number; eligible: number } | null;
}

export interface Setup {
  players: string[];
  /** By number. */
  rules: Record<string, Rule>;
}

export interface Books extends Setup {
  scores: number[];
  proposalsMade: number;
  /** In order, from 0. */
  proposals: Record<number, Proposal>;
}

type Input<Name> = Extract<Move, { move: Name }>["input"];

const FIRST_NUMBER = 301;
const SCORING_BASE = 291;
const DISSENT_REWARD = 10;
const DEFEAT_PENALTY = 10;
const UNANIMOUS_TURNS = 2 * SEATS;

const propose: MoveFn<Books> = ({ G, ctx, playerID }, { kind, ...draft }: Input<"propose">) => {
  if (playerID !== ctx.currentPlayer || G.proposalsMade >= ctx.turn || !G.rules[draft.rule]?.mutable)
    return INVALID_MOVE;
  const [number, author] = [FIRST_NUMBER + G.proposalsMade, G.players[Number(playerID)] as string];
  const made = Date.now();
  G.proposals[G.proposalsMade++] = { number, kind, status: "open", author, made, draft, ballots: [], tally: null };
};

const vote: MoveFn<Books> = ({ G, ctx, playerID, events }, { proposal: number, choice }: Input<"vote">) => {
  const proposal = G.proposals[number - FIRST_NUMBER];
  if (proposal?.status !== "open" || (choice !== "for" && choice !== "against")) return INVALID_MOVE;
  const voter = G.players[Number(playerID)] as string;
  const earlier = proposal.ballots.findIndex((ballot) => ballot.voter === voter);
  if (earlier >= 0) proposal.ballots.splice(earlier, 1);
  if (proposal.ballots.push({ voter, choice }) < SEATS) return;
  declare(G, proposal, ctx.turn <= UNANIMOUS_TURNS ? SEATS : (SEATS + 1) / 2);
  events.endTurn();
};

function declare(G: Books, proposal: Proposal, needed: number): void {
  const { number, author, kind, draft, ballots } = proposal;
  const against = ballots.filter(({ choice }) => choice === "against");
  const inFavour = SEATS - against.length;
  proposal.tally = { for: inFavour, against: against.length, eligible: SEATS };
  proposal.status = inFavour >= needed ? "adopted" : "defeated";
  if (proposal.status === "adopted") {
    for (const { voter } of against) award(G, voter, DISSENT_REWARD);
    if (kind === "amend") G.rules[number] = { ...(G.rules[draft.rule] as Rule), text: draft.text ?? "" };
    delete G.rules[draft.rule];
  } else award(G, author, -DEFEAT_PENALTY);
  award(G, author, Math.round(((number - SCORING_BASE) * inFavour) / SEATS));
}

function award({ players, scores }: Books, player: string, points: number): void {
  const seat = players.indexOf(player);
  scores[seat] = (scores[seat] as number) + points;
}

/** After a move, its server sends either the whole state or a patch. Which is faster depends on the state. */
export type Updates = "whole" | "patches";

export function votingGame(updates: Updates): Game<Books, Record<string, unknown>, Setup> {
  return {
    name: updates,
    deltaState: updates === "patches",
    // Undo would keep earlier states in each state.
    disableUndo: true,
    setup: (_, setup) => ({
      ...(setup as Setup),
      scores: Array<number>(SEATS).fill(0),
      proposalsMade: 0,
      // Its reducer copies a list faster than a map, but finding a patch to a list takes quadratic time.
      proposals: updates === "patches" ? {} : [],
    }),
    turn: { activePlayers: ActivePlayers.ALL },
    moves: { propose, vote },
  };
}

export function actionOf({ seat, move, input }: Move, credentials?: string): object {
  return { type: "MAKE_MOVE", payload: { type: move, args: [input], playerID: String(seat), credentials } };
}
