// The browser's figures, for each site that is named. The sites take turns, so that a change of
// load falls on all alike.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { desktop, filesIn, solved } from "./rig/desktop.js";
import { Site } from "./rig/site.js";
import { chromium, Tab } from "./rig/tab.js";

const DESKTOP = { width: 1920, height: 1080, deviceScaleFactor: 1 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SECONDS = 4;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const RUN = desktop(["share", solved("--seed 1 --size 20x20")]).trim();

/** @typedef {Record<string, number>} Figures */

const median = (/** @type {number[]} */ all) => all.toSorted((a, b) => a - b)[all.length >> 1];

/** Notes the time of each frame that reaches the page. */
function watchFrames() {
  const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
  let isNoted = false;

  ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (/** @type {ImageBitmap | null} */ bitmap) {
    transferFromImageBitmap.call(this, bitmap);
    if (isNoted) return;
    isNoted = true;
    queueMicrotask(() => {
      isNoted = false;
      performance.mark("frame");
    });
  };
}

/** @param {Tab} tab */
async function threadTime(tab) {
  const session = await tab.page.createCDPSession();
  await session.send("Performance.enable");

  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
}

/** @param {Tab} tab */
async function frames(tab, slowdown = 1) {
  const used = await threadTime(tab);
  await tab.page.emulateCPUThrottling(slowdown);
  await sleep(1000);

  const before = await used();
  const [count, ms] = await tab.page.evaluate(async (seconds) => {
    const start = performance.now();
    performance.clearMarks();
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return [performance.getEntriesByName("frame").length, performance.now() - start];
  }, SECONDS);

  const cost = ((await used()) - before) / count;
  await tab.page.emulateCPUThrottling(null);
  return { rate: (1000 * count) / ms, cost };
}

/** @param {Tab} tab Plays a replay from where its snake is 200 long, or a little more. */
async function watchLongSnake(tab) {
  await tab.follow(RUN);
  await tab.shows(/Challenge/);
  await tab.press("v");
  await tab.shows(/Replay/);
  if (/Playing/.test(await tab.title())) await tab.press("Space");

  for (let tenth = 1, length = 0; length < 200; tenth++) {
    await tab.press(String(tenth));
    await sleep(500);
    length = 3 + Number((await tab.title()).match(/Score (\d+)/)?.[1]);
  }
  await tab.press("Space");
  await tab.shows(/Playing/);
}

/** @param {Tab} tab From the key to the end of the frame that shows it, between board and menu. */
async function changesOfScreen(tab) {
  const times = [];

  for (let change = 0; change < 10; change++) {
    times.push(
      await tab.page.evaluate(async () => {
        const start = performance.now();
        performance.clearMarks();
        document
          .querySelector("main > canvas")
          ?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape" }));
        while (!performance.getEntriesByName("frame").length) await new Promise((it) => setTimeout(it));
        return performance.now() - start;
      }),
    );
    await sleep(700);
  }
  return times;
}

/** @type {(site: Site, viewport: typeof DESKTOP) => Promise<Figures>} */
async function measure(site, viewport) {
  const browser = await chromium(viewport.deviceScaleFactor);
  const tab = new Tab(await browser.newPage(), site.url);
  await tab.page.setViewport(viewport);
  await tab.page.evaluateOnNewDocument(watchFrames);
  // A browser is busy for a moment after it has made a profile.
  await sleep(1500);
  await tab.page.goto(site.url);
  await tab.page.waitForFunction(() => performance.getEntriesByName("frame").length);
  const load = await tab.page.evaluate(() => performance.getEntriesByName("frame")[0].startTime);

  const rest = await frames(tab);
  const changes = await changesOfScreen(tab);
  await watchLongSnake(tab);
  const [play, slowed] = [await frames(tab), await frames(tab, 4)];
  await browser.close();

  return {
    "To the first frame, with no cache (ms)": load,
    "Frames a second at rest": rest.rate,
    "A change of screen, median of 10 (ms)": median(changes),
    "The slowest of those (ms)": Math.max(...changes),
    "Frames a second in play": play.rate,
    "A frame, on the main thread (ms)": play.cost,
    "Frames a second, slowed fourfold": slowed.rate,
  };
}

/** @type {(label: string, figures: number[]) => void} With the first's ratio to the last. */
function row(label, figures) {
  const ratio = figures.length > 1 && figures[0] ? [figures[0] / (figures.at(-1) ?? NaN)] : [];
  console.log(label.padEnd(44) + [...figures, ...ratio].map((it) => it.toFixed(2).padStart(12)).join(""));
}

const folders = process.argv.slice(2);
const sites = await Promise.all(folders.map(async (folder) => Object.assign(await Site.start(), { folder })));
const downloaded = (folder = "") => filesIn(folder).filter((name) => name !== "preview.png");
const gzipped = (folder = "") => downloaded(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);

console.log(" ".repeat(44) + folders.map((it) => basename(it).padStart(12)).join(""));
row(
  "Download, with gzip (MB)",
  folders.map((folder) => gzipped(folder).reduce((sum, bytes) => sum + bytes / 1e6, 0)),
);

for (const viewport of [PHONE, DESKTOP]) {
  console.log(`${viewport.width}x${viewport.height} at scale ${viewport.deviceScaleFactor}, median of ${ROUNDS} rounds`);
  const results = sites.map(() => /** @type {Figures[]} */ ([]));

  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) results[index].push(await measure(site, viewport));
  }
  for (const label of Object.keys(results[0][0])) {
    row(
      `  ${label}`,
      results.map((rounds) => median(rounds.map((it) => it[label]))),
    );
  }
}
sites.forEach((site) => site.stop());
