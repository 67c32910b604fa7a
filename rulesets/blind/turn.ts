import type { Game, Player } from "nomic-hall/rule";

export function isOutOfTurn({ state }: Game, { actor }: { actor: Player }): string | false {
  if (actor === state.referee) return "The referee does not play.";
  return state.turn !== null && actor !== state.turn && `It is ${state.turn}'s turn, not yours.`;
}
