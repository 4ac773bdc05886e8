// Firefox and WebKit each play a game, and keep its score.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { easyGame, newFolder } from "./rig/desktop.js";
import { Site } from "./rig/site.js";
import { PATIENCE_MS, program, Tab, until } from "./rig/tab.js";

/** How many colours the picture has. A blank one has one. */
function colours() {
  const context = new OffscreenCanvas(256, 256).getContext("2d");

  return new Set(
    [...document.querySelectorAll("canvas")].flatMap((tile) => {
      context?.drawImage(tile, 0, 0);
      return [...new Set(new Uint32Array(context?.getImageData(0, 0, 256, 256).data.buffer ?? []))];
    }),
  ).size;
}

test("Firefox", async (t) => {
  const site = await Site.start();
  t.after(() => site.stop());
  const executablePath = program("firefox-esr", "firefox");
  const extraPrefsFirefox = { "devtools.jsonview.enabled": false, "intl.accept_languages": "en-US" };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());

  const tab = await new Tab(await browser.newPage(), site.url).open(easyGame());
  await tab.playUntil(/Game over — Score 1/);
  assert((await tab.page.evaluate(colours)) > 50);
  await tab.page.reload();
  await tab.shows(/Ready — Score 0 — Best 1/);
  assert.deepEqual(tab.faults, []);
});

test("WebKit", async (t) => {
  const [site, spare] = [await Site.start(), await Site.start()];
  const { port } = new URL(spare.url);
  spare.stop();

  const screen = spawn(program("Xvfb"), ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(screen.stdout, "data");
  const env = {
    ...process.env,
    DISPLAY: `:${Number(number)}`,
    HOME: newFolder(),
    LANGUAGE: "en",
    LC_ALL: "C.UTF-8",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = spawn(program("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function ask(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, JSON.stringify(value));
    return value;
  }
  const run = (/** @type {string} */ script) => ask("/execute/sync", { script, args: [] });
  const title = () => run("return document.title");
  const space = ["keyDown", "keyUp"].map((type) => ({ type, value: "\u{e00d}" }));

  t.after(async () => {
    await ask("", undefined, "DELETE").catch(() => {});
    driver.kill();
    screen.kill();
    site.stop();
  });

  await until(() => ask("/status").catch(() => null));
  session = `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  await ask("/url", { url: `${site.url}manifest.json` });
  await run(`Object.assign(localStorage, ${JSON.stringify(easyGame())})`);
  await ask("/url", { url: site.url });

  await until(
    async () => {
      if (/Ready|Paused/.test(await title()))
        await ask("/actions", { actions: [{ type: "key", id: "keys", actions: space }] });
      return title();
    },
    (it) => /Game over — Score 1/.test(it),
  );
  assert((await run(`return (${colours})()`)) > 50);
  await ask("/refresh", {});
  await until(title, (it) => /Ready — Score 0 — Best 1/.test(it));
});
