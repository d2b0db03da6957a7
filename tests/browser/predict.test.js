// Predict, then reveal.
import assert from "node:assert/strict";
import { test } from "node:test";

import { block, buildLesson } from "./lesson.js";
import { assertAccessible, assertInView, button, cell, cellsOf, open, phone } from "./support.js";

const site = buildLesson(block("predict", 'pattern = "blinker"', 'size = "5x5"', 'border = "dead"'));

test("each miss is marked and explained", async (t) => {
  const page = await open(t, site, "trial.html");
  const guess = page.getByRole("grid");
  await cell(guess, 3, 2).click();
  await cell(guess, 3, 3).click();
  await cell(guess, 2, 3).click();
  assert.equal(await page.locator(".widget .missing, .widget .extra").count(), 0);
  await button(page, "Check my prediction").click();
  assert.deepEqual(await cellsOf(guess, ".extra"), [[3, 2]]);
  assert.deepEqual(await cellsOf(guess, ".missing"), [[4, 3]]);
  const [extra, missing] = await page.locator(".miss").allInnerTexts();
  assert.match(extra, /\(3,2\) dies of loneliness[^]*You marked it[^]*1 neighbor: \(3,3\)/);
  assert.match(missing, /\(4,3\) is born[^]*You left it empty/);
  await cell(guess, 3, 3).click();
  assert.match(await page.locator(".asked").innerText(), /\(3,3\) survives[^]*You had it right/);
  await assertAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await assertAccessible(page);

  await button(page, "Try again").click();
  assert.deepEqual(await cellsOf(guess, ".alive"), [[2, 3], [3, 2], [3, 3]]);
});

test("a right prediction by keyboard leads to the next generation", async (t) => {
  const page = await open(t, site, "trial.html");
  await page.getByRole("grid").locator("td[tabindex]").focus();
  const keys = "Control+Home ArrowUp ArrowRight ArrowRight ArrowDown Space ArrowDown Space ArrowDown Enter Tab Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.match(await page.locator(".score").innerText(), /Exactly right/);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".widget-title").innerText(), "Predict generation 2");
  assert.deepEqual(await cellsOf(page.locator(".given"), ".alive"), [[2, 3], [3, 3], [4, 3]]);
});

test("a double click shows the result, and does not press what takes the button's place", async (t) => {
  const page = await open(t, site, "trial.html");
  await button(page, "Copy generation 0").click();
  await button(page, "Check my prediction").dblclick();
  assert.match(await page.locator(".score").innerText(), /4 cells differ/);
});

test("on a phone, an answer that a key asks for opens in view", async (t) => {
  const page = await open(t, site, "trial.html", phone);
  await button(page, "Check my prediction").click();
  await assertInView(page.locator(".score"));
  await page.evaluate(() => window.scrollTo(0, 0));
  await page.getByRole("grid").locator("td[tabindex]").press("Enter");
  await assertInView(page.locator(".asked .miss-title"));
});
