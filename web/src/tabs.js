// Only one tab may write the saves. It holds a lock, and gives that up when another asks.

const NAME = "powerwalk";
/** A page that is reloading holds the lock for a moment longer. */
const PATIENCE_MS = 1000;

/**
 * Resolves to a function that releases the lock, or to null if another tab has it. The browser
 * releases it however the page ends.
 * @returns {Promise<(() => void) | null>}
 */
export function takeLock() {
  if (!navigator.locks) throw new Error("saving needs a page that is served over https");
  return new Promise((resolve, reject) => {
    const keep = () => new Promise((release) => resolve(() => release(null)));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    navigator.locks
      .request(NAME, { signal }, keep)
      .catch((error) => (signal.aborted ? resolve(null) : reject(error)));
  });
}

/** @param {() => void} then Called when no tab has the lock. */
export function whenFreed(then) {
  navigator.locks.request(NAME, then);
}

/** @param {() => void} then Called when another tab asks for the game. */
export function whenAsked(then) {
  new BroadcastChannel(NAME).onmessage = then;
}

/** Asks the other tab for the game, and starts afresh once that has saved it. */
export function takeOver() {
  new BroadcastChannel(NAME).postMessage("hand over");
  whenFreed(() => location.reload());
}
