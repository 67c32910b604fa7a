// A move's flags, derived from its input schema. The kernel checks the values; this only gives them their shape.
import { Command, InvalidArgumentError, Option } from "commander";
import { parse } from "yaml";
import { readText } from "../formats/yaml-file.ts";
import type { MoveView } from "../game/views/types.ts";
import { isObject, type Schema } from "../kernel/shared/schema.ts";
import { spelledOut } from "../kernel/shared/show.ts";

type Values = Record<string, unknown>;

const STRUCTURED: readonly Schema["kind"][] = ["list", "record", "draft", "correction", "plain"];

export function addPair(pair: string, earlier: Values = {}): Values {
  const at = pair.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [pair.slice(0, at).trim()]: pair.slice(at + 1) };
}

export function between(least: number, most: number, complaint: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(complaint);
  };
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: "error", prettyErrors: false });
  } catch (thrown) {
    throw new InvalidArgumentError(`It is not JSON or YAML: ${(thrown as Error).message}.`);
  }
}

export function parseInput(text: string): Values {
  const input = parseYaml(text);
  if (!isObject(input)) throw new InvalidArgumentError("It must be a map, such as {kind: enact, text: Hats}.");
  return input;
}

function optionFor(name: string, schema: Schema): Option {
  const flag = `--${spelledOut(name).replaceAll(" ", "-")}`;
  const option = (value: string): Option =>
    new Option(`${flag} ${value}`, [schema.label, schema.hint].filter(Boolean).join(". "));
  const shaped = (each: Schema, text: string): unknown => (STRUCTURED.includes(each.kind) ? parseYaml(text) : text);
  switch (schema.kind) {
    case "boolean":
      return option("[yes|no]");
    case "choice":
      return option(`<${schema.options.join("|")}>`);
    case "code":
      return option("<file>").argParser((file) => (file === "" ? "" : readText(file)));
    case "parts":
      return option("<part...>").argParser((text, earlier: unknown[] = []) => [
        ...earlier,
        text.trimStart().startsWith("{") ? parseYaml(text) : text,
      ]);
    case "slots":
      return option("<name=value...>").argParser(addPair);
    case "list":
      return option(`<${schema.of.kind}...>`).argParser((text, earlier: unknown[] = []) => [
        ...earlier,
        shaped(schema.of, text),
      ]);
    default:
      return option(`<${schema.kind === "row" || schema.kind === "rule" ? "number" : schema.kind}>`).argParser((text) =>
        shaped(schema, text),
      );
  }
}

function optionsOf({ input }: MoveView): [name: string, option: Option][] {
  return Object.entries(input).map(([name, schema]) => [name, optionFor(name, schema)]);
}

export function usageOf(move: MoveView): string[] {
  return optionsOf(move).map(([name, { flags }]) => {
    const { optional, initial, when } = move.input[name] as Schema;
    return optional || initial !== undefined || when ? `[${flags}]` : flags;
  });
}

export function inputFromFlags(move: MoveView, flags: readonly string[]): Values {
  const options = optionsOf(move);
  const command = new Command(move.name).helpOption(false).exitOverride();
  command.showHelpAfterError(`Usage: nomic move <game> ${[move.name, "--as <player>", ...usageOf(move)].join(" ")}`);
  for (const [, option] of options) command.addOption(option);
  const given = command.parse(flags, { from: "user" }).opts();
  return Object.fromEntries(
    options.map(([name, option]) => [name, given[option.attributeName()]]).filter(([, value]) => value !== undefined),
  );
}

export function siteAddress(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new InvalidArgumentError("It must be an address with no path, such as https://nomic.example.");
}
