// Serves one whole version of the game from a cache, so that it starts with no network.

/** `web/build` fills in these two. Each file has its integrity hash, or an empty one. */
const VERSION = "";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One site may hold the game in several folders. */
const PREFIX = `powerwalk ${scope} `;
const CACHE = PREFIX + VERSION;
/** It is cached only once it has been asked for. */
const NETWORK = "2048-network.bin";

worker.addEventListener("install", (event) => {
  // With the hashes, a site that is half way through an upload fails the install as a whole.
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const dropOthers = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  };
  event.waitUntil(dropOthers());
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.startsWith(scope) && (address.slice(scope.length) || "index.html");
  if (name && (name in FILES || name === NETWORK)) event.respondWith(answer(name));
});

/** @param {string} name */
async function answer(name) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(name);
  // A response that was once redirected may not answer a navigation, but a copy of it may.
  if (cached) return new Response(cached.body, cached);
  const response = await fetch(name);
  if (response.ok && name === NETWORK) cache.put(name, response.clone()).catch(() => {});
  return response;
}
