// Players and their figures, from and to the CSV that spreadsheets save and open.
import Papa from "papaparse";
import { FileError } from "../yaml-file.ts";
import { type DecimalMark, figureOf, isFigure, markIn } from "./figures.ts";
import { checkSize } from "./limits.ts";
import { type Row, rowsOf } from "./rows.ts";
import type { Scores, SourceFile, Warning } from "./types.ts";

const NAME =
  /^(?:(?:player|user|nick|full|display)[ _-]?)?(?:name|nick|handle)s?$|^(?:player|user|member|participant|who|joueur|nom|pseudo|spieler(?:in|name)?|jugador|nombre|jogador|nome|giocatore|speler|naam|namn|gracz|hráč|игрок|имя|名前|プレイヤー|玩家|姓名|이름)s?$/iu;
const RANK =
  /^(?:#|№|n[or°º]\.?|id|index|row|rank(?:ing)?|place|pos(?:ition|\.)?|rang|platz|puesto|posición|posição|место|順位|排名|unnamed: 0)$/iu;
const TOTAL =
  /^(?:(?:grand |sub)?totals?|sum|average|mean|totaux|somme|summe|gesamt(?:summe)?|insgesamt|suma|soma|totale|totaal|итого|всего|合計|合计|总计)\s*:?$/iu;
const NOTHING = /^(?:|[-–—?]|n\/?a|#n\/a|null|none|nan)$/i;
/** What a spreadsheet would run, and so also the apostrophes that guard it. */
const FORMULA = /^(?!-\d+\.\d+$)'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell !== "").length;
}

/** Splits off the titles above the table, and its header if it has one. */
function tableOf(rows: Row[]): { above: Row[]; header: Row | undefined; body: Row[] } {
  const widths = rows.map(filled).sort((one, other) => one - other);
  const usual = widths[widths.length >> 1] ?? 1;
  const named = rows
    .slice(0, 20)
    .findIndex(
      (row) =>
        row.cells.some((cell) => NAME.test(cell)) &&
        filled(row) >= Math.min(usual, 2) &&
        (row === rows[0] || !row.cells.some(isFigure) || filled(row) >= usual),
    );
  const hasFigure = (row: Row): boolean => row.cells.some(isFigure) && filled(row) >= Math.min(usual, 2);
  const figured = rows.findIndex(hasFigure);
  const wide = rows.findLastIndex(
    (row, at) => at < figured && filled(row) > 1 && !row.cells.some((cell) => cell !== "" && NOTHING.test(cell)),
  );
  // The heading over the names may be left empty.
  const cornered = figured > 0 && rows[figured - 1]?.cells[0] === "" ? figured - 1 : -1;
  const at = [named, wide, cornered].find((index) => index >= 0);
  if (at !== undefined) return { above: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
  return { above: rows.slice(0, Math.max(figured, 0)), header: undefined, body: rows.slice(Math.max(figured, 0)) };
}

function figureIn(cell: string, mark: DecimalMark | undefined, place: { file: string; line: number }): number | null {
  if (NOTHING.test(cell)) return null;
  const [dot, comma] = [figureOf(cell, "."), figureOf(cell, ",")];
  const only = dot ?? comma;
  if (only === undefined)
    throw new FileError(
      place.file,
      place.line,
      `“${cell}” is not a number. Write a number there, or leave the cell empty.`,
    );
  if (dot === undefined || comma === undefined || dot === comma) return only;
  if (mark) return mark === "." ? dot : comma;
  const [small, large] = Math.abs(dot) < Math.abs(comma) ? [dot, comma] : [comma, dot];
  throw new FileError(
    place.file,
    place.line,
    `“${cell}” could be ${large} or ${small}. Write it as ${large}, or as ${small.toFixed(4)}.`,
  );
}

export function readScores(source: SourceFile): Scores {
  checkSize([source]);
  const file = source.name;
  const warnings: Warning[] = [];
  const skip = ({ line, cells }: Row, why: string): void => {
    warnings.push({
      file,
      line,
      message: `“${cells.filter(Boolean).join(", ").slice(0, 60)}” was left out, as ${why}.`,
    });
  };
  const { above, header, body } = tableOf(rowsOf(source));
  for (const row of above) skip(row, "it stands above the table");
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = body.map((row) => row.cells[at] ?? "").filter((cell) => !NOTHING.test(cell));
    return {
      at,
      heading: unguarded(header?.cells[at] ?? ""),
      cells,
      numeric: cells.filter(isFigure).length * 2 >= cells.length,
    };
  }).filter(({ heading, cells }) => heading !== "" || cells.length > 0);
  const names =
    columns.find(({ heading }) => NAME.test(heading)) ??
    columns.find(
      ({ numeric, heading, cells }) =>
        !numeric && !RANK.test(heading) && !cells.every((cell) => /^\d[\d./: -]*(?:st|nd|rd|th)?$/.test(cell)),
    );
  if (!names || body.length === 0)
    throw new FileError(file, undefined, "No players were found. Give a row for each, with a name and a score.");

  const kept = columns.filter((column) => {
    const { at, heading, cells, numeric } = column;
    if (column === names) return false;
    const counts =
      heading === "" &&
      at < names.at &&
      cells.every((cell, row) => Number.parseInt(cell, 10) - Number.parseInt(cells[0] ?? "", 10) === row) &&
      columns.length > 2;
    const why =
      RANK.test(heading) || counts ? "it only numbers the rows" : numeric ? undefined : "it does not hold numbers";
    if (why)
      warnings.push({
        file,
        line: header?.line ?? body[0]?.line ?? 1,
        message: `Column ${heading ? `“${heading}”` : at + 1} was left out, as ${why}.`,
      });
    return !why;
  });
  const overall = markIn(kept.flatMap(({ cells }) => cells));
  const marks = kept.map(({ cells }) => markIn(cells) ?? overall);
  const players: Scores["players"] = [];
  const seen = new Map<string, number>();
  for (const row of body) {
    const { line, cells } = row;
    const name = unguarded(cells[names.at] ?? "");
    if (header && cells.slice(header.cells.length).some(Boolean))
      throw new FileError(
        file,
        line,
        `This row has more cells than the header. Put quotes round any name or number with a comma in it.`,
      );
    const scored = kept.some(({ at }) => isFigure(cells[at] ?? ""));
    if (header && cells.join() === header.cells.join()) skip(row, "it repeats the header");
    else if (TOTAL.test(name || (cells.find(Boolean) ?? ""))) skip(row, "it is a total");
    else if (name === "") skip(row, "it has no name");
    else if (
      !scored &&
      kept.length > 0 &&
      ((row.apart && filled(row) === 1) || /^#|: |(?:\S+ ){4}/.test(name.slice(0, 200)))
    )
      skip(row, "it is a note");
    else {
      const first = seen.get(name.toLowerCase());
      if (first)
        warnings.push({ file, line, message: `Duplicate player: “${name}” is also on line ${first}. Both are kept.` });
      else seen.set(name.toLowerCase(), line);
      players.push({
        name,
        figures: kept.map(({ at }, index) => figureIn(cells[at] ?? "", marks[index], { file, line })),
        line,
      });
    }
  }
  if (players.length === 0)
    throw new FileError(file, undefined, "No players were found. Give a row for each, with a name and a score.");
  const headings = kept.map(({ heading, at }) => heading || (kept.length === 1 ? "Score" : `Column ${at + 1}`));
  return { columns: headings, players, warnings: warnings.sort((one, other) => one.line - other.line) };
}

/** The first row is the header. */
export function writeScores(rows: (string | number | null)[][]): string {
  // A fourth decimal keeps 1.234 from being taken for a thousand and more.
  const cells = rows.map((row) =>
    row.map((cell) =>
      typeof cell === "number" && /^[1-9]\d{0,2}\.\d{3}$/.test(String(Math.abs(cell)))
        ? { toString: () => `${cell}0` }
        : cell,
    ),
  );
  // Without the byte order mark, Excel does not read it as UTF-8.
  return `\uFEFF${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === "string" && /[;\t|]/.test(cell) })}\r\n`;
}
