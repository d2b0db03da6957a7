// check.html, as a student uses it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  assertAccessible, assertFits, assertInView, build, button, cell, choose, fixtures, inPlace, open, phone, right, serve, settled,
} from "./support.js";

const site = build();
const verdictOf = (report) => report.getAttribute("data-verdict");

test("a chosen file is checked at once, any cell can be asked why, and the mistake replays", async (t) => {
  const host = await serve(t, site);
  const page = await open(t, host, "check.html");
  const requests = [];
  page.on("request", (request) => requests.push(request.url().slice(host.base.length)));
  const textOf = (selector) => settled(page).then(() => page.locator(selector).innerText());
  const report = await choose(page, "mp3ou.out", inPlace);
  assert.equal(await verdictOf(report), "incorrect");
  assert.match(await page.getByRole("status").first().textContent(), /Generation 1 is the first that differs/);
  assert.equal(await report.locator(".guide-link a").getAttribute("href"), "field-guide.html#in-place");

  await cell(report.locator(".yours").first(), 6, 4).click();
  assert.match(await textOf(".answer"), /\(6,4\) is born in generation 1[^]* = 3[^]* = 2/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  assert.match(await textOf(".answer"), /\(5,4\) survives in generation 1/);
  await page.getByRole("spinbutton", { name: "Generation" }).fill("2");
  await button(page, "Why?").click();
  assert.match(await textOf(".answer"), /\(5,4\) dies of overcrowding in generation 2/);

  await button(page, "Watch it happen, step by step").click();
  await settled(page);
  await button(page, "Next difference").click();
  await settled(page);
  assert.deepEqual(await page.locator(".replay .sum b").allInnerTexts(), ["3", "2"]);
  assert.deepEqual(requests.filter((name) => !fs.existsSync(path.join(site.folder, name))), []);
  await assertAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await assertAccessible(page);
  await assertFits(page);
});

test("picking another assignment checks the same file again", async (t) => {
  const page = await open(t, site, "check.html");
  assert.equal(await verdictOf(await choose(page, "right.out", right)), "correct");
  await assertAccessible(page);
  await page.getByLabel("Assignment").selectOption("mp3-probe");
  await page.locator("[data-verdict=incorrect]").waitFor();
  assert.equal(await page.locator("[data-verdict]").count(), 1);
});

test("an output may be typed in, pasted or dropped", async (t) => {
  const page = await open(t, site, "check.html");
  await page.getByText("Paste the output instead").click();
  await page.getByLabel("Your program's output").fill(right);
  await button(page, "Check this text").click();
  await page.locator("[data-verdict=correct]").waitFor();

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, inPlace);
  await page.locator("[data-mistake=in-place]").waitFor();

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.out"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, right);
  await page.locator("[data-verdict=correct]", { hasText: "dropped.out" }).waitFor();
});

test("named symbols are obeyed", async (t) => {
  const page = await open(t, site, "check.html");
  await choose(page, "in-place.out", inPlace);
  await page.getByText("Name your symbols").click();
  await page.getByLabel("An organism is printed as").fill(".");
  await page.keyboard.press("Enter");
  await page.locator(".report", { hasText: "The start, generation 0, differs" }).waitFor();
});

test("empty, binary and huge files are unreadable, and UTF-16 is read", async (t) => {
  const page = await open(t, site, "check.html");
  const files = {
    "empty.out": "",
    "a.exe": Uint8Array.from({ length: 50_000 }, (_, index) => (index * index) % 251),
    "endless.out": Buffer.alloc(17 << 20, right),
  };
  for (const [name, contents] of Object.entries(files)) {
    assert.equal(await verdictOf(await choose(page, name, contents)), "unreadable", name);
  }
  await assertAccessible(page);
  const utf16 = Buffer.from(`\ufeff生命\r\n${right}`, "utf16le");
  assert.equal(await verdictOf(await choose(page, "utf16.out", utf16)), "correct");
});

test("where no cause fits, the report gives what it observed and one thing to try", async (t) => {
  const page = await open(t, site, "check.html");
  let organisms = 0;
  const scattered = right.replace(/X/g, () => (++organisms > 10 && organisms % 7 === 0 ? "." : "X"));
  const report = await choose(page, "odd.out", scattered);
  assert.match(await report.locator(".unexplained").innerText(), /Try this:/);
  assert.equal(await report.locator(".cause, .caveat").count(), 0);
  await assertAccessible(page);
});

test("of two dropped files, each is answered", async (t) => {
  const page = await open(t, site, "check.html");
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, { "first.out": right, "second.out": inPlace });
  await page.locator(".output [data-verdict=correct]", { hasText: "first.out" }).waitFor({ state: "attached" });
  await page.locator(".output [data-verdict=incorrect]", { hasText: "second.out" }).waitFor();
});

test("the replay begins at the wrong cell each time", async (t) => {
  const page = await open(t, site, "check.html");
  await choose(page, "mp3ou.out", inPlace);
  const press = async (name) => {
    await button(page, name).click();
    await settled(page);
    return page.locator(".replay .widget-title").innerText();
  };
  assert.equal(await press("Watch it happen, step by step"), "Generation 1 of 12, cell (4,3)");
  assert.equal(await press("Next generation"), "Generation 2 of 12, cell (4,3)");
  assert.equal(await press("Watch it happen, step by step"), "Generation 1 of 12, cell (4,3)");
});

test("on a phone, an answer opens beside its cell, and the replay shows its buttons with the student's board", async (t) => {
  const page = await open(t, site, "check.html", phone);
  const report = await choose(page, "mp3ou.out", inPlace);
  await report.locator(".yours td[tabindex]").first().focus();
  await page.keyboard.press("Enter");
  await settled(page);
  await assertInView(page.locator(".answer .headline"), page.locator("td:focus"));
  await button(page, "Watch it happen, step by step").click();
  await settled(page);
  const own = page.locator(".replay .side.other");
  await assertInView(button(page, "Next addend"), page.locator(".narration"), own.getByRole("grid"), own.locator(".sum"));
});

test("a file's name and text stay text", async (t) => {
  const page = await open(t, site, "check.html");
  const markup = "<img src=x><u>underlined";
  const report = await choose(page, `${markup}.out`, `${inPlace}Fortran runtime error: ${markup}\n`);
  assert.ok((await report.locator(".alert").innerText()).includes(markup));
  assert.equal(await page.locator("#result :is(img, u)").count(), 0);
});

test("what the assignment withholds is not offered", async (t) => {
  const mp3 = fs.readFileSync(path.join(fixtures, "../../lessons/assignments/mp3.toml"), "utf8");
  const strict = build({
    "lessons/assignments/exam.toml": `feedback = "first-wrong-cell"\n${mp3}`,
    "lessons/course.toml": 'title = "Exam"\nassignments = ["mp3", "exam"]\n',
  });
  const page = await open(t, strict, "check.html");
  await page.getByLabel("Assignment").selectOption("exam");
  const report = await choose(page, "mp3ou.out", inPlace);
  assert.match(await report.innerText(), /\(4,3\) should have been born/);
  assert.equal(await page.locator(".cause, .expected, .why, .watch").count(), 0);
});
