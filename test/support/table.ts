import { expect } from "vitest";
import { follow, newPage, press, see } from "./browser.ts";
import { openHall } from "./hall.ts";

/** A game whose players share one screen. `open` starts the hall, and the other options are the browser's. */
export async function atATable(ruleset, names, settle = async (_page) => {}, { open = openHall, ...options } = {}) {
  const hall = await open();
  const page = await newPage(hall.url, options);
  const another = async (ruleset, names, settle = async (_page) => {}) => {
    await page.goto("/");
    await see(page, ruleset);
    await follow(page, ruleset);
    await page.getByLabel("Sharing this screen").check();
    await page.getByLabel("Players", { exact: true }).fill(names.join("\n"));
    await settle(page);
    await press(page, "Start the game");
  };
  await another(ruleset, names, settle);

  const sitAs = async (name) => {
    const picker = page.getByLabel("Playing as");
    await picker.selectOption(name);
    await expect.poll(() => picker.inputValue(), { timeout: 20_000 }).toBe(name);
  };
  return { hall, page, sitAs, another };
}
