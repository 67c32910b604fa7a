// Delivers letters. Receiving one and striking it off are one transaction, so each arrives exactly once.
import { NomicError } from "../game/errors.ts";
import { deliveryOf, type Envelope, type Stamped } from "../game/post.ts";
import { addBranch, liveBranches } from "./branches.ts";
import { AlreadyDelivered, claimLetter, lettersWaiting, postLetters } from "./letters.ts";
import { engineAt } from "./log.ts";
import { playgroundAt } from "./playgrounds.ts";
import type { Database, GameRow, LetterRow } from "./schema.ts";
import type { StoredGame } from "./stored-game.ts";
import { freshToken } from "./tokens.ts";

type InTurn = <T>(id: string, work: (game: StoredGame, now: number) => Promise<T>) => Promise<T>;

const BATCH = 50;
/** The rest wait for the next round, so that no one game's post holds a move up for long. */
const MOST_BATCHES = 8;

export class PostOffice {
  readonly #db: Database;
  readonly #inTurn: InTurn;
  #round: Promise<unknown> = Promise.resolve();

  constructor(db: Database, inTurn: InTurn) {
    this.#db = db;
    this.#inTurn = inTurn;
  }

  /** Once the round in hand is over. */
  idle(): Promise<unknown> {
    return this.#round;
  }

  deliver(): Promise<void> {
    const round = this.#round.then(() => this.#makeRound());
    this.#round = round.catch(() => undefined);
    return round;
  }

  async #makeRound(): Promise<void> {
    // A game that cannot be opened keeps its letters, in order, until it is mended, and holds no other up.
    const shut: string[] = [];
    for (let batch = 0; batch < MOST_BATCHES; batch++) {
      const rows = await lettersWaiting(this.#db, BATCH, shut);
      if (rows.length === 0) return;
      for (const row of rows) {
        const game = row.recipient ?? row.game;
        try {
          if (!shut.includes(game) && !(await this.#hand(row))) await claimLetter(this.#db, row);
        } catch (thrown) {
          if (thrown instanceof AlreadyDelivered) continue;
          shut.push(game);
          if (!(thrown instanceof NomicError)) process.emitWarning(thrown as Error);
        }
      }
    }
  }

  #gameAt(id: string): Promise<GameRow | undefined> {
    return this.#db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  }

  /** False if nobody would take it. */
  async #hand(row: LetterRow): Promise<boolean> {
    const letter = JSON.parse(row.letter) as Stamped;
    const sender = (await this.#gameAt(row.game)) as GameRow;
    const from = { sender: sender.id, senderTitle: sender.title };
    if ("branch" in letter) return this.#branch(row, letter, sender, { ...from, recipient: freshToken(), kin: true });
    const recipient = await this.#gameAt(letter.to);
    if (!recipient || (await playgroundAt(this.#db, letter.to))) return false;
    const kin = (sender.trunk ?? sender.id) === (recipient.trunk ?? recipient.id);
    const action = deliveryOf(letter, { ...from, recipient: recipient.id, kin });
    const extras = { postage: letter.postage, alongside: (db: Database) => claimLetter(db, row) };
    const taken = await this.#inTurn(recipient.id, (game, now) => game.take(action, now, extras));
    return taken.kind !== "refused";
  }

  async #branch(
    row: LetterRow,
    letter: Stamped & { branch: string },
    parent: GameRow,
    envelope: Envelope,
  ): Promise<boolean> {
    const engine = await engineAt(this.#db, row.game, row.position);
    engine.world.branches = await liveBranches(this.#db, parent.trunk as string);
    const first = engine.prepare(deliveryOf(letter, envelope), { time: row.sent, past: () => engine.state });
    if (first.kind === "refused") return false;
    const id = envelope.recipient;
    await this.#db.transaction().execute(async (db) => {
      await claimLetter(db, row);
      await addBranch(db, row, parent, { id, name: letter.branch, engine, first });
      await postLetters(db, id, first.entry, letter.postage);
    });
    return true;
  }
}
