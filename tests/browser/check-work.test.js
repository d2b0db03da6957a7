// check.html keeps a student's work, never judges an old copy of it, and never stalls.
import assert from "node:assert/strict";
import { test } from "node:test";

import { build, button, choose, inPlace, onDisk, open, rewrite, right, serve, settled } from "./support.js";

const site = build();

async function paste(page, text) {
  if (await page.getByLabel("Your program's output").isHidden()) await page.getByText("Paste the output instead").click();
  await page.getByLabel("Your program's output").fill(text);
}

for (const place of ["disk", "a server"]) {
  test(`Back from the field guide, and a reload, bring the report back from ${place}`, async (t) => {
    const page = await open(t, place === "disk" ? site : await serve(t, site), "check.html");
    await paste(page, inPlace);
    await button(page, "Check this text").click();
    await page.getByText("Read about this mistake").click();
    await page.waitForURL(/field-guide/);
    await page.goBack();
    await page.locator("[data-mistake=in-place]").waitFor();
    assert.equal(await page.locator("#text").inputValue(), inPlace);

    await page.getByLabel("Assignment").selectOption("mp3-probe");
    const report = await choose(page, "mine.out", right);
    await page.reload();
    assert.match(await report.locator(".source").innerText(), /Probe/);
    assert.equal(await page.getByLabel("Assignment").inputValue(), "mp3-probe");
  });
}

test("mended text is what is checked again", async (t) => {
  const page = await open(t, site, "check.html");
  await paste(page, inPlace);
  await button(page, "Check this text").click();
  await page.locator("[data-mistake=in-place]").waitFor();
  await page.getByText("Name your symbols").click();
  await paste(page, right);
  await button(page, "Check again").click();
  await page.locator("[data-verdict=correct]").waitFor();
  await paste(page, "nothing here");
  await page.getByLabel("Assignment").selectOption("mp3-probe");
  await page.locator("[data-verdict=unreadable]").waitFor();
});

test("a file that has changed never gets its old verdict", async (t) => {
  const page = await open(t, site, "check.html");
  const file = onDisk("life.out", inPlace);
  await page.setInputFiles("#file", file);
  await page.locator("[data-mistake=in-place]").waitFor();
  rewrite(file, right);
  await page.getByText("Name your symbols").click();
  await button(page, "Check again").click();
  assert.match(await page.locator(".trouble").innerText(), /life\.out seems to have changed/);
  assert.equal(await page.locator("[data-verdict]").count(), 0);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose it again").click()]);
  await chooser.setFiles(file);
  await page.locator("[data-verdict=correct]").waitFor();
});

test("symbols hold for the output that they were named for, and a refusal over them opens their fields", async (t) => {
  const page = await open(t, site, "check.html");
  await page.getByText("Name your symbols").click();
  await page.getByLabel("An organism is printed as").fill("@");
  await page.getByText("Name your symbols").click();
  assert.equal(await (await choose(page, "first.out", right)).getAttribute("data-verdict"), "unreadable");
  assert.ok(await page.getByLabel("An organism is printed as").isVisible());
  assert.doesNotMatch(await page.locator("main").innerText(), /--alive|--dead/);
  assert.equal(await (await choose(page, "second.out", right)).getAttribute("data-verdict"), "correct");
});

test("a check runs beside the page, with a busy sign, and can be stopped", async (t) => {
  const page = await open(t, site, "check.html");
  await choose(page, "first.out", right);
  // The worker is kept busy, as by an output that would take for ever, whatever the machine's speed.
  const [worker] = page.workers();
  await worker.evaluate(() => void (self.onmessage = () => { for (;;); }));
  await page.setInputFiles("#file", onDisk("long.out", inPlace));
  assert.equal(await page.locator(".busy p").innerText(), "Checking…");
  await Promise.all([worker.waitForEvent("close", { timeout: 120_000 }), button(page, "Stop").click()]);
  assert.match(await page.locator("#result").innerText(), /no verdict/);
  await button(page, "Check it after all").click();
  await settled(page);
  await page.locator("[data-mistake=in-place]").waitFor();
});

test("where no worker may start, the page does the work itself", async (t) => {
  const page = await open(t, site, "index.html");
  await page.addInitScript(() => delete window.Worker);
  await page.goto(`${site.base}check.html`);
  assert.equal(await (await choose(page, "mine.out", right)).getAttribute("data-verdict"), "correct");
});
