// The step debugger in a lesson.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { block, buildLesson } from "./lesson.js";
import { assertAccessible, assertFits, assertInView, build, button, cell, cellsOf, choose, open, phone, serve, settled } from "./support.js";

const site = buildLesson(
  block("debugger", 'id = "right"', "cell = [4, 3]") +
    "<details><summary>The mistake</summary>\n\n" +
    block("debugger", 'id = "mistake"', 'output = "examples/in-place.out"') +
    "</details>\n",
);

async function openWidget(t, id, { hash = "", host = site, ...settings } = {}) {
  const page = await open(t, host, `trial.html${hash}`, settings);
  const widget = page.locator(`#${id} .widget`);
  await widget.locator(".widget-title").waitFor();
  const text = (selector) => widget.locator(selector).first().innerText();
  const press = async (name, times = 1) => {
    for (let done = 0; done < times; done++) await button(widget, name).click();
  };
  return { page, widget, text, press, board: widget.getByRole("grid").first() };
}

test("addends are added one at a time, forward and back", async (t) => {
  const { widget, text, press, board } = await openWidget(t, "right");
  assert.equal(await text(".widget-title"), "Generation 1 of 12, cell (4,3)");
  await press("Next addend", 3);
  assert.equal(await text(".working"), "0 + 0 + 1 = 1");
  assert.deepEqual(await widget.locator(".lens :is(.zero, .one)").allInnerTexts(), ["0", "0", "1"]);
  assert.deepEqual(await cellsOf(board, ".current"), [[3, 4]]);
  assert.match(await text("[aria-live=polite]"), /\(3,4\).* the sum is 1/);
  assert.match(await text(".code [aria-current]"), /add neighbors of/);
  await press("Next addend", 6);
  assert.equal(await text(".outcome"), "birth");
  await press("Previous addend", 7);
  assert.equal(await text(".working"), "0 + 0 = 0");
});

test("cells and generations are reached by button, scrubber and click", async (t) => {
  const { widget, text, press, board } = await openWidget(t, "right");
  await press("Next cell");
  await press("Next generation");
  assert.equal(await text(".widget-title"), "Generation 2 of 12, cell (4,4)");
  await cell(board, 5, 4).click();
  assert.equal(await text(".outcome"), "overcrowding");
  await widget.getByRole("slider", { name: "Generation" }).fill("12");
  await widget.getByRole("slider", { name: "Step" }).press("End");
  assert.equal(await text(".widget-title"), "Generation 12 of 12, complete");
  await press("Next addend");
  assert.match(await text(".narration"), /ends here/);
});

test("keys work only while the focus is in the widget, and the focus stays put", async (t) => {
  const { page, widget, text, board } = await openWidget(t, "right");
  await page.keyboard.press("g");
  assert.equal(await text(".widget-title"), "Generation 1 of 12, cell (4,3)");
  await button(widget, "Next addend").focus();
  for (const key of ["Enter", "Enter", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await text(".working"), "0 + 0 + 1 = 1");
  for (const key of ["g", "c", "c", "Shift+C"]) await page.keyboard.press(key);
  assert.equal(await text(".widget-title"), "Generation 2 of 12, cell (4,4)");
  await board.locator("td[tabindex]").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text(".widget-title"), "Generation 2 of 12, cell (5,5)");
  assert.deepEqual(await cellsOf(board, ":focus"), [[5, 5]]);
});

test("it plays until it is paused, and is not read aloud meanwhile", async (t) => {
  const { page, widget, text, press } = await openWidget(t, "right");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await widget.getByRole("combobox").selectOption("generation");
  await press("Play");
  await page.clock.runFor(1000);
  assert.equal(await widget.locator(".narration").getAttribute("aria-live"), "off");
  await press("Pause");
  await page.clock.runFor(5000);
  assert.equal(await text(".widget-title"), "Generation 3 of 12, cell (4,3)");
});

test("scattering shows each count as a digit", async (t) => {
  const { page, text, press, board } = await openWidget(t, "right");
  await press("Scatter");
  await cell(board, 4, 4).click();
  assert.equal(await cell(board, 4, 4).locator("b").innerText(), "5");
  assert.match(await text(".narration"), /5 \(green\)/);
  await assertAccessible(page);
});

test("a link holds the exact step, even of a figure that is folded away", async (t) => {
  const host = await serve(t, site);
  const sender = await openWidget(t, "right", { host, permissions: ["clipboard-read", "clipboard-write"] });
  await sender.page.getByText("The mistake", { exact: true }).click();
  const replay = sender.page.locator("#mistake .widget");
  await button(replay, "Next difference").click();
  await button(replay, "Previous addend").click();
  await replay.getByText("Link to this step").click();
  await replay.getByText("Copied.").waitFor();
  const link = new URL(await sender.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.href, sender.page.url());

  const receiver = await openWidget(t, "mistake", { hash: link.hash });
  assert.equal(await receiver.text(".narration"), await replay.locator(".narration").innerText());
  assert.equal(await receiver.text(".widget-title"), "Generation 1 of 12, cell (6,4)");
});

test("a link past the end of the run goes to its end", async (t) => {
  const { text } = await openWidget(t, "right", { hash: "#right@999.999999.0" });
  assert.equal(await text(".widget-title"), "Generation 12 of 12, complete");
});

test("a mistaken method stands beside the right one, on a phone too", async (t) => {
  const settings = { hash: "#mistake@1.0.0", viewport: { width: 320, height: 640 }, colorScheme: "dark" };
  const { page, widget, text, press, board } = await openWidget(t, "mistake", settings);
  await press("Next difference");
  assert.deepEqual(await widget.locator(".sum b").allInnerTexts(), ["3", "2"]);
  assert.match(await text(".other .code mark"), /board\[i,j\] =/);
  assert.match(await text(".other .code .right-line"), /new\[i,j\] =/);
  await assertAccessible(page);
  assert.equal(await board.locator("tbody tr").count(), 7);
  await widget.getByLabel("Whole board").check();
  assert.equal(await board.locator("tbody tr").count(), 15);
  await assertFits(page);
});

test("after a click on a cell, the arrow keys step", async (t) => {
  const { page, text, board } = await openWidget(t, "right");
  await cell(board, 5, 4).click();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await text(".widget-title"), "Generation 1 of 12, cell (5,4)");
  assert.equal((await text(".working")).split("+").length, 7);
});

test("on a phone, the step buttons are in view with either program's board", async (t) => {
  const page = await open(t, build(), "two-boards.html", phone);
  const widget = page.locator(".widget").first();
  await widget.locator(".widget-title").evaluate((title) => title.scrollIntoView());
  const steps = ["addend", "cell", "generation"].map((unit) => button(widget, `Next ${unit}`));
  await assertInView(...steps, widget.locator(".narration"), widget.locator(".other [role=grid]"), widget.locator(".other .sum"));
  const right = widget.locator(".side:not(.other) [role=grid]");
  await right.evaluate((board) => board.scrollIntoView({ block: "center" }));
  await assertInView(...steps, right);
});

/** The debugger of the checker page, on an output. */
async function openOutput(t, output) {
  const page = await open(t, site, "check.html");
  await choose(page, "mp3ou.out", output);
  await page.locator(".watch button").click();
  const widget = page.locator(".replay .widget");
  const text = (selector) => settled(page).then(() => widget.locator(selector).first().innerText());
  return { page, widget, text };
}

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

test("a mistyped term is shown beside the right one, with the cell that it reads", async (t) => {
  const { page, widget, text } = await openOutput(t, fixture("debugger/i-for-j.out"));
  assert.match(await text(".narration"), /first wrong cell/);
  await button(widget, "Next addend").click();
  assert.match(await text(".other .code [aria-current]"), /board\[i-1,i-1\]/);
  assert.match(await text(".other .code .right-line"), /board\[i-1,j-1\]/);
  assert.deepEqual(await cellsOf(widget.locator(".other [role=grid]"), ".pointed"), [[5, 5]]);
  await assertAccessible(page);
});

test("with no diagnosis, an observation leads to its cell", async (t) => {
  const { page, widget, text } = await openOutput(t, fixture("mistakes/no-known-cause.out"));
  await widget.getByRole("slider", { name: "Generation" }).fill("1");
  await widget.locator(".observed button").first().click();
  assert.equal(await text(".widget-title"), "Generation 7 of 12, cell (3,12)");
  assert.deepEqual(await cellsOf(widget.locator(".other .board").last(), ".pointed"), [[3, 12]]);
  await assertAccessible(page);
});
