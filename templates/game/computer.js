// The computer's choice of line, at each level.

import { declineOf, isSafe, lengthOf, linksOf, offer } from "./coins.js";
import { expertLine } from "./expert.js";
import { closes, freeLines } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */

/** @param {Position} position @param {string} level @param {() => number} random */
export function chooseLine(position, level, random = Math.random, clock = () => performance.now()) {
  const { board, drawn } = position;
  const free = shuffled(freeLines(drawn), random);
  if (level === "easy") return free[0];
  if (level === "hard") {
    /** @param {number} number */
    const distance = (number) => {
      const { row, column, down } = board.lines[number];
      const [y, x] = down ? [row + 0.5, column] : [row, column + 0.5];
      return Math.hypot(y - board.rows / 2, x - board.columns / 2);
    };
    free.sort((a, b) => distance(a) - distance(b));
  }
  const greedy = greedyOrder(position, free);
  if (level !== "expert") return greedy[0];
  return expertLine(position, greedy, clock) ?? chainLine(position, greedy);
}

/** @param {number[]} items @param {() => number} random */
function shuffled(items, random) {
  return items
    .map((item) => [random(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);
}

/** @param {Position} position @param {number} line */
function offerAfter({ board, drawn }, line) {
  return offer(board, drawn.slice().fill(1, line, line + 1));
}

/** Lines that take a box, then safe ones, then those that give the fewest.
 * @param {Position} position @param {number[]} free */
function greedyOrder(position, free) {
  /** @param {number} line */
  const cost = (line) => {
    if (closes(position.board, position.drawn, line).length) return -1;
    return isSafe(position.board, position.drawn, line) ? 0 : offerAfter(position, line).boxes;
  };
  const costs = free.map((line) => [cost(line), line]);
  return costs.sort((a, b) => a[0] - b[0]).map(([, line]) => line);
}

/** Where the search cannot reach: keep control if the long chains and loops are worth it.
 * @param {Position} position @param {number[]} greedy */
export function chainLine(position, greedy) {
  const { board, drawn } = position;
  const now = offer(board, drawn);
  if (!now.boxes) {
    if (isSafe(position.board, position.drawn, greedy[0])) return greedy[0];
    // A chain of two is opened in the middle, which allows no double-deal.
    const fewest = offerAfter(position, greedy[0]).boxes;
    const hardHearted = greedy.find((line) => {
      const after = offerAfter(position, line);
      return after.boxes === fewest && !after.decline;
    });
    return hardHearted ?? greedy[0];
  }
  const taking = greedy.filter((line) => closes(board, drawn, line).length);
  const keeping = taking.find((line) => offerAfter(position, line).decline === now.decline);
  if (keeping !== undefined) return keeping;
  // Control wins each long link but for the coins that are declined, and all of the last one.
  const long = linksOf(board, now.strings).filter((link) => lengthOf(link) >= 3);
  const control = long.reduce((sum, link) => sum + lengthOf(link) - 2 * declineOf(link), 4);
  if (long.length === 0 || control <= now.decline) return taking[0];
  const declining = greedy.find((line) => {
    const after = offerAfter(position, line);
    return !taking.includes(line) && after.boxes === now.boxes && !after.decline;
  });
  return declining ?? taking[0];
}
