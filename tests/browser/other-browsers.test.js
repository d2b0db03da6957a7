// What a student does most, in Firefox and in WebKit, which is Safari's engine.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Key } from "selenium-webdriver";

import { build, inPlace, onDisk, rewrite, right, serve } from "./site.js";
import { browserNames, launch } from "./webdriver.js";

const site = build();
const cell = (row, col) => `[role=grid] tr[data-row="${row}"] > td:nth-of-type(${col})`;

/** A script for the page. Without a worker the journeys would still pass, but long work would stall. */
const workerStarts = `return compileModule().then((module) => new Promise((resolve) => {
  const worker = newWorker();
  worker.onerror = worker.onmessageerror = () => resolve(false);
  worker.onmessage = ({ data }) => resolve(!("error" in data));
  worker.postMessage({ module, course: JSON.stringify(lifeteachCourse) });
}))`;

const JOURNEYS = {
  async "an output is checked, asked about, replayed, and kept for Back"({ driver, open, find, click, sees }, base) {
    await open(`${base}check.html`);
    await (await find("#file")).sendKeys(onDisk("life.out", inPlace));
    await find("[data-mistake=in-place]");
    await click(cell(6, 4));
    await sees(".answer", /\(6,4\) is born in generation 1/);
    await click(".watch button");
    await sees(".replay .widget-title", /Generation 1 of 12, cell \(4,3\)/);
    await click("[data-action=next-generation]");
    await sees(".replay .widget-title", /Generation 2 of 12/);
    await click(".guide-link a");
    await sees("h1", /field guide/);
    await driver.navigate().back();
    await find("[data-mistake=in-place]");
  },

  async "a file that has changed gets a new verdict, or is asked for again"({ open, find, click, sees }, base) {
    await open(`${base}check.html`);
    const file = onDisk("life.out", right.slice(0, right.length / 2));
    await (await find("#file")).sendKeys(file);
    await find(".output [data-verdict]:not([data-verdict=correct])");
    rewrite(file, right);
    await click("#symbols:not([open]) summary, #symbols[open] .hint");
    await click("#check-again");
    await sees("#result", /All 13 boards are right|seems to have changed/);
  },

  async "a lesson's debugger steps by button and by key"({ driver, open, click, sees }, base) {
    await open(`${base}neighbors.html`);
    await click("[data-action=next-addend]");
    await click("[data-action=next-addend]");
    await sees(".working", /^\d \+ \d = \d$/);
    await click(`.debugger ${cell(3, 4)}`);
    await sees(".debugger .widget-title", /cell \(3,4\)/);
    await driver.actions().sendKeys(Key.ARROW_LEFT, Key.ARROW_LEFT).perform();
    await sees(".working", /^(\d \+ ){6}\d =/);
  },

  async "a prediction is marked and checked"({ open, click, sees }, base) {
    await open(`${base}laws.html`);
    for (const row of [2, 3, 4]) await click(cell(row, 3));
    await click("[data-action=reveal]");
    await sees(".score", /Exactly right/);
  },

  async "a drawing has a fate from a worker, can be undone, and outlives a reload"({ driver, open, find, click, sees }, base) {
    await open(`${base}play.html#blinker`);
    await sees(".fate-headline", /period 2/);
    assert.equal(await driver.executeScript(workerStarts), true);
    await click("[data-action=clear]");
    for (const col of [3, 4, 9]) await click(cell(2, col));
    await click("[data-action=undo]");
    await sees(".readout", /population 2/);
    await driver.navigate().refresh();
    await find(`${cell(2, 4)}.alive`);
    await sees(".fate-headline", /Dies out in generation 1/);
    const selects = await driver.executeScript(() => {
      const style = getComputedStyle(document.querySelector("[role=grid]"));
      return style.userSelect ?? style.webkitUserSelect;
    });
    assert.equal(selects, "none");
  },
};

for (const name of browserNames) {
  test(name, async (t) => {
    const browser = await launch(t, name);
    for (const [place, { base }] of [["disk", site], ["a server", await serve(t, site)]]) {
      for (const [title, journey] of Object.entries(JOURNEYS)) {
        await t.test(`from ${place}, ${title}`, () => journey(browser, base));
      }
    }
  });
}
