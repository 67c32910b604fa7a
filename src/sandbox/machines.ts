// The two machines that a thread needs, started on first use. Every game shares them.
import { type Image, Machine } from "./machine.ts";

interface Machines {
  /** The kernel alone. */
  blank: Image;
  moves: Machine;
  /** Proposed code is loaded here, in the middle of the move that proposes it and out of that move's reach. */
  trials: Machine;
}

let started: Machines | undefined;

export function machines(): Machines {
  if (!started) {
    const moves = new Machine();
    started = { blank: moves.boot(), moves, trials: new Machine() };
  }
  return started;
}
