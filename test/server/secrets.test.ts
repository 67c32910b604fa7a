import { expect, test } from "vitest";
import { openHall } from "../support/hall.ts";
import { allToldTo } from "../support/outlets.ts";

const MARKED = `import { boolean, integer, optional, rule, text } from "nomic-hall/rule";
// zebraComment
export default rule({
  title: "zebraTitle",
  text: "zebraText {zebraSlot}",
  slots: { zebraSlot: text("zebraValue", { label: "zebraSlotLabel" }) },
  fields: { zebraField: text("zebraStart", { label: "zebraLabel" }) },
  tables: {
    players: { columns: { zebraCount: integer(0, { label: "zebraCountLabel" }), zebraOwn: integer(0, { label: "zebraOwnLabel", visible: "owner" }) } },
    zebraTable: { label: "zebraTableLabel", columns: { zebraColumn: text({ label: "zebraColumnLabel" }) } },
  },
  questions: { zebraQuestion: { label: "zebraAsked", phrase: "zebraPhrase", answer: boolean(true) } },
  acts: { zebraAct: { event: "zebraEvent", perform(game) { game.actor.score += 2; game.say("zebraSaid"); } } },
  moves: {
    zebraMove: { label: "zebraMoveLabel", awaits: (game) => game.players, perform() {} },
    speak: { input: { zebraInput: optional(text({ label: "zebraInputLabel" })) } },
  },
  boards: { lawn: { label: "zebraBoard", grid: { shape: "hex" }, draw: () => ({ at: [0, 0], label: "zebraMark" }) } },
  explains: { guesses: () => "zebraExplained", proposals: () => "zebraExplained" },
  forbid: {
    speak: [(_, { words }) => words === "no" && "zebraReason", (_, { words }) => { if (words === "boom") throw new Error("zebraError"); }],
    "players.score": (_, { to }) => to < 0 && "zebraBlocked",
  },
  after: {
    speak: [
      (game, { actor }) => {
        game.ask("zebraQuestion"); game.do("zebraAct"); game.do("zebraNothing");
        game.state.zebraField = "zebraWritten"; actor.zebraCount += 1; actor.zebraOwn += 1;
        game.table("zebraTable").add({ zebraColumn: "zebraCell" }); game.schedule(game.now + 1e9, "zebraAct");
      },
      () => { throw new Error("zebraFault"); },
    ],
  },
});`;

test("nothing of a hidden rule reaches a player or a spectator, until it is revealed", async () => {
  const { url, gameOfTwo, stranger } = await openHall();
  const { path, ann, bo, move } = await gameOfTwo({ ruleset: "blind", visibility: "public" });
  await move(ann, "decree", { kind: "enact", code: MARKED });
  await move(ann, "decree", { kind: "amend", rule: "H1", slots: { zebraSlot: "zebraAmended" } });
  await move(ann, "decree", {
    kind: "enact",
    title: "zebraGone",
    parts: ["Each player has a number called “zebraHats”, starting at 3."],
  });
  await move(ann, "decree", { kind: "repeal", rule: "H2" });
  const answers = [await move(bo, "guess", { rule: "H1", text: "Horses?" })];
  await move(ann, "judge-guess", { guess: 1, verdict: "wrong" });
  answers.push(await move(bo, "speak", { words: "yes" }), await move(bo, "guess", { rule: "H1", text: "Stripes?" }));
  const spy = `import { rule } from "nomic-hall/rule";
    export default rule({ after: { "come-into-force": (game) => game.do("enact", { text: game.rules.map(({ text }) => text).join() }) } });`;
  answers.push(await move(bo, "propose", { kind: "one-off", text: "See rule H1.", code: spy }));

  const tried = [
    { move: "speak", input: { words: "no" } },
    { move: "speak", input: { words: "boom" } },
    { move: "speak", input: { words: "yes", stray: 1 } },
    { move: "dance" },
    { move: "propose", input: { kind: "amend", rule: "H1", slots: { stray: 1 } } },
    { move: "propose", input: { kind: "enact", parts: ["Each player gains 1."] } },
    { move: "emergency", input: { remedy: "stray" } },
  ];
  const toBo = await allToldTo(bo, url, path, { tried, search: "z" });
  for (const told of [JSON.stringify(answers), toBo, await allToldTo(stranger(), url, path)])
    expect(told.match(/zebra\w*/gi)).toBeNull();
  expect(toBo).toContain("Rule H1: A hidden rule forbids that.");
  expect((await bo.get(`${path}/state`)).players.Bo.score).toBe(3);

  expect(JSON.stringify(await ann.get(path))).toContain("zebraText zebraAmended");
  await move(ann, "reveal", { rule: "H1" });
  const revealed = JSON.stringify([await bo.get(path), await bo.get(`${path}/history`)]);
  expect(revealed).toMatch(/zebraText zebraAmended.*zebraSaid/);
  expect(revealed).not.toMatch(/zebraGone|zebraHats/);
});
