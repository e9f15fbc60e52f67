// How long the game holds the page in any one frame while each kind of search runs.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { open, press, titled, visitor } from "./harness.js";
import { desktop, root, scratch } from "./site.js";

const LONGEST_MS = 50;
const EDIT_LINKED = "Down Down Down Down Enter Down Enter";

function link(text) {
  const file = join(mkdtempSync(join(scratch, "room-")), "room.toml");
  writeFileSync(file, text);
  return `#${desktop("share", file).code}`;
}

const summit = link(
  readFileSync(join(root, "puzzles/open-country/8-6-the-summit.toml"), "utf8").replace(
    /^(solution|best_known).*/gm,
    "",
  ),
);
const cell = (x, y) =>
  ({ "0,0": "@2", "255,255": "P" })[`${x},${y}`] ??
  ["2", "#", "4", "-2", "!8"][(x * 7 + y * y * 13) % 61] ??
  ".";
const rows = Array.from({ length: 256 }, (_, y) =>
  Array.from({ length: 256 }, (_, x) => cell(x, y)).join(" "),
);
const huge = link(`exit_value = 64\ngrid = """\n${rows.join("\n")}\n"""`);
/** Its hostile makes the solver's tours as dear as they get. */
const floor = link(`exit_value = 64\ngrid = """
. # . . . 8 . .
@2 # . . !8 . 2 .
. . . 4 . . 4 .
8 2 . # . # 2 .
. 16 # . . 32 . 16
. # . # P . . .
"""`);

/** Goes on with an adventure that the bot has played with these flags. */
async function played(page, ...flags) {
  const data = mkdtempSync(join(scratch, "data-"));
  desktop("autoplay", ...flags, "--data-dir", data);
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Down Enter Up Up Enter");
  await (await chooser).setFiles(join(data, "adventure-1.sav"));
  await page.waitForTimeout(1000);
  await press(page, "Enter");
}

async function wildRooms(page) {
  await played(page, "--world", "open", "--seed", "2", "--rooms", "50");
  await titled(page, "48 of 48");
}

async function wholeJourney(page) {
  await played(page, "--seed", "2", "--all");
  await titled(page, " of ");
  // Zoomed out, each landmark comes into view.
  await press(page, "- - - - -");
}

/** Travels up the list of lands, from the hunts where the bot ends, and looks at the map. */
async function tour(page) {
  for (let district = 0; district < 8; district += 1) {
    await press(page, "g Up Enter Enter");
    await page.waitForTimeout(900);
  }
  await press(page, "m - -");
}

async function walks(page) {
  for (let click = 0; click < 12; click += 1) {
    await page.mouse.click(30 + ((click * 290) % 600), 110 + ((click * 170) % 330));
    await page.waitForTimeout(700);
  }
}

/** Each has the title that it must end on, a page, what gets ready, and what is measured. */
const scenes = {
  "a hint in the summit room": ["The Summit", summit, "c", "Down Down Enter"],
  "the editor on the summit room": ["Room editor", summit, `Escape ${EDIT_LINKED}`, "e"],
  "a hint in a 256×256 room": ["Untitled", huge, "c", "Down Enter"],
  "the editor on a 256×256 room": ["Room editor", huge, `Escape Down ${EDIT_LINKED}`, "Enter"],
  "the editor on an open floor": ["Room editor", floor, `Escape ${EDIT_LINKED}`, "Enter"],
  "the AI on 4×4": ["Classic", "", "Down Down Down Enter Enter Enter", "p Down Enter"],
  "the AI on 20×20": [
    "Classic",
    "",
    "Down Down Down Enter Enter Down Down Left Up Up Enter",
    "p Down Enter",
  ],
  "making wild rooms, hostiles and clicked walks": ["wild rooms", "", wildRooms, walks],
  "the Journey's lands and its map": [" of ", "", wholeJourney, tour],
};

for (const [name, [title, rest, ...steps]] of Object.entries(scenes)) {
  test(name, async (t) => {
    const page = await open(await visitor(t), rest);
    const [prepare, search] = steps.map(
      (step) => () => (typeof step === "string" ? press(page, step) : step(page)),
    );
    await prepare();
    await page.evaluate(() => {
      const { frame } = wasm_exports;
      globalThis.times = [];
      const timed = () => globalThis.times.push(-performance.now() + (frame(), performance.now()));
      globalThis.wasm_exports = { ...wasm_exports, frame: timed };
    });
    await search();
    await page.waitForTimeout(20_000);
    const times = await page.evaluate(() => globalThis.times);
    const figures = `${await page.title()}: ${times.length} frames, the longest ${Math.max(...times).toFixed(0)} ms`;
    t.diagnostic(figures);
    await titled(page, title);
    assert.ok(Math.max(...times) <= LONGEST_MS, figures);
  });
}
