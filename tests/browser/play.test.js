// play.html.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { assertAccessible, assertFits, build, button, cell, cellsOf, open } from "./support.js";

const site = build();

async function openPlay(t, hash = "", settings = {}) {
  const page = await open(t, site, `play.html${hash}`, settings);
  const board = page.getByRole("grid");
  await board.waitFor();
  return { page, board, text: (selector) => page.locator(selector).innerText() };
}

test("a drawn start runs, with its counts, its fate and its plot", async (t) => {
  const { page, board, text } = await openPlay(t);
  await button(page, "Clear").click();
  await cell(board, 5, 5).hover();
  await page.mouse.down();
  await cell(board, 5, 6).hover();
  await page.mouse.up();
  await cell(board, 5, 7).click();
  assert.deepEqual(await cellsOf(board, ".alive"), [[5, 5], [5, 6], [5, 7]]);
  assert.deepEqual(await cellsOf(board, ".count-3"), [[4, 6], [6, 6]]);
  assert.match(await text(".fate-headline"), /period 2/);
  assert.match(await page.locator(".plot polyline").getAttribute("points"), /^0,3 1,3/);
  await button(page, "Next generation").click();
  assert.deepEqual(await cellsOf(board, ".alive"), [[4, 6], [5, 6], [6, 6]]);
  await button(page, "Start").click();
  assert.equal(await text(".readout"), "Generation 0, population 3");
});

test("the R pentomino has one fate on the screen and another with no border", async (t) => {
  const { page, text } = await openPlay(t);
  await button(page, "Go to generation 98").click();
  assert.equal(await text(".readout"), "Generation 98, population 15");
  await assertAccessible(page);
  await button(page, "With no border").click();
  assert.match(await text(".fate-headline"), /1,?103/);
});

test("it plays at most six generations a second, and stops when nothing changes", async (t) => {
  const { page, text } = await openPlay(t, "#blinker");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.getByLabel("Generations a second").selectOption("6");
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  assert.equal(await text(".readout"), "Generation 6, population 3");
  await button(page, "block").click();
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  assert.equal(await text(".readout"), "Generation 1, population 4");
});

test("a saved start opens again where it was, even as UTF-16", async (t) => {
  const { page, board } = await openPlay(t, "#glider");
  await cell(board, 2, 3).click();
  const drawn = await cellsOf(board, ".alive");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  await button(page, "Machine Problem 3").click();
  assert.equal(await board.locator("tbody tr").count(), 15);
  const buffer = Buffer.from(`\ufeff${fs.readFileSync(await download.path())}`, "utf16le");
  await page.setInputFiles("#pattern-file", { name: "start.rle", mimeType: "text/plain", buffer });
  await cell(board, 25, 40).waitFor();
  assert.deepEqual(await cellsOf(board, ".alive"), drawn);
});

test("a bad rule or file is refused, and the start is kept", async (t) => {
  const { page, text } = await openPlay(t, "#glider", { viewport: { width: 320, height: 640 } });
  await page.getByLabel("Rule").fill("B9");
  await page.keyboard.press("Enter");
  assert.match(await text(".trouble"), /Write a rule as B3\/S23/);
  const buffer = Buffer.from("x = 500, y = 1\n500o!");
  await page.setInputFiles("#pattern-file", { name: "long.rle", mimeType: "text/plain", buffer });
  await page.locator(".trouble", { hasText: "500" }).waitFor();
  assert.equal(await text(".readout"), "Generation 0, population 5");
  await page.getByLabel("Large cells").check();
  await assertFits(page);
});
