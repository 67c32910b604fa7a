// The part of Suber's rule 201 that is the same at a table and by mail.
import { boolean, type Type } from "nomic-hall/rule";
import type { Game } from "./nomic.ts";

/** A slot, switched on by the optional rules about absent players. */
export const absences: Type<boolean> = boolean(false, {
  label: "Exception for absent players",
  phrases: { false: "", true: ", unless another rule passes over a player who is absent" },
});

export function noSkipping(game: Game, _: unknown, slots: { absences: boolean }): string | false {
  return !slots.absences && !game.state.turnVoted && "A turn cannot be skipped or cut short.";
}

export function noPassingOver(_game: Game, _: unknown, slots: { absences: boolean }): string | false {
  return !slots.absences && "A player cannot be passed over.";
}

export function nobodySkipped(_game: Game, _: unknown, slots: { absences: boolean }): false | undefined {
  return slots.absences ? undefined : false;
}
