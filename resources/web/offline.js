// The service worker. It keeps one whole version of the site, for when there is no connection.
//
// All of a version but its page lies in a folder named after its content, so a page can never be
// given the files of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
// Other sites on this host have caches too.
const PREFIX = `iced-snake ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
/** A connection that takes longer than this for the page is as good as none. */
const PATIENCE_MS = 3000;

async function keep() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }

  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match("./", { cacheName: CACHE });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer && answer.status < 400 ? answer : (kept ?? fresh);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const name = path.slice(new URL(worker.registration.scope).pathname.length);

  if (event.request.mode === "navigate" && ["", "index.html"].includes(name)) {
    event.respondWith(newestPage(event.request));
  } else if (FILES.includes(name)) {
    event.respondWith(keptFile(event.request));
  }
});
