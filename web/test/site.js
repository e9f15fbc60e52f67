// Serves web/dist on localhost, from a sub-path, and runs the desktop game to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, beforeEach } from "node:test";

export const root = join(import.meta.dirname, "../..");
export const dist = join(root, "web/dist");
export const scratch = mkdtempSync(join(tmpdir(), "powerwalk-"));
export const folder = () => mkdtempSync(join(scratch, "data-"));
export const TO_FIRST_ROOM = "Right Down Down";
/** From the home screen. */
export const TO_EDITOR = "Down Down Enter Down Down Down Enter";
export const FIRST_ROOM = "Right Right Down Down Right Right Up Up Right Right";

const PATH = "/games/power%20walk/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** A test may change these. They are put back before the next. */
export const site = {};
beforeEach(() =>
  Object.assign(site, { files: {}, statuses: {}, types: {}, headers: {}, asked: [], isUp: true }),
);

const server = createServer((request, response) => {
  if (!site.isUp) return request.destroy();
  // As on most hosts, a doubled slash counts as one. A file outside the game's folder goes by its path.
  const path = request.url.split("?")[0].replace(/\/+/g, "/");
  const name = path.startsWith(PATH) ? path.slice(PATH.length) || "index.html" : path;
  site.asked.push(name);
  try {
    const body = name in site.files ? site.files[name] : readFileSync(join(dist, name));
    assert.ok(body);
    const type = site.types[extname(name)] ?? TYPES[extname(name)] ?? "application/octet-stream";
    response
      .writeHead(site.statuses[name] ?? 200, { "content-type": type, ...site.headers })
      .end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const origin = `http://localhost:${server.address().port}${PATH}`;

after(() => {
  server.close();
  server.closeAllConnections();
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

export async function eventually(holds) {
  for (
    const end = Date.now() + 60_000;
    !(await holds());
    await new Promise((it) => setTimeout(it, 100))
  ) {
    assert.ok(Date.now() < end, `gave up waiting for ${holds}`);
  }
}

/** The desktop game's answer to a command. */
export function desktop(...args) {
  const program = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/powerwalk");
  return JSON.parse(execFileSync(program, [...args, "--json"], { stdio: "pipe" }));
}

/** What the desktop game makes of the same keys, up to the first room's win. */
export function firstWin(seed) {
  const moves = `${TO_FIRST_ROOM} ${FIRST_ROOM}`.replace(/(\w)\w*/g, "$1").toLowerCase();
  return desktop("explore", "--seed", seed, "--data-dir", folder(), "--moves", moves);
}

/** The bytes in IndexedDB under this name. */
export async function stored(page, name) {
  const bytes = await page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("powerwalk"));
    const blocks = database.transaction("blocks").objectStore("blocks");
    const found = await result(blocks.getAll(IDBKeyRange.bound([name, 0], [name, Infinity])));
    database.close();
    return found.flatMap((it) => [...it]);
  }, name);
  return Buffer.from(bytes);
}

/** What the desktop makes of these bytes as a save. */
export function statusOf(bytes) {
  if (bytes.length === 0) return {};
  const data = folder();
  writeFileSync(join(data, "adventure-1.sav"), bytes);
  return desktop("status", "--data-dir", data);
}

export const status = async (page) => statusOf(await stored(page, "adventure-1.sav"));
