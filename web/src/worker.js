// Serves one whole version of the game from a cache, so that it starts with no network.

/** `web/build` fills in these three. */
const VERSION = "";
/** What the game needs, each file with its integrity hash or an empty one. @type {Record<string, string>} */
const FILES = {};
/** The same for icons and licences. The game starts without them, and a host may leave one out. @type {Record<string, string>} */
const EXTRAS = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One site may hold the game in several folders. */
const PREFIX = `powerwalk ${scope} `;
const CACHE = PREFIX + VERSION;

/** @type {Promise<void> | null} */
let refilling = null;

worker.addEventListener("install", (event) => event.waitUntil(fill()));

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
  if (name && (name in FILES || name in EXTRAS)) event.respondWith(answer(name, event));
});

async function fill() {
  const cache = await caches.open(CACHE);
  /** @param {Record<string, string>} files */
  const requests = (files) =>
    Object.entries(files).map(
      ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
    );
  // With the hashes, a site that is half way through an upload fails as a whole.
  await cache.addAll(requests(FILES));
  await Promise.allSettled(requests(EXTRAS).map((request) => cache.add(request)));
}

/** @type {(name: string, event: FetchEvent) => Promise<Response>} */
async function answer(name, event) {
  let response = await caches.match(name, { cacheName: CACHE });
  if (!response && name in FILES) {
    // Something has wiped the cache. If the site has moved on, this fails, and its new worker takes over.
    refilling ??= fill()
      .catch(() => {})
      .finally(() => (refilling = null));
    event.waitUntil(refilling);
  }
  response ??= await fetch(name);
  // A response that was once redirected may not answer a navigation, but a copy of it may.
  return new Response(response.body, response);
}
