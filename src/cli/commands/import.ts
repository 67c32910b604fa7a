import { Command } from "commander";
import type { Reading, Scores } from "../../formats/rulebooks/types.ts";
import { columns, indented, print, printJson, report } from "../output.ts";
import { jsonOption } from "../where.ts";

function summary({ title, layout, rules }: Reading, remarks: string[]): string {
  const rows = rules.map(({ number, title, text, mutable, power, repealed }) => [
    number,
    (title || text).slice(0, 200).replace(/\s+/g, " ").slice(0, 50),
    [mutable === false && "immutable", power !== null && `power ${power}`, repealed && "repealed"]
      .filter(Boolean)
      .join(", "),
  ]);
  const count = `${rules.length} ${rules.length === 1 ? "rule" : "rules"}, kept as ${layout}.`;
  return [title ? `${title}: ${count}` : count, indented(columns(rows)), ...remarks].join("\n");
}

function table({ columns: headings, players, warnings }: Omit<Scores, "warnings"> & { warnings: string[] }): string {
  const rows = players.map(({ name, figures }) => [name, ...figures.map((figure) => String(figure ?? ""))]);
  return [columns([["Player", ...headings], ...rows]), ...warnings].join("\n");
}

export const importing: Command = new Command("import")
  .summary("read a ruleset, or scores, kept elsewhere")
  .description("Read a ruleset from a file or folder, or scores from a CSV file, and show what was found.")
  .argument("<path>", "a ruleset's file or folder, or a .csv or .tsv file")
  .addOption(jsonOption())
  .action(async (path: string, options: { json?: boolean }) => {
    // Loaded here, so that other commands do not wait for the parsers.
    const files = (await import("../../formats/rulebooks/folder.ts")).sourceFilesAt(path);
    if (files[0] && /\.[ct]sv$/i.test(path)) {
      const scores = (await import("../../formats/rulebooks/scores.ts")).readScores(files[0]);
      const warnings = scores.warnings.map(({ file, line, message }) => `${file}:${line}: ${message}`);
      return report(options, { ...scores, warnings }, table);
    }
    const { readRulebook, remarksOn } = await import("../../formats/rulebooks/read.ts");
    const reading = readRulebook(files);
    if (!options.json) return print(summary(reading, remarksOn(reading)));
    const rules = reading.rules.map(({ number, title, text, mutable, power, repealed }) => ({
      number,
      title,
      text,
      mutable,
      power,
      repealed,
    }));
    printJson({ rules, warnings: remarksOn(reading) });
  });
