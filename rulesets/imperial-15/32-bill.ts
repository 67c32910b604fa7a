import { row } from "nomic-hall/rule";
import { buildingAt, isAwayFrom, landmark } from "../lib/imperial/buildings.ts";
import { rule } from "../lib/imperial/empire.ts";
import { occupantOf, setInMotion } from "../lib/imperial/marbles.ts";
import { cannotPay, coins, pay, purse } from "../lib/imperial/money.ts";

const PALACE = "Imperial Palace";

export default rule({
  title: "Bill",
  text: `
    The Imperial Palace stands at {site}. For {fare}, a marble there is carried straight to any
    other building. If a marble is in that building, the two change places.
  `,

  slots: { fare: coins(5, "Price of transport") },

  includes: [purse, landmark(PALACE, [0, -3])],

  moves: {
    transport: {
      label: "Take Palace transport",
      hint: "It costs {fare}.",
      group: "Your marble",
      input: { building: row("buildings", { label: "To" }) },
      perform(game, { actor: marble, building }, { fare }) {
        game.say(`${marble} takes Palace transport to the ${building.key}.`);
        pay(marble, fare);
        game.do("set-out", { marble });
        const [palace, other] = [marble.at, occupantOf(game, building.at)];
        setInMotion(game, marble, undefined, () => {
          if (game.do("place", { marble, hole: building.at }) && other && game.do("force", { marble: other }))
            game.do("place", { marble: other, hole: palace });
        });
      },
    },
  },

  forbid: {
    transport: [
      (game, { actor }) => isAwayFrom(game, PALACE, actor),
      (_, { actor }, { fare }) => cannotPay(actor, fare),
      (_, { building }) => building.key === PALACE && "Transport leaves from the Palace, so choose another building.",
      (game, { actor, building }) => {
        const other = occupantOf(game, building.at, actor);
        return [
          ...game.objections("place", { marble: actor, hole: building.at }),
          ...(other ? game.objections("force", { marble: other }) : []),
        ];
      },
    ],
  },

  boards: {
    holes: {
      aim(game, { actor, spot }) {
        const building = buildingAt(game, spot);
        return (
          building &&
          building.key !== PALACE &&
          !isAwayFrom(game, PALACE, actor) && { do: "transport", with: { building } }
        );
      },
    },
  },
});
