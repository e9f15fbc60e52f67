// Keys and gamepads.

/** With Ctrl or Cmd, only these are the game's. The browser keeps every other chord. */
const CHORDS = /^(z|y|Arrow\w+)$/i;
const BROWSER_KEYS = /^F(5|11|12)$/;

/** In place of miniquad's, which never reports Cmd and tells what a key typed too late. */
export function listenToKeys() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  addEventListener("keydown", (event) => {
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isModifier = event.key === "Control" || event.key === "Meta";
    if (BROWSER_KEYS.test(event.key) || (isChord && !isModifier && !CHORDS.test(event.key))) return;
    event.preventDefault();
    const letters = [...event.key];
    if (letters.length === 1 && !isChord) wasm_exports.key_press(event.key.codePointAt(0) ?? 0);
    // A chord types nothing, so it goes by its letter.
    const code = isChord && letters.length === 1 ? `Key${event.key.toUpperCase()}` : event.code;
    down.set(event.code, into_sapp_keycode(code) ?? 0);
    wasm_exports.key_down(down.get(event.code) ?? 0, modifiers(event), event.repeat);
  });
  addEventListener("keyup", (event) =>
    wasm_exports.key_up(down.get(event.code) ?? 0, modifiers(event)),
  );
}

/** What each key was last reported as. @type {Map<string, number>} */
const down = new Map();

/** @param {KeyboardEvent} event */
function modifiers({ shiftKey, ctrlKey, altKey, metaKey }) {
  return Number(shiftKey) | (Number(ctrlKey) << 1) | (Number(altKey) << 2) | (Number(metaKey) << 3);
}

/** @type {Map<number, string>} */
const lastStates = new Map();

/**
 * Reports each pad that has changed: its number, its stick and its sixteen buttons. One that was
 * unplugged is at rest.
 * @param {(state: Uint8Array) => void} report
 */
export function pollPads(report) {
  const pads = navigator.getGamepads?.() ?? [];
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
