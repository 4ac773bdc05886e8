// On a phone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { easyGame, ROOT } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { until } from "./rig/tab.js";

const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const [X, Y] = [PHONE.width / 2, PHONE.height / 2];
const test = await suite(PHONE);

test("a tap starts a run, swipes steer it, and the page stays still", async ({ tab }) => {
  const { touchscreen } = tab.page;
  const tap = () => touchscreen.tap(X, Y);
  const swipe = async (across = 0, down = 0) => {
    await touchscreen.touchStart(X, Y);
    for (const part of [0.3, 0.6, 1]) await touchscreen.touchMove(X + across * part, Y + down * part);
    await touchscreen.touchEnd();
  };
  const turns = async () => {
    const saves = Object.entries(await tab.storage()).filter(([key]) => key.endsWith(".run"));
    return String(saves.map(([, value]) => JSON.parse(value.split("\n")[1]).run.turns[1]));
  };

  await tab.open(easyGame({ ms: 300, twists: ["wrap", "peaceful"] }));
  await tab.playUntil(/Playing/, tap);

  await until(
    async () => {
      await tab.playUntil(/Playing/);
      await swipe(0, 150);
      await swipe(-150, 0);
      return turns();
    },
    (taken) => /D\d+L/.test(taken),
  );

  await tap();
  await tap();
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
});

test("the picture fills the safe area with the screen's own pixels, either way up", async ({ tab }) => {
  const pixels = () =>
    tab.page.$eval("#picture", (picture) => {
      const tiles = [...picture.querySelectorAll("canvas")];
      const isSharp = tiles.every((it) => Math.abs(it.getBoundingClientRect().width * 3 - it.width) < 0.1);
      const right = Math.max(...tiles.map((it) => it.getBoundingClientRect().right));
      const { x, width, height } = picture.getBoundingClientRect();

      // Some of the picture lies near its right edge, and none beyond.
      return isSharp && right > x + 0.85 * width && right < x + width + 0.1 && `${3 * width}x${3 * height}`;
    });
  await tab.open();
  await until(pixels, (it) => it === "1170x2532");

  await tab.page.setViewport({ ...PHONE, width: 844, height: 390 });
  await until(pixels, (it) => it === "2532x1170");

  const session = await tab.page.createCDPSession();
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, bottom: 20 } });
  await until(pixels, (it) => it === "2400x1110");
});

test("turning the phone pauses", async ({ tab }) => {
  await tab.open(easyGame({ ms: 300, twists: ["wrap", "peaceful"] }));
  await tab.playUntil(/Playing/, () => tab.page.touchscreen.tap(X, Y));
  await tab.page.setViewport({ ...PHONE, width: 844, height: 390 });
  await tab.shows(/Paused/);
});

test("a tile is handed its own pixels alone, and a frame changes few tiles", async ({ tab }) => {
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing/, () => tab.page.touchscreen.tap(X, Y));

  const handed = await tab.page.evaluate(async () => {
    const { putImageData } = OffscreenCanvasRenderingContext2D.prototype;
    /** @type {{bytes: number, room: number}[]} */
    const calls = [];
    OffscreenCanvasRenderingContext2D.prototype.putImageData = function (/** @type {ImageData} */ picture, x = 0, y = 0) {
      calls.push({ bytes: picture.data.length, room: 4 * this.canvas.width * this.canvas.height });
      Reflect.apply(putImageData, this, [picture, x, y]);
    };
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    return calls;
  });
  assert(handed.length > 0 && handed.every(({ bytes, room }) => bytes === room && bytes <= 4 * 256 * 256));
  assert(handed.length < 30 * 8);
});

test("a finger gets the share sheet", async ({ tab, site }) => {
  await tab.page.evaluateOnNewDocument(() => {
    navigator.share = async (data) => void (sessionStorage.shared = data?.text);
  });
  await tab.open();
  await tab.press("Escape");
  await tab.shows(/Menu/);

  // The editor is the first of the menu's tools, and Copy is the last of its buttons.
  const shared = () => tab.page.evaluate(() => sessionStorage.shared);
  await tab.press("ArrowRight ArrowRight ArrowDown ArrowDown Space");
  await tab.shows(/Editor/);
  await until(async () => {
    await tab.page.touchscreen.tap(PHONE.width - 35, PHONE.height - 30);
    return shared();
  });
  assert((await shared()).includes(`${site.url}#icedsnake1m`));
});

test("on an iPhone's home screen it says that it starts empty, and takes a backup", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => Reflect.set(navigator, "standalone", true));
  await tab.open();
  await tab.says(/starts empty/);

  const [picker] = await Promise.all([tab.page.waitForFileChooser(), tab.page.touchscreen.tap(X, 85)]);
  assert(await tab.page.$("body > input[type=file]"));
  await picker.accept([join(ROOT, "tests/compat/3/backup.json")]);
  await tab.says(/Loaded/);
});
