// Shows the pixels that the game has painted.

import { element } from "./page.js";

/** @type {CanvasRenderingContext2D | null} */
let context = null;
let isIntact = false;

/** @param {HTMLCanvasElement} canvas */
function adopt(canvas) {
  context = canvas.getContext("2d", { alpha: false });
  element("#cover", HTMLElement).hidden = true;

  const followTitle = () => {
    document.title = canvas.getAttribute("alt") ?? "Snake";
  };
  new MutationObserver(followTitle).observe(canvas, { attributeFilter: ["alt"] });
  followTitle();

  // A phone may take the picture away from a page in the background. The game draws on a focus.
  canvas.addEventListener("contextrestored", () => {
    isIntact = false;
    canvas.dispatchEvent(new FocusEvent("focus"));
  });

  // In a frame, the focus is not ours to take from the page around it.
  const focus = () => canvas.focus({ preventScroll: true });
  if (window === top || document.hasFocus()) queueMicrotask(focus);
  addEventListener("focus", focus);
  element("#by-hand", HTMLElement).addEventListener("close", focus);
}

/**
 * @param {number} width
 * @param {number} height
 */
export function prepare(width, height) {
  const canvas = context?.canvas ?? element("canvas", HTMLCanvasElement);
  if (!context) adopt(canvas);

  const isSame = canvas.width === width && canvas.height === height;
  if (!isSame) Object.assign(canvas, { width, height });

  const wasIntact = isIntact && isSame;
  isIntact = true;
  return wasIntact;
}

/**
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} left
 * @param {number} top
 * @param {number} width
 */
export function put(rgba, left, top, width) {
  const bytes = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context?.putImageData(new ImageData(bytes, width), left, top);

  // What lies round a notch, and the browser's bars, take the colour of the theme.
  if (left === 0 && top === 0) {
    const color = `rgb(${bytes[0]}, ${bytes[1]}, ${bytes[2]})`;
    document.documentElement.style.background = color;
    element("meta[name=theme-color]", HTMLMetaElement).content = color;
  }
}
