// A line over the game, with one button, for what only the page can do or say.

const bar = /** @type {HTMLElement} */ (document.querySelector("aside"));
const words = /** @type {HTMLElement} */ (bar.querySelector("span"));
const [action, close] = bar.querySelectorAll("button");

/** @type {(text: string, label?: string, act?: () => void) => void} */
export function showBar(text, label = "", act = () => {}) {
  words.textContent = text;
  action.textContent = label;
  action.hidden = !label;
  action.onclick = () => {
    canvas.focus();
    act();
  };
  bar.hidden = false;
}

export function hideBar() {
  bar.hidden = true;
}

close.onclick = () => {
  hideBar();
  canvas.focus();
};
