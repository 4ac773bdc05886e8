// The page and the game speak the browser's language.

import assert from "node:assert/strict";
import { suite } from "./rig/suite.js";

const test = await suite();

/**
 * @param {import("./rig/tab.js").Tab} tab
 * @param {string[]} languages
 */
async function prefer(tab, languages) {
  await tab.page.evaluateOnNewDocument((languages) => {
    Object.defineProperty(navigator, "languages", { value: languages });
    Object.defineProperty(navigator, "language", { value: languages[0] });
  }, languages);
}

const declared = (/** @type {import("./rig/tab.js").Tab} */ tab) =>
  tab.page.evaluate(() => document.documentElement.lang);

test("the nearest language in the player's order is spoken", async ({ tab }) => {
  await prefer(tab, ["ja", "de-AT", "en"]);
  await tab.open();
  await tab.shows(/Bereit/);
  assert.equal(await declared(tab), "de");
});

test("the setting overrides it", async ({ tab }) => {
  await prefer(tab, ["de"]);
  await tab.open({ "iced-snake/settings.toml": '0\nlanguage = "pt_PT"' });
  await tab.shows(/Clássico/);
  assert.equal(await declared(tab), "pt-BR");
});
