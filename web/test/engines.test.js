// The essentials, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { firefox, webkit } from "./engines.js";
import {
  desktop,
  eventually,
  FIRST_ROOM,
  firstWin,
  folder,
  origin,
  root,
  status,
  statusOf,
  TO_FIRST_ROOM,
} from "./site.js";

for (const launch of [firefox, webkit]) {
  test(`${launch.name}: win a room, reload, export, import and open a link`, async (t) => {
    const page = await launch(t);
    const started = () => eventually(() => page.evaluate(() => document.querySelector("p").hidden));
    const titled = (words) =>
      eventually(async () => (await page.evaluate(() => document.title)).includes(words));
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.press(key);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    };

    await page.goto(`${origin}?seed=7`);
    await started();
    await press(`Enter ${TO_FIRST_ROOM}`);
    await titled("Two and Two");
    await press(FIRST_ROOM);
    await titled("1 of ");
    await page.reload();
    await started();
    await titled("1 of ");

    // Where a download goes is the browser's affair, so the file is taken from its link.
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        globalThis.exported = fetch(this.href).then((response) => response.arrayBuffer());
      };
    });
    await press("Down Enter Enter Down Down Enter");
    const bytes = await page.evaluate(async () => [...new Uint8Array(await globalThis.exported)]);
    const there = firstWin("7");
    assert.equal(statusOf(Buffer.from(bytes)).hash, there.hash);

    const data = folder();
    const played = desktop(
      "autoplay",
      "--world",
      "open",
      "--seed",
      "3",
      "--rooms",
      "5",
      "--data-dir",
      data,
    );
    await press("Escape Up Up Enter");
    await page.upload(join(data, "adventure-1.sav"));
    await new Promise((done) => setTimeout(done, 2000));
    await press("Up Enter Down Enter");
    await titled("5 of 48");
    await eventually(async () => (await status(page)).hash === played.hash);

    const { code } = desktop("share", join(root, "puzzles/open-country/1-2-elbow-room.toml"));
    await page.goto(`${origin}#${code}`);
    await titled("Elbow Room");
  });
}
