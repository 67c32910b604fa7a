// Buildings. Once put up, one stands even if the rule that called for it goes.
import { type Spot, spot } from "nomic-hall/rule";
import { type Building, clause, type Game, type Player } from "./empire.ts";
import { inWords, same } from "./holes.ts";
import { marbles } from "./marbles.ts";

export function buildingAt(game: Game, at: Spot): Building | undefined {
  return game.table("buildings").where({ at })[0];
}

export function siteOf(game: Game, name: string): Spot | undefined {
  return game.table("buildings").get(name)?.at;
}

export function isAwayFrom(game: Game, name: string, marble: Player): string | false {
  const site = siteOf(game, name);
  if (!site) return `There is no ${name}.`;
  return !same(marble.at, site) && `That is done at the ${name}, at ${inWords(site)}.`;
}

export const buildings = clause({
  includes: [marbles],
  tables: { buildings: { noun: "building", columns: { at: spot() } } },
  boards: {
    holes: {
      draw: (game) =>
        game
          .table("buildings")
          .all()
          .map(({ key, at }) => ({ at, shape: "house", label: key, caption: key })),
    },
  },
});

/** For a rule that has a building of its own, which stands where its slot `site` says. */
export function landmark(name: string, at: Spot): ReturnType<typeof clause> {
  const putUp = (game: Game, site: Spot): void => {
    const building = game.table("buildings").get(name);
    if (building) building.at = site;
    else game.table("buildings").add({ at: site }, name);
  };
  return clause({
    includes: [buildings],
    slots: { site: spot(at, { label: `Site of the ${name}` }) },
    after: {
      "come-into-force": (game, _, { site }) => putUp(game, site),
      amend: (game, { rule }, { site }) => rule === game.rule && putUp(game, site),
    },
  });
}
