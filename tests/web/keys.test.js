// The page round the game, on a desktop.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { desktop, easyGame, homeOf, stored } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { until } from "./rig/tab.js";

const test = await suite();

test("keys work at once, and a run that they steer verifies on the desktop", async ({ tab }) => {
  await tab.open();
  await tab.shows(/^Snake — Classic — Ready/);
  await tab.press("ArrowUp");
  await tab.playUntil(/Game over/);

  const [key] = await until(
    () => tab.keysEndingIn(".replay"),
    (keys) => keys.length,
  );
  const file = join(homeOf(await tab.storage()), "..", key);
  assert.match(desktop(["verify", file]), /^Verified/);
  assert.match(JSON.parse(await readFile(file, "utf8")).turns[1], /^1U/);
});

test("the browser keeps its own keys, and the game's scroll nothing", async ({ tab }) => {
  await tab.open();

  const cancelled = await tab.page.evaluate(() => {
    const plain = ["F5", "F12", "ArrowDown", " "].map((key) => ({ key, ctrlKey: false }));
    const chords = ["r", "l", "+", "q", "v", "s"].map((key) => ({ key, ctrlKey: true }));
    const isCancelled = (/** @type {KeyboardEventInit} */ press) =>
      !document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { ...press, cancelable: true }));
    return [...plain, ...chords].filter(isCancelled).map(({ key }) => key);
  });
  assert.deepEqual(cancelled, ["ArrowDown", " ", "s"]);
});

test("in a frame, keys work after one click", async ({ tab, site }) => {
  await tab.page.goto(new URL("/frame.html", site.url).href);
  const frame = await tab.page.waitForFrame(site.url);
  tab.title = () => frame.title();
  await tab.shows(/Ready/);

  await tab.page.mouse.click(250, 330);
  await tab.press("ArrowDown");
  await tab.playUntil(/Game over/);
  await tab.pressUntil("Escape", async () => !/Game over/.test(await tab.title()));
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("the back button pauses, closes a screen, and only then leaves", async ({ tab }) => {
  const back = async () => {
    await until(() => tab.page.evaluate(() => history.state?.depth));
    await tab.page.evaluate(() => history.back());
  };
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing — Score 1/);

  await back();
  const paused = await tab.shows(/Paused/);
  await tab.press("Escape");
  await tab.shows(/Menu/);
  await back();
  assert.equal(await tab.shows(/Paused/), paused);

  await back();
  await until(
    async () => tab.page.url(),
    (url) => url.endsWith("manifest.json"),
  );
  await tab.page.goto(tab.url);
  await tab.shows(/Paused — Score 1/);
});

test("the back button closes the details, and pauses while Alt is held", async ({ tab }) => {
  const back = async () => {
    await until(() => tab.page.evaluate(() => history.state?.depth));
    await tab.page.evaluate(() => history.back());
  };
  await tab.open(easyGame({ ms: 300 }));
  await tab.playUntil(/Playing/);
  await tab.page.keyboard.down("Alt");
  await back();
  await tab.shows(/Paused/);
  await tab.page.keyboard.up("Alt");

  // The title that the browser has for its entry is the one that its tab shows.
  const session = await tab.page.createCDPSession();
  await until(
    () => session.send("Page.getNavigationHistory"),
    ({ currentIndex, entries }) => currentIndex === entries.length - 1 && /Paused/.test(entries[currentIndex].title),
  );

  await tab.playUntil(/Game over/);
  await tab.pressUntil("v", async () => /Replay/.test(await tab.title()));
  await tab.press("Escape");
  await tab.speaks(/Game over[^]*Again/);
  await tab.press("Equal");
  await tab.speaks(/Game over(?![^]*Again)[^]*Details/);
  await back();
  await tab.speaks(/Game over[^]*Again/);
});

test("sound has a new context after the page has been hidden", async ({ tab, newTab }) => {
  await tab.page.evaluateOnNewDocument(() => {
    const resume = AudioContext.prototype.resume;
    const seen = new Set();
    AudioContext.prototype.resume = function () {
      sessionStorage.contexts = seen.add(this).size;
      return resume.call(this);
    };
  });
  const contexts = () => tab.page.evaluate(() => Number(sessionStorage.contexts));
  await tab.open();
  await tab.pressUntil("Escape", contexts);

  await (await newTab()).page.bringToFront();
  await until(() => tab.page.evaluate(() => document.hidden));
  await tab.page.bringToFront();
  await tab.pressUntil("Escape", async () => (await contexts()) === 2);
});

test("unmuting overrides an iPhone's silent switch, and playing does not", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => Reflect.set(navigator, "audioSession", { type: "auto" }));
  const type = () => tab.page.evaluate(() => Reflect.get(navigator, "audioSession").type);
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);
  assert.equal(await type(), "auto");
  await tab.pressUntil("m m", async () => (await type()) === "playback");
});

test("a hidden tab pauses and saves", async ({ tab, newTab }) => {
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing — Score 1/);

  await (await newTab()).page.bringToFront();
  await tab.shows(/Paused — Score 1/);
  assert.equal((await tab.keysEndingIn(".run")).length, 1);
});

test("sound starts with the first gesture, and comes back after an interruption", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      const peak = this.buffer?.getChannelData(0).reduce((most, it) => Math.max(most, it)) ?? 0;
      if (peak > 0.001 && this.context.state === "running") {
        this.onended = async () => {
          await /** @type {AudioContext} */ (this.context).suspend();
          sessionStorage.heard = Number(sessionStorage.heard ?? 0) + 1;
        };
      }
      start.call(this, when);
    };
  });
  await tab.open();

  const count = () => tab.page.evaluate(() => Number(sessionStorage.heard ?? 0));
  await tab.pressUntil("Escape", count);
  const first = await count();
  await tab.pressUntil("Escape", async () => (await count()) > first);
});

test("the daily is that of the player's own date", async ({ tab }) => {
  const state = JSON.stringify({ format: "iced-snake state", version: 2, choice: "daily" });

  // It is on another day than UTC.
  const timeZone = new Date().getUTCHours() < 10 ? "Pacific/Pago_Pago" : "Pacific/Kiritimati";
  const today = () => new Date().toLocaleDateString("sv", { timeZone });
  const before = today();
  await tab.page.emulateTimezone(timeZone);
  await tab.open(stored({ "state.json": state }));
  assert.match(await tab.title(), new RegExp(`${before}|${today()}`));
});

test("a day's link opens that daily", async ({ tab }) => {
  await tab.open({}, "#daily-2026-12-28");
  await tab.shows(/Daily — Ready .* 2026-12-28/);
});

test("at rest it asks for no frame", async ({ tab }) => {
  await tab.open();

  // A page that drew without end would never have thirty frames to itself.
  await until(
    () =>
      tab.page.evaluate(async () => {
        const request = requestAnimationFrame;
        let asked = 0;
        window.requestAnimationFrame = (callback) => (asked++, request(callback));
        for (let frame = 0; frame < 30; frame++) await new Promise((resolve) => request(resolve));
        window.requestAnimationFrame = request;
        return asked;
      }),
    (asked) => asked === 0,
  );
});
