// The 2048 AI's network. It is as large as the game, so it is fetched only for a player who asks the AI.
// The page keeps it for offline play, as on a first visit no service worker sees the request.

import { hideBar, showBar } from "./bar.js";

const NAME = "2048-network.bin";
/** `web/build` fills this in. With it, a host's error page can never pass for the network. */
const INTEGRITY = "";
const CACHE = `powerwalk-network ${new URL(".", location.href)}`;
const KEY = `${NAME}?${encodeURIComponent(INTEGRITY)}`;
/** The waits before the tries that follow a failure. After those, each request is one more try. */
const RETRIES_MS = [2000, 8000, 30_000];

let hasBegun = false;
let retries = 0;
/** The timer of the next try. There is one at most, so a player's own tries do not use the waits up. */
let timer = 0;

/** @param {(bytes: Uint8Array) => void} deliver Called once, when the network is here. */
export async function fetchNetwork(deliver) {
  if (hasBegun) return;
  hasBegun = true;
  try {
    deliver(new Uint8Array(await (await load()).arrayBuffer()));
    hideBar("network");
  } catch {
    hasBegun = false;
    const retry = () => fetchNetwork(deliver);
    // The bar comes at the first failure, and again once the page has stopped trying by itself.
    const isSpent = retries === RETRIES_MS.length;
    if (retries === 0 || isSpent)
      showBar(
        "network",
        "The AI's network did not load, so it plays more weakly.",
        "Try again",
        retry,
      );
    if (isSpent || timer) return;
    timer = setTimeout(() => {
      timer = 0;
      retry();
    }, RETRIES_MS[retries++]);
  }
}

async function load() {
  // A frame or a private window may have no caches, and then fetches it at each visit.
  const cache = await Promise.resolve()
    .then(() => caches.open(CACHE))
    .catch(() => null);
  const kept = await cache?.match(KEY);
  if (kept) return kept;
  const response = await fetch(NAME, { integrity: INTEGRITY, cache: "no-cache" });
  for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
  await cache?.put(KEY, response.clone()).catch(() => {});
  return response;
}
