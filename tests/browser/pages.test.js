// What holds for every page: accessible, small, self-contained, and whole without scripts.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { assertAccessible, assertFits, build, button, choose, open, right, serve } from "./support.js";

const site = build();
const read = (name) => fs.readFileSync(path.join(site.folder, name));
const usesModule = (name) => /data-widget/.test(read(name)) || ["check.html", "play.html"].includes(name);

/** Waits until each figure that is not folded away has become a widget. */
function started(page) {
  return page.waitForFunction(() => {
    const figures = [...document.querySelectorAll("[data-widget], .playground")];
    return figures.every((one) => one.closest("details:not([open])") || one.querySelector(".controls"));
  });
}

for (const name of site.pages) {
  test(`${name} is accessible in light and dark, and fits a phone`, async (t) => {
    const page = await open(t, site, name);
    await started(page);
    await assertAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 320, height: 640 });
    await assertAccessible(page);
    await assertFits(page);
  });
}

test("every replay in the field guide starts", async (t) => {
  const page = await open(t, site, "field-guide.html");
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await started(page);
  assert.ok((await page.locator(".debugger .side.other").count()) >= 10);
});

test("pages and the module are small, and the module is loaded only where it is used", () => {
  assert.ok(gzipSync(read("wasm/lifeteach.js")).length <= 800_000);
  for (const name of site.pages) {
    assert.ok(gzipSync(read(name)).length <= 60_000, name);
    assert.equal(read(name).includes("wasm/lifeteach.js"), usesModule(name), name);
  }
});

test("with scripts off, lessons keep their boards and traces", async (t) => {
  const page = await open(t, site, "two-boards.html", { javaScriptEnabled: false });
  const figure = page.locator("[data-widget=debugger]").first();
  assert.ok(await figure.locator("table.board").first().isVisible());
  assert.match(await figure.innerText(), /\(4,3\) is born in generation 1/);
  for (const name of site.pages) {
    await page.goto(site.base + name);
    const words = await page.locator("main").innerText();
    if (["check.html", "play.html"].includes(name)) assert.match(words, /needs JavaScript/);
    else assert.doesNotMatch(words, /\bPress\b/, name);
    const examples = await page.locator("[data-widget] :is(caption, th, .account-title)").allTextContents();
    assert.doesNotMatch(examples.join(" "), /\byours?\b/i, name);
  }
});

test("on paper, a widget is its static figure again", async (t) => {
  const page = await open(t, site, "two-boards.html");
  await started(page);
  const figure = page.locator("[data-widget]").first();
  assert.ok(await figure.locator(".explanation").isHidden());
  assert.match(await page.locator("main").innerText(), /Press Count this cell again/);
  await page.emulateMedia({ media: "print" });
  assert.ok(await figure.locator(".explanation").isVisible());
  assert.ok(await figure.locator(".widget").isHidden());
  assert.doesNotMatch(await page.locator("main").innerText(), /\bPress\b/);
});

test("on paper, a prediction has no answer, a folded replay no box, and every mark some length", async (t) => {
  const page = await open(t, site, "laws.html");
  await page.emulateMedia({ media: "print" });
  const prediction = page.locator("[data-widget=predict]").first();
  assert.deepEqual(await prediction.locator("caption:visible").allInnerTexts(), ["Generation 0"]);
  assert.match(await prediction.innerText(), /Work out generation 1 on paper/);
  await page.goto(`${site.base}field-guide.html`);
  assert.equal(await page.locator("details:has([data-widget]):visible").count(), 0);
  // Ghostscript and MuPDF draw no square cap on a path of no length.
  const lengths = await page.locator(".picture .extra").evaluateAll((paths) => paths.map((one) => one.getTotalLength()));
  assert.ok(lengths.length > 0 && lengths.every((length) => length > 0));
});

test("the site works below a sub-path, under a strict content security policy", async (t) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const hosted = await serve(t, site, { "content-security-policy": policy });
  const page = await open(t, hosted, "index.html");
  for (const name of site.pages) {
    await page.goto(hosted.base + name);
    await started(page);
  }
  await page.goto(`${hosted.base}play.html#blinker`);
  await button(page, "Next generation").click();
  assert.equal(await page.locator(".readout").innerText(), "Generation 1, population 3");
  await page.locator("[data-outcome=cycles]").waitFor();
  await page.goto(`${hosted.base}check.html`);
  assert.equal(await (await choose(page, "mine.out", right)).getAttribute("data-verdict"), "correct");
  assert.ok(page.workers().some((worker) => worker.url().endsWith("worker.js")));
});

test("where WebAssembly is not allowed, the page says so and keeps the figure", async (t) => {
  const hosted = await serve(t, site, { "content-security-policy": "default-src 'self'" });
  const page = await open(t, hosted, "two-boards.html");
  const figure = page.locator("[data-widget]").first();
  assert.match(await figure.locator(".trouble").innerText(), /needs WebAssembly/);
  assert.ok(await figure.locator(".explanation").isVisible());
  await page.goto(`${hosted.base}check.html`);
  assert.match(await page.locator(".trouble").innerText(), /needs WebAssembly/);
});

test("a course's own widget template is used, and a fault in it is shown", async (t) => {
  const own = build({ "templates/widgets/play.html": "<p>Mine</p>\n{{ view.generaton + 1 }}" });
  const page = await open(t, own, "play.html");
  assert.match(await page.locator(".trouble").innerText(), /widgets\/play\.html, line 2/);
});
