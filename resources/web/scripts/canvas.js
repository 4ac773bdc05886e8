// Shows the pixels that the game has painted.
//
// Without a GPU, Chromium copies every 2D canvas of a page for each frame. So the picture is cut
// into tiles that are given a bitmap when they change, and the toolkit's canvas only takes input.

import { element } from "./page.js";

class Tile {
  canvas = document.createElement("canvas");
  #shown = this.canvas.getContext("bitmaprenderer", { alpha: false });
  #draft;

  /** @param {{left: number, top: number, width: number, height: number}} place */
  constructor(place) {
    this.#draft = new OffscreenCanvas(place.width, place.height).getContext("2d", { alpha: false });
    Object.assign(this.canvas, { width: place.width, height: place.height });

    for (const [name, pixels] of Object.entries(place)) {
      this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    }
    element("#picture", HTMLElement).append(this.canvas);
  }

  /**
   * WebKit sends all of an `ImageData` to another process, so this one holds no more than the tile.
   * @param {Uint8Array<ArrayBuffer>} rgba
   */
  show(rgba) {
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    this.#draft?.putImageData(new ImageData(pixels, this.#draft.canvas.width), 0, 0);
    this.#shown?.transferFromImageBitmap(this.#draft?.canvas.transferToImageBitmap() ?? null);
  }
}

/** @type {Map<string, Tile>} */
const tiles = new Map();
/** The size and scale for which they were made. */
let layout = "";
let isLost = false;

function adoptInput() {
  const canvas = element("main > canvas", HTMLCanvasElement);
  element("#cover", HTMLElement).hidden = true;

  const followTitle = () => {
    document.title = canvas.getAttribute("alt") ?? "Snake";
  };
  new MutationObserver(followTitle).observe(canvas, { attributeFilter: ["alt"] });
  followTitle();

  // In a frame, the focus is not ours to take from the page around it.
  const focus = () => canvas.focus({ preventScroll: true });
  if (window === top || document.hasFocus()) queueMicrotask(focus);
  addEventListener("focus", focus);
  element("#by-hand", HTMLElement).addEventListener("close", focus);

  // A phone may take the bitmaps away from a page in the background. The game draws on a focus.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    isLost = true;
    canvas.dispatchEvent(new FocusEvent("focus"));
  });
}

/** @type {(width: number, height: number) => boolean} */
export function isKept(width, height) {
  const [last, wasLost] = [layout, isLost];
  [layout, isLost] = [`${width} ${height} ${devicePixelRatio}`, false];

  if (!last) adoptInput();
  return layout === last && !wasLost;
}

/** @param {Uint8Array} rgba */
export function clear(rgba) {
  tiles.clear();
  element("#picture", HTMLElement).replaceChildren();
  colorPage(rgba);
}

/** @type {(left: number, top: number, width: number, rgba: Uint8Array<ArrayBuffer>) => void} */
export function show(left, top, width, rgba) {
  const key = `${left} ${top}`;
  const tile = tiles.get(key) ?? new Tile({ left, top, width, height: rgba.length / 4 / width });
  tiles.set(key, tile);
  tile.show(rgba);
  if (left === 0 && top === 0) colorPage(rgba);
}

/**
 * What no tile covers, what lies round a notch, and the browser's bars take the colour of the theme.
 * @param {Uint8Array} rgba
 */
function colorPage([red, green, blue]) {
  const color = `rgb(${red}, ${green}, ${blue})`;
  if (document.documentElement.style.backgroundColor === color) return;
  document.documentElement.style.backgroundColor = color;
  element("meta[name=theme-color]", HTMLMetaElement).content = color;
}
