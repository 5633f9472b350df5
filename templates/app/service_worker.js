// Keeps a hosted app for use offline. The build puts VERSION and FILES before this.
// Classes are kept elsewhere, and nothing here touches them.

const scope = /** @type {any} */ (self);
const HOME = scope.registration.scope;
const OURS = `printables ${HOME} `; // Other folders of the same site have caches too.
const CACHE = OURS + scope.VERSION;
const PATIENCE_MS = 3000;
/** @type {RequestInit} */
const FRESH = { cache: "no-cache" };

/** A part's name holds its hash, so only one that is not here yet is fetched.
 * @param {Cache} cache @param {string} file */
async function keep(cache, file) {
  if (await cache.match(file)) return;
  const bytes = await ((await caches.match(file)) ?? (await fetch(file, FRESH))).arrayBuffer();
  // A school's filter, or a host that lacks the part, may answer with a page of its own.
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  if (!file.includes(digest.getBigUint64(0).toString(16).padStart(16, "0"))) {
    throw new Error(`${file} did not arrive whole.`);
  }
  await cache.put(file, new Response(bytes));
}

/** If this fails, the cache keeps what has arrived, and offline.js tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  const parts = scope.FILES.map((/** @type {string} */ file) => keep(cache, file));
  await Promise.allSettled(parts); // One failure must not cut the others short.
  await Promise.all(parts);
  const page = await fetch("index.html", FRESH);
  const text = await page.text();
  if (!scope.FILES.every((/** @type {string} */ file) => text.includes(file))) {
    throw new Error("The folder is being updated. It is tried again later.");
  }
  await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await scope.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** The host's page if it answers soon, so that an update arrives on the next visit. */
async function newestPage(/** @type {Request} */ request) {
  const fresh = fetch(request, FRESH);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await caches.match(HOME, { cacheName: CACHE })) ?? fresh;
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0].replace(HOME, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(file)) {
    event.respondWith(newestPage(request));
  } else if (scope.FILES.includes(file)) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
};
