import { boolean, choice, integer, row, rule, text } from "nomic-hall/rule";
import { counting } from "../lib/counting.ts";
import { takingEffect } from "../lib/effect.ts";
import { proposingFreely } from "../lib/procedure.ts";
import { address, lineage, report, weightOf } from "./tree.ts";

export default rule({
  title: "Splitting",
  text: `
    Nobody votes. A proposal splits the game into two branches with the same past: one that adopts it, and
    one that does not. Each has half the weight, and play goes on in both.

    While {most} branches are live, nobody can propose.
  `,

  slots: { most: integer(64, { label: "Most live branches", min: 1, max: 64 }) },

  includes: [proposingFreely, counting, takingEffect, lineage],
  tables: {
    proposals: {
      columns: { status: choice(["open", "split", "adopted", "defeated", "void"], { label: "Status", fixed: true }) },
    },
  },

  acts: {
    "begin-branch": {
      byPost: true,
      event: "a branch begins",
      input: { sender: address, kin: boolean(), path: text(), proposal: row("proposals") },
      perform(game, { sender, path, proposal }) {
        const { state } = game;
        const isAdopted = path.endsWith("A");
        game.say(`This is branch ${path}, with a weight of ${weightOf(path)}.`);
        Object.assign(state, {
          path,
          weight: weightOf(path),
          hasSplit: false,
          parent: sender,
          trunk: state.trunk ?? sender,
        });
        state.turn = proposal.author;
        proposal.status = "open";
        report(game, {
          status: "live",
          about: `${isAdopted ? "with" : "without"} ${proposal.author.name}'s ${proposal}`,
        });
        game.do("declare", { proposal, result: isAdopted ? "adopted" : "defeated" });
      },
    },
  },

  answers: { immediate: () => true },

  forbid: {
    propose: ({ branches }, _, { most }) =>
      branches >= most &&
      `There are already ${branches} live branches, which is the most there can be. Finish one first.`,
    "any-move": ({ state }, { move }) =>
      state.hasSplit && move !== "forfeit" && "This game has split. Play on in its branches.",
    "begin-branch": ({ state }, { kin, path }) =>
      !(kin && state.hasSplit && path.slice(0, -1) === state.path) && "That is no branch of this game.",
  },

  after: {
    proposed(game, { proposal }) {
      Object.assign(game.state, { hasSplit: true, turn: null });
      proposal.status = "split";
      game.retire();
      report(game, { status: "split" });
      for (const path of [`${game.state.path}A`, `${game.state.path}B`])
        game.branch(path, "begin-branch", { path, proposal });
    },
  },
});
