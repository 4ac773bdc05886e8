// The page around the game's canvas.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

/** The toolkit makes it, once the game has started. */
export const canvas = () => document.querySelector("main > canvas");

export const languages = () => [...navigator.languages];

/** @param {string} tag */
export function declareLanguage(tag) {
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/** @type {Record<string, Record<string, string>>} */
const WORDS = JSON.parse(element("#words", HTMLScriptElement).text);

/** @param {string} name Of a message in `resources/languages`. */
export const words = (name) => WORDS[document.documentElement.lang]?.[name] ?? WORDS.en?.[name] ?? name;

/** @param {string} name */
export function showMessage(name) {
  element("#message", HTMLElement).textContent = words(name);
  element("#progress", HTMLElement).hidden = true;
  element("#cover", HTMLElement).hidden = false;
}

/** @param {unknown} report */
export function reportFailure(report) {
  console.error(report);
  showMessage(canvas() ? "page-stopped" : "page-not-started");
}

/** @param {string} text */
export function announce(text) {
  element("#notices", HTMLElement).textContent = text;
}

/** @param {string} text A line for each sentence. It is said when it differs from the last. */
export function speak(text) {
  const region = element("#speech", HTMLElement);
  if (region.textContent !== text) region.textContent = text;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = () => reducedMotion.matches;

export const isApple = () => /Mac OS X/.test(navigator.userAgent);

/** Only Safari has this property, and only there does a home screen have storage of its own. */
export const hasStorageApart = () => Reflect.get(navigator, "standalone") === true;

export const isTouchFirst = () => matchMedia("(pointer: coarse)").matches;

/**
 * @param {string} label
 * @param {string} current
 */
export const askForText = (label, current) => prompt(label, current) ?? undefined;

export const hasFullScreen = () => Boolean(document.fullscreenEnabled);
export const isFullScreen = () => Boolean(document.fullscreenElement);

export function toggleFullScreen() {
  if (!hasFullScreen()) return;
  const root = document.documentElement;
  (isFullScreen() ? document.exitFullscreen() : root.requestFullscreen()).catch(console.info);
}

/**
 * Runs `action` on each event with which a browser lets a page do more.
 * @param {() => void} action
 */
export function onGesture(action) {
  for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(type, action, { capture: true, passive: true });
  }
}

// The game pauses and saves when it loses the focus, which a phone may not say that it has.
const leave = () => canvas()?.dispatchEvent(new FocusEvent("blur"));
document.addEventListener("visibilitychange", () => document.hidden && leave());
addEventListener("pagehide", leave);
