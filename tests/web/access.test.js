// A gamepad, a screen reader, and what the system asks for.

import assert from "node:assert/strict";
import { easyGame } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { until } from "./rig/tab.js";

/** @typedef {import("./rig/tab.js").Tab} Tab */

const test = await suite();
const [A, B, START, UP] = [0, 1, 9, 12];

/** @param {Tab} tab Its `gamepads` are then what the game sees, and `polls` counts how often it looks. */
async function standIn(tab) {
  await tab.page.evaluateOnNewDocument(() => {
    const page = Object.assign(window, { gamepads: [], polls: 0 });
    navigator.getGamepads = () => (page.polls++, JSON.parse(JSON.stringify(page.gamepads)));
  });
}

/** @param {Tab} tab */
const polls = (tab) => tab.page.evaluate(() => Reflect.get(window, "polls"));

/**
 * Sets the state of the one gamepad, and waits until the game has seen it.
 * @param {Tab} tab
 * @param {{button?: number, axes?: number[]} | null} state With none, it is unplugged.
 */
async function hold(tab, state) {
  const buttons = Array.from({ length: 17 }, (_, it) => ({ pressed: it === state?.button, value: +(it === state?.button) }));
  const gamepad = { id: "Stand-in", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0], ...state };
  const before = await tab.page.evaluate(
    (gamepads) => Object.assign(window, { gamepads }) && Reflect.get(window, "polls"),
    [state && gamepad],
  );
  await until(async () => (await polls(tab)) > before);
}

/** @type {(tab: Tab, button: number) => Promise<void>} */
const press = (tab, button) => hold(tab, { button }).then(() => hold(tab, {}));

test("a gamepad starts, steers and opens the menu, and unplugging it pauses", async ({ tab }) => {
  await standIn(tab);
  await tab.open(easyGame({ twists: ["wrap"], ms: 300 }));
  await hold(tab, {});
  await tab.playUntil(/Playing/, () => press(tab, A));

  await press(tab, UP);
  await hold(tab, { axes: [-0.75, -0.66, 0, 0] });
  const save = async () => Object.entries(await tab.storage()).find(([key]) => key.endsWith(".run"))?.[1];
  await until(save, (it) => /"1":"\d+U\d+L"/.test(it ?? ""));

  await hold(tab, null);
  await tab.shows(/Paused/);
  await hold(tab, {});
  await press(tab, B);
  await tab.shows(/Menu/);
  await press(tab, START);
  await tab.speaks(/Resume: A/);
});

test("with no gamepad, it looks for one about once a second", async ({ tab }) => {
  await standIn(tab);
  await tab.open();
  const [start, before] = [Date.now(), await polls(tab)];
  await until(async () => (await polls(tab)) >= before + 3);
  assert(Date.now() - start > 900);
});

test("a screen reader hears the card, the result and the focus, and nothing in play", async ({ tab }) => {
  await tab.open(easyGame({ ms: 300 }));
  await tab.speaks(/Ready[^]*Play: Space/);

  await tab.playUntil(/Playing/);
  assert.match(await tab.speech(), /^$|Paused/);
  await tab.playUntil(/Game over/);
  await tab.speaks(/Game over[^]*Again: Space/);

  await tab.press("Escape");
  await tab.speaks(/^Menu\nCustom/);
});

test("reduced motion follows the system until it is chosen", async ({ tab }) => {
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.open();
  await tab.press("Escape ArrowUp ArrowUp Space");
  await tab.pressUntil("ArrowUp", async () => /Reduced motion/.test(await tab.title()));
  await tab.shows(/Reduced motion: on/);

  await tab.press("Space");
  await tab.shows(/Reduced motion: off/);
  await until(tab.storage, (it) => /reduced_motion = false/.test(it["iced-snake/settings.toml"] ?? ""));
});

test("on a phone a new profile is slow, which is written down once it is played", async ({ tab }) => {
  await tab.page.setViewport({ width: 390, height: 844, isMobile: true, hasTouch: true });
  await tab.open();
  assert.deepEqual(await tab.keysEndingIn("settings.toml"), []);

  await tab.playUntil(/Playing|Game over/);
  await until(tab.storage, (it) => /^speed = "slow"/m.test(it["iced-snake/settings.toml"] ?? ""));
});
