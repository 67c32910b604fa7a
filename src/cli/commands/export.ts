import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Argument, Command } from "commander";
import { EXPORT_KINDS, type ExportKind } from "../../formats/exports/kinds.ts";
import { NomicError } from "../../game/errors.ts";
import { report } from "../output.ts";
import { anywhere, GAME_ARGUMENT, jsonOption, type WhereOptions, withGame } from "../where.ts";

const KINDS = `
Kinds:
  archive                the whole game, for “nomic import”, without any secrets
  whole-archive          the same with them; on a server, every player must have agreed
  markdown, text, agora  the rules
  scores                 CSV
  site                   a zip of plain pages`;

export const exportGame: Command = anywhere(new Command("export"))
  .summary("save a game, its rules, its scores or a site of it")
  .description("Save a game, its rules, its scores or a site of it, and print the file's name.")
  .argument(...GAME_ARGUMENT)
  .addArgument(new Argument("[kind]", "what to save").choices(EXPORT_KINDS).default("archive"))
  .option("--as <player>", "include what this player may see")
  .option("--output <file>", "where to save it, or - to print it (default: a new file named after the game)")
  .addOption(jsonOption())
  .addHelpText("after", KINDS)
  .action((game: string, kind: ExportKind, options: WhereOptions & { output?: string }) =>
    withGame(options, game, async (hall, id) => {
      const { name, body } = await hall.export(id, kind, options.as);
      const file = options.output ?? name;
      if (file === "-" && process.stdout.isTTY)
        throw new NomicError("Send it to a file or a pipe, since players' text could drive a terminal.");
      if (file === "-") return pipeline(body, process.stdout, { end: false });
      if (options.output === undefined && existsSync(file))
        throw new NomicError(`${file} is there already. Name a file with --output.`);
      // An earlier export is not lost to one that fails part way.
      const part = `${file}.${process.pid}.part`;
      try {
        await pipeline(body, createWriteStream(part, { mode: kind === "whole-archive" ? 0o600 : 0o666 }));
        renameSync(part, file);
      } catch (thrown) {
        rmSync(part, { force: true });
        throw "syscall" in (thrown as object)
          ? new NomicError(`${file} cannot be written: ${(thrown as NodeJS.ErrnoException).code}.`)
          : thrown;
      }
      report(options, { file }, () => file);
    }),
  );
