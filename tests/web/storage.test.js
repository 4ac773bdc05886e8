// What is kept, and what happens when it cannot be.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, easyGame, homeOf, ROOT, storedFrom } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { Tab, until } from "./rig/tab.js";

const test = await suite();

/**
 * The best score of each table, as the desktop reads them.
 * @param {Tab} tab
 * @returns {Promise<number[]>}
 */
async function bests(tab) {
  const tables = JSON.parse(desktop(["scores", "--json"], homeOf(await tab.storage())));
  return tables.flatMap((/** @type {{entries: {score: number}[]}} */ it) => it.entries[0]?.score ?? []);
}

/** @param {Tab} tab */
const fill = (tab) =>
  tab.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
      } catch {}
    }
  });

test("a best score outlasts a reload, and the browser is asked to keep it", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => {
    StorageManager.prototype.persist = async () => Boolean((sessionStorage.asked = "yes"));
  });
  await tab.open(easyGame());
  await tab.playUntil(/Game over — Score 1/);
  await tab.page.reload();

  await tab.shows(/Ready — Score 0 — Best 1/);
  assert.equal(await tab.page.evaluate(() => sessionStorage.asked), "yes");
});

test("a run that is reloaded in play comes back paused, with no step lost", async ({ tab }) => {
  const steps = async () => {
    const [key] = await tab.keysEndingIn(".run");
    return JSON.parse((await tab.storage())[key].split("\n")[1]).run.turns[1];
  };
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing — Score 1/);

  // The turn is taken, and the page goes, well before the next regular save.
  await tab.press("ArrowUp");
  await tab.page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  const wasPlaying = /Playing/.test(await tab.title());
  await tab.page.reload();

  await tab.shows(/Paused — Score [1-9]/);
  if (wasPlaying) assert.match(await steps(), /U$/);
  await tab.playUntil(/Playing/);
});

test("a run whose tab is closed in play is there in the next", async ({ tab, newTab }) => {
  const other = await newTab();
  await tab.page.bringToFront();
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing — Score 1/);
  await tab.page.close();

  await until(
    async () => (await other.open()).title(),
    (title) => /Paused — Score 1/.test(title),
  );
});

test("a record in each of two tabs is kept", async ({ tab, newTab }) => {
  await tab.open(easyGame({ ms: 100 }));
  const other = await (await newTab()).open(easyGame({ ms: 110 }));

  for (const each of [other, tab]) {
    await each.page.bringToFront();
    await each.playUntil(/Game over/);
  }
  await until(
    () => bests(tab),
    (scores) => String(scores) === "1,1",
  );
});

test("a second tab leaves the first its run, until that one closes", async ({ tab, newTab }) => {
  await tab.open(easyGame({ twists: ["wrap"] }));
  await tab.playUntil(/Playing — Score 1/);
  const locks = (/** @type {Tab} */ it) => it.page.evaluate(async () => (await navigator.locks.query()).held?.length);
  await until(() => locks(tab));

  const other = await (await newTab()).open();
  assert.match(await other.title(), /Ready/);

  await tab.page.close();
  await until(
    () => locks(other),
    (count) => count === 0,
  );
  await other.page.reload();
  await other.shows(/Paused — Score 1/);
});

test("full storage gives up spare replays, and nothing else", async ({ tab }) => {
  const old = storedFrom(join(ROOT, "tests/compat/1"));
  delete old["iced-snake/saves/0000000000000007.run"];
  const date = "2026-12-25T12:00:00Z";
  const spare = ["a", "b", "c"].map((digit) => digit.repeat(16));
  const key = (/** @type {string} */ id) => `iced-snake/replays/20261225-120000-${id}.replay`;

  // The ledger is wrong about the first, which holds a record.
  const names = ["0000000000000001", ...spare].map((id) => [id, date]);
  const ledger = JSON.stringify({ format: "iced-snake ledger", version: 2, spare: names });
  const replays = Object.fromEntries(spare.map((id) => [key(id), "x".repeat(20_000)]));
  await tab.open({ ...old, ...replays, ...easyGame(), "iced-snake/replays/ledger.json": ledger });

  const before = await bests(tab);
  await fill(tab);
  await tab.playUntil(/Game over/);
  await until(
    () => bests(tab),
    (scores) => scores.length === before.length + 1,
  );

  const storage = await tab.storage();
  const gone = Object.keys({ ...old, ...replays }).filter((key) => !(key in storage));
  assert.deepEqual(gone, [key(spare[0])]);
});

test("with nothing to give up it says so, and saves when there is room", async ({ tab }) => {
  await tab.open(easyGame());
  await fill(tab);
  const before = Object.keys(await tab.storage());

  await tab.playUntil(/Game over — Score 1/);
  await tab.says(/Could not save.*full/);
  assert.deepEqual(Object.keys(await tab.storage()), before);

  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await until(
    () => bests(tab),
    (scores) => String(scores) === "1",
  );
});

test("with storage blocked it plays, and says that it cannot save", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  await tab.page.goto(tab.url);
  await tab.playUntil(/Game over/);
  await tab.says(/Could not save.*store nothing/);
});

test("what the first release for browsers stored opens whole", async ({ tab }) => {
  const example = JSON.parse(readFileSync(join(ROOT, "tests/compat/3/browser.json"), "utf8"));
  await tab.open(example);
  await tab.shows(/Paused — Score 1 — Best 1/);

  assert.deepEqual(await tab.storage(), example);
  assert.deepEqual(await bests(tab), [1, 1]);
  assert.equal(await tab.page.$eval("#notices", (it) => it.textContent), "");
  assert.match(desktop(["levels"], homeOf(example)), /Back yard/);
});

test("a tab whose scores another has replaced at once merges them again", async ({ tab, newTab }) => {
  const other = await newTab();
  await other.page.goto(`${other.url}manifest.json`);
  await tab.page.bringToFront();
  await tab.open(easyGame());

  // It stands for a tab that read the file before the score was in it.
  await other.page.evaluate(() =>
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (!key?.endsWith("scores.json") || !oldValue || !newValue?.includes('"score":1')) return;
      if (!sessionStorage.replaced) localStorage[key] = sessionStorage.replaced = oldValue;
      else sessionStorage.merged = "yes";
    }),
  );
  await tab.playUntil(/Score 1/);
  await until(() => other.page.evaluate(() => sessionStorage.merged));
  assert.deepEqual(await bests(tab), [1]);
});
