// check.html with several cases, with no assignment, with the probe, and under a feedback limit.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import {
  assertAccessible, assertFits, build, button, cell, choose, inPlace, lifeteach, onDisk, open, repository, right, settled,
} from "./support.js";

const LAB = `title = "Lab 5"
rows = 8
cols = 8
border = "dead"
generations = 4

[[case]]
name = "glider"
pattern = "glider"

[[case]]
name = "blinker"
pattern = "blinker"

[[case]]
name = "chaos"
pattern = "r-pentomino"
printed = "last"
`;
const labFile = onDisk("lab.toml", LAB);
const [site, lab] = [build(), build({ "assignment.toml": LAB })];
const printed = (name, ...flags) => lifeteach("run", "--assignment", labFile, "--case", name, ...flags).stdout;
const probed = lifeteach("run", "--assignment", "mp3-probe").stdout;

async function chooseAll(page, files) {
  const given = Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await page.setInputFiles("#file", given);
  await page.locator(".cases").waitFor();
}

async function assertNoCommand(page) {
  assert.doesNotMatch(await page.locator("main").textContent(), /lifeteach (check|audit|start|debug|explain|run|test)\b| --[a-z]+/);
}

test("several files are matched to their cases and get one report", async (t) => {
  const page = await open(t, lab, "check.html");
  await chooseAll(page, { "a.txt": printed("blinker"), "b.txt": printed("glider", "--rule", "B3/S2") });
  assert.equal(await page.locator(".cases .headline").innerText(), "1 of 2 outputs is right");
  const [first, second] = await page.locator(".case-list li").allInnerTexts();
  assert.match(first, /Correct\s+blinker · a\.txt/);
  assert.match(second, /Incorrect\s+glider · b\.txt/);
  assert.match(await page.locator(".cases").innerText(), /No output was given for the case chaos/);
  assert.ok(await page.locator("[data-output='0']").isHidden());

  const wrong = page.locator("[data-output='1']");
  await cell(wrong.locator(".yours").first(), 4, 4).click();
  await settled(page);
  assert.match(await wrong.locator(".answer").innerText(), /^\(4,4\)/);
  await wrong.locator(".watch button").click();
  await wrong.locator(".replay .narration").waitFor();
  await assertNoCommand(page);
  await assertAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await assertFits(page);
});

test("where nothing tells an output's case, the student can", async (t) => {
  const page = await open(t, lab, "check.html");
  await choose(page, "last.txt", printed("chaos"));
  await assertNoCommand(page);
  await button(page, "chaos").click();
  await page.locator("[data-verdict=correct]", { hasText: "Lab 5" }).waitFor();
});

test("a case that is chosen outweighs the name, can be changed, and outlasts a reload", async (t) => {
  const page = await open(t, lab, "check.html");
  await choose(page, "glider-or-blinker.txt", printed("chaos"));
  await button(page, "glider").click();
  await page.getByText("Is it for another case?").waitFor();
  await button(page, "chaos").click();
  await page.locator("[data-verdict=correct]").waitFor();
  await page.reload();
  await page.locator("[data-verdict=correct]").waitFor();
});

test("a start of the student's own is checked from its first board", async (t) => {
  const page = await open(t, site, "check.html");
  await choose(page, "own.out", lifeteach("run", "--pattern", "acorn", "--size", "20x24", "--border", "wrap").stdout);
  await button(page, "Check from my first board").click();
  await page.locator("[data-verdict=correct]", { hasText: "was taken for the start" }).waitFor();
  assert.equal(await page.getByLabel("Assignment").inputValue(), "");
  assert.equal(await (await choose(page, "wrong.out", inPlace)).locator("[data-mistake=in-place]").count(), 1);
  await assertNoCommand(page);
});

test("a right output is offered the probe's lines, and the probe's output a switch", async (t) => {
  const page = await open(t, site, "check.html", { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "right.out", right);
  await page.locator(".start summary", { hasText: "Fortran" }).click();
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  const lines = lifeteach("start", "--assignment", "mp3-probe", "--as", "fortran").stdout;
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), lines);
  await assertNoCommand(page);
  await assertAccessible(page);

  const report = await choose(page, "probe.out", probed);
  assert.equal(await report.getAttribute("data-verdict"), "incorrect");
  assert.match(await report.innerText(), /probe's boards, and they are right[^]*The assigned start, as lines to paste/);
  await assertNoCommand(page);
  await button(page, "Check it against Probe for Machine Problem 3").click();
  await page.locator("[data-verdict=correct]").waitFor();
  assert.equal(await page.getByLabel("Assignment").inputValue(), "mp3-probe");
});

test("a right output in the wrong symbols gets a list to mend before it is handed in", async (t) => {
  const page = await open(t, site, "check.html");
  const report = await choose(page, "stars.out", right.replaceAll("X", "*"));
  assert.equal(await report.getAttribute("data-verdict"), "correct");
  assert.match(await report.locator(".hand-in").innerText(), /Before you hand in[^]*X/);
});

test("a feedback limit is stated, and no page offers a way around it", async (t) => {
  const mp3 = fs.readFileSync(path.join(repository, "lessons/assignments/mp3.toml"), "utf8");
  const strict = build({ "assignment.toml": `feedback = "verdict"\n${mp3}` });
  const page = await open(t, strict, "check.html");
  assert.match(await page.locator("main").innerText(), /instructor has set a feedback limit/);
  const choices = await page.locator("#assignment option").count();
  for (let index = 0; index < choices; index++) {
    await page.selectOption("#assignment", { index });
    await choose(page, `try-${index}.out`, inPlace);
    assert.match(await page.locator("#result").innerText(), /has set a feedback limit/);
    assert.equal(await page.locator("#result :is(table, .cause, .why, .watch, [data-switch-to=''])").count(), 0);
  }
  await page.goto(`${strict.base}play.html`);
  await button(page, "glider").waitFor();
  assert.equal(await page.locator("[data-assignment]").count(), 0);
});
