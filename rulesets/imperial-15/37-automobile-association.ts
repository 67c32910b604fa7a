import { boolean, integer, spot } from "nomic-hall/rule";
import { rule } from "../lib/imperial/empire.ts";
import { distance, inWords, same } from "../lib/imperial/holes.ts";
import { marbles, occupantOf, setInMotion } from "../lib/imperial/marbles.ts";
import { cannotPay, coins, earn, inCoins, pay, purse } from "../lib/imperial/money.ts";
import { routeTo } from "../lib/imperial/towing.ts";

export default rule({
  title: "Imperial Automobile Association",
  text: `
    For {membership}, any marble may join the Association. Wherever a marble is, the SAS offers:

    - Towing to any empty hole, by a route of up to {range} empty holes, which may bend. It costs
    {memberTow} a hole for members and {tow} for others.
    - Patching of all its pits, at {memberPatch} for members and {patch} for others.
    - A payment of {payout} to each member who is knocked about in a collision that earns its instigator {takings} or more.
  `,

  slots: {
    membership: coins(3, "Membership"),
    range: integer(20, { label: "Longest tow", min: 1, max: 50 }),
    memberTow: coins(4, "Towing a member one hole"),
    tow: coins(5, "Towing anyone else one hole"),
    memberPatch: coins(3, "Patching a member"),
    patch: coins(4, "Patching anyone else"),
    payout: coins(1, "Payment after a collision"),
    takings: coins(5, "If the instigator earned"),
  },

  includes: [marbles, purse],
  tables: {
    players: { columns: { member: boolean(false, { label: "Association member", quiet: true, phrase: "a member" }) } },
  },

  moves: {
    "join-association": {
      label: "Join the Automobile Association",
      hint: "It costs {membership}. Members pay less for towing and patching.",
      aside: true,
      perform(game, { actor }, { membership }) {
        game.say(`${actor} joins the Imperial Automobile Association.`);
        pay(actor, membership);
        actor.member = true;
      },
    },

    tow: {
      label: "Be towed",
      hint: "It goes the shortest way through empty holes, at {tow} a hole, or {memberTow} for a member.",
      group: "Your marble",
      input: { to: spot({ label: "To" }) },
      perform(game, { actor: marble, to }, { range, memberTow, tow }) {
        game.say(`${marble} is towed to ${inWords(to)}.`);
        game.do("set-out", { marble });
        const route = routeTo(game, marble, to, range) ?? [];
        const price = route.length * (marble.member ? memberTow : tow);
        const problem =
          route.length === 0 ? `No way there of up to ${range} empty holes was found.` : cannotPay(marble, price);
        if (problem) return game.refuse(problem);
        pay(marble, price);
        for (const hole of route) setInMotion(game, marble, undefined, () => game.do("place", { marble, hole }));
      },
    },

    patch: {
      label: "Have your pits patched",
      hint: "It costs {patch}, or {memberPatch} for a member.",
      group: "Your marble",
      perform(game, { actor }, { memberPatch, patch }) {
        game.say(`${actor}'s marble is patched.`);
        pay(actor, actor.member ? memberPatch : patch);
        actor.pits = 0;
      },
    },
  },

  forbid: {
    "join-association": (_, { actor }, { membership }) =>
      actor.member ? `${actor} is already a member.` : cannotPay(actor, membership),
    tow: [
      (game, { to }) => occupantOf(game, to) && `The hole at ${inWords(to)} is not empty.`,
      (game, { actor, to }) => game.objections("place", { marble: actor, hole: to }),
      (_, { actor, to }, { memberTow, tow }) =>
        cannotPay(actor, distance(actor.at, to) * (actor.member ? memberTow : tow)),
    ],
    patch: (_, { actor }, { memberPatch, patch }) =>
      actor.pits === 0 ? `${actor}'s marble has no pits.` : cannotPay(actor, actor.member ? memberPatch : patch),
  },

  after: {
    collision(game, { instigator, marbles, contacts }, { payout, takings }) {
      if (!instigator || contacts * (game.ask("contact-pay") ?? 0) < takings) return;
      for (const marble of marbles.filter((each) => each.member && each !== instigator)) {
        game.say(`The SAS pays ${marble} ${inCoins(payout)} for the collision.`);
        earn(marble, payout);
      }
    },
  },

  boards: {
    holes: {
      aim: (game, { actor, spot: to }) =>
        !same(actor.at, to) && !occupantOf(game, to) && { do: "tow", with: { to }, label: "Be towed here" },
    },
  },
});
