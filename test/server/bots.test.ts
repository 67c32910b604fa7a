import { expect, test } from "vitest";
import { HATS, openHall } from "../support/hall.ts";
import { soon } from "../support/mail.ts";

test("a bot takes a seat, votes, proposes in its turn, and never tips an emergency vote", async () => {
  const { store, gameOfTwo } = await openHall();
  const { id, path, ann, bo, move } = await gameOfTwo({ ruleset: "minimum", bots: ["cooperative"] });
  expect((await ann.get(path)).hall).toMatchObject({
    seats: ["Ann"],
    bots: [{ seat: 2, name: "Alder (bot)", strategy: "cooperative" }],
  });
  expect((await ann.call("POST", `${path}/moves`, { player: "Alder (bot)", move: "forfeit" })).status).toBe(403);
  await move(ann, "propose", HATS);
  for (const voter of [ann, bo]) await move(voter, "vote", { proposal: 1, choice: "for" });
  await soon(async () =>
    expect((await ann.get(`${path}/state`)).proposals[2]).toMatchObject({
      author: "Alder (bot)",
      ballots: [{ choice: "for" }],
    }),
  );
  expect(await ann.get(`${path}/charts`)).toMatchObject({
    turns: 2,
    plots: expect.arrayContaining([
      expect.objectContaining({ lines: [{ label: "Adopted", values: [null, 1, 1] }] }),
      expect.objectContaining({ lines: [{ label: "Rules", values: [9, 10, 10] }] }),
    ]),
  });

  const { entry } = await move(ann, "emergency", { remedy: "suspend", rule: "105" });
  await soon(async () =>
    expect((await store.db.selectFrom("seats").select("looked").where("seat", "=", 2).execute())[0].looked).toBe(
      entry.index,
    ),
  );
  expect((await ann.get(path)).emergencies[0].agreed).toEqual(["Ann"]);
  await move(bo, "emergency-vote", { choice: "agree" });
  await soon(async () => expect((await ann.get(path)).emergencies).toEqual([]));

  await move(ann, "leave");
  expect((await bo.get(path)).hall).toMatchObject({ host: "Bo", hosting: true });
  await bo.must("DELETE", `${path}/bots/2`);
  expect((await bo.get(path)).hall.bots).toEqual([]);
  expect((await store.verify(id, true)).problem).toBeNull();
});

test("bots that are left to themselves stop", async () => {
  const { store, guest } = await openHall();
  const ann = await guest();
  const { id } = await ann.post("/games", { ruleset: "chess", players: ["Ann"], bots: ["cooperative"] });
  const { id: alone } = await ann.post("/games", { ruleset: "crescent", players: ["Ann"] });
  await ann.post(`/games/${alone}/bots`, { strategy: "cooperative" });
  await ann.post(`/games/${alone}/bots`, { strategy: "cooperative" });
  const { entry } = await ann.post(`/games/${alone}/moves`, { move: "leave" });
  await ann.post(`/games/${id}/moves`, { move: "move", input: { from: "e2", to: "e4" } });
  await soon(async () => expect((await ann.get(`/games/${id}/history`)).entries[0].player).toBe("Alder (bot)"));
  const rested = store.db.selectFrom("seats").select("looked").where("game", "=", alone).where("bot", "is not", null);
  await soon(async () => expect((await rested.executeTakeFirst()).looked).toBe(entry.index + 60));
});
