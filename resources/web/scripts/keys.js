// Keeps the browser's own shortcuts from the toolkit, which would cancel them all.

/**
 * The Latin letter of a key, by its place if the layout has none.
 * @param {KeyboardEvent} event
 */
function letter({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  // The toolkit learns that these are held from their own events.
  if (["Alt", "Control", "Meta", "Shift"].includes(event.key)) return true;
  if (event.getModifierState("AltGraph")) return true;
  if (event.ctrlKey || event.metaKey) {
    const letters = event.shiftKey ? ["z"] : ["a", "c", "s", "v", "y", "z"];
    return letters.includes(letter(event));
  }
  return !event.altKey && !/^(F\d+|Browser\w+)$/.test(event.key);
}

/** @param {KeyboardEvent} event */
function sort(event) {
  if (!isForGame(event)) {
    event.stopPropagation();
  } else if ((event.ctrlKey || event.metaKey) && letter(event) === "v") {
    // Both need it: the browser then hands over the clipboard without asking for permission.
    event.preventDefault = () => {};
  }
}

addEventListener("keydown", sort, { capture: true });
addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
