// A course keeps the templates that the first release's `init --templates` copied, and they must
// go on working with today's scripts and module. So must that release's scripts, copied by hand.
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { buildFolder, button, cell, fixtures, inPlace, lifeteach, onDisk, open, right, scratch } from "./support.js";

const copied = path.join(fixtures, "released-course");
const withScripts = path.join(scratch, "with-scripts");
fs.cpSync(copied, withScripts, { recursive: true });
fs.cpSync(path.join(fixtures, "released-scripts"), path.join(withScripts, "templates/js"), { recursive: true });
const sites = { templates: buildFolder(copied), "templates and scripts": buildFolder(withScripts) };

const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

for (const [what, site] of Object.entries(sites)) {
  test(`with the released ${what}, the checker diagnoses, explains and replays`, async (t) => {
    const page = await open(t, site, "check.html");
    await page.setInputFiles("#file", onDisk("life.out", inPlace));
    await page.locator("[data-mistake=in-place]").waitFor();
    await cell(page.locator(".yours").first(), 6, 4).click();
    await sees(page, ".answer", "(6,4) is born in generation 1");
    await page.locator(".watch button").click();
    await button(page, "Next generation").click();
    await sees(page, ".replay .widget-title", "Generation 2 of 12");
    await page.setInputFiles("#file", onDisk("right.out", right));
    await page.locator("[data-verdict=correct]").waitFor();
  });

  test(`with the released ${what}, the lessons' widgets and the play page work`, async (t) => {
    const page = await open(t, site, "laws.html");
    await button(page, "Check my prediction").first().click();
    await sees(page, ".score", "3 cells differ");
    await page.goto(`${site.base}two-boards.html`);
    await button(page, "Next cell").first().click();
    await sees(page, ".widget-title", "cell (4,4)");
    await page.goto(`${site.base}play.html#glider`);
    await button(page, "With no border").click();
    await sees(page, ".fate-headline", "Travels");
    await cell(page.getByRole("grid"), 2, 2).click();
    await button(page, "Next generation").click();
    await sees(page, ".readout", "Generation 1, population 5");
  });
}

test("the released templates gain several files, a start of one's own, and kept work", async (t) => {
  const page = await open(t, sites.templates, "check.html");
  await page.setInputFiles("#file", [onDisk("one.out", right), onDisk("two.out", inPlace)]);
  await sees(page, ".cases", "1 of 2 outputs is right");
  await page.reload();
  await sees(page, ".cases", "1 of 2 outputs is right");
  await page.setInputFiles("#file", onDisk("own.out", lifeteach("run", "--pattern", "acorn", "--size", "20x24").stdout));
  await button(page, "Check from my first board").click();
  await page.locator("[data-verdict=correct]").waitFor();
});
