// Plays the samples that the game has made.

import { onGesture } from "./page.js";

/** A sound that is later than this no longer seems to belong to what caused it. */
const STALE_MS = 250;
/** The loudest pile of sounds that the curve covers. */
const RANGE = 4;

/** @type {GainNode | undefined} */
let input;
/** @type {AudioContext | undefined} */
let context;

function open() {
  if (context || document.hidden || !("AudioContext" in window)) return;
  context = new AudioContext();
  // The same soft ceiling as the desktop's mixer.
  const curve = Float32Array.from({ length: 1025 }, (_, at) => Math.tanh((at / 512 - 1) * RANGE));
  input = new GainNode(context, { gain: 1 / RANGE });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} waitSeconds
 */
export function play(samples, sampleRate, waitSeconds) {
  if (!context || !input || document.hidden) return;

  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const [output, made] = [input, performance.now()];

  context.resume().then(() => {
    if (performance.now() - made > STALE_MS) return;
    source.connect(output);
    source.start(source.context.currentTime + waitSeconds);
  }, console.info);
}

export const waitsForTap = () => context?.state === "suspended" && !navigator.userActivation?.isActive;

/** An iPhone then plays the game as it would music, whatever its switch says. */
export function overrideSilentSwitch() {
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = "playback";
}

// Opening takes a while, which is best spent neither before the first frame nor on the first key.
setTimeout(open, 1500);

// A browser lets sound begin only on a gesture, at first and again after a call or an alarm.
onGesture(() => {
  open();
  if (context?.state !== "running") context?.resume().catch(console.info);
});

// After a switch of apps, Safari's context may say that it runs while its clock stands still.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return open();
  context?.close().catch(console.info);
  context = undefined;
});
