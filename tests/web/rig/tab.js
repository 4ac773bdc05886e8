// A tab with the game in it. Tests go by its title, and wait for what they expect with no clock.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** Only a test that is going to fail waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** @param {string[]} names */
export function program(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  return path ?? assert.fail(`${names.join(" or ")} is not installed`);
}

/** An emulated scale alone would leave the canvas at 1. */
export function chromium(scale = 1) {
  const args = ["--disable-gpu", "--disable-component-update", `--force-device-scale-factor=${scale}`];
  args.push("--lang=en-US", "--accept-lang=en-US");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = program("google-chrome", "chromium");
  return puppeteer.launch({ executablePath, args, timeout: PATIENCE_MS });
}

/**
 * @template Value
 * @param {() => Promise<Value>} look
 * @param {(value: Value) => unknown} isRight
 */
export async function until(look, isRight = Boolean) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    const value = await look();
    if (isRight(value)) return value;
    assert(Date.now() < end, `${look} stayed ${JSON.stringify(value)?.slice(0, 300)}`);
  }
}

export class Tab {
  /** @type {string[]} Uncaught errors, and requests to other hosts. */
  faults = [];

  /**
   * @param {import("puppeteer-core").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => {
      const asked = request.url();
      if (/^http/.test(asked) && new URL(asked).host !== new URL(url).host) this.faults.push(asked);
    });
  }

  /** @param {import("./desktop.js").Stored} storage Put there before the game starts. */
  async open(storage = {}, suffix = "") {
    await this.page.goto(`${this.url}manifest.json`);
    await this.page.evaluate((all) => void Object.assign(localStorage, all), storage);
    await this.page.goto(this.url + suffix);
    await this.shows(/^Snake — (?!Opening)/);
    return this;
  }

  title = () => this.page.title();

  /** @param {RegExp} pattern */
  async shows(pattern) {
    return until(this.title, (title) => pattern.test(title));
  }

  /** @param {RegExp} pattern What a screen reader is told of the latest notice. */
  async says(pattern) {
    await until(
      () => this.page.$eval("#notices", (it) => it.textContent),
      (it) => pattern.test(it),
    );
  }

  /** What a screen reader is told of the screen. */
  speech = () => this.page.$eval("#speech", (it) => it.textContent ?? "");

  /** @param {RegExp} pattern */
  async speaks(pattern) {
    await until(this.speech, (speech) => pattern.test(speech));
  }

  /** @param {string} keys Such as `Control+c Escape`. */
  async press(keys) {
    for (const chord of keys.split(" ")) {
      const held = /** @type {import("puppeteer-core").KeyInput[]} */ (chord.replace("Space", " ").split("+"));
      for (const key of held) await this.page.keyboard.down(key);
      for (const key of held.reverse()) await this.page.keyboard.up(key);
    }
  }

  /**
   * The game pauses when a slow machine stalls it.
   * @param {RegExp} pattern
   */
  async playUntil(pattern, resume = () => this.press("Space")) {
    await until(
      async () => {
        const title = await this.title();
        if (/Ready|Paused/.test(title) && !pattern.test(title)) await resume();
        return title;
      },
      (title) => pattern.test(title),
    );
  }

  /**
   * For a moment after a crash, keys do nothing.
   * @param {string} keys
   * @param {() => Promise<unknown>} isDone
   */
  async pressUntil(keys, isDone) {
    await until(async () => {
      await this.press(keys);
      await sleep(300);
      return isDone();
    });
  }

  /** @returns {Promise<import("./desktop.js").Stored>} */
  storage = () => this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

  /** @param {string} ending */
  async keysEndingIn(ending) {
    return Object.keys(await this.storage()).filter((key) => key.endsWith(ending));
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async drop(name, content) {
    await this.page.evaluate(
      (name, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      name,
      [...Buffer.from(content)],
    );
  }

  /** @param {string} code */
  async follow(code) {
    await this.page.evaluate((code) => void (location.hash = code), code);
  }
}
