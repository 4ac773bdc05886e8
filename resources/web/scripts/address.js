// The page's address: links in it, and the back button.
//
// To catch that button, the game stays one entry above the one at which it was opened. Each of its
// entries holds its depth.

import { element, onGesture } from "./page.js";

const depthHere = () => Number(history.state?.depth ?? 0);

let depth = depthHere();
let isHeld = false;
let isReturning = false;
/** @type {((code: string) => void) | undefined} */
let openLink;
let tellOfBack = () => {};
const dialog = element("#by-hand", HTMLDialogElement);

export const site = () => location.origin + location.pathname;

/** The code leaves the address, so that a reload goes on with the run and does not open it again. */
function takeLink() {
  const code = location.hash.slice(1);
  if (!openLink || !code) return;

  history.replaceState({ depth }, "", location.pathname + location.search);
  try {
    openLink(decodeURIComponent(code));
  } catch {
    openLink(code);
  }
}

/** @param {(code: string) => void} open */
export function onLink(open) {
  openLink = open;
  takeLink();
}

/** A frame shares its history with the page around it. Browsers skip what is added unprompted. */
export function climb() {
  const isPrompted = navigator.userActivation?.hasBeenActive ?? true;

  if ((isHeld || dialog.open) && depth === 0 && !isReturning && isPrompted && window === top) {
    depth = 1;
    history.pushState({ depth }, "");
  }
}

/** @param {boolean} isWanted */
export function holdBackButton(isWanted) {
  if (isHeld === isWanted) return;
  isHeld = isWanted;
  climb();
}

/** @param {() => void} tell */
export function onBack(tell) {
  tellOfBack = tell;
}

function goBack() {
  if (!isHeld && !dialog.open) return history.back();

  isReturning = true;
  history.forward();
  if (dialog.open) dialog.close();
  else tellOfBack();
}

addEventListener("popstate", () => {
  const [before, { title }] = [depth, document];
  // Each entry has a title of its own, and the browser is told only of a change.
  if (isReturning) [document.title, document.title] = ["", title];
  isReturning = false;
  depth = location.hash ? before + 1 : depthHere();

  if (location.hash) takeLink();
  else if (depth < before && window === top) goBack();
});
onGesture(climb);
