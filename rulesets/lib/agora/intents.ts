// How a rule makes an action wait for support, or for objections.
import type { Game, Intent, Player } from "./agora.ts";

export function openIntents(game: Game): readonly Intent[] {
  return game.table("intents").where({ status: "open" });
}

/** The rule that calls this does the action itself, after "carry-out". */
export function intend(game: Game, by: Player, action: string, terms: Partial<Intent>): void {
  const intent = game.table("intents").add({ by, action, under: game.rule, ...terms });
  if (intent) game.do("intended", { intent });
}

export function needsIntents(game: Game): string | false {
  return !game.provider("carry-out") && "No rule provides for support or objections.";
}
