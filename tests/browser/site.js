// Sites built by the real binary, and outputs to give their checker.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const fixtures = path.join(repository, "tests/fixtures");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "lifeteach-"));

/** How many milliseconds a test waits for anything. Set LIFETEACH_PATIENCE lower to see failures sooner. */
export const PATIENCE = Number(process.env.LIFETEACH_PATIENCE ?? 120_000);

const binary = path.resolve(repository, process.env.CARGO_TARGET_DIR ?? "target", "debug/lifeteach");

process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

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
  return buildFolder(course);
}

/** Builds the course in a folder, and leaves that folder as it is. */
export function buildFolder(course) {
  const folder = path.join(fs.mkdtempSync(path.join(scratch, "built-")), "site");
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

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const places = process.env.PATH.split(path.delimiter).flatMap((dir) => names.map((name) => path.join(dir, name)));
  return places.find((place) => fs.existsSync(place)) ?? assert.fail(`there is no ${names[0]} on PATH`);
}

export const inPlace = fs.readFileSync(path.join(fixtures, "mistakes/in-place.out"), "utf8");
export const right = lifeteach("run").stdout;

/** Writes a file in a new folder, and gives its path. */
export function onDisk(name, contents) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "files-")), name);
  fs.writeFileSync(file, contents);
  return file;
}

/** Changes a file as a later run of a program would, however coarse the disk's clock is. */
export function rewrite(file, contents) {
  fs.writeFileSync(file, contents);
  const later = new Date(Date.now() + 60_000);
  fs.utimesSync(file, later, later);
}
