import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";

/** The commands that run the rules only a few times. */
const BRIEF = ["create", "show", "rules", "parts", "move", "check"];

/** V8 would spend longer optimising the sandbox than a brief command spends in it, and the exit would wait. */
export function spareIfBrief(_program: Command, command: Command): void {
  if (BRIEF.includes(command.name())) setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}
