// The page and the command line are one checker: every sample gets the same report from both.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { build, fixtures, lifeteach, open } from "./support.js";

const all = fs.readdirSync(fixtures, { recursive: true }).map((name) => path.join(fixtures, name));
const samples = all.filter((file) => fs.statSync(file).isFile() && /\.out$|unreadable/.test(file));

/** The assignment file of each sample for which an expected.json names one, or that has a namesake. */
const assigned = new Map(
  all.filter((file) => file.endsWith("expected.json")).flatMap((list) => {
    const beside = (name) => path.join(path.dirname(list), name);
    const entries = JSON.parse(fs.readFileSync(list, "utf8")).filter((entry) => entry.assignment);
    return entries.map((entry) => [beside(entry.file), beside(entry.assignment)]);
  }),
);
for (const file of samples) {
  const namesake = file.replace(/\.\w+$/, ".toml");
  if (all.includes(namesake)) assigned.set(file, namesake);
}
const assignments = ["mp3", ...new Set(assigned.values())];

function buildCourse() {
  const names = assignments.map((file, index) => (index ? `sample-${index}` : file));
  const files = { "lessons/course.toml": `title = "Samples"\nassignments = ${JSON.stringify(names)}\n` };
  assignments.forEach((file, index) => {
    if (index) files[`lessons/assignments/${names[index]}.toml`] = fs.readFileSync(file);
  });
  return build(files);
}

/** All that a report says and marks, less what only one of the two surfaces has. */
function findings(html) {
  const report = new DOMParser().parseFromString(html, "text/html").querySelector("[data-verdict]");
  const later = report.querySelector(".later > summary") ?? report.querySelector(".later");
  report.querySelectorAll(".source, .guide-link, .why, .watch, .offer, .start, .later").forEach((part) => part.remove());
  return {
    verdict: report.dataset.verdict,
    mistakes: [...report.querySelectorAll("[data-mistake]")].map((cause) => cause.dataset.mistake),
    marks: [...report.querySelectorAll("td")].map((cell) => cell.className).join(),
    words: report.textContent.replace(/\s+/g, " "),
    later: later?.textContent.replace(/\.$/, ""),
  };
}

test("the page's findings equal the command line's", async (t) => {
  assert.ok(samples.length > 30);
  const page = await open(t, buildCourse(), "check.html");
  for (const [index, file] of samples.entries()) {
    await t.test(path.relative(fixtures, file), async () => {
      const assignment = assigned.get(file) ?? "mp3";
      const name = `sample-${index}.out`;
      await page.selectOption("#assignment", { index: assignments.indexOf(assignment) });
      await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: fs.readFileSync(file) });
      const shown = await page.locator(".output", { hasText: name }).innerHTML();
      const printed = lifeteach("check", file, "--assignment", assignment, "--format", "html").stdout;
      assert.deepEqual(await page.evaluate(findings, shown), await page.evaluate(findings, printed));
    });
  }
});
