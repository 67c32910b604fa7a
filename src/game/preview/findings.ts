// What a rehearsal showed, in sentences.
import type { Concern, Note } from "../../kernel/shared/protocol.ts";
import { type Citation, GAME_ROW } from "../../kernel/shared/records.ts";
import { capitalised, inWords, show } from "../../kernel/shared/show.ts";
import { latestVersion, withNames } from "../books.ts";
import type { State } from "../state.ts";
import { historyOf, matterInWords } from "../views/history.ts";
import { surveyOf } from "../views/materials.ts";
import { Projection } from "../views/projection.ts";
import { ruleView, versionsInForce } from "../views/rules.ts";
import { keptTables } from "../views/tables.ts";
import type { HistoryLine } from "../views/types.ts";
import type { Happened, Rehearsal } from "./rehearsal.ts";

/** The things that players would notice coming or going. */
export interface Outline {
  features: string[];
  concerns: Concern[];
  winners: string | undefined;
  numbers: Map<number, string>;
}

const VERBS: Partial<Record<Concern["how"], string>> = {
  forbid: "forbid",
  guarantee: "guarantee",
  replace: "do something else instead of",
  answers: "decide",
  after: "act after",
  looksBack: "go by earlier rules in",
};

export function winnersIn(state: State): string | undefined {
  const projection = new Projection(state, "all");
  const [column, value] =
    projection
      .cells("game", GAME_ROW)
      .find(([{ schema }, held]) => schema.victory && held !== null && String(held) !== "") ?? [];
  return column && show(column.schema, value, projection.naming);
}

export function outlineOf(rehearsal: Rehearsal): Outline {
  const { projection, engine } = rehearsal;
  const kept = (table: string, noun: string): string[] =>
    projection.columns(table).flatMap(({ schema: { label } }) => (label ? [`${noun} “${label}”`] : []));
  const features = [
    ...rehearsal.movesOf(rehearsal.players[0]).map(({ label }) => `the move “${label}”`),
    ...kept("players", "each player's"),
    ...kept("game", "the game's"),
    ...keptTables(projection).flatMap(({ label }) => (label ? [`the table “${label}”`] : [])),
  ];
  const numbers = new Map(versionsInForce(engine.state).map(({ id, number }) => [id, number]));
  return { features, numbers, concerns: surveyOf(engine).concerns, winners: winnersIn(engine.state) };
}

export class Findings {
  /** The identities of the rules that the adoption enacted, amended or repealed. */
  readonly changed: number[];
  readonly #rehearsal: Rehearsal;
  readonly #adoption: Happened[];
  readonly #before: Outline;
  readonly #after: Outline;

  /** Made straight after the adoption, before any trial. */
  constructor(rehearsal: Rehearsal, before: Outline) {
    this.#rehearsal = rehearsal;
    this.#adoption = [...rehearsal.log];
    this.#before = before;
    this.#after = outlineOf(rehearsal);
    const changes = this.#adoption.flatMap(({ notes }) => notes).filter(({ kind }) => kind === "rule");
    this.changed = [...new Set(changes.flatMap(({ others = [] }) => others.map(([id]) => id)))];
  }

  /** What the change itself does, apart from what any adoption would. */
  effects(): { effects: string[]; besides: string[] } {
    const { projection } = this.#rehearsal;
    const deciding = this.#adoption.filter(
      ({ notes }, at) => at === this.#adoption.length - 1 || notes.some(({ kind }) => kind === "rule"),
    );
    const lines = deciding
      .flatMap(({ entry }) => historyOf(projection, entry).lines)
      .filter(({ kind }) => !["clash", "fault", "paradox"].includes(kind));
    const from = lines.findIndex(({ kind }) => kind === "rule");
    const isItsDoing = ({ kind, minor, rule, because }: HistoryLine, at: number): boolean => {
      const involved = [rule, ...because.map((step) => step.rule)].some((each) => this.changed.includes(each?.id ?? 0));
      return (
        kind === "rule" || (kind === "blocked" && !minor) || (involved && at > from && !(minor && this.#isBuilt()))
      );
    };
    const [before, after] = [this.#before.features, this.#after.features];
    const listed = (verb: string, items: string[]): string[] =>
      items.length > 0 ? [`It ${verb} ${inWords(items)}.`] : [];
    return {
      effects: [
        ...lines.filter(isItsDoing).map(({ text }) => text),
        ...listed(
          "adds",
          after.filter((each) => !before.includes(each)),
        ),
        ...listed(
          "removes",
          before.filter((each) => !after.includes(each)),
        ),
        ...(this.#isBuilt() ? [] : this.#powers("Its code can", this.#after, this.#before)),
        ...(this.#isBuilt() ? [] : this.#powers("Its code will no longer", this.#before, this.#after)),
      ],
      besides: lines.filter((line, at) => !line.minor && !isItsDoing(line, at)).map(({ text }) => text),
    };
  }

  /** The rules that lean on something that the change takes away, or that mention a rule that it repeals. */
  dependents(): string[] {
    const { projection, engine } = this.#rehearsal;
    const wasLoose = ({ by, matter }: Concern): boolean =>
      this.#before.concerns.some((each) => each.by[0] === by[0] && each.matter === matter && !each.provided);
    const loose = this.#after.concerns.filter((concern) => !concern.provided && !wasLoose(concern));
    const leaning = [...new Set(loose.map(({ by: [id] }) => id))].map((id) => {
      const matters = new Set(loose.filter(({ by }) => by[0] === id).map(({ matter }) => `“${matterInWords(matter)}”`));
      return `${capitalised(this.#named([id, 0]))} depends on ${inWords([...matters])}, which no rule would provide.`;
    });
    const repealed = this.changed.filter((id) => latestVersion(engine.state, id)?.repealed);
    const mentioning = (repealed.length === 0 ? [] : versionsInForce(engine.state)).flatMap((rule) => {
      const gone = ruleView(projection, rule).mentions.find((mention) => repealed.includes(mention.rule.id));
      return gone ? [`Rule ${rule.number} mentions rule ${gone.rule.number}, which would be gone.`] : [];
    });
    return [...leaning, ...mentioning];
  }

  clashes(): string[] {
    return this.#notes("clash").flatMap(({ by, others: [loser] = [], matter = "", under }) => {
      if (!by || !loser || ![by, loser].some(([id]) => this.changed.includes(id))) return [];
      const why = under ? ` under ${this.#named(under)}` : ", being older";
      const where = `Where they disagree about “${matterInWords(matter)}”,`;
      return [`${where} ${this.#named(loser)} will have no effect, because ${this.#named(by)} outranks it${why}.`];
    });
  }

  troubles(): string[] {
    const { state } = this.#rehearsal.engine;
    const { winners } = this.#after;
    const refusedFor = this.#rehearsal.refusals.flatMap(({ faults, objections }) =>
      faults.length > 0 ? objections : [],
    );
    const failures = [
      ...this.#notes("fault").map(({ text = "" }) => text),
      ...refusedFor.map(({ reason }) => reason).filter((reason) => /failed|own answer/.test(reason)),
    ];
    return [
      ...(winners && !this.#before.winners ? [`The game is won at once, by ${winners}.`] : []),
      ...this.#winsByItsMoves(),
      ...failures.map((text) => withNames(state, text)),
      ...this.#notes("paradox").map(({ text }) => `It makes a paradox. ${text}`),
    ];
  }

  #winsByItsMoves(): string[] {
    const { projection, log } = this.#rehearsal;
    const victories = projection
      .columns("game")
      .filter(({ schema }) => schema.victory)
      .map(({ name }) => `game.${name}`);
    const theirs = this.#after.concerns
      .filter(({ how, by }) => how === "moves" && this.changed.includes(by[0]))
      .map(({ matter }) => matter);
    const isNew = (move: string): boolean =>
      theirs.includes(move) && !this.#before.concerns.some(({ how, matter }) => how === "moves" && matter === move);
    return log.flatMap(({ notes }) => {
      const move = notes[0]?.matter ?? "";
      const wins = notes.some(
        ({ kind, matter = "", text }) => kind === "change" && victories.includes(matter) && text !== undefined,
      );
      return wins && isNew(move) ? [`A player won by making its move “${matterInWords(move)}”.`] : [];
    });
  }

  /** The hall wrote all the new code, so the prose already says what it can do. */
  #isBuilt(): boolean {
    return this.changed.every((id) => {
      const { parts, repealed, version } = latestVersion(this.#rehearsal.engine.state, id) ?? {};
      return parts !== undefined && (!repealed || version === 2);
    });
  }

  #powers(opening: string, having: Outline, lacking: Outline): string[] {
    const isShared = ({ by, how, matter }: Concern): boolean =>
      lacking.concerns.some((each) => each.by[0] === by[0] && each.how === how && each.matter === matter);
    // That a rule sets the terms of its own moves is no news.
    const isOwnMove = ({ by, matter }: Concern): boolean =>
      having.concerns.some((each) => each.how === "moves" && each.by[0] === by[0] && each.matter === matter);
    const own = having.concerns.filter(
      (concern) =>
        this.changed.includes(concern.by[0]) &&
        concern.matter !== "come-into-force" &&
        !isShared(concern) &&
        !isOwnMove(concern),
    );
    return Object.entries(VERBS).flatMap(([how, verb]) => {
      const matters = new Set(
        own.filter((concern) => concern.how === how).map(({ matter }) => `“${matterInWords(matter)}”`),
      );
      return matters.size > 0 ? [`${opening} ${verb} ${inWords([...matters])}.`] : [];
    });
  }

  #notes(kind: Note["kind"]): Note[] {
    return this.#rehearsal.log.flatMap(({ notes }) => notes).filter((note) => note.kind === kind);
  }

  /** By the numbers that the players know, which are those from before the trial. */
  #named([id]: Citation): string {
    if (this.changed.length === 1 && this.changed[0] === id) return "this rule";
    return `rule ${this.#after.numbers.get(id) ?? latestVersion(this.#rehearsal.engine.state, id)?.number}`;
  }
}
