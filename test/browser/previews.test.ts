import { expect } from "vitest";
import { accept, amend, enact, follow, host, inspect, newPage, press, see, test } from "../support/browser.ts";
import { code } from "../support/games.ts";
import { openHall } from "../support/hall.ts";

test("voters are warned of a voting rule that loops forever, adopt it anyway, and repair the game", async () => {
  const { url } = await openHall();
  const [ann, bo] = [await newPage(url), await newPage(url)];
  await accept(bo, await host(ann, "Minimum Nomic", "Ann"), "Bo");
  await amend(ann, "105", "Title", "Fix a typo");
  await ann.getByText("More options").click();
  await expect.poll(() => ann.getByLabel("Code").inputValue()).toContain("threshold");
  await ann.getByLabel("Code").fill(code("answers: { adopted() { for (;;) {} } }"));
  await press(ann, "Propose a rule change");

  await see(bo, "It ran for too long.");
  await inspect(bo, "warned");
  await press(ann, "For");
  await see(bo, "Yet to vote: Bo.");
  await press(bo, "For");
  await enact(bo, "Hats are optional.");
  await see(ann, "Proposal 2");
  await press(bo, "For");
  await ann.getByText("Bo: for").waitFor();
  await press(ann, "For");
  await ann.getByRole("alert").getByText("The code of rule 105 failed").waitFor();

  await follow(ann, "Call an emergency vote");
  await ann.getByLabel("Remedy").selectOption("suspend");
  await ann.getByLabel("Rule", { exact: true }).selectOption("105");
  await press(ann, "Call an emergency vote");
  await see(bo, "Ann asks to suspend the code of rule 105.");
  await inspect(bo, "emergency");
  await press(bo, "Agree");
  await see(ann, "Emergency vote 1 passes");
  await press(ann, "For");
  await see(bo, "Proposal 2 is adopted");
});

test("a player drafts before their turn, drops a rule's behaviour, and tries it in a playground", async () => {
  const { url } = await openHall();
  const [ann, bo] = [await newPage(url), await newPage(url)];
  await accept(
    bo,
    await host(ann, "Suber's Nomic by mail", "Ann", () => ann.getByLabel("Deadlines for turns and votes").check()),
    "Bo",
  );
  await follow(bo, "Draft a rule change");
  await bo.getByLabel("Amend a rule").check();
  await bo.getByLabel("Rule", { exact: true }).selectOption("206");
  await bo.getByLabel("Text").fill("The author of a defeated proposal buys the biscuits.");
  await bo.getByLabel("Drop: the players keep it by hand").check();
  await press(bo, "See what it would do");
  await see(bo, "Its code will no longer act after “defeat”.");
  await inspect(bo, "previewing");

  await press(bo, "Try it in a playground");
  await see(bo, "This is a playground.");
  await see(bo, "Rule 206 is amended, and is now rule 301.");
  await press(bo, "Skip a week");
  await see(bo, "Time is up.");
  await inspect(bo, "playground");
  await press(bo, "Throw it away");
  await see(bo, "You are Bo");
  await see(bo, "It is Ann's turn.");
  await follow(bo, "Draft a rule change");
  expect(await bo.getByLabel("Text").inputValue()).toContain("biscuits");
});
