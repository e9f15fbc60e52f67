// What sites, devices and browsers do to a page, and the game with no network.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { frames, open, press, started, titled, visitor } from "./harness.js";
import {
  desktop,
  dist,
  eventually,
  origin,
  root,
  site,
  status,
  statusOf,
  stored,
  TO_EDITOR,
  TO_FIRST_ROOM,
} from "./site.js";

const built = (name) => readFileSync(join(dist, name), "utf8");
const settings = async (page) => String(await stored(page, "settings.toml"));
const isCached = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test("after one visit it starts with no network, and can be installed", async (t) => {
  const context = await visitor(t);
  const first = await open(context, "?seed=7");
  await press(first, "Enter Right");
  await isCached(first);
  const devtools = await context.newCDPSession(first);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );
  await first.close({ runBeforeUnload: true });
  site.isUp = false;
  const second = await open(context, "index.html");
  await press(second, "Enter Right");
  await eventually(async () => (await status(second)).moves === 2);
});

test("a new version comes whole, at the next start, and never in play", async (t) => {
  const page = await open(await visitor(t, {}, /integrity|fetch/i), "?seed=7");
  await isCached(page);
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [before, after] = [built("bar.js"), `${built("bar.js")}globalThis.isNew = true;`];
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((it) => setTimeout(it, 50));
      return Boolean(registration.waiting);
    });
  const isNewAfterReload = async () => {
    await page.reload();
    await started(page);
    return page.evaluate(() => Boolean(globalThis.isNew));
  };
  assert.equal(await isNewAfterReload(), false);

  site.files["worker.js"] = built("worker.js")
    .replace(hash(before), hash(after))
    .replace('VERSION = "', 'VERSION = "2');
  assert.equal(await update(), false, "the upload is only half done");
  site.files["bar.js"] = after;
  assert.equal(await update(), true);
  await press(page, "Enter Right");
  await eventually(async () => (await status(page)).moves === 1);
  assert.equal(await page.evaluate(() => globalThis.isNew), undefined);
  assert.equal(await isNewAfterReload(), true);
  await eventually(async () => (await page.evaluate(() => caches.keys())).length === 1);
});

test("in a frame without storage it names the cause, plays on and exports", async (t) => {
  site.files["frame.html"] = `<body style="margin: 0"><iframe src="index.html?seed=7" width="800"
    height="550" sandbox="allow-scripts allow-downloads" style="border: 0"></iframe>`;
  site.headers = { "access-control-allow-origin": "*" };
  const page = await (await visitor(t, {}, /404/)).newPage();
  await page.goto(`${origin}frame.html`);
  const game = page.frames()[1];
  await started(game);
  await game.getByText("this browser blocks storage for this page").waitFor();
  await page.mouse.click(20, 300);
  await press(page, "Enter Right Right");
  const download = page.waitForEvent("download");
  await game.getByText("Export my adventure").click();
  assert.equal(statusOf(readFileSync(await (await download).path())).moves, 2);
});

test("a closed connection is reopened, and the browser is asked to keep the saves", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      globalThis.connection ??= this;
      return transaction.apply(this, args);
    };
    if (navigator.storage) navigator.storage.persist = async () => (globalThis.wasAsked = true);
  });
  const page = await open(context, "?seed=7");
  await press(page, "Enter Right");
  await eventually(async () => (await status(page)).moves === 1);
  await page.evaluate(() => globalThis.connection.close());
  await press(page, "Right");
  await eventually(async () => (await status(page)).moves === 2);
  assert.ok(await page.evaluate(() => globalThis.wasAsked));
});

test("a wrong type for the wasm does no harm, and what does is named", async (t) => {
  const options = { serviceWorkers: "block" };
  site.types = { ".wasm": "text/plain" };
  site.headers = { "permissions-policy": "gamepad=()" };
  const page = await open(await visitor(t, options, /404|MIME|policy/), "?seed=7");
  await page.getByText("Gamepads will not work here").waitFor();
  await press(page, `Enter ${TO_FIRST_ROOM}`);
  await titled(page, "Two and Two");
  site.files["powerwalk.wasm"] = null;
  await page.reload();
  await page.getByText("powerwalk.wasm could not be fetched (404)").waitFor();
  site.types = { ".js": "text/plain" };
  await page.reload();
  await page.getByText("is not served as JavaScript").waitFor();
});

test("without a gesture, the file picker is offered as a button", async (t) => {
  const page = await open(await visitor(t), "");
  await page.evaluate(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("", "NotAllowedError");
    };
  });
  await press(page, "Down Enter Up Up Enter");
  await Promise.all([page.waitForEvent("filechooser"), page.getByText("Choose a file").click()]);
});

test("a trackpad's pixels and a wheel's lines add up to the same steps", async (t) => {
  const page = await open(await visitor(t), "");
  await press(page, "Up Enter");
  // The pixels and the lines are two rows each, and the fifth row is the theme.
  for (const [deltaMode, deltaY, count] of [
    [0, 5, 25],
    [1, 3, 2],
  ]) {
    await page.waitForTimeout(1000);
    await page.evaluate(
      ([init, count]) => {
        for (let sent = 0; sent < count; sent += 1)
          canvas.dispatchEvent(new WheelEvent("wheel", init));
      },
      [{ deltaMode, deltaY, bubbles: true }, count],
    );
    await frames(page);
  }
  await press(page, "Right");
  await eventually(async () => (await settings(page)).includes('theme = "dark"'));
});

test("a Mac's keys do not stay down after Cmd, and chords go by their letters", async (t) => {
  const page = await open(await visitor(t), "?seed=7");
  const send = (...events) =>
    page.evaluate((events) => {
      for (const [type, code, key, metaKey] of events)
        dispatchEvent(new KeyboardEvent(type, { code, key, metaKey }));
    }, events);
  await press(page, "Enter");
  // No key-up comes for D, which is released while Cmd is held.
  await send(
    ["keydown", "KeyD", "d"],
    ["keydown", "MetaLeft", "Meta", true],
    ["keyup", "MetaLeft", "Meta"],
  );
  await page.waitForTimeout(1500);
  await send(["keydown", "KeyD", "d"], ["keyup", "KeyD", "d"]);
  // On a French keyboard, Z is where an American one has W.
  await send(["keydown", "KeyW", "z", true]);
  await eventually(async () => {
    const { moves, position } = await status(page);
    return moves === 2 && position[0] === 1 && position[1] === 0;
  });
});

test("a mouse button that is released outside the window stops painting", async (t) => {
  const page = await open(await visitor(t), "");
  await press(page, TO_EDITOR);
  await page.waitForTimeout(500);
  const draft = async () => String(await stored(page, "draft.toml"));
  await page.mouse.move(400, 200);
  await page.mouse.down();
  await page.mouse.move(400, -50);
  await page.mouse.up();
  await eventually(draft);
  await page.waitForTimeout(1000);
  const painted = await draft();
  await page.mouse.move(460, 240, { steps: 4 });
  await page.waitForTimeout(1500);
  assert.equal(await draft(), painted);
});

test("another service worker above it, with an update waiting, does not stop the start", async (t) => {
  const page = await (await visitor(t, {}, /404/)).newPage();
  Object.assign(site.files, { "/blog.html": "<title>A blog</title>", "/other.js": "// First." });
  await page.goto(new URL("/blog.html", origin).href);
  await page.evaluate(() => navigator.serviceWorker.register("/other.js"));
  await isCached(page);
  await page.reload();
  site.files["/other.js"] = "// Second.";
  await eventually(() =>
    page.evaluate(async () =>
      Boolean((await (await navigator.serviceWorker.ready).update()).waiting),
    ),
  );
  await titled(await open(page.context(), ""), "Powerwalk");
});

test("a wiped cache is filled again, and a missing licence does not matter", async (t) => {
  site.files["LICENSE-MIT"] = null;
  const context = await visitor(t, {}, /404|integrity|fetch/i);
  const page = await open(context, "");
  await isCached(page);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await page.reload();
  await eventually(() => page.evaluate(async () => Boolean(await caches.match("powerwalk.wasm"))));
  site.isUp = false;
  await page.reload();
  await started(page);
});

test("an install that fails is told", async (t) => {
  site.files["bar.js"] = `${built("bar.js")}// Half way through an upload.`;
  const page = await open(await visitor(t, {}, /integrity|fetch/i), "");
  await page.getByText("could not be stored for offline play").waitFor();
});

test("the AI's network outlasts an error page and a 503, and is kept from a first visit", async (t) => {
  const NETWORK = "2048-network.bin";
  const askAi = (page) => press(page, "Down Down Down Enter Enter Enter c Down Enter c");
  const isUnpacked = (page) => page.evaluate(() => wasm_memory.buffer.byteLength > 70 << 20);
  const fetches = () => site.asked.filter((name) => name === NETWORK).length;
  site.files[NETWORK] = "<h1>Not found</h1>";
  const page = await open(await visitor(t, {}, /503|integrity|fetch|ERR_/i), "?seed=7");
  await askAi(page);
  await page.getByText("The AI's network did not load").waitFor();
  assert.equal(await isUnpacked(page), false);

  site.statuses[NETWORK] = 503;
  site.files[NETWORK] = "Busy";
  const before = fetches();
  await eventually(() => fetches() > before);
  Object.assign(site, { files: {}, statuses: {} });
  await page.getByText("The AI's network did not load").waitFor({ state: "hidden" });
  await isCached(page);

  site.isUp = false;
  await page.reload();
  await started(page);
  await askAi(page);
  await eventually(() => press(page, "c").then(() => isUnpacked(page)));
});

test("a lost WebGL context offers a reload, which no advice covers, and loses nothing", async (t) => {
  const page = await open(await visitor(t), "?seed=7");
  await page.evaluate(() => {
    navigator.storage.persist = () => new Promise((answer) => (globalThis.answer = answer));
  });
  await press(page, "Enter Right");
  await eventually(() =>
    press(page, "Shift").then(() => page.evaluate(() => "answer" in globalThis)),
  );
  await page.evaluate(() =>
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext(),
  );
  const reload = page.getByRole("button", { name: "Reload" });
  await reload.waitFor();
  await page.evaluate(() => globalThis.answer(false));
  assert.ok(await reload.isVisible());
  await reload.click();
  await started(page);
  await eventually(async () => (await status(page)).moves === 1);
});

test("a link opens at an address with a doubled slash", async (t) => {
  const { code } = desktop("share", join(root, "puzzles/open-country/1-2-elbow-room.toml"));
  const page = await (await visitor(t)).newPage();
  await page.goto(`${origin.replace("/games", "//games")}#${code}`);
  await titled(page, "Elbow Room");
});

test("a clipboard that refuses gets the link shown in a dialog", async (t) => {
  const page = await open(await visitor(t), "");
  await page.evaluate(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))),
  );
  // An open dialog holds up the key's release, so it is dismissed while the press is still under way.
  const shown = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog.dismiss();
    return dialog.defaultValue();
  });
  await press(page, `${TO_EDITOR} Escape Down Down`);
  await page.keyboard.press("Enter", { delay: 200 });
  assert.match(await shown, /#PW1-/);
});
