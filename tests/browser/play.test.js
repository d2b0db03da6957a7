// play.html.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { assertAccessible, assertFits, build, button, cell, cellsOf, open, settled } from "./support.js";

const site = build();

async function openPlay(t, hash = "", settings = {}) {
  const page = await open(t, site, `play.html${hash}`, settings);
  const board = page.getByRole("grid");
  await board.waitFor();
  return { page, board, text: (selector) => settled(page).then(() => page.locator(selector).innerText()) };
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
  await settled(page);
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
  await button(page, "Next generation").click();
  await button(page, "Start").click();
  assert.match(await text(".trouble"), /“B9” is not a rule, so B3\/S23 stays. Write a rule as/);
  assert.equal(await page.getByLabel("Rule").inputValue(), "B3/S23");
  const buffer = Buffer.from("x = 500, y = 1\n500o!");
  await page.setInputFiles("#pattern-file", { name: "long.rle", mimeType: "text/plain", buffer });
  await page.locator(".trouble", { hasText: "500" }).waitFor();
  assert.equal(await text(".readout"), "Generation 0, population 5");
  await page.getByLabel("Large cells").check();
  await assertFits(page);
});

const ROW = [[2, 3], [2, 4], [2, 5]];

/** Three in a row against the infertile border of Machine Problem 3. */
async function drawRow(page, board) {
  await button(page, "Machine Problem 3").click();
  await button(page, "Clear").click();
  for (const [row, col] of ROW) await cell(board, row, col).click();
}

async function assertRowIsWhole(page) {
  await page.locator(".fate-headline", { hasText: "Dies out in generation 2" }).waitFor();
  assert.deepEqual(await cellsOf(page.getByRole("grid"), ".alive"), ROW);
  assert.equal(await page.locator("[role=grid] tbody tr").count(), 15);
  assert.equal(await page.getByRole("combobox", { name: "Border" }).inputValue(), "infertile");
}

test("a start inside an infertile border is saved whole", async (t) => {
  const { page, board } = await openPlay(t);
  await drawRow(page, board);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  const other = await openPlay(t);
  await other.page.setInputFiles("#pattern-file", await download.path());
  await assertRowIsWhole(other.page);
});

test("the drawing outlives a reload, Back and a skip link, and its address shares it", async (t) => {
  const { page, board } = await openPlay(t);
  await drawRow(page, board);
  await page.reload();
  await assertRowIsWhole(page);
  await page.getByText("Skip to the content").press("Enter");
  await page.waitForURL(/rle=/);
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.waitForURL(/index/);
  await page.goBack();
  await assertRowIsWhole(page);
  await assertRowIsWhole((await openPlay(t, new URL(page.url()).hash)).page);
});

test("a click after a run, and a pass over the infertile border, lose nothing", async (t) => {
  const { page, board, text } = await openPlay(t, "#glider");
  await cell(board, 1, 1).click();
  const drawn = await cellsOf(board, ".alive");
  await page.getByRole("combobox", { name: "Border" }).selectOption("infertile");
  assert.match(await text(".notice"), /1 organism on the edge is set aside/);
  await page.getByRole("combobox", { name: "Border" }).selectOption("wrap");
  assert.deepEqual(await cellsOf(board, ".alive"), drawn);

  await button(page, "Next generation").click();
  await cell(board, 5, 5).click();
  assert.match(await text(".notice"), /Generation 1 is now the start/);
  await button(page, "Undo").click();
  await button(page, "Start").click();
  assert.deepEqual(await cellsOf(board, ".alive"), drawn);
  await button(page, "Clear").click();
  await page.keyboard.press("Control+z");
  assert.deepEqual(await cellsOf(board, ".alive"), drawn);
  await button(page, "Redo").click();
  assert.deepEqual(await cellsOf(board, ".alive"), []);
});

test("a long fate leaves the page alive, and can be stopped", async (t) => {
  const { page, text } = await openPlay(t, "#gosper-gun");
  await page.getByLabel("Rule").fill("B2/S");
  await page.keyboard.press("Enter");
  await settled(page);
  // The worker is kept busy, as this fate keeps it for seconds, whatever the machine's speed.
  await page.workers().at(-1).evaluate(() => void (self.onmessage = () => { for (;;); }));
  await button(page, "With no border").click();
  await page.locator(".fate .busy").waitFor();
  await button(page, "Next generation").click();
  assert.match(await page.locator(".readout").innerText(), /^Generation 1,/);
  await button(page, "Stop").click();
  assert.match(await text(".fate-headline"), /^Stopped/);
  await button(page, "On this board").click();
  await page.locator(".fate-text").first().waitFor();
});

test("the lesson's link to the gun opens on its endless growth", async (t) => {
  const page = await open(t, site, "patterns.html");
  await page.getByRole("link", { name: "His gun" }).click();
  assert.equal(await page.locator("[data-outcome]").getAttribute("data-outcome"), "grows");
});
