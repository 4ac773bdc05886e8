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
  #isChanged = false;

  /** @param {{left: number, top: number, width: number, height: number}} place */
  constructor(place) {
    this.place = place;
    this.image = new ImageData(place.width, place.height);
    this.draft = new OffscreenCanvas(place.width, place.height).getContext("2d", { alpha: false });
    Object.assign(this.canvas, { width: place.width, height: place.height });

    for (const [name, pixels] of Object.entries(place)) {
      this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
    }
  }

  /**
   * Takes its part of a patch.
   * @param {Uint8Array} rgba
   * @param {number} left
   * @param {number} top
   * @param {number} width
   */
  put(rgba, left, top, width) {
    const { place, image } = this;
    const [from, to] = [Math.max(left, place.left), Math.min(left + width, place.left + place.width)];
    const bottom = Math.min(top + rgba.length / 4 / width, place.top + place.height);

    for (let y = Math.max(top, place.top); y < bottom && from < to; y++) {
      const row = (y - top) * width - left;
      image.data.set(rgba.subarray(4 * (row + from), 4 * (row + to)), 4 * ((y - place.top) * place.width + from - place.left));
      if (!this.#isChanged) queueMicrotask(() => this.show());
      this.#isChanged = true;
    }
  }

  show() {
    this.#isChanged = false;
    this.draft?.putImageData(this.image, 0, 0);
    this.#shown?.transferFromImageBitmap(this.draft?.canvas.transferToImageBitmap() ?? null);
  }
}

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

  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      tiles.push(new Tile({ left, top, width: Math.min(TILE, width - left), height: Math.min(TILE, height - top) }));
    }
  }
  element("#picture", HTMLElement).replaceChildren(...tiles.map((tile) => tile.canvas));
  return false;
}

/**
 * @param {Uint8Array<ArrayBuffer>} rgba
 * @param {number} left
 * @param {number} top
 * @param {number} width
 */
export function put(rgba, left, top, width) {
  for (const tile of tiles) tile.put(rgba, left, top, width);

  // What lies round a notch, and the browser's bars, take the colour of the theme.
  if (left === 0 && top === 0) {
    const color = `rgb(${rgba[0]}, ${rgba[1]}, ${rgba[2]})`;
    document.documentElement.style.background = color;
    element("meta[name=theme-color]", HTMLMetaElement).content = color;
  }
}

// A phone may take the bitmaps away from a page in the background.
document.addEventListener("visibilitychange", () => document.hidden || tiles.forEach((tile) => tile.show()));
