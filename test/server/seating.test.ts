import { expect, test } from "vitest";
import { HOUR } from "../support/games.ts";
import { HATS, openHall } from "../support/hall.ts";

test.each([
  ["anyone", [201, 201, 200]],
  ["invited", [403, 201, 200]],
  ["nobody", [403, 403, 403]],
])("when %s may join: a passer-by, the invited, and one who had left", async (joining, statuses) => {
  const { guest, join, gameOfTwo } = await openHall();
  const { path, ann, bo, move } = await gameOfTwo({ visibility: "public" });
  await move(bo, "leave");
  await ann.must("PATCH", path, { joining });
  const answers = [
    await (await guest()).call("POST", `${path}/seats`, { name: "Cy" }),
    await (await join(await guest(), ann, path)).call("POST", `${path}/seats`, { name: "Di" }),
    await bo.call("POST", `${path}/moves`, { move: "Join" }),
  ];
  expect(answers.map(({ status }) => status)).toEqual(statuses);
});

test("of two who want one name, or one who asks twice, only the first is seated", async () => {
  const { guest, join, gameOfTwo } = await openHall();
  const { path, ann } = await gameOfTwo();
  const [first, second, third] = [
    await join(await guest(), ann, path),
    await join(await guest(), ann, path),
    await join(await guest(), ann, path),
  ];
  const race = async (...tries) =>
    (await Promise.all(tries.map(([person, name]) => person.call("POST", `${path}/seats`, { name }))))
      .map(({ status }) => status)
      .sort();
  expect(await race([first, "Cy"], [second, "cy"])).toEqual([201, 409]);
  expect(await race([third, "Di"], [third, "Ed"])).toEqual([201, 409]);
});

test("the host can seat others at their screen, which everyone is told, and hand a seat over once", async () => {
  const { guest, gameOfTwo } = await openHall();
  const { path, ann, bo } = await gameOfTwo();
  await ann.post(`${path}/seats`, { name: "Cy" });
  expect((await bo.get(path)).hall.sharing).toEqual([["Ann", "Cy"]]);
  expect((await ann.call("POST", `${path}/moves`, { move: "forfeit" })).body.message).toContain("say which player");

  const { token } = await ann.post(`${path}/handovers`, { player: "Cy" });
  const cy = await guest();
  expect(await cy.get(`/invitations/${token}`)).toMatchObject({ handsOver: ["Cy"] });
  await cy.post(`/invitations/${token}`);
  expect((await (await guest()).call("POST", `/invitations/${token}`)).status).toBe(404);
  expect([(await ann.get(path)).hall.seats, (await cy.get(path)).hall.seats]).toEqual([["Ann"], ["Cy"]]);
});

test("a hand-over lapses after a week", async () => {
  const { clock, guest, gameOfTwo } = await openHall();
  const { path, bo } = await gameOfTwo();
  const { token } = await bo.post(`${path}/handovers`);
  clock.ahead += 7 * 24 * HOUR;
  expect((await (await guest()).call("POST", `/invitations/${token}`)).status).toBe(404);
});

test("a replaced invitation stops working, and spectators who are shown out lose their live updates too", async () => {
  const { guest, join, gameOfTwo } = await openHall();
  const { path, ann, bo } = await gameOfTwo();
  const { invitation } = (await bo.get(path)).hall;
  const spectator = await join(await guest(), ann, path);
  const events = await spectator.call("GET", `${path}/events`);
  await events.next();
  await ann.must("DELETE", `${path}/spectators`);
  expect(await events.next()).toBeUndefined();
  await ann.post(`${path}/invitation`);
  expect([
    (await spectator.call("GET", path)).status,
    (await spectator.call("POST", `/invitations/${invitation}`)).status,
  ]).toEqual([404, 404]);
  await bo.get(path);
});

test("when the host leaves, the next seat takes over", async () => {
  const { path, ann, bo, move } = await (await openHall()).gameOfTwo();
  await move(ann, "leave");
  expect((await ann.call("PATCH", path, { visibility: "public" })).status).toBe(403);
  await bo.must("PATCH", path, { joining: "nobody" });
  await move(bo, "propose", HATS);
});
