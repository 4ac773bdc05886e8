// The service worker. It keeps a whole version of the site, and starts the game from that.
//
// A page names its version and its files. All but the page and the manifest lie in a folder named
// after their content, so a page can never be given the files of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on this host have caches too.
const PREFIX = `iced-snake ${worker.registration.scope} `;
/** A new version that takes longer than this to arrive waits for the next visit. */
const PATIENCE_MS = 3000;

/** The newest first. */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** @param {RequestInfo} request */
async function kept(request) {
  for (const cacheName of await ourCaches()) {
    const answer = await caches.match(request, { cacheName, ignoreVary: true });
    if (answer) return answer;
  }
  return undefined;
}

/** Keeps the site as it now is, unless that is kept already. Its page goes in last, once it is whole. */
async function keepNewest() {
  const page = await fetch("./", { cache: "no-cache", redirect: "manual" });
  if (page.type === "opaqueredirect") return { page };

  const [, version, files] = (await page.clone().text()).match(/name="files" content="(\S+) ([^"]+)"/) ?? [];
  if (!page.ok || !files) throw new Error("the page names no files");

  const cache = await caches.open(PREFIX + version);
  if (!(await cache.match("./"))) {
    await cache.addAll(files.split(" "));
    await cache.put("./", page.clone());
  }
  return { page, cacheName: PREFIX + version };
}

/** @param {string} cacheName */
async function dropAllBut(cacheName) {
  await Promise.all((await ourCaches()).filter((name) => name !== cacheName).map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function newestWholePage(event) {
  const keeping = keepNewest().catch(() => undefined);
  event.waitUntil(keeping);

  const old = await kept("./");
  if (!old) return fetch(event.request);

  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const newest = await Promise.race([keeping, late]);
  if (newest?.cacheName) await dropAllBut(newest.cacheName);
  return newest?.page ?? old;
}

worker.addEventListener("install", (event) => event.waitUntil(keepNewest().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const name = path.slice(new URL(worker.registration.scope).pathname.length);

  if (event.request.mode === "navigate" && ["", "index.html"].includes(name)) {
    event.respondWith(newestWholePage(event));
  } else if (event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(kept(event.request).then((answer) => answer ?? fetch(event.request)));
  }
});
