import { Command } from "commander";
import { describeEntry, describePreview } from "../../formats/describe.ts";
import { indented } from "../../formats/layout.ts";
import type { MoveView } from "../../game/views/types.ts";
import type { JsonObject } from "../../kernel/shared/schema.ts";
import { inputFromFlags, parseInput, usageOf } from "../flags.ts";
import { complain, EXIT, print, printJson, report } from "../output.ts";
import { anywhere, GAME_ARGUMENT, jsonOption, type WhereOptions, withGame } from "../where.ts";

type Options = WhereOptions & { with?: Record<string, unknown>; key?: string; preview?: boolean };

const EXAMPLES = `
Examples:
  nomic move Friday --as Ann
  nomic move Friday propose --as Ann --kind enact --text "Hats are optional."
  nomic move Friday propose --as Ann --kind amend --rule 206 --slots points=4
  nomic move Friday vote --as Bo --proposal 301 --choice for
  nomic move Friday join --as Di`;

function describeMoves(moves: MoveView[]): string {
  if (moves.length === 0) return "You have no seat in this game. Take one with “nomic join”.";
  const open = moves
    .filter(({ available }) => available)
    .map((move) => [`${move.name}: ${move.label}`, ...usageOf(move)].join("\n    "));
  const closed = moves
    .filter(({ available }) => !available)
    .map(
      ({ name, reasons: [first] }) => `${name}: ${first?.reason}${first?.rule ? ` (rule ${first.rule.number})` : ""}`,
    );
  return `You can:\n${indented(open.join("\n"))}${closed.length > 0 ? `\n\nNot now:\n${indented(closed.join("\n"))}` : ""}`;
}

export const move: Command = anywhere(new Command("move"))
  .summary("make a move, or list a player's moves")
  .description("Make a move. Its flags come from the game's own rules: leave the move out to list them.")
  .usage("<game> [move] --as <player> [flags of the move]")
  .argument(...GAME_ARGUMENT)
  .argument("[move]", "such as propose or vote")
  .option("--as <player>", "who makes it; on a server, needed only if you hold several seats")
  .option("--with <map>", "the input as JSON or YAML, instead of flags", parseInput)
  .option("--preview", "do not make it, but say what it would lead to if everyone said yes")
  .option("--key <text>", "a move sent again with the same key is made only once")
  .addOption(jsonOption())
  .allowUnknownOption()
  .allowExcessArguments()
  .addHelpText("after", EXAMPLES)
  .action((game: string, name: string | undefined, options: Options, command: Command) =>
    withGame(options, game, async (hall, id) => {
      const { as: player, key } = options;
      if (player === undefined && !options.server) command.error("error: say who makes the move, with --as");
      if (name?.startsWith("-")) command.error(`error: name the move before its flags, such as '${name}'`);
      if (name === undefined) return report(options, (await hall.view(id, player)).moves, describeMoves);

      const flags = command.args.slice(2);
      const offered =
        flags.length === 0 ? undefined : (await hall.view(id, player)).moves.find((each) => each.name === name);
      const input = { ...options.with, ...(offered && inputFromFlags(offered, flags)) } as JsonObject;
      if (options.preview)
        return report(options, await hall.preview(id, { player, move: name, input }), describePreview);
      const result = await hall.move(id, { player, move: name, input, key });
      if (!result.ok) process.exitCode = EXIT.refused;
      if (options.json) return printJson(result);
      return result.ok ? print(describeEntry(result.entry)) : complain(`Refused. ${result.refusal.message}`);
    }),
  );
