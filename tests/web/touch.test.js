// On a phone.

import assert from "node:assert/strict";
import { easyGame } from "./rig/desktop.js";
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
    tab.page.$$eval("#picture canvas", (tiles) => {
      const across = tiles.filter((it) => it.offsetTop === 0).reduce((sum, it) => sum + it.width, 0);
      const down = tiles.filter((it) => it.offsetLeft === 0).reduce((sum, it) => sum + it.height, 0);
      return `${across}x${down}`;
    });
  await tab.open();
  await until(pixels, (it) => it === "1170x2532");

  await tab.page.setViewport({ ...PHONE, width: 844, height: 390 });
  await until(pixels, (it) => it === "2532x1170");

  const session = await tab.page.createCDPSession();
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, bottom: 20 } });
  await until(pixels, (it) => it === "2400x1110");
});
