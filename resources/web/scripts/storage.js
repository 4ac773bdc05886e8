// Local storage, and the claims that tabs have on saved runs.

/** Blocked storage throws at a touch. To a reader it is empty, and a writer is told. */
function readable() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @param {string} key */
export const get = (key) => readable()?.getItem(key) ?? undefined;

/** @param {string} key */
export const remove = (key) => readable()?.removeItem(key);

/** @param {string} prefix */
export const keys = (prefix) => Object.keys(readable() ?? {}).filter((it) => it.startsWith(prefix));

let hasAskedToPersist = false;

/**
 * @param {string} key
 * @param {string} value
 */
export function set(key, value) {
  localStorage.setItem(key, value);

  // Firefox puts the question to the player, so it waits for the end of a run.
  if (!hasAskedToPersist && key.endsWith("/ledger.json")) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.info);
  }
}

/** @param {() => void} follow */
export function onOtherTabWrote(follow) {
  addEventListener("storage", ({ key }) => /^iced-snake\/(scores|state|settings)\.\w+$/.test(key ?? "") && follow());
}

// A Web Lock ends with its tab, however that ends. But it cannot be asked for on the spot, so each
// tab holds locks under names of its own, and looks at the others' when the player turns to it.
const TAB = ` ${Math.random()}`;
/** @type {Map<string, {release: () => void}>} */
const ours = new Map();
/** @type {Set<string>} */
let theirs = new Set();
let isGone = false;

export async function findClaims() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const names = (locks?.held ?? []).map(({ name }) => name ?? "");
  const others = names.filter((name) => !name.endsWith(TAB));
  theirs = new Set(others.map((name) => name.replace(/ [^ ]*$/, "")));
}

/** @param {string} key */
export function claim(key) {
  if (ours.has(key) || theirs.has(key)) return false;

  const held = { release() {} };
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => (held.release = resolve));
  ours.set(key, held);

  // Most are over before any other task could see them.
  queueMicrotask(() => {
    if (isGone || ours.get(key) !== held) return;
    navigator.locks?.request(key + TAB, () => released).catch(console.info);
  });
  return true;
}

/** @param {string} key */
export function release(key) {
  ours.get(key)?.release();
  ours.delete(key);
}

for (const type of ["focus", "visibilitychange", "storage"]) addEventListener(type, findClaims);

// A browser may put a page aside for its forward button, locks and all. By the time that it is
// shown again, another may have played its run on.
addEventListener("pagehide", () => {
  isGone = true;
  ours.forEach((held) => held.release());
});
addEventListener("pageshow", ({ persisted }) => persisted && readable() && location.reload());
