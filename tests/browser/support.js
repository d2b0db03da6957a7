// A site built by the real binary, and Chromium to open it in.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const fixtures = path.join(repository, "tests/fixtures");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "lifeteach-"));

const binary = path.resolve(repository, process.env.CARGO_TARGET_DIR ?? "target", "debug/lifeteach");
const browser = await chromium.launch({ executablePath: findChromium() });

after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

/** Runs the binary in the scratch folder. */
export function lifeteach(...args) {
  const run = spawnSync(binary, args, { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ifError(run.error);
  return run;
}

/** Builds the built-in course, or a copy of it with these `files` written over it. */
export function build(files) {
  const course = fs.mkdtempSync(path.join(scratch, "course-"));
  if (files) assert.equal(lifeteach("init", course).status, 0);
  for (const [name, text] of Object.entries(files ?? {})) {
    fs.mkdirSync(path.dirname(path.join(course, name)), { recursive: true });
    fs.writeFileSync(path.join(course, name), text);
  }
  const folder = path.join(course, "site");
  const { status, stderr } = lifeteach("build", course, "--out", folder);
  assert.equal(status, 0, stderr);
  const pages = fs.readdirSync(folder).filter((name) => name.endsWith(".html"));
  return { folder, pages, base: `${pathToFileURL(folder)}/` };
}

/** The same site below a sub-path on loopback, until the test `t` ends. */
export async function serve(t, site, headers = {}) {
  const prefix = "/courses/cs101/";
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = http.createServer(({ url }, response) => {
    const file = path.join(site.folder, url.slice(prefix.length));
    if (!url.startsWith(prefix) || !fs.existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[path.extname(file)], ...headers });
    response.end(fs.readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return { ...site, base: `http://127.0.0.1:${server.address().port}${prefix}` };
}

/** Opens a page. The test `t` fails on any error in the console and any request outside the site. */
export async function open(t, site, address, settings = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...settings });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (![site.base, "data:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site.base + address);
  return page;
}

/** Fails on anything that axe finds against WCAG 2.2 AA or its own best practices. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // To preload, axe would fetch the stylesheets, which a page on disk may not do.
    const results = await window.axe.run({ runOnly: tags, preload: false, resultTypes: ["violations"] });
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(violations, []);
}

/** Fails if the page as a whole scrolls sideways. */
export async function assertFits(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth), 0);
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** A cell of a board that is shown from its first column. */
export const cell = (board, row, col) => board.locator(`tr[data-row="${row}"] > td`).nth(col - 1);

/** The `[row, column]` of each cell of `board` that matches `selector`. */
export function cellsOf(board, selector) {
  return board.locator(`td${selector}`).evaluateAll((cells) =>
    cells.map((td) => [Number(td.parentElement.dataset.row), td.cellIndex]),
  );
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((dir) => names.map((name) => path.join(dir, name)));
  return places.find((place) => fs.existsSync(place)) ?? assert.fail("there is no chromium on PATH");
}
