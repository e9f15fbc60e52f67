// Starts the game, and answers its requests. `src/ui/hosts/browser` is the other half of this.

import { hideBar, showBar } from "./bar.js";
import { copyText, download, linkTo, pickFile, setFullScreen } from "./dialogs.js";
import { Files, reason } from "./files.js";
import { listenToKeys, listenToMouse, pollPads, setTyping, takeLabels } from "./input.js";
import { keepSaves } from "./lasting.js";
import { fetchNetwork } from "./network.js";
import { keepOffline } from "./offline.js";
import { openSpeaker } from "./speaker.js";
import { seize, takeLock, takeOver, whenAsked, whenFreed } from "./tabs.js";

/** @typedef {string | Uint8Array | null | void} Answer */

const notice = /** @type {HTMLElement} */ (document.querySelector("p"));
const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** @type {[string, string | Uint8Array][]} */
const events = [];
/** @type {"loading" | "running" | "resting" | "halted"} */
let state = "loading";

function wake() {
  if (state === "resting") state = "running";
}

/** @type {(kind: string, body?: string | Uint8Array | null) => void} */
function send(kind, body = "") {
  if (body !== null) events.push([kind, body]);
  wake();
}

/** @param {string} why */
function halt(why) {
  // The first cause is the real one.
  if (state === "halted") return;
  state = "halted";
  notice.textContent = why;
  notice.hidden = false;
  canvas.style.opacity = "0.1";
}

/** For a stop that nothing but a reload can end. @param {string} why */
function fail(why) {
  // A second tab that cannot start has a better button already.
  if (state !== "halted" && !(isSecondTab && state === "loading"))
    showBar("halt", "The game has stopped.", "Reload", () => location.reload());
  halt(why);
}

/** The code leaves the address, so that a reload does not open its room again. */
function takeLink() {
  const [address, code] = [location.href.split("#")[0], location.hash.slice(1) || null];
  // A second tab keeps it, for when the whole game moves there.
  if (code && !isSecondTab) history.replaceState(null, "", address);
  return code;
}

function exportAdventure() {
  send("export");
  // A tab that has lost the game may still hold what it could not store.
  if (state === "halted") wasm_exports.frame();
}

let hadTrouble = false;
let hasAskedToKeep = false;
let onSettled = () => {};

function onStorageNews() {
  wake();
  if (files.trouble && !hadTrouble)
    showBar(
      "trouble",
      `Nothing is being saved: ${files.trouble}.`,
      "Export my adventure",
      exportAdventure,
    );
  if (!files.trouble) hideBar("trouble");
  hadTrouble = files.trouble !== null;
  if (files.holdsWork && !files.trouble && !hasAskedToKeep) {
    hasAskedToKeep = true;
    // A new adventure is stored at once, and its first screen has enough to say already.
    nextPress().then(() => keepSaves(exportAdventure));
  }
  if (files.isSettled || files.trouble) onSettled();
}

function nextPress() {
  return new Promise((done) =>
    ["keydown", "pointerup"].forEach((type) =>
      addEventListener(type, done, { once: true, capture: true }),
    ),
  );
}

function offerTakeOver() {
  const onUnsaved = () =>
    showBar(
      "tabs",
      "The other tab has progress that it cannot store. Export it there first.",
      "Play here without it",
      seize,
    );
  showBar("tabs", "Your saves are open in another tab.", "Play here instead", () =>
    takeOver(onUnsaved),
  );
}

function loseGame() {
  files.stopWriting();
  isSecondTab = true;
  halt("Powerwalk has gone on in another tab.");
  hideBar("lasting");
  offerTakeOver();
}

/** Resolves to false if that would lose something. */
async function handOver() {
  if (isSecondTab) return true;
  saveNow();
  while (!files.isSettled && !files.trouble)
    await new Promise((resolve) => (onSettled = () => resolve(null)));
  // With a full store, the rescue carries the last changes to the other tab.
  if (!saveNow()) return false;
  hideBar("trouble");
  loseGame();
  releaseLock?.();
  return true;
}

const files = new Files(onStorageNews);
/** @type {(() => void) | null} */
let releaseLock = null;
let isSecondTab = false;
try {
  releaseLock = await takeLock(loseGame);
  isSecondTab = !releaseLock;

  await files.load(!isSecondTab);
} catch (error) {
  files.trouble = reason(error);
  onStorageNews();
}
if (releaseLock) whenAsked(handOver);
if (isSecondTab) {
  offerTakeOver();
  whenFreed(() => state === "halted" && location.reload());
}

/** @type {Record<string, (subject: string, number: number, bytes: Uint8Array) => Answer>} */
const requests = {
  length: (name) => files.read(name)?.length.toString(),
  "last changed": (name) => {
    const time = files.lastChanged(name);
    return time ? String(time - 60_000 * new Date(time).getTimezoneOffset()) : null;
  },
  read: (name, most) => files.read(name)?.subarray(0, most),
  write: (name, start, bytes) => files.write(name, start, bytes),
  rename: (from, _, to) => (files.rename(from, decoder.decode(to)) ? "" : null),
  remove: (name) => files.remove(name),
  list: (folder) => files.list(folder).join("\n"),
  trouble: () => files.trouble,
  unsettled: () => (files.isSettled ? null : ""),
  "second tab": () => (isSecondTab ? "" : null),
  event: () => events[0]?.[0],
  "event body": () => events.shift()?.[1],
  link: takeLink,
  labels: takeLabels,
  typing: (isOn) => setTyping(Boolean(isOn)),
  seed: () => new URLSearchParams(location.search).get("seed"),
  title: (title) => void (document.title = title),
  rest: () => void (state = "resting"),
  halt: fail,
  copy: (code) => copyText(linkTo(code), () => send("copied")),
  "copy text": (text) => copyText(text, () => send("copied")),
  download: (name, _, bytes) => download(name, bytes),
  pick: (kind) => pickFile((bytes) => send(kind, bytes)),
  "fetch network": () => void fetchNetwork((bytes) => send("network", bytes)),
  // A dialog stops the page, so it waits until the frame is over.
  paste: () => void setTimeout(() => send("paste", prompt("Paste a room code or link"))),
  prompt: (name, _, bytes) => {
    const text = decoder.decode(bytes);
    setTimeout(() => send("answer", prompt(name, text)));
  },
};

/** @type {Uint8Array | null | void} */
let answer = null;
/** @type {(start: number, length: number) => Uint8Array} */
const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);

miniquad_add_plugin({
  name: "powerwalk",
  version: 1,
  register_plugin: ({ env }) =>
    Object.assign(env, {
      /** @param {number[]} args */
      powerwalk_ask(...args) {
        const [request, subject] = [0, 2].map((at) =>
          decoder.decode(memory(args[at], args[at + 1])),
        );
        const given = requests[request](subject, args[4], memory(args[5], args[6]));
        answer = typeof given === "string" ? encoder.encode(given) : given;
        return answer ? answer.length : -1;
      },
      /** @param {number} into */
      powerwalk_take_answer: (into) => answer && memory(into, answer.length).set(answer),
      /** @param {number} isOn */
      sapp_set_fullscreen: (isOn) => setFullScreen(Boolean(isOn), () => send("windowed")),
    }),
});

function begin() {
  state = "running";
  notice.hidden = true;
  canvas.focus();
  listenToKeys();
  listenToMouse();
  openSpeaker();
  if (matchMedia("(pointer: coarse)").matches) send("touch");
}

// In place of miniquad's loop, which would draw a paused game over and over.
globalThis.animation = () => {
  if (state === "loading") begin();
  pollPads((pad) => send("pad", pad));
  if (state === "running") wasm_exports.frame();
  requestAnimationFrame(animation);
};

// A hidden page gets no more frames, and may be closed at any moment. Returns whether all is safe.
function saveNow() {
  if (state === "running" || state === "resting") {
    send("hidden");
    wasm_exports.frame();
  }
  return files.rescue();
}

const stirrings =
  "keydown keyup mousedown mouseup mousemove wheel input compositionend touchstart touchmove touchend resize focus blur";
for (const kind of stirrings.split(" ")) addEventListener(kind, wake, { capture: true });
document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : wake()));
addEventListener("pagehide", saveNow);
addEventListener("beforeunload", (event) => {
  if (!saveNow()) event.preventDefault();
});
// A game that is not running cannot open the link, so it stays in the address for a fresh start.
addEventListener("hashchange", () =>
  isSecondTab || state === "halted" ? location.reload() : send("link", takeLink()),
);
addEventListener("paste", (event) => send("paste", event.clipboardData?.getData("text") ?? null), {
  capture: true,
});
canvas.addEventListener("webglcontextlost", () => {
  saveNow();
  fail("The browser took the graphics away. Reload the page to go on.");
});

/** In place of miniquad's loader, which needs the right MIME type and keeps its errors to itself. */
async function start() {
  const response = await fetch("powerwalk.wasm");
  if (!response.ok) throw new Error(`powerwalk.wasm could not be fetched (${response.status})`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // gl.js stops the page with an alert about depth textures, which some WebKits lack and the game
  // does not use.
  globalThis.alert = console.warn;
  register_plugins(plugins);
  add_missing_functions_stabs(module);
  const { exports } = await WebAssembly.instantiate(module, importObject);
  Object.assign(globalThis, { wasm_exports: exports, wasm_memory: exports.memory });
  init_plugins(plugins);
  if (state === "loading") wasm_exports.main();
}

if (!document.createElement("canvas").getContext("webgl"))
  halt("Powerwalk needs WebGL, which this browser has turned off.");
else if (!(await keepOffline(!isSecondTab)))
  await start().catch((error) => fail(`Powerwalk did not load: ${error.message ?? error}.`));
