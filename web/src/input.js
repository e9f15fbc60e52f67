// Keys, the mouse and gamepads, where miniquad's own listeners fall short.

import { showBar } from "./bar.js";

const BROWSER_KEYS = /^F(5|11|12)$/;
/** What an American keyboard types in the places that are not named for it. @type {Record<string, string>} */
const SIGNS = {
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Backslash: "\\",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "<",
};
/** The numbers that miniquad's Rust knows these by, and its gl.js does not. @type {Record<string, number>} */
const NUMBERS = { Quote: 39, Slash: 47, IntlBackslash: 162, MetaLeft: 343, MetaRight: 347 };
/** Pixels, lines and pages to a notch of a wheel, and what the game counts a notch as. */
const DELTAS_A_NOTCH = [100, 3, 1];
const NOTCH = 120;

/** The browser composes dead keys and the like only in a real field. */
const field = /** @type {HTMLInputElement} */ (document.querySelector("[type=text]"));
let isTyping = false;
/** Pairs of letters: a key's American one, and what it types here. */
let labels = "";

export function takeLabels() {
  const taken = labels;
  labels = "";
  return taken;
}

/** @param {boolean} isOn */
export function setTyping(isOn) {
  isTyping = isOn;
  // A phone is asked for its text in a dialog, and should not raise its keyboard as well.
  (isOn && !matchMedia("(pointer: coarse)").matches ? field : canvas).focus();
}

export function listenToKeys() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => wasm_exports.key_up(numberOf(event.code), modifiers(event)));
  field.addEventListener("input", (event) => event.isComposing || typeField());
  field.addEventListener("compositionend", typeField);
  // Only Chromium tells the whole layout. Elsewhere each key is learnt when it is first pressed.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((typed, code) => noteLabel(code, typed)),
    () => {},
  );
}

export function listenToMouse() {
  // With this, a button that is released outside the window is reported.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    event.stopPropagation();
    const notches = event.deltaY / DELTAS_A_NOTCH[event.deltaMode];
    wasm_exports.mouse_wheel(0, Math.round(-NOTCH * notches));
  };
  addEventListener("wheel", onWheel, { capture: true, passive: false });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isLetter = [...event.key].length === 1;
  if (isLetter && !event.shiftKey && !event.altKey) noteLabel(event.code, event.key);
  if (event.isComposing || BROWSER_KEYS.test(event.key)) return;
  if (event.target instanceof HTMLButtonElement || (isChord && !isOurChord(event))) return;
  if (isTyping && !isChord && (isLetter || event.key === "Dead" || event.key === "Process")) {
    field.focus();
  } else {
    event.preventDefault();
    if (isLetter && !isChord) type(event.key);
  }
  wasm_exports.key_down(numberOf(event.code), modifiers(event), event.repeat);
}

/** The browser keeps every other chord with Ctrl or Cmd. @param {KeyboardEvent} event */
function isOurChord({ key, code }) {
  const name = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  return /^(z|y|Arrow\w+|Control|Meta|Shift)$/i.test(name);
}

function typeField() {
  type(field.value);
  field.value = "";
}

/** @param {string} text */
function type(text) {
  for (const letter of text) wasm_exports.key_press(letter.codePointAt(0) ?? 0);
}

/** @type {(code: string, typed: string) => void} */
function noteLabel(code, typed) {
  const american = SIGNS[code] ?? code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
  if (american && [...typed].length === 1) labels += american + typed;
}

/** @param {string} code */
function numberOf(code) {
  return NUMBERS[code] ?? into_sapp_keycode(code) ?? 0;
}

/** @param {KeyboardEvent} event */
function modifiers({ shiftKey, ctrlKey, altKey, metaKey }) {
  return Number(shiftKey) | (Number(ctrlKey) << 1) | (Number(altKey) << 2) | (Number(metaKey) << 3);
}

/** @type {Map<number, string>} */
const lastStates = new Map();
let arePadsBarred = false;

function connectedPads() {
  try {
    return arePadsBarred ? [] : (navigator.getGamepads?.() ?? []);
  } catch {
    arePadsBarred = true;
    showBar(
      "gamepads",
      "Gamepads will not work here, as this site's permissions policy bars them.",
    );
    return [];
  }
}

/**
 * Reports each pad that has changed: its number, its stick and its sixteen buttons. One that was
 * unplugged is at rest.
 * @param {(state: Uint8Array) => void} report
 */
export function pollPads(report) {
  const pads = connectedPads();
  for (const index of new Set([...pads.keys(), ...lastStates.keys()])) {
    // In tenths, so that a stick's jitter does not keep the game awake.
    const stick = [0, 1].map(
      (axis) => 127 + 12.7 * Math.round(10 * (pads[index]?.axes[axis] ?? 0)),
    );
    const buttons = Array.from({ length: 16 }, (_, button) =>
      Number(pads[index]?.buttons[button]?.pressed ?? false),
    );
    const state = Uint8Array.of(index, ...stick, ...buttons);
    if (lastStates.get(index) !== state.join()) report(state);
    lastStates.set(index, state.join());
  }
}
