// Keeps a hosted app for use offline. The build puts VERSION and FILES before this.
// Classes are kept elsewhere, and nothing here touches them.

const scope = /** @type {any} */ (self);
const HOME = scope.registration.scope;
const OURS = `printables ${HOME} `; // Other folders of the same site have caches too.
const CACHE = OURS + scope.VERSION;
const PATIENCE_MS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  // A part's name is its hash, so an update fetches only those that have changed.
  const keep = async (/** @type {string} */ file) => {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  };
  await Promise.all(scope.FILES.map(keep));
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!scope.FILES.every((/** @type {string} */ file) => text.includes(file))) {
    throw new Error("The folder is being updated. The next visit tries again.");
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
  const fresh = fetch(request, { cache: "no-cache" });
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
