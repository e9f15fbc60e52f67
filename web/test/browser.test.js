// Plays the built game in Chromium. It needs `web/build` and `cargo build` first.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { frames, open, press, refuseWrites, started, titled, visitor } from "./harness.js";
import {
  desktop,
  dist,
  eventually,
  FIRST_ROOM,
  firstWin,
  folder,
  origin,
  root,
  site,
  status,
  stored,
  TO_EDITOR,
  TO_FIRST_ROOM,
} from "./site.js";

const OPEN_COUNTRY = "Down Enter Enter Down Enter";
const NETWORK = "2048-network.bin";

async function exported(page) {
  const download = page.waitForEvent("download");
  await press(page, "h Down Enter Enter Down Down Enter");
  const data = folder();
  desktop("import-save", await (await download).path(), "--data-dir", data);
  return desktop("status", "--data-dir", data);
}

test("it is under 2 MB gzipped, without the AI's network", () => {
  const names = readdirSync(dist).filter((name) => name !== NETWORK);
  const sizes = names.map((name) => gzipSync(readFileSync(join(dist, name))).length);
  assert.ok(sizes.reduce((a, b) => a + b) < 2_000_000);
});

test("the AI's network is fetched once, when the AI is asked, and then unpacked", async (t) => {
  const context = await visitor(t);
  const fetches = () => site.asked.filter((name) => name === NETWORK).length;
  const page = await open(context, "?seed=7");
  const megabytes = () => page.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20);
  await press(page, "Down Down Down Enter Enter Enter Left Down");
  await titled(page, "Classic 2048");
  const before = await megabytes();
  assert.equal(fetches(), 0);
  await press(page, "p Down Enter");
  await eventually(async () => (await megabytes()) >= before + 60);
  assert.equal(fetches(), 1);
});

test("a room is won, and after a reload at once the win is there and can be undone", async (t) => {
  const page = await open(await visitor(t), "?seed=7");
  await press(page, `Enter ${TO_FIRST_ROOM}`);
  await titled(page, "Two and Two");
  await press(page, FIRST_ROOM);
  await titled(page, "1 of ");
  await page.reload();
  await started(page);
  await titled(page, "1 of ");
  await press(page, "Enter Left");
  await eventually(async () => (await status(page)).position[0] === 0);
  await press(page, "Control+z");
  const there = firstWin("7");
  const here = await exported(page);
  assert.deepEqual([here.hash, here.points], [there.hash, there.points]);
});

test("a walk through Open Country ends on the desktop's hash", async (t) => {
  const walk = JSON.parse(readFileSync(join(root, "tests/data/walk.json")));
  const page = await open(await visitor(t), `?seed=${walk.seed}`);
  await press(page, `${OPEN_COUNTRY} ${[...walk.keys].join(" ")}`);
  assert.equal((await exported(page)).hash, walk.hash);
});

for (const world of ["open", "journey"]) {
  test(`a desktop's finished adventure is imported: ${world}`, async (t) => {
    const [data, file] = [folder(), join(folder(), "moved.sav")];
    const played = desktop("autoplay", "--all", "--world", world, "--data-dir", data);
    desktop("export-save", file, "--data-dir", data);
    const page = await open(await visitor(t), "");
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Down Enter Up Up Enter");
    await (await chooser).setFiles(file);
    await page.waitForTimeout(1000);
    await press(page, "Enter");
    await titled(page, `${played.rooms_solved} of ${played.rooms_solved}`);
    await eventually(async () => (await status(page)).hash === played.hash);
  });
}

test("a link opens its room, in a second tab too, where nothing can be overwritten", async (t) => {
  const context = await visitor(t);
  const { code } = desktop("share", join(root, "puzzles/open-country/1-2-elbow-room.toml"));
  const first = await open(context, `#${code.slice(0, 30)}%0A${code.slice(30)}`);
  await titled(first, "Elbow Room");
  await press(first, "h Enter Right");
  await eventually(async () => (await status(first)).moves === 1);

  assert.equal(first.url(), origin);

  const linked = await open(context, `#${code}`);
  await titled(linked, "Elbow Room");
  await linked.close();
  const second = await context.newPage();
  await second.goto(origin);
  await second.getByText("Powerwalk is open in another tab").waitFor();
  await press(second, "Enter Right Right");
  assert.equal((await status(second)).moves, 1);
  await first.close();
  await titled(second, "0 of ");
});

test("a link to a room with kin is previewed without moving, and then won", async (t) => {
  const { code } = desktop("share", join(root, "puzzles/rooms/mere-after-you.toml"));
  const page = await open(await visitor(t), `#${code}`);
  await titled(page, "After You");
  await page.keyboard.down("Space");
  await press(page, "Right Right Right Right");
  await page.keyboard.up("Space");
  await press(page, "Up Right Right Left Left Down Right Right Right Right");
  await eventually(async () => /= 10$/m.test(await stored(page, "solved.toml")));
});

test("a link in a second tab can bring the whole game there, with the first tab's last move", async (t) => {
  const context = await visitor(t);
  const { code } = desktop("share", join(root, "puzzles/open-country/1-2-elbow-room.toml"));
  const first = await open(context, "?seed=7");
  await press(first, "Enter Right Right");
  const second = await open(context, `#${code}`);
  await second.getByText("Play here instead").click();
  await first.getByText("has gone on in another tab").waitFor();
  await second.waitForURL(origin);
  await started(second);
  await press(second, "h Enter Right");
  await eventually(async () => (await status(second)).moves === 3);
});

test("a reload during a write that never ends loses nothing", async (t) => {
  const page = await open(await visitor(t), "?seed=7");
  await press(page, "Enter Right");
  await eventually(async () => (await status(page)).moves === 1);
  await page.evaluate(() => {
    const store = { put() {}, delete() {} };
    IDBDatabase.prototype.transaction = () => ({ store, commit() {}, done: new Promise(() => {}) });
  });
  await press(page, "Right Right");
  await page.reload();
  await started(page);
  await eventually(async () => (await status(page)).moves === 3);
  await eventually(() => page.evaluate(() => !localStorage.getItem("powerwalk-rescue")));
});

test("a full store shows a warning, keeps the old save, and recovers", async (t) => {
  const context = await visitor(t);
  const page = await open(context, "?seed=7");
  await press(page, "Enter Right");
  await eventually(async () => (await status(page)).moves === 1);
  const showsWarning = () =>
    page.evaluate(() => {
      wasm_exports.frame();
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(
        copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.filter((it) => it === 0xff5f7cf6).length > 2500;
    });
  assert.equal(await showsWarning(), false);
  await refuseWrites(page);
  await press(page, "Right");
  await eventually(showsWarning);
  assert.equal((await status(page)).moves, 1);
  await page.evaluate(() => globalThis.freeSpace());
  await eventually(async () => (await status(page)).moves === 2 && !(await showsWarning()));
});

test("on a phone, swipes move and buttons split, shift and undo", async (t) => {
  const context = await visitor(t, {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  });
  const page = await open(context, "?seed=7");
  const finger = await context.newCDPSession(page);
  const swipe = async (across) => {
    const touch = (type, x) =>
      finger.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    await touch("touchStart", 200);
    await touch("touchMove", 200 + across);
    await touch("touchEnd");
  };
  const tap = (x, y) => page.touchscreen.tap(x, y).then(() => frames(page));
  const is = (x, value) =>
    eventually(async () =>
      (({ position, value: found }) => position?.[0] === x && found === value)(await status(page)),
    );
  // The places of three buttons, which are on the bar once their moves have been used.
  const [SPLIT, SHIFT, UNDO] = [35, 88, 195].map((x) => [x, 744]);
  await press(page, "Enter q Right z f Right z");
  await swipe(80);
  await is(1, 2);
  await tap(...SPLIT);
  await swipe(80);
  await is(2, 1);
  await tap(...UNDO);
  await is(1, 2);
  await tap(...SHIFT);
  await swipe(80);
  await is(3, 2);
});

test("a gamepad that is plugged in later plays classic and versus", async (t) => {
  const page = await open(await visitor(t), "?seed=7");
  const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
  const push = async (...buttons) => {
    for (const button of buttons.flatMap((it) => [it, -1])) {
      await page.evaluate((button) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        navigator.getGamepads = () => [null, { axes: [0, 0], buttons }];
      }, button);
      await frames(page);
    }
  };
  await push(DOWN, DOWN, DOWN, A, A, A, LEFT, RIGHT, DOWN, B);
  await titled(page, "Classic 2048");
  await eventually(async () => (await stored(page, "classic-4x4.sav")).length > 0);
  await push(START, UP, A, DOWN, DOWN, DOWN, A, DOWN, A, A);
  await titled(page, "Versus");
});

test("the editor's solver works, and its room and its link outlive the page", async (t) => {
  const page = await open(
    await visitor(t, { permissions: ["clipboard-read", "clipboard-write"] }),
    "",
  );
  await press(page, `${TO_EDITOR} Down Enter c Enter`);
  await page.waitForSelector("[type=text]:focus");
  await page.keyboard.type("Wall <b>");
  // A dead key is a composition, which ends in the accented letter.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "é" });
  await press(page, "Enter Escape Escape Down Enter");
  // A room is saved at once, and again when the solver has finished.
  await eventually(async () => (await stored(page, "rooms/room-1.toml")).includes("solution = "));
  const file = join(folder(), "room.toml");
  writeFileSync(file, await stored(page, "rooms/room-1.toml"));
  assert.equal(desktop("verify", file).failed, 0);
  await press(page, "Escape Down Down Down Enter");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()));
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(desktop("import", link).room, readFileSync(file, "utf8"));
  await page.goto(link);
  await titled(page, "Wall <b>é");
});
