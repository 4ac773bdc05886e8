// Loading the site: with no connection, with half of one, and after an update.

import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { easyGame, newFolder } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { Tab, until } from "./rig/tab.js";

const test = await suite();

/** @param {Tab} tab */
const message = (tab) => tab.page.$eval("#cover:not([hidden]) #message", (it) => it.textContent);

/** @param {Tab} tab The folders from which the page has its files. */
const versionsInUse = (tab) =>
  tab.page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(names.flatMap((name) => name.match(/(?<=\/)v\d+(?=\/)/) ?? []))];
  });

/**
 * @param {Tab} tab
 * @param {string} version
 */
const untilKept = (tab, version) =>
  until(
    () => tab.page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : [])),
    (names) => names.length === 1 && names[0].endsWith(version),
  );

/** @param {string} folder A copy of it, as if it had been built from other sources. */
function nextVersion(folder, version = "") {
  const next = newFolder();
  fs.cpSync(folder, next, { recursive: true });
  fs.renameSync(join(next, version), join(next, "v2"));

  const page = join(next, "index.html");
  fs.writeFileSync(page, fs.readFileSync(page, "utf8").replaceAll(version, "v2"));
  return next;
}

test("it can be installed, and then plays offline", async ({ tab, site }) => {
  await tab.open(easyGame());
  await untilKept(tab, (await versionsInUse(tab))[0]);

  const session = await tab.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Each test has a private profile.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").display], [[], "standalone"]);

  site.isCut = () => true;
  await tab.page.reload();
  await tab.playUntil(/Game over — Score 1/);
});

test("an update comes whole or not at all, and keeps the saves", async ({ tab, site }) => {
  const reload = async () => {
    await tab.page.reload();
    await tab.shows(/Best 1/);
    return versionsInUse(tab);
  };
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);
  const [first] = await versionsInUse(tab);
  await untilKept(tab, first);

  site.folder = nextVersion(site.folder, first);
  site.isCut = (path) => path.endsWith(".wasm");
  assert.deepEqual(await reload(), [first]);
  site.isCut = () => true;
  assert.deepEqual(await reload(), [first]);

  site.isCut = () => false;
  await until(reload, (versions) => String(versions) === "v2");
  await untilKept(tab, "v2");
  site.isCut = () => true;
  assert.deepEqual(await reload(), ["v2"]);
});

test("the kept version starts while a newer one is slow to come", async ({ tab, site }) => {
  await tab.open();
  const [first] = await versionsInUse(tab);
  await untilKept(tab, first);

  site.folder = nextVersion(site.folder, first);
  site.isStalled = (path) => path.endsWith(".wasm");
  await tab.page.reload();
  await tab.shows(/Ready/);
  assert.deepEqual(await versionsInUse(tab), [first]);
});

test("a visit restores what another page has emptied from the caches", async ({ tab, site }) => {
  await tab.open();
  const [version] = await versionsInUse(tab);
  await untilKept(tab, version);
  await tab.page.evaluate(async () => void (await Promise.all((await caches.keys()).map((it) => caches.delete(it)))));

  await tab.page.reload();
  await until(() => tab.page.evaluate(async () => Boolean(await caches.match("./"))));
  site.isCut = () => true;
  await tab.page.reload();
  await tab.shows(/Ready/);
});

test("a first visit that is cut off says so", async ({ tab, site }) => {
  site.isCut = (path) => path.endsWith(".wasm");
  await tab.page.goto(tab.url);
  await until(
    () => message(tab),
    (text) => /could not be loaded/.test(text),
  );
});

test("a chat finds a title and a picture", async ({ tab }) => {
  const page = await (await fetch(tab.url)).text();
  const tag = (name = "") => page.match(new RegExp(`property="og:${name}" content="(.*)"`))?.[1] ?? "";
  assert.equal(tag("title"), "Snake");
  assert.equal((await fetch(new URL(tag("image"), tab.url))).headers.get("content-type"), "image/png");
});

test("its progress ends full, and then gives way to the game", async ({ tab }) => {
  await tab.open();
  assert.equal(await tab.page.$eval("progress", (it) => it.position), 1);
  await tab.page.waitForSelector("#cover", { hidden: true });
});

test("a browser that cannot run it is told so", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => Reflect.deleteProperty(window, "WebAssembly"));
  await tab.page.goto(tab.url);
  assert.match(await message(tab), /cannot run Snake/);
});
