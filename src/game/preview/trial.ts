// A bounded trial of play on a copy. It can find trouble, but finding none proves nothing.
import type { Version } from "../../kernel/shared/records.ts";
import { editionOf } from "../books.ts";
import type { Steps } from "../steps.ts";
import { changesRules, subjectOf } from "../views/forms.ts";
import { surveyOf } from "../views/materials.ts";
import type { MoveView } from "../views/types.ts";
import { everyoneAssents, rowJustAdded } from "./adoption.ts";
import { Improviser } from "./improvise.ts";
import type { Rehearsal } from "./rehearsal.ts";

const DAY = 86_400_000;
/** A vote takes a move from each player, so the bounds are in rounds of the table. */
const ROUNDS = { together: 12, atRandom: 14 };
const MOST_STEPS = 240;
/** So many failed tries in a row, with time skipped between them, and the game is taken to be stuck. */
const MOST_STUMBLES = 18;
/** The days skipped at the end, to meet what is daily, weekly and monthly. */
const SKIPS = [1, 7, 31];

export interface Trial {
  /** Whether players who all agreed managed another rule change. Undefined until that is known. */
  changedAgain?: boolean;
  finished: boolean;
}

export class Troupe {
  readonly trial: Trial = { finished: false };
  readonly #rehearsal: Rehearsal;
  readonly #improviser: Improviser;
  readonly #theirMoves: readonly string[];
  /** Rules that have always been prose alone give random play nothing to find. */
  readonly #touchesCode: boolean;
  #stumbles = 0;
  #hasAssented = false;
  #known?: { edition: number; moves: MoveView[] };

  /** `accused` holds the identities of the rules on trial. */
  constructor(rehearsal: Rehearsal, accused: readonly number[]) {
    this.#rehearsal = rehearsal;
    this.#improviser = new Improviser(rehearsal);
    this.#touchesCode = rehearsal.engine.state
      .rows<Version>("$versions")
      .some(({ id, code }) => code !== null && accused.includes(id));
    this.#theirMoves = surveyOf(rehearsal.engine).concerns.flatMap(({ how, by, matter }) =>
      how === "moves" && accused.includes(by[0]) ? matter : [],
    );
  }

  *perform(): Steps<void> {
    const rehearsal = this.#rehearsal;
    const steps = (rounds: number): number => Math.min(rounds * (rehearsal.players.length + 2), MOST_STEPS);
    const edition = editionOf(rehearsal.engine.state);
    const hasChanged = (): boolean => editionOf(rehearsal.engine.state) > edition;
    const goesOn = (step: number, rounds: number): boolean => step < steps(rounds) && this.#stumbles < MOST_STUMBLES;
    for (let step = 0; goesOn(step, ROUNDS.together) && !hasChanged(); step++) yield* this.#step(true);
    // At a very large table, the steps run out before one vote does.
    if (hasChanged() || steps(2) < MOST_STEPS) this.trial.changedAgain = hasChanged();

    for (let step = 0; this.#touchesCode && goesOn(step, ROUNDS.atRandom); step++) {
      yield* this.#step(false);
      if (step % 4 === 0) yield* this.#tryTheirMoves();
    }
    for (const days of this.#touchesCode ? SKIPS : []) yield* rehearsal.skipTo(rehearsal.now + days * DAY);
    this.trial.finished = true;
  }

  /** Someone does what the game is waiting for or, failing that, whatever they can. */
  *#step(together: boolean): Steps<void> {
    const rehearsal = this.#rehearsal;
    const improviser = this.#improviser;
    const waiting = rehearsal.waiting();
    // Everyone has said yes, so the vote must be waiting for its clock.
    if (together && this.#hasAssented && waiting.length === 0) {
      this.#hasAssented = false;
      return yield* rehearsal.skipTo();
    }
    const wanted = this.#stumbles > 8 && this.#stumbles % 2 === 0 ? undefined : improviser.among(waiting);
    const player = improviser.among(wanted?.players ?? rehearsal.players);
    const openTo = (among: string[]): MoveView[] =>
      rehearsal.movesOf(player, among).filter(({ available }) => available);
    const awaited = openTo(waiting.flatMap(({ move, players }) => (players.includes(player ?? "") ? move : [])));
    // Asking after every move each time would be most of the trial's work.
    const anyOpen = (isWanted: (move: MoveView) => boolean): MoveView | undefined => {
      const names = this.#repertoire(player).flatMap((move) => (!move.aside && isWanted(move) ? move.name : []));
      for (let name = improviser.among(names); name !== undefined; name = improviser.among(names)) {
        const [found] = openTo(names.splice(names.indexOf(name), 1));
        if (found) return found;
      }
      return undefined;
    };
    const isAgreeing = together && this.#stumbles === 0;
    const isDeciding = (): boolean =>
      this.#repertoire(player).some(({ name, assent }) => assent && waiting.some(({ move }) => move === name));
    const move =
      (isAgreeing && awaited.find(({ assent }) => assent)) ||
      // Where proposing is no part of a turn, nobody is awaited for it.
      (isAgreeing && !isDeciding() && anyOpen((each) => changesRules(each) && !subjectOf(each))) ||
      awaited.find(({ name }) => name === wanted?.move) ||
      anyOpen(() => true);
    const made = player !== undefined && move !== undefined && this.#attempt(player, move, together);
    const row =
      made && together && this.#repertoire(player).some(({ supposed }) => supposed) && rowJustAdded(rehearsal);
    if (row) yield* everyoneAssents(rehearsal, row, new Set());
    this.#hasAssented = made && move.assent !== undefined;
    this.#stumbles = made ? 0 : this.#stumbles + 1;
    yield;
    // Perhaps the game is waiting for the clock.
    if (this.#stumbles % 6 === 5) yield* rehearsal.skipTo(rehearsal.engine.nextDue()?.at ?? rehearsal.now + 7 * DAY);
  }

  #repertoire(player: string | undefined): MoveView[] {
    const edition = editionOf(this.#rehearsal.engine.state);
    if (this.#known?.edition !== edition) this.#known = { edition, moves: this.#rehearsal.movesOf(player) };
    return this.#known.moves;
  }

  #attempt(player: string, move: MoveView, together: boolean): boolean {
    // A random repeal would put some other game on trial, so a rule change stays plain unless that is refused.
    const input = this.#improviser.inputFor(move, (together || changesRules(move)) && this.#stumbles < 2);
    const subject = together && move.assent ? subjectOf(move)?.name : undefined;
    // Players who agree say yes to everything that is open.
    const inputs = subject
      ? (move.options[subject] ?? []).slice(0, 3).map((key) => ({ ...input, ...move.assent, [subject]: key }))
      : [input];
    return inputs.map((each) => this.#rehearsal.move(player, move.name, each)).includes(undefined);
  }

  *#tryTheirMoves(): Steps<void> {
    const player = this.#improviser.among(this.#rehearsal.players);
    const move = this.#improviser.among(
      this.#rehearsal.movesOf(player, this.#theirMoves).filter(({ available }) => available),
    );
    if (player !== undefined && move) this.#attempt(player, move, false);
    yield;
  }
}
