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

async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);

  // The browser can keep what it compiles only if it is given the response itself.
  await showProgress(response.clone());
  return response;
}

async function start() {
  const response = await download().catch(console.error);
  if (!response) {
    return showMessage("Snake could not be loaded. Check the connection, and reload the page.");
  }

  await findClaims();
  await init({ module_or_path: response });
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
}

// The game plays without a service worker, which private windows and some frames refuse.
start().then(() => keepForOffline().catch(console.info), reportFailure);
