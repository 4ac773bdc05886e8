// The desktop's subcommands, and its files as a browser stores them.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Record<string, string>} Stored All of local storage. */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAM = process.env.ICED_SNAKE ?? join(ROOT, "target/debug/iced-snake");

const scratch = fs.mkdtempSync(join(tmpdir(), "iced-snake-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export const newFolder = () => fs.mkdtempSync(join(scratch, "folder-"));

/** @param {string[]} words */
export function desktop(words, home = newFolder()) {
  const env = { ...process.env, ICED_SNAKE_HOME: home };
  return execFileSync(PROGRAM, words, { env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/**
 * The file of a game that the autopilot has played.
 * @param {string} options
 */
export function solved(options) {
  const folder = newFolder();
  desktop(["solve", "--record", folder, ...options.split(" ")]);
  return join(folder, fs.readdirSync(folder)[0]);
}

/** @param {string} folder */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(join(folder, name)).isFile()).sort();
}

/**
 * @param {Record<string, string>} files
 * @returns {Stored}
 */
export function stored(files) {
  const entries = Object.entries(files);
  return Object.fromEntries(entries.map(([name, text]) => [`iced-snake/${name}`, `2026-01-01T00:00:00Z\n${text}`]));
}

/** @param {string} folder */
export function storedFrom(folder) {
  const read = (/** @type {string} */ name) => [name, fs.readFileSync(join(folder, name), "utf8")];
  return stored(Object.fromEntries(filesIn(folder).map(read)));
}

/**
 * Makes a desktop's home folder of what a browser has stored.
 * @param {Stored} storage
 */
export function homeOf(storage) {
  const folder = newFolder();

  for (const [key, value] of Object.entries(storage)) {
    if (!key.startsWith("iced-snake/")) continue;
    fs.mkdirSync(dirname(join(folder, key)), { recursive: true });
    fs.writeFileSync(join(folder, key), value.slice(value.indexOf("\n") + 1));
  }
  return join(folder, "iced-snake");
}

/**
 * Opens on a game whose first apple lies straight ahead, so that a run scores with no steering.
 * With `wrap`, that run never ends.
 * @param {{ms?: number, twists?: string[]}} rules
 */
export function easyGame({ ms = 100, twists = [] } = {}) {
  const custom = {
    ...{ mode: "classic", speed: { ms }, apples: 1, twists, players: 1, rivals: 0, skill: "normal" },
    ...{ seeding: { chosen: 13 }, revision: 2 },
  };
  const state = { format: "iced-snake state", version: 2, choice: "custom", custom };
  return stored({ "state.json": JSON.stringify(state) });
}
