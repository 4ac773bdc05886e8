// Text and files on their way into and out of the page.

import { climb } from "./address.js";
import { element, words } from "./page.js";

/** No file of the game's is larger. A little more is read, so that its reader can say so. */
const MOST_BYTES = 128 * 2 ** 20 + 1;

let isTouched = false;
addEventListener("pointerdown", ({ pointerType }) => (isTouched = pointerType !== "mouse"), { capture: true });
addEventListener("keydown", () => (isTouched = false), { capture: true });

/**
 * A finger gets the share sheet. Resolves to whether the text went to the clipboard.
 * @param {string} text
 */
export async function share(text) {
  try {
    if (isTouched) return await navigator.share({ text }).then(() => false);
  } catch (error) {
    // The player has closed the sheet. Otherwise there is none, or none for this page.
    if (error instanceof DOMException && error.name === "AbortError") return false;
  }

  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = element("#by-hand textarea", HTMLTextAreaElement);
    field.value = text;
    field.setAttribute("aria-label", words("page-text-to-copy"));
    element("#by-hand p", HTMLElement).textContent = words("page-copy-by-hand");
    element("#by-hand button", HTMLElement).textContent = words("page-done");
    element("#by-hand", HTMLDialogElement).showModal();
    climb();
    field.select();
    return false;
  }
}

/** @type {string | undefined} What the latest key has pasted. */
let pasted;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (pasted = undefined), { capture: true });
}
addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text")));

export async function paste() {
  // The `paste` event comes after the key.
  await new Promise((resolve) => setTimeout(resolve));

  try {
    return pasted ?? (await navigator.clipboard.readText());
  } catch {
    return prompt(words("page-paste-by-hand"));
  }
}

/** @param {File} file */
async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}

/** @param {(name: string, bytes: Uint8Array) => void} open */
export function onDrop(open) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file.name, await bytesOf(file));
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} accept
 * @returns {Promise<{name: string, bytes: Uint8Array} | undefined>}
 */
export function pick(accept) {
  // Safari may collect an input that is not in the document, even while its picker is open.
  const input = Object.assign(document.createElement("input"), { type: "file", accept, id: "picker", hidden: true });
  document.querySelector("#picker")?.remove();
  document.body.append(input);

  return new Promise((resolve) => {
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      const bytes = file && (await bytesOf(file).catch(() => undefined));
      resolve(file && bytes && { name: file.name, bytes });
    });
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}

/**
 * @param {string} encoding
 * @param {Uint8Array} bytes
 * @param {boolean} fatal Whether bytes that make no sense give nothing at all.
 */
export function decode(encoding, bytes, fatal) {
  try {
    return new TextDecoder(encoding, { fatal, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
