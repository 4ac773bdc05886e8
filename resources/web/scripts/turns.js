// Lets long work take turns with the page's frames and keys.

const TURN_MS = 5;

// A timer would wait 4 ms each time, and a second in a hidden tab.
const { port1, port2 } = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
let began = 0;

export const isTurnOver = () => performance.now() - began > TURN_MS;

/** @param {() => void} wake */
export function onNextTurn(wake) {
  waiting.push(wake);
  port2.postMessage(null);
}

port1.onmessage = () => {
  began = performance.now();
  waiting.shift()?.();
};
