// Shows the pixels that the game has painted.
//
// Without a GPU, Chromium copies every 2D canvas of a page for each frame. So the picture is cut
// into tiles that are given a bitmap when they change, and the toolkit's canvas only takes input.

import { element } from "./page.js";

/** In the screen's pixels. */
const TILE = 256;

class Tile {
  canvas = document.createElement("canvas");
  #shown = this.canvas.getContext("bitmaprenderer", { alpha: false });
  #draft;

  /** @param {{left: number, top: number, width: number, height: number}} place */
  constructor(place) {
    this.place = place;
    this.#draft = new OffscreenCanvas(place.width, place.height).getContext("2d", { alpha: false });
    Object.assign(this.canvas, { width: place.width, height: place.height });

    for (const [name, pixels] of Object.entries(place)) {
      this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    }
  }

  /** @param {ImageData} picture */
  show(picture) {
    const { left, top, width, height } = this.place;
    this.#draft?.putImageData(picture, -left, -top, left, top, width, height);
    this.#shown?.transferFromImageBitmap(this.#draft?.canvas.transferToImageBitmap() ?? null);
  }
}

/** @type {Set<Tile>} */
const changed = new Set();
/** @type {Tile[]} */
let tiles = [];
/** The size and scale for which they were made. */
let layout = "";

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
    tiles.forEach((tile) => changed.add(tile));
    canvas.dispatchEvent(new FocusEvent("focus"));
  });
}

/**
 * @param {number} width
 * @param {number} height
 */
export function prepare(width, height) {
  const wanted = `${width} ${height} ${devicePixelRatio}`;
  if (layout === wanted) return true;

  if (!layout) adoptInput();
  [layout, tiles] = [wanted, []];
  changed.clear();

  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      tiles.push(new Tile({ left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) }));
    }
  }
  element("#picture", HTMLElement).replaceChildren(...tiles.map((tile) => tile.canvas));
  return false;
}

/** @type {(left: number, top: number, right: number, bottom: number) => void} */
export function mark(left, top, right, bottom) {
  for (const tile of tiles) {
    const { left: x, top: y } = tile.place;
    if (x < right && y < bottom && x + TILE > left && y + TILE > top) changed.add(tile);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} width
 */
export function show(rgba, width) {
  const picture = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), width);
  changed.forEach((tile) => tile.show(picture));

  // What lies round a notch, and the browser's bars, take the colour of the theme.
  if (changed.has(tiles[0])) {
    const color = `rgb(${rgba[0]}, ${rgba[1]}, ${rgba[2]})`;
    document.documentElement.style.background = color;
    element("meta[name=theme-color]", HTMLMetaElement).content = color;
  }
  changed.clear();
}
