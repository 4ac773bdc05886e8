// Loads the game, and shows how far that has got.

// @ts-expect-error wasm-bindgen writes this one.
import init from "./game.js";
import "./keys.js";
import { element, reportFailure, showMessage } from "./page.js";
import { findClaims } from "./storage.js";

/** @param {Response} response */
async function showProgress(response) {
  const bar = element("#progress", HTMLProgressElement);
  const reader = response.body?.getReader();

  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bar.value += part.value.length;
  }
}

async function start() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url)).catch(console.error);
  if (!response?.ok) return showMessage("page-not-loaded");

  // It is compiled as it comes, unless the host has not said what it is.
  const copy = response.clone();
  const isTyped = response.headers.get("content-type") === "application/wasm";
  const compiling = isTyped ? WebAssembly.compileStreaming(response) : response.arrayBuffer();
  const [download] = await Promise.allSettled([showProgress(copy), compiling]);
  if (download.status === "rejected") return showMessage("page-not-loaded");

  await findClaims();
  await init({ module_or_path: compiling });
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
}

// The game plays without a service worker, which private windows and some frames refuse.
start().then(() => keepForOffline().catch(console.info), reportFailure);
