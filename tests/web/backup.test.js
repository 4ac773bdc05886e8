// Backups, on their way between a browser and a desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, easyGame, homeOf, newFolder, ROOT } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { Tab, until } from "./rig/tab.js";

const test = await suite();
const BACKUP = join(ROOT, "tests/compat/3/backup.json");

/** @param {string} home */
function scores(home) {
  return JSON.parse(desktop(["scores", "--json"], home), (key, value) => (key === "replay" ? Boolean(value) : value));
}

/** @param {string} file */
function restored(file) {
  const home = newFolder();
  desktop(["restore", file], home);
  return home;
}

/**
 * @param {Tab} tab
 * @param {string} label
 */
async function focusSetting(tab, label) {
  await tab.pressUntil("Escape", async () => /Menu/.test(await tab.title()));
  await tab.pressUntil("ArrowUp", async () => /Autopilot|Scores|Settings/.test(await tab.title()));
  await tab.pressUntil("ArrowRight", async () => /Settings/.test(await tab.title()));
  await tab.press("Space");
  await tab.pressUntil("ArrowUp", async () => (await tab.title()).includes(label));
}

/**
 * @param {Tab} tab
 * @param {string} file
 */
async function load(tab, file) {
  const chooser = tab.page.waitForFileChooser();
  await tab.title();
  await tab.press("Space");
  await (await chooser).accept([file]);
}

test("a browser's backup is restored on the desktop", async ({ tab }) => {
  const downloadPath = newFolder();
  const session = await tab.page.browser().target().createCDPSession();
  const browserContextId = tab.page.browserContext().id;
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath, browserContextId });
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);

  await focusSetting(tab, "Save a backup");
  await tab.press("Space");
  const name = await until(async () => readdirSync(downloadPath).find((it) => it.endsWith(".json")));

  const tables = scores(restored(join(downloadPath, String(name))));
  assert.equal(tables[0].entries[0].score, 1);
  assert.deepEqual(tables, scores(homeOf(await tab.storage())));
});

test("a desktop's backup is loaded, and a bad one changes nothing", async ({ tab }) => {
  await tab.open();
  await focusSetting(tab, "Load a backup");
  await load(tab, BACKUP);
  await tab.says(/Loaded backup.json/);
  const storage = await tab.storage();
  assert.deepEqual(scores(homeOf(storage)), scores(restored(BACKUP)));

  const bad = join(newFolder(), "bad.json");
  writeFileSync(bad, '{"format":"iced-snake backup","version":1,"scores":');
  await load(tab, bad);
  await tab.says(/cut short/);
  assert.deepEqual(await tab.storage(), storage);
});

test("a maze with bad bytes is stored whole", async ({ tab }) => {
  const example = JSON.parse(readFileSync(join(ROOT, "tests/compat/4/browser.json"), "utf8"));
  const [[key, value]] = Object.entries(example);
  await tab.open();
  await tab.drop("backup.json", readFileSync(join(ROOT, "tests/compat/4/backup.json")));
  await tab.says(/Loaded/);
  assert.equal((await tab.storage())[key].replace(/^\S*/, ""), value.replace(/^\S*/, ""));

  await tab.open(example);
  await tab.pressUntil("Escape", async () => /Menu/.test(await tab.title()));
  await tab.pressUntil("ArrowDown", async () => /Custom/.test(await tab.title()));
  await tab.press("Space Tab");
  await tab.says(/Only part of cafe.txt could be read/);
});
