// The browser's figures, for each site that is named: `.ci/web bench` names ours and stock iced's.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { desktop, filesIn, solved } from "./rig/desktop.js";
import { Site } from "./rig/site.js";
import { chromium, Tab } from "./rig/tab.js";

const DESKTOP = { width: 1920, height: 1080, deviceScaleFactor: 1 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SECONDS = 5;
const RUN = desktop(["share", solved("--seed 1 --size 20x20")]).trim();

const row = (label = "", figures = "") => console.log(`  ${label.padEnd(42)}${figures}`);

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} ms (median of ${sorted.length}, ${sorted[0]} to ${sorted.at(-1)})`;
}

/** Notes the time of each frame that reaches the page. */
function watchFrames() {
  let isNoted = false;
  let isAdopted = false;

  /** @type {(methods: object, name: string, after?: () => void) => void} */
  const watch = (methods, name, after) => {
    const method = Reflect.get(methods, name);

    Reflect.set(
      methods,
      name,
      /** @this {unknown} */ function (/** @type {unknown[]} */ ...all) {
        Reflect.apply(method, this, all);
        after?.();
        if (isNoted) return;
        isNoted = true;
        queueMicrotask(() => {
          isNoted = false;
          performance.mark("frame");
        });
      },
    );
  };

  watch(ImageBitmapRenderingContext.prototype, "transferFromImageBitmap");
  // Stock iced draws on its own canvas, and tells the page nothing. An empty picture stands in.
  watch(CanvasRenderingContext2D.prototype, "putImageData", async () => {
    if (isAdopted) return;
    isAdopted = true;
    const start = document.querySelector("script[src]")?.getAttribute("src") ?? "";
    (await import(new URL("canvas.js", new URL(start, location.href)).href)).prepare(0, 0);
  });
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
async function frames(tab, label = "", slowdown = 1) {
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

  const cost = count ? `, ${(((await used()) - before) / count).toFixed(1)} ms of the main thread each` : "";
  row(label, `${((1000 * count) / ms).toFixed(1)} frames a second${slowdown === 1 ? cost : ""}`);
  await tab.page.emulateCPUThrottling(null);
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
    if (length >= 200) row("Length of the snake", String(length));
  }
  await tab.press("Space");
  await tab.shows(/Playing/);
}

/** @param {Tab} tab From the key to the end of the frame that shows it, between board and menu. */
async function changesOfScreen(tab) {
  const used = await threadTime(tab);
  const times = [];
  const costs = [];

  for (let change = 0; change < 10; change++) {
    const before = await used();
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
    costs.push((await used()) - before);
    await sleep(700);
  }
  row("A change of screen", summary(times));
  row("  of the main thread", summary(costs));
}

/** @param {string} folder */
async function measure(folder) {
  const site = await Site.start();
  site.folder = folder;
  const files = filesIn(folder).map((name) => readFileSync(join(folder, name)));
  const size = (/** @type {(file: Buffer) => Buffer} */ pack) =>
    (files.reduce((sum, file) => sum + pack(file).length, 0) / 1e6).toFixed(2);

  console.log(basename(folder));
  row("Download", `${size(brotliCompressSync)} MB with brotli, ${size(gzipSync)} with gzip`);

  for (const viewport of [DESKTOP, PHONE]) {
    const browser = await chromium(viewport.deviceScaleFactor);
    const visit = async () => {
      const tab = new Tab(await (await browser.createBrowserContext()).newPage(), site.url);
      await tab.page.setViewport(viewport);
      await tab.page.evaluateOnNewDocument(watchFrames);
      // A browser is busy for a moment after it has made a profile.
      await sleep(1500);
      await tab.page.goto(site.url);
      await tab.page.waitForFunction(() => performance.getEntriesByName("frame").length);
      return tab;
    };
    console.log(` ${viewport.width}x${viewport.height} at scale ${viewport.deviceScaleFactor}`);

    const loads = [];
    while (loads.length < 5) {
      const { page } = await visit();
      loads.push(await page.evaluate(() => performance.getEntriesByName("frame")[0].startTime));
      await page.browserContext().close();
    }
    row("To the first frame, with no cache", summary(loads));

    const tab = await visit();
    await frames(tab, "At rest");
    await changesOfScreen(tab);
    await watchLongSnake(tab);
    await frames(tab, "In play");
    if (viewport === PHONE) await frames(tab, "In play, slowed fourfold", 4);

    await tab.open({ "iced-snake/settings.toml": '0\nscenery = "garden"' });
    await watchLongSnake(tab);
    await frames(tab, "In play, in the Garden");
    await browser.close();
  }
  site.stop();
}

for (const folder of process.argv.slice(2)) await measure(folder);
