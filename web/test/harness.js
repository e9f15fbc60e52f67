// Opens the site in headless Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { origin } from "./site.js";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  chromiumSandbox: process.getuid() !== 0,
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
  ],
});

after(() => browser.close());

/** A browser with nothing stored. The test fails if any of its pages reports an unexpected error. */
export async function visitor(test, options = {}, expected = /^$/) {
  const context = await browser.newContext({ viewport: { width: 800, height: 560 }, ...options });
  const errors = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((it) => !expected.test(it)),
      [],
    );
  });
  return context;
}

export async function open(context, rest) {
  const page = await context.newPage();
  await page.goto(origin + rest);
  await started(page);
  return page;
}

/** Makes the page's store act as a full one does, until its `freeSpace` is called. */
export const refuseWrites = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.freeSpace = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });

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
