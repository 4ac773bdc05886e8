// Runs and mazes, on their way between a browser and a desktop.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { desktop, easyGame, filesIn, PROGRAM, ROOT, solved, storedFrom } from "./rig/desktop.js";
import { suite } from "./rig/suite.js";
import { Tab, until } from "./rig/tab.js";

const test = await suite();
const COMPAT = join(ROOT, "tests/compat");
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");
const MAZE = read(join(COMPAT, "2/codes/maze.txt")).trim();

/**
 * The browser offers a run only if it plays out there to the very result that it claims.
 * @param {Tab} tab
 * @param {string} file
 */
async function challenge(tab, file) {
  const { score } = JSON.parse(desktop(["verify", "--json", file]));
  await tab.follow(desktop(["share", file]).trim());
  await tab.shows(new RegExp(`Challenge — .* — Score ${score}$`));
  await tab.press("Escape");
  await tab.shows(/Ready/);
}

/**
 * A replay of the turns that earn gold on a stage, with the result that the desktop comes to.
 * @param {string} turns
 * @param {number} index
 */
function goldRun(turns, index) {
  const file = solved(`--stage ${index + 1}`);
  const replay = { ...JSON.parse(read(file)), driver: "human", turns: { 1: turns } };
  const claim = (/** @type {object} */ result) =>
    writeFileSync(file, JSON.stringify({ ...replay, result: { outcome: "won", ...result } }));

  claim({ score: 0, steps: 5000, ms: 0 });
  const trace = spawnSync(PROGRAM, ["verify", "--trace", file], { encoding: "utf8" }).stdout.trim().split("\n");
  const { ms, snakes } = JSON.parse(trace[trace.length - 1]);
  claim({ score: snakes[0].score, steps: trace.length - 1, ms });
  return file;
}

test("a link opens its maze, and leaves the address", async ({ tab }) => {
  await tab.open({}, `#${MAZE}`);
  await tab.shows(/Maze — Back yard/);
  assert.equal(tab.page.url(), tab.url);

  await tab.press("Control+s");
  await until(
    () => tab.keysEndingIn("levels/back-yard.txt"),
    (keys) => keys.length,
  );
});

test("a link that is cut short says so, and opens nothing", async ({ tab }) => {
  await tab.open({}, `#${MAZE.slice(0, -9)}`);
  await tab.says(/cut short/);
  await tab.shows(/Classic — Ready/);
});

test("a run is copied as a link, which the desktop verifies and a paste opens", async ({ tab, site }) => {
  await tab.page
    .browserContext()
    .overridePermissions(new URL(site.url).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);

  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.pressUntil("Control+c", async () => (await clipboard()).includes(site.url));
  await tab.says(/Copied/);
  const link = await clipboard();
  assert(link.includes(`Beat 1\n${site.url}#icedsnake1r`));
  assert.equal(JSON.parse(desktop(["verify", "--json", link])).score, 1);

  await tab.page.browserContext().overridePermissions(new URL(site.url).origin, []);
  await tab.press("Control+v");
  await tab.shows(/Challenge — .* — Score 1/);
});

test("a puzzle's link opens with the par that the browser proves and is solved by quick keys", async ({ tab }) => {
  const file = join(COMPAT, "3/codes/puzzle.txt");
  const [{ par, solution }] = JSON.parse(desktop(["puzzles", "--json", file]));
  await tab.open({}, `#${read(file).trim()}`);
  await tab.shows(new RegExp(`Puzzle — Ready — .* — Par ${par} — V tells the board$`));

  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  await tab.press(solution.replace(/./g, (/** @type {"U"} */ move) => `${keys[move]} `).trim());
  await tab.shows(new RegExp(`You win — .* — Moves ${par} `));
});

test("Ctrl+C copies, even where there is a share sheet", async ({ tab, site }) => {
  await tab.page.evaluateOnNewDocument(() => {
    navigator.share = async () => void (sessionStorage.shared = "yes");
    navigator.clipboard.writeText = async (text) => void (sessionStorage.copied = text);
  });
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);

  const copied = () => tab.page.evaluate(() => sessionStorage.copied);
  await tab.pressUntil("Control+c", copied);
  assert((await copied()).includes(`${site.url}#icedsnake1r`));
  assert.equal(await tab.page.evaluate(() => sessionStorage.shared), undefined);
});

test("a refused clipboard shows the link to copy by hand", async ({ tab, site }) => {
  await tab.page.browserContext().overridePermissions(new URL(site.url).origin, []);
  await tab.page.evaluateOnNewDocument(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tab.open(easyGame());
  await tab.playUntil(/Game over/);

  await tab.pressUntil("Control+c", () => tab.page.$("dialog[open]"));
  assert.match(desktop(["verify", await tab.page.$eval("textarea", (it) => it.value)]), /^Verified/);

  await tab.page.evaluate(() => history.back());
  await tab.page.waitForSelector("dialog:not([open])");
  await until(() => tab.page.evaluate(() => history.state?.depth));
  await tab.shows(/Game over/);

  await tab.pressUntil("Control+c", () => tab.page.$("dialog[open]"));
  await tab.press("Escape");
  await tab.playUntil(/Game over/);
  await tab.pressUntil("Escape", async () => /Menu/.test(await tab.title()));
});

test("every stored replay and code verifies, as a link and as a dropped file", async ({ tab }) => {
  const names = filesIn(COMPAT).filter((name) => /\.replay$|codes\/run-/.test(name));
  assert(names.length >= 12);
  await tab.open();

  for (const file of names.map((name) => join(COMPAT, name))) {
    await challenge(tab, file);
    await tab.drop(basename(file), read(file));
    await tab.shows(/Replay/);
    await tab.press("Escape");
    await tab.shows(/Ready/);
  }
});

for (const version of [1, 2]) {
  test(`the home folder of version ${version} opens on its saved run`, async ({ tab }) => {
    const folder = join(COMPAT, String(version));
    const [save] = filesIn(folder).filter((name) => name.endsWith(".run"));
    await tab.open(storedFrom(folder));

    await tab.shows(new RegExp(`Paused — Score ${JSON.parse(read(join(folder, save))).run.result.score}\\b`));
    assert.equal(await tab.page.$eval("#notices", (it) => it.textContent), "");
  });
}

test("every gold run verifies", async ({ tab }) => {
  const runs = read(join(ROOT, "tests/data/gold-runs.txt")).trim().split("\n").map(goldRun);
  assert.equal(runs.length, 30);
  await tab.open();
  for (const file of runs) await challenge(tab, file);
});

test("a dropped maze opens in UTF-16, and with bad bytes under its file's name", async ({ tab }) => {
  const text = read(join(COMPAT, "1/levels/yard.txt")).replace("Back yard", "Caf\u{e9}");
  const files = { "Caf\u{e9}": Buffer.from(`\u{feff}${text}`, "utf16le"), yard: Buffer.from(text, "latin1") };

  for (const [name, bytes] of Object.entries(files)) {
    await tab.open(easyGame());
    await tab.drop("yard.txt", bytes);
    await until(tab.storage, (storage) => storage["iced-snake/state.json"].includes(`"name":"${name}"`));
  }
  await tab.says(/save it again as UTF-8/);
});

test("a run with a false result does not", async ({ tab }) => {
  const replay = JSON.parse(read(join(COMPAT, "2/replays/stage.replay")));
  replay.result.score += 1;
  await tab.open();
  await tab.drop("false.replay", JSON.stringify(replay));
  await tab.says(/do not lead to the result/);
});

test("the page takes keys while it verifies a run of hours", async ({ tab }) => {
  const replay = JSON.parse(read(solved("--seed 1 --with wrap,peaceful --target 1")));
  const steps = 2_000_000;
  Object.assign(replay, { turns: {}, result: { outcome: "ended", score: 0, steps, ms: steps * 135 } });
  await tab.open();

  await tab.drop("long.replay", JSON.stringify(replay));
  await tab.shows(/Opening — \d+%/);
  await tab.press("Escape");
  await tab.shows(/Ready/);
});
