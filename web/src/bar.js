// A line over the game, with one button, for what only the page can do or say.

const bar = /** @type {HTMLElement} */ (document.querySelector("aside"));
const words = /** @type {HTMLElement} */ (bar.querySelector("span"));
const [action, close] = bar.querySelectorAll("button");

/** These wait for the player, so mere advice must not cover them, or take their button's place. */
const URGENT = ["halt", "tabs", "trouble", "file"];

/**
 * By topic, in the order in which they came. The latest is shown, and the others wait under it.
 * @type {Map<string, {text: string, label: string, act: () => void}>}
 */
const messages = new Map();

/** @type {(topic: string, text: string, label?: string, act?: () => void) => void} */
export function showBar(topic, text, label = "", act = () => {}) {
  messages.delete(topic);
  messages.set(topic, { text, label, act });
  draw();
}

/** @param {string} topic */
export function hideBar(topic) {
  messages.delete(topic);
  draw();
}

function draw() {
  const all = [...messages];
  const latest = all.filter(([topic]) => URGENT.includes(topic)).at(-1) ?? all.at(-1);
  bar.hidden = !latest;
  if (!latest) return;
  const [topic, { text, label, act }] = latest;
  words.textContent = text;
  action.textContent = label;
  action.hidden = !label;
  action.onclick = () => {
    canvas.focus();
    act();
  };
  close.onclick = () => {
    hideBar(topic);
    canvas.focus();
  };
}
