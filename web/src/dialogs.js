// What needs the browser's own interface.

import { hideBar, showBar } from "./bar.js";

/** Far more than a page could play with. */
const LARGEST_SAVE = 512 << 20;

/** @param {string} code */
export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

/** @type {(text: string, onCopied: () => void) => void} */
export function copyText(text, onCopied) {
  const showIt = () => prompt("The clipboard is out of reach. Copy it from here:", text);
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(onCopied, showIt);
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(bytes: Uint8Array) => void} then */
export function pickFile(then) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("[type=file]"));
  input.value = "";
  input.onchange = async () => {
    hideBar("file");
    const file = input.files?.[0];
    // Its start is enough for the game to refuse one that is too large.
    if (file)
      then(
        new Uint8Array(
          await file.slice(0, file.size > LARGEST_SAVE ? 64 : file.size).arrayBuffer(),
        ),
      );
  };
  try {
    // Safari ignores a click that is not within a gesture. This only needs a recent one, and says
    // if it has none, as after a gamepad's button.
    input.showPicker();
  } catch {
    showBar("file", "Which file?", "Choose a file", () => input.click());
  }
}

/** @type {(isOn: boolean, onWindowed: () => void) => void} */
export function setFullScreen(isOn, onWindowed) {
  document.onfullscreenchange = () => document.fullscreenElement || onWindowed();
  if (isOn)
    Promise.resolve()
      .then(() => document.documentElement.requestFullscreen())
      .catch(onWindowed);
  else if (document.fullscreenElement) document.exitFullscreen();
}
