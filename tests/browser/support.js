// Chromium, and what its tests share.
import assert from "node:assert/strict";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { PATIENCE, findProgram } from "./site.js";

export * from "./site.js";

const browser = await chromium.launch({ executablePath: findProgram("chromium", "chromium-browser", "google-chrome") });
after(() => browser.close());

/** Opens a page. The test `t` fails on any error in the console and any request outside the site. */
export async function open(t, site, address, settings = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...settings });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (![site.base, "data:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site.base + address);
  return page;
}

/** Fails on anything that axe finds against WCAG 2.2 AA or its own best practices. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // To preload, axe would fetch the stylesheets, which a page on disk may not do.
    const results = await window.axe.run({ runOnly: tags, preload: false, resultTypes: ["violations"] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(violations, []);
}

/** Fails if the page as a whole scrolls sideways. */
export async function assertFits(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth), 0);
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** A cell of a board that is shown from its first column. */
export const cell = (board, row, col) => board.locator(`tr[data-row="${row}"] > td`).nth(col - 1);

/** The `[row, column]` of each cell of `board` that matches `selector`. */
export function cellsOf(board, selector) {
  return board.locator(`td${selector}`).evaluateAll((cells) =>
    cells.map((td) => [Number(td.parentElement.dataset.row), td.cellIndex]),
  );
}

/** Waits until the page shows the result of all that it was asked, a fate included. */
export function settled(page) {
  return page.locator("[data-busy], [data-awaits-fate]").first().waitFor({ state: "detached" });
}

/** Chooses a file in the checker, and gives the report on it. */
export async function choose(page, name, contents) {
  await page.setInputFiles("input[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  const report = page.locator(".output [data-verdict]", { hasText: name });
  await report.waitFor();
  return report;
}

/** Fails unless all of each element is on the screen. */
export async function assertInView(...locators) {
  for (const locator of locators) {
    const [box, screen] = [await locator.boundingBox(), locator.page().viewportSize()];
    assert.ok(box.y >= -1 && box.y + box.height <= screen.height + 1, `${locator} is at ${JSON.stringify(box)}`);
  }
}

export const phone = { viewport: { width: 390, height: 720 } };
