// Registers the service worker, and changes to a new version only before the game has started.

import { showBar } from "./bar.js";

const SCRIPT = new URL("worker.js", location.href).href;
/** A worker that has not taken over by now must not keep the game from starting. */
const PATIENCE_MS = 3000;

/**
 * Resolves to whether the page is about to reload.
 * @param {boolean} isAlone Whether no other tab is playing.
 */
export async function keepOffline(isAlone) {
  try {
    const workers = navigator.serviceWorker;
    // The registration may be another's, whose scope is a folder above this one.
    const waiting = (await workers.getRegistration())?.waiting;
    const isOurs = waiting?.scriptURL === SCRIPT && workers.controller?.scriptURL === SCRIPT;
    if (isOurs && isAlone && (await takesOver(waiting))) {
      location.reload();
      return true;
    }
    workers.register(SCRIPT).then(watchFirstInstall, () => {});
  } catch {
    // A frame or a private window may have no service workers, and then needs the network.
  }
  return false;
}

/** @type {(waiting: ServiceWorker) => Promise<boolean>} */
function takesOver(waiting) {
  return new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(() => resolve(false), PATIENCE_MS);
    waiting.postMessage("take over");
  });
}

/** An update that fails leaves the older version, which still works offline. @param {ServiceWorkerRegistration} [registration] */
function watchFirstInstall(registration) {
  const worker = registration?.active ? null : registration?.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !registration?.active)
      showBar(
        "offline",
        "Powerwalk could not be stored for offline play. It tries again at your next visit.",
      );
  });
}
