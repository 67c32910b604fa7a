import { expect, test, vi } from "vitest";
import { code, HOUR } from "../support/games.ts";
import { HATS, openHall } from "../support/hall.ts";

const ROW = { table: "proposals", key: "301" };

test("a preview follows a revision, and leaves the game as it was", async () => {
  const { path, ann, bo, move } = await (await openHall()).gameOfTwo();
  await move(ann, "propose", { ...HATS, debate: true });
  const warnings = async () => (await bo.get(`${path}/tables/proposals/301/preview`)).warnings.map(({ text }) => text);
  expect(await warnings()).toEqual([]);
  await move(ann, "revise", {
    proposal: 301,
    ...HATS,
    code: code("after: { enact: (game) => { game.players[0].score = 200; } }"),
  });
  expect(await warnings()).toEqual(["The game is won at once, by Ann."]);
  expect(await bo.get(`${path}/state`)).toMatchObject({ winners: [], proposals: { 301: { status: "debate" } } });
});

test("in a playground one person plays every seat and skips time, and the real game is untouched", async () => {
  const { store, gameOfTwo } = await openHall();
  const { id, path, ann, bo, move } = await gameOfTwo({ settings: { deadline: true } });
  await move(ann, "propose", HATS);
  const real = await ann.get(`${path}/state`);
  const copy = (await bo.post(`${path}/playgrounds`, { adopting: ROW })).id;
  const there = `/games/${copy}`;

  expect(await bo.get(`${there}/state`)).toMatchObject({ turn: "Bo", rules: { 301: { text: HATS.text } } });
  await bo.post(`${there}/skips`, { by: "49h" });
  await bo.post(`${there}/moves`, { player: "Ann", move: "propose", input: HATS });
  expect((await bo.get(there)).hall).toMatchObject({
    seats: ["Ann", "Bo"],
    invitation: null,
    playground: { source: id },
  });
  expect((await store.verify(copy, true)).problem).toBeNull();
  expect(await ann.get(`${path}/state`)).toEqual(real);

  expect((await bo.get("/inbox")).games).toHaveLength(1);
  const shut = [
    await ann.call("GET", there),
    await bo.call("PATCH", there, { visibility: "public" }),
    await bo.call("POST", `${there}/invitation`),
    await bo.call("POST", `${there}/handovers`, { player: "Ann" }),
  ];
  expect(shut.map(({ status }) => status)).toEqual([404, 409, 409, 409]);
  await bo.must("DELETE", there);
  expect((await bo.call("GET", there)).status).toBe(404);
});

test("a real game can be neither skipped ahead nor thrown away", async () => {
  const { path, ann } = await (await openHall()).gameOfTwo();
  expect([
    (await ann.call("POST", `${path}/skips`, { by: "1h" })).status,
    (await ann.call("DELETE", path)).status,
  ]).toEqual([409, 409]);
});

test("a person keeps their three latest playgrounds, for a day", async () => {
  const { store, clock, gameOfTwo } = await openHall();
  const { path, bo } = await gameOfTwo();
  const copies = [];
  for (let count = 0; count < 4; count++) copies.push((await bo.post(`${path}/playgrounds`)).id);
  expect(await Promise.all(copies.map(async (copy) => (await bo.call("GET", `/games/${copy}`)).status))).toEqual([
    404, 200, 200, 200,
  ]);
  clock.ahead += 24 * HOUR;
  await vi.waitFor(
    async () => expect(await store.db.selectFrom("entries").select("game").distinct().execute()).toHaveLength(1),
    { timeout: 20_000 },
  );
});
