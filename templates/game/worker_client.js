// Asks the worker for the computer's move.

import { element } from "./page.js";

const LEAST_PAUSE = 350; // So that a run of boxes can be followed by eye.

/** @type {Worker | undefined} */
let worker;
let source = "";
let timer = 0;
let busy = false;

/** An idle worker is kept, with all that it has proved. */
export function stopThinking() {
  if (busy) {
    worker?.terminate();
    worker = undefined;
    busy = false;
  }
  clearTimeout(timer);
}

/** @param {import("./rules.js").Position} position @param {string} level
 * @param {(line: number) => void} play @param {() => void} fail */
export function think({ board, moves }, level, play, fail) {
  stopThinking();
  const due = performance.now() + LEAST_PAUSE;
  const script = element("worker").textContent ?? "";
  source ||= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  worker ??= new Worker(source);
  busy = true;
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    busy = false;
    timer = setTimeout(() => play(data), due - performance.now());
  };
  worker.postMessage({ rows: board.rows, columns: board.columns, moves, level });
}
