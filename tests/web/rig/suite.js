// Gives each test a site and a browser profile of its own, in one Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site } from "./site.js";
import { chromium, Tab } from "./tab.js";

/** @typedef {{tab: Tab, site: Site, newTab: () => Promise<Tab>}} Visit */

/** @param {import("puppeteer-core").Viewport} viewport */
export async function suite(viewport = { width: 600, height: 660 }) {
  const browser = await chromium(viewport.deviceScaleFactor);
  after(() => browser.close());

  /**
   * @param {string} name
   * @param {(visit: Visit) => Promise<void>} body
   */
  return (name, body) =>
    test(name, async (t) => {
      const [site, profile] = [await Site.start(), await browser.createBrowserContext()];
      t.after(() => profile.close().finally(() => site.stop()));

      /** @type {Tab[]} */
      const tabs = [];
      const newTab = async () => {
        const tab = new Tab(await profile.newPage(), site.url);
        await tab.page.setViewport(viewport);
        tabs.push(tab);
        return tab;
      };

      await body({ tab: await newTab(), site, newTab });
      assert.deepEqual(
        tabs.flatMap((tab) => tab.faults),
        [],
      );
    });
}
