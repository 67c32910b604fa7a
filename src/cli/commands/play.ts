import { intro, log, outro } from "@clack/prompts";
import { Command } from "commander";
import { constitute } from "../../formats/constitution.ts";
import { rulesets } from "../../formats/gallery.ts";
import { readRuleset } from "../../formats/ruleset.ts";
import { NomicError, SetupError } from "../../game/errors.ts";
import type { GameView, MoveView } from "../../game/views/types.ts";
import type { Store } from "../../store/store.ts";
import { type DataOptions, dataOption, findGame, withStore } from "../data.ts";
import { describeEntry, describeGame, describeRule } from "../describe.ts";
import { printable } from "../output.ts";
import { askAll, Cancelled, changedOnly, confirm, type Item, pick, type } from "../prompts.ts";

type Errand = "pass" | "rules" | "history" | "quit";

const ERRANDS: Item<Errand>[] = [
  { value: "pass", label: "Pass the keyboard" },
  { value: "rules", label: "Read the rules" },
  { value: "history", label: "Look back" },
  { value: "quit", label: "Stop for now" },
];

async function setUp(store: Store): Promise<string> {
  const { name, settings } = await pick(
    "Which game?",
    rulesets().map((each) => ({ value: each, label: each.title, hint: each.summary })),
  );
  for (let names = ""; ; ) {
    names = await type("Who is playing?", names, "Names in seating order, with commas between");
    const players = names.split(",").filter((each) => each.trim() !== "");
    const chosen = (await confirm("Change any settings?")) ? changedOnly(settings, await askAll(settings)) : {};
    try {
      return await store.create(constitute(readRuleset(name), chosen), { players });
    } catch (thrown) {
      if (!(thrown instanceof SetupError)) throw thrown;
      log.warn(printable(thrown.message));
    }
  }
}

/** The keyboard stays where it is while that player is still awaited. */
function nextAtKeyboard({ waiting, players }: GameView, present?: string): string {
  const awaited = waiting.flatMap((each) => each.players);
  return awaited.find((name) => name === present) ?? awaited[0] ?? present ?? (players[0]?.name as string);
}

function menuOf({ moves, waiting, viewer }: GameView): Item<MoveView | Errand>[] {
  const isAwaited = ({ name }: MoveView): boolean =>
    waiting.some(({ move, players }) => move === name && players.includes(viewer ?? ""));
  const open = moves.filter(({ available }) => available).sort((a, b) => Number(isAwaited(b)) - Number(isAwaited(a)));
  const items = (aside: boolean): Item<MoveView>[] =>
    open.filter((move) => move.aside === aside).map((move) => ({ value: move, label: move.label, hint: move.hint }));
  return [...items(false), ...ERRANDS, ...items(true)];
}

/** False if the player thought better of it, or the move was refused. */
async function attempt(store: Store, id: string, view: GameView, move: MoveView): Promise<boolean> {
  try {
    const input = await askAll(move.input, view, move.options);
    if (move.aside && Object.keys(move.input).length === 0 && !(await confirm(`${move.label}: are you sure?`)))
      return false;
    const result = await store.move(id, { player: view.viewer as string, move: move.name, input });
    if (result.ok) log.success(printable(describeEntry(result.entry)));
    else log.error(printable(result.refusal.message));
    return result.ok;
  } catch (thrown) {
    if (thrown instanceof Cancelled) return false;
    throw thrown;
  }
}

async function playGame(store: Store, id: string): Promise<void> {
  let player: string | undefined;
  for (let moved = true; ; ) {
    if (moved || player === undefined) {
      const table = await store.view(id);
      log.message(printable(describeGame(table)));
      player = nextAtKeyboard(table, player);
    }
    const view = await store.view(id, player);
    const chosen = await pick(`${player}, what will you do?`, menuOf(view));
    moved = typeof chosen === "object" && (await attempt(store, id, view, chosen));
    if (chosen === "quit") return;
    if (chosen === "pass")
      player = await pick(
        "To whom?",
        view.players.map(({ name }) => ({ value: name, label: name })),
      );
    if (chosen === "rules") log.message(printable(view.rules.map(describeRule).join("\n\n")));
    if (chosen === "history")
      log.message(
        printable(
          (await store.history(id, player, 20))
            .reverse()
            .map((entry) => describeEntry(entry))
            .join("\n"),
        ),
      );
  }
}

export const play: Command = new Command("play")
  .summary("play in this terminal, passing the keyboard")
  .description("Play in this terminal, passing the keyboard round. Every move is saved as it is made.")
  .argument("[game]", "the id or title of a game to go on with (default: start a new one)")
  .addOption(dataOption())
  .action((game: string | undefined, options: DataOptions) => {
    if (!process.stdin.isTTY) throw new NomicError("“nomic play” needs a terminal. From a script, use “nomic move”.");
    return withStore(options, async (store) => {
      let id = game === undefined ? undefined : await findGame(store, game);
      intro("Nomic Hall");
      try {
        id ??= await setUp(store);
        await playGame(store, id);
      } catch (thrown) {
        if (!(thrown instanceof Cancelled)) throw thrown;
      }
      const where = options.data === ".nomic" ? "" : ` --data ${options.data}`;
      outro(id === undefined ? "No game was started." : `The game is saved. Go on with: nomic play ${id}${where}`);
    });
  });
