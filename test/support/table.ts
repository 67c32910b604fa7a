import { expect } from "vitest";
import { follow, newPage, press, see } from "./browser.ts";
import { runningHall } from "./cli.ts";

/** A game whose players share one screen. */
export async function atATable(ruleset, names, settle = async (_page) => {}, options = {}) {
  const hall = await runningHall();
  const page = await newPage(hall.url, options);
  await page.goto("/");
  await see(page, ruleset);
  await follow(page, ruleset);
  await page.getByLabel("Sharing this screen").check();
  await page.getByLabel("Players", { exact: true }).fill(names.join("\n"));
  await settle(page);
  await press(page, "Start the game");

  const sitAs = async (name) => {
    const picker = page.getByLabel("Playing as");
    await picker.selectOption(name);
    await expect.poll(() => picker.inputValue(), { timeout: 20_000 }).toBe(name);
  };
  return { hall, page, sitAs };
}
