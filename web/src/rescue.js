// A page that is closing cannot wait for IndexedDB, but localStorage writes at once. So the last
// changes go there, and the next start finishes storing them.

const KEY = "powerwalk-rescue";
/** Browsers allow some five million letters. */
const MOST_BYTES = 2 << 20;

/** A file's bytes from `start` on, or none if it is gone. @typedef {{name: string, start: number, bytes?: Uint8Array}} Change */

/** Returns whether they were written. @param {Change[]} changes */
export function writeRescue(changes) {
  /** @param {Change} change */
  const encode = ({ bytes, ...rest }) => ({
    ...rest,
    text: bytes && btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join("")),
  });
  try {
    clearRescue();
    if (changes.reduce((sum, it) => sum + (it.bytes?.length ?? 0), 0) > MOST_BYTES) return false;
    localStorage.setItem(KEY, JSON.stringify(changes.map(encode)));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Change[]} */
export function readRescue() {
  /** @type {{name: string, start: number, text?: string}[]} */
  let changes = [];
  try {
    changes = JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    // Where localStorage cannot be read, no rescue was written either.
  }
  return changes.map(({ text, ...rest }) => ({
    ...rest,
    bytes: text === undefined ? text : Uint8Array.from(atob(text), (it) => it.charCodeAt(0)),
  }));
}

export function clearRescue() {
  localStorage.removeItem(KEY);
}
