// Serves web/dist on localhost, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

export const root = join(import.meta.dirname, "../..");
export const dist = join(root, "web/dist");
export const scratch = mkdtempSync(join(tmpdir(), "powerwalk-"));

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};
const server = createServer((request, response) => {
  const name = basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  try {
    const body = readFileSync(join(dist, name));
    response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const origin = `http://localhost:${server.address().port}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  chromiumSandbox: process.getuid() !== 0,
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
  ],
});

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** A browser with nothing stored. The test fails if any of its pages reports an error. */
export async function visitor(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 560 }, ...options });
  const errors = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export async function open(context, rest) {
  const page = await context.newPage();
  await page.goto(`${origin}/${rest}`);
  await started(page);
  return page;
}

export const started = (page) => page.waitForSelector("p", { state: "hidden" });

export const titled = (page, words) =>
  page.waitForFunction((words) => document.title.includes(words), words);

/** Lets the game see what has been done to it. */
export const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export async function press(page, keys) {
  for (const key of keys.split(" "))
    await page.keyboard.press(key.replace(/(Up|Down|Left|Right)$/, "Arrow$1"));
  await frames(page);
}

export async function eventually(holds) {
  for (
    const end = Date.now() + 120_000;
    !(await holds());
    await new Promise((it) => setTimeout(it, 100))
  ) {
    assert.ok(Date.now() < end, `gave up waiting for ${holds}`);
  }
}

/** The bytes in IndexedDB under this name. */
export async function stored(page, name) {
  const bytes = await page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const blocks = (await result(indexedDB.open("powerwalk")))
      .transaction("blocks")
      .objectStore("blocks");
    return (await result(blocks.getAll(IDBKeyRange.bound([name, 0], [name, Infinity])))).flatMap(
      (it) => [...it],
    );
  }, name);
  return Buffer.from(bytes);
}

/** The desktop game's answer to a command. */
export function desktop(...args) {
  const program = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug/powerwalk");
  return JSON.parse(execFileSync(program, [...args, "--json"], { stdio: "pipe" }));
}
