// Only one tab may write the saves. It holds a lock, and gives that up when another asks.

const NAME = "powerwalk";
/** A page that is reloading holds the lock for a moment longer. */
const PATIENCE_MS = 1000;
/** A tab that has not answered by now is suspended. It saved everything when it was hidden. */
const SILENCE_MS = 2000;

const channel = new BroadcastChannel(NAME);
let waiting = new AbortController();

/**
 * Resolves to a function that releases the lock, or to null if another tab has it. The browser
 * releases it however the page ends.
 * @param {() => void} onLost Called if another tab takes the lock without waiting for it.
 * @returns {Promise<(() => void) | null>}
 */
export function takeLock(onLost) {
  if (!navigator.locks) throw new Error("saving needs a page that is served over https");
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const keep = () =>
      new Promise((release) => {
        isHeld = true;
        resolve(() => release(null));
      });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    navigator.locks.request(NAME, { signal }, keep).catch((error) => {
      if (isHeld) onLost();
      else if (signal.aborted) resolve(null);
      else reject(error);
    });
  });
}

/**
 * It replaces any earlier wait, as two reloads would cut each other short.
 * @param {() => void} then Called when no tab has the lock.
 */
export function whenFreed(then) {
  waiting.abort();
  waiting = new AbortController();
  navigator.locks.request(NAME, { signal: waiting.signal }, then).catch(() => {});
}

/** @param {() => Promise<boolean>} handOver Resolves to whether this tab has let the game go. */
export function whenAsked(handOver) {
  channel.onmessage = async ({ data }) => {
    if (data !== "hand over") return;
    channel.postMessage("heard");
    if (!(await handOver())) channel.postMessage("unsaved");
  };
}

/**
 * Asks the other tab for the game, and starts afresh once that has saved it.
 * @param {() => void} onUnsaved Called if it cannot, and so keeps the game.
 */
export function takeOver(onUnsaved) {
  const silence = setTimeout(seize, SILENCE_MS);
  channel.onmessage = ({ data }) => {
    if (data === "heard") clearTimeout(silence);
    if (data === "unsaved") onUnsaved();
  };
  channel.postMessage("hand over");
  whenFreed(() => location.reload());
}

/** Takes the game whatever the other tab does. */
export function seize() {
  waiting.abort();
  navigator.locks.request(NAME, { steal: true }, () => location.reload());
}
