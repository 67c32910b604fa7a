// Five players take turns at the real `suber-mail`. One proposal in five amends a rule, and the rest are defeated.
import { constitute } from "../src/formats/constitution.ts";
import { readRuleset } from "../src/formats/ruleset.ts";
import type { MoveOrder, Store } from "../src/store/store.ts";

const PLAYERS = ["Ann Abel", "Bo Baker", "Cy Cole", "Di Dunn", "Ed Eyre"];

function* moves(): Generator<MoveOrder, never> {
  for (let turn = 0, amended = 210; ; turn++) {
    const proposal = 301 + turn;
    const adopted = turn % PLAYERS.length === 0;
    // The goal goes first, or somebody would win.
    const input =
      turn === 0
        ? { kind: "repeal", rule: 208 }
        : { kind: "amend", rule: amended, text: `Hats are worn on day ${turn}.` };
    yield { player: PLAYERS[turn % PLAYERS.length] as string, move: "propose", input };
    for (const player of PLAYERS)
      yield { player, move: "vote", input: { proposal, choice: adopted ? "for" : "against" } };
    if (adopted && turn > 0) amended = proposal;
  }
}

export interface VotingGame {
  id: string;
  /** Makes the next moves, and gives the milliseconds that each took. */
  play(count: number): Promise<number[]>;
}

export async function votingGame(store: Store): Promise<VotingGame> {
  const id = await store.create(constitute(readRuleset("suber-mail")), { players: PLAYERS });
  const script = moves();
  const play = async (count: number): Promise<number[]> => {
    const times: number[] = [];
    while (times.length < count) {
      const began = performance.now();
      const result = await store.move(id, script.next().value);
      if (!result.ok) throw new Error(result.refusal.message);
      times.push(performance.now() - began);
    }
    return times;
  };
  return { id, play };
}
