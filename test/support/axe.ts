// Runs axe on a page. Its Playwright wrapper would send the whole library again for every check.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const besideWrapper = createRequire(createRequire(import.meta.url).resolve("@axe-core/playwright"));
const AXE = readFileSync(besideWrapper.resolve("axe-core/axe.min.js"), "utf8");

/** The looks of text whose contrast this worker has found good. */
const legible = new Set();

/**
 * Runs in the page. Contrast is most of axe's work, so it is measured on a few samples of each look not yet `known`.
 * A look is a kind of element with its colour, its size and all that is painted around it.
 */
async function audit({ known, withContrast }) {
  const SAMPLES = 3;
  const backdrops = new Map([[null, ""]]);
  const backdropOf = (element) => {
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity, filter, position } = getComputedStyle(element);
      const own = [backgroundColor, backgroundImage, opacity, filter, position].join();
      const isPlain = own === "rgba(0, 0, 0, 0),none,1,none,static";
      backdrops.set(element, backdropOf(element.parentElement) + (isPlain ? "" : `/${own}`));
    }
    return backdrops.get(element);
  };
  const hasText = (element) =>
    element.matches("input, select, textarea") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.data));

  const looks = new Map();
  const wanted = new Map(known.map((look) => [look, 0]));
  for (const element of withContrast ? document.body.querySelectorAll(":not(:disabled)") : []) {
    if (!hasText(element) || !element.checkVisibility()) continue;
    const { color, fontSize, fontWeight, textShadow, colorScheme } = getComputedStyle(element);
    const look = [element.tagName, color, fontSize, fontWeight, textShadow, colorScheme, backdropOf(element)].join();
    const left = wanted.get(look) ?? SAMPLES;
    if (left === 0) continue;
    wanted.set(look, left - 1);
    looks.set(element, look);
  }

  for (const element of looks.keys()) element.toggleAttribute("data-sample", true);
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sample]" }] });
  const { violations, passes } = await axe.run({ elementRef: true, selectors: false });
  for (const element of looks.keys()) element.removeAttribute("data-sample");
  return {
    violations: violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
    passed: passes.find(({ id }) => id === "color-contrast")?.nodes.map(({ element }) => looks.get(element)) ?? [],
  };
}

export async function violationsOn(page, withContrast) {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(`${AXE}; undefined`);
  const { violations, passed } = await page.evaluate(audit, { known: [...legible], withContrast });
  if (violations.length === 0) for (const look of passed) legible.add(look);
  return violations;
}
