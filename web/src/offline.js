// Registers the service worker, and changes to a new version only before the game has started.

/**
 * Resolves to whether the page is about to reload.
 * @param {boolean} isAlone Whether no other tab is playing.
 */
export async function keepOffline(isAlone) {
  try {
    const workers = navigator.serviceWorker;
    const waiting = (await workers.getRegistration())?.waiting;
    if (waiting && workers.controller && isAlone) {
      workers.oncontrollerchange = () => location.reload();
      waiting.postMessage("take over");
      return true;
    }
    workers.register("worker.js").catch(() => {});
  } catch {
    // A frame or a private window may have no service workers, and then needs the network.
  }
  return false;
}
