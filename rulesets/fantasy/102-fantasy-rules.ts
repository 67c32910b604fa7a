import { boolean, choice, integer, optional, player, row, ruleRef, text, time } from "nomic-hall/rule";
import { rule } from "../lib/fantasy/committee.ts";
import { postsOf } from "../lib/fantasy/round.ts";

export default rule({
  title: "Fantasy rules",
  text: `
    During a round, any player but the Judge may post a fantasy rule. There is no vote on it. Once
    found valid, it is in force until the round ends, when every fantasy rule is repealed.

    A fantasy rule binds only other fantasy rules. All the others are standing rules.
  `,

  tables: {
    rules: {
      columns: {
        fantasy: boolean(false, {
          label: "Kind",
          phrase: "a fantasy rule",
          fixed: true,
          sections: true,
          phrases: { true: "fantasy", false: "standing" },
        }),
      },
    },
    posts: {
      label: "Posts",
      noun: "post",
      display: "cards",
      active: { current: [true] },
      columns: {
        status: choice(["unjudged", "valid", "invalid"], "unjudged", { label: "Status", fixed: true }),
        text: text({ label: "Rule", phrase: "text", long: true, fixed: true }),
        author: player({ label: "Posted by", phrase: "author", fixed: true }),
        posted: time({ phrase: "time of posting", fixed: true }),
        place: integer(),
        current: boolean(true),
        rule: optional(ruleRef()),
      },
    },
  },

  moves: {
    post: {
      label: "Post a fantasy rule",
      hint: "It must obey every valid rule of this round, and itself. Make it hard for the next player.",
      input: {
        text: text({ label: "Your rule", phrase: "text", long: true, max: 5_000, pattern: "\\s*\\S[^]*" }),
      },
      awaits: (game) => game.players.filter((author) => postsOf(game, { author, status: "unjudged" }).length === 0),
      perform(game, { actor, text }) {
        const place = postsOf(game).length + 1;
        const number = `${game.state.round}.${place}`;
        game.say(`${actor} posts fantasy rule ${number}: “${text.trim()}”`);
        const post = game.table("posts").add({ text: text.trim(), author: actor, posted: game.now, place }, number);
        if (post) game.do("posted", { post });
      },
    },
  },

  acts: {
    posted: { event: "a fantasy rule is posted", input: { post: row("posts") } },

    find: {
      event: "a post is given a verdict",
      effect: "{post} is found {verdict}",
      input: { post: row("posts"), verdict: choice(["valid", "invalid"]) },
      perform(game, { post, verdict }) {
        if (!post.current || post.status === verdict) return;
        post.status = verdict;
        if (post.rule?.inForce) game.do("repeal", { rule: post.rule });
        if (verdict === "invalid") return;
        game.do("enact", { number: post.key, text: post.text, fields: { fantasy: true } });
        post.rule = game.rules.find(({ number }) => number === post.key) ?? null;
      },
    },
  },

  forbid: { post: ({ state }, { actor }) => actor === state.judge && "The Judge does not post rules." },

  after: {
    "end-round"(game) {
      for (const post of postsOf(game)) post.current = false;
      for (const rule of game.rules.filter(({ fantasy }) => fantasy)) game.do("repeal", { rule });
    },
  },
});
