// What a finger means: a tap on a line, a drag from dot to dot, or a tap on each of two dots.

import { dotName } from "./rules.js";

/**
 * @typedef {import("./rules.js").Board} Board
 * @typedef {{row: number, column: number}} Spot In boxes from the first dot.
 */

// In boxes, like a spot.
const ON_A_DOT = 0.25;
const NEAR_A_DOT = 0.45;
const ON_A_LINE = 0.3;
const A_DRAG = 0.5;

/** @param {Spot} one @param {Spot} other */
function distance(one, other) {
  return Math.hypot(one.row - other.row, one.column - other.column);
}

/** @param {Board} board @param {Spot} spot */
function ontoBoard({ rows, columns }, { row, column }) {
  return {
    row: Math.min(rows, Math.max(0, row)),
    column: Math.min(columns, Math.max(0, column)),
  };
}

/** @param {Board} board @param {Spot} spot @param {number} reach */
function dotAt(board, spot, reach) {
  const { row, column } = ontoBoard(board, spot);
  const dot = { row: Math.round(row), column: Math.round(column) };
  return distance({ row, column }, dot) <= reach ? dot : undefined;
}

/** @param {Board} board @param {Spot} [one] @param {Spot} [other] */
function lineBetween({ numbers }, one, other) {
  if (!one || !other) return undefined;
  const [a, b] = [one, other].map(({ row, column }) => dotName(row, column));
  return numbers.get(`${a}-${b}`) ?? numbers.get(`${b}-${a}`);
}

/** @param {Board} board @param {Spot} spot */
function lineAt(board, spot) {
  const { row, column } = ontoBoard(board, spot);
  const [offRow, offColumn] = [row, column].map((at) => Math.abs(at - Math.round(at)));
  if (Math.min(offRow, offColumn) > ON_A_LINE) return undefined;
  const [one, other] = [Math.floor, Math.ceil].map((end) =>
    offRow < offColumn
      ? { row: Math.round(row), column: end(column) }
      : { row: end(row), column: Math.round(column) },
  );
  return lineBetween(board, one, other);
}

/** What it would mean to lift the finger here: a line to draw, a dot to hold, or nothing.
 * @param {Board} board @param {Spot} pressed @param {Spot} lifted
 * @param {Spot} [held] the dot that was tapped before @returns {{line?: number, dot?: Spot}} */
export function meaning(board, pressed, lifted, held) {
  if (distance(lifted, ontoBoard(board, lifted)) > 0.75) return {};
  if (distance(pressed, lifted) > A_DRAG) {
    const [from, to] = [pressed, lifted].map((spot) => dotAt(board, spot, NEAR_A_DOT));
    return { line: lineBetween(board, from, to) };
  }
  // The second dot is given more room, as a near miss would otherwise draw another line.
  const line = lineBetween(board, held, dotAt(board, lifted, NEAR_A_DOT));
  if (line !== undefined) return { line };
  const dot = dotAt(board, lifted, ON_A_DOT);
  if (!dot) return { line: lineAt(board, lifted) };
  return held && distance(held, dot) === 0 ? {} : { dot };
}
