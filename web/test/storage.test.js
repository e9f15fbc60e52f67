// Stores that are full or will not last, and tabs that share one.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { frames, open, press, refuseWrites, started, titled, visitor } from "./harness.js";
import { desktop, eventually, origin, root, status, statusOf, stored } from "./site.js";

const link = () =>
  `#${desktop("share", join(root, "puzzles/open-country/1-2-elbow-room.toml")).code}`;

/** A visitor whose browser has this maker, and gives this answer when asked to keep the saves. */
async function visitorOf(test, vendor, isKept) {
  const context = await visitor(test, {}, /404/);
  await context.addInitScript(
    ([vendor, isKept]) => {
      Object.defineProperty(navigator, "vendor", { value: vendor });
      if (navigator.storage) navigator.storage.persist = async () => isKept;
    },
    [vendor, isKept],
  );
  return context;
}

async function afterOneMove(page, moves = 1) {
  await press(page, "Enter");
  await eventually(async () => (await status(page)).moves === moves - 1);
  await frames(page);
  assert.ok(!(await page.locator("aside").isVisible()), "the first screen is left alone");
  await press(page, "Right");
  await eventually(async () => (await status(page)).moves === moves);
  await press(page, "Shift");
  return page.locator("aside");
}

for (const [vendor, isKept, first, second] of [
  ["Apple Computer, Inc.", false, /after a week/, /after a week/],
  ["Google Inc.", false, /short of space/, /^$/],
  ["Apple Computer, Inc.", true, /^$/, /^$/],
]) {
  test(`a refusal to keep the saves is told once play has begun: ${vendor}, ${isKept}`, async (t) => {
    const page = await open(await visitorOf(t, vendor, isKept), "?seed=7");
    for (const [index, expected] of [first, second].entries()) {
      const bar = await afterOneMove(page, index + 1);
      assert.match((await bar.isVisible()) ? await bar.innerText() : "", expected);
      await page.reload();
      await started(page);
    }
  });
}

test("in another site's frame, Safari's player is told and can export", async (t) => {
  const page = await (await visitorOf(t, "Apple Computer, Inc.", false)).newPage();
  // Another port is another origin, and yet Chromium gives the frame a store, as Safari does.
  const host = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<body style="margin: 0">
    <iframe src="${origin}?seed=7" width="800" height="550" style="border: 0"></iframe>`),
  ).listen(0, "127.0.0.1");
  t.after(() => host.close().closeAllConnections());
  await once(host, "listening");
  await page.goto(`http://localhost:${host.address().port}/`);
  const game = page.frames()[1];
  await started(game);
  await page.mouse.click(20, 300);
  await press(page, "Enter Right");
  await eventually(() => press(page, "Shift").then(() => game.locator("aside").isVisible()));
  await game.getByText("deletes your saves when it closes").waitFor();
  const download = page.waitForEvent("download");
  await game.getByText("Export my adventure").click();
  assert.equal(statusOf(readFileSync(await (await download).path())).moves, 1);
});

test("with a full store, a delete frees its space and a removal loses nothing", async (t) => {
  const page = await open(await visitor(t), link());
  const has = async (name) => (await stored(page, name)).length > 0;
  await press(page, "Escape Down Down Down Down Enter");
  await eventually(() => has("rooms/room-1.toml"));
  await refuseWrites(page);
  await press(page, "Down Down Down Enter Down Enter");
  await page.getByText("storage is full").waitFor();
  await page.waitForTimeout(2500);
  assert.ok(await has("rooms/room-1.toml"), "it is not stored as kept aside yet");
  // The room was never stored under its new name, so the blocks to free are those of its old one.
  await press(page, "Down Down Enter Enter Down Down Enter Down Enter");
  await eventually(async () => !(await has("rooms/room-1.toml")));
});

test("a file's date outlives the page, and goes with the file when it is kept aside", async (t) => {
  const page = await open(await visitor(t), link());
  const before = Date.now();
  await press(page, "Escape Down Down Down Down Enter");
  await eventually(() => dateOf(page, "rooms/room-1.toml"));
  const date = await dateOf(page, "rooms/room-1.toml");
  assert.ok(before <= date && date <= Date.now());
  await page.reload();
  await started(page);
  await press(page, "Down Down Enter Down Down Enter Enter Down Down Down Enter Down Enter");
  await eventually(async () => (await dateOf(page, "old-rooms/room-1-old-1.toml")) === date);
});

test("the game is taken from a suspended tab, with the link, and that tab then writes nothing", async (t) => {
  const context = await visitor(t);
  const first = await open(context, "?seed=7");
  await afterOneMove(first);
  const devtools = await context.newCDPSession(first);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");

  const second = await open(context, link());
  await second.getByText("Play here instead").click();
  await second.waitForURL(origin);
  await titled(second, "Elbow Room");
  await press(second, "h");
  await afterOneMove(second, 2);

  await devtools.send("Debugger.resume");
  await first.getByText("has gone on in another tab").waitFor();
  await press(first, "Left Left Left");
  await first.close({ runBeforeUnload: true });
  await second.reload();
  await started(second);
  assert.equal((await status(second)).moves, 2);
});

for (const isRescued of [true, false]) {
  test(`a tab with a full store hands over only what it can carry: ${isRescued}`, async (t) => {
    const context = await visitor(t);
    const first = await open(context, "?seed=7");
    await afterOneMove(first);
    await refuseWrites(first);
    if (!isRescued)
      await first.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      });
    await press(first, "Right");
    await first.getByText("storage is full").waitFor();

    const second = await open(context, link());
    await second.getByText("Play here instead").click();
    if (!isRescued) await second.getByText("Play here without it").click();
    await second.waitForURL(origin);
    await titled(second, "Elbow Room");
    await eventually(async () => (await status(second)).moves === (isRescued ? 2 : 1));
    await first.getByText("has gone on in another tab").waitFor();
    if (isRescued) return;

    await first.getByRole("button", { name: "Close" }).click();
    const download = first.waitForEvent("download");
    await first.getByText("Export my adventure").click();
    assert.equal(statusOf(readFileSync(await (await download).path())).moves, 2);
  });
}

function dateOf(page, name) {
  return page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("powerwalk"));
    return result(database.transaction("blocks").objectStore("blocks").get([name, -1])).finally(
      () => database.close(),
    );
  }, name);
}
