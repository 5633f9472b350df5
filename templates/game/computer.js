// The computer's choice of line, at each level.

import { declineOf, lengthOf, linksOf, offer } from "./coins.js";
import { closes, freeLines, sidesDrawn } from "./rules.js";
import { OutOfBudget, Search } from "./search.js";

/** @typedef {import("./rules.js").Position} Position */

export const LEVELS = ["easy", "medium", "hard", "expert"];

// About a second of work, and enough for the whole of the 3x3 board.
const BUDGET = 25_000_000;
// With more short links than this the search would only use up its budget.
const MOST_SHORT_LINKS = 29;

/** @param {Position} position @param {string} level @param {() => number} random */
export function chooseLine(position, level, random = Math.random) {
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
  return exactLine(position, greedy) ?? chainLine(position, greedy);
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

/** @param {Position} position @param {number} line */
function isSafe({ board, drawn }, line) {
  return board.lines[line].boxes.every((box) => sidesDrawn(board, drawn, box) < 2);
}

/** Lines that take a box, then safe ones, then those that give the fewest.
 * @param {Position} position @param {number[]} free */
function greedyOrder(position, free) {
  /** @param {number} line */
  const cost = (line) => {
    if (closes(position.board, position.drawn, line).length) return -1;
    return isSafe(position, line) ? 0 : offerAfter(position, line).boxes;
  };
  const costs = free.map((line) => [cost(line), line]);
  return costs.sort((a, b) => a[0] - b[0]).map(([, line]) => line);
}

/** A best line, if one can be proved within the budget.
 * @param {Position} position @param {number[]} lines */
function exactLine({ board, drawn }, lines) {
  const links = linksOf(board, offer(board, drawn).strings);
  if (links.filter((link) => lengthOf(link) < 3).length > MOST_SHORT_LINKS) return undefined;
  const search = new Search(board, BUDGET);
  try {
    const value = search.value(drawn);
    search.budget += BUDGET / 4; // The line is nearly proved by now, so finish the job.
    return lines.find((line) => search.lineReaches(drawn, line, value));
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** Where the search cannot reach: keep control if the long chains and loops are worth it.
 * @param {Position} position @param {number[]} greedy */
export function chainLine(position, greedy) {
  const { board, drawn } = position;
  const now = offer(board, drawn);
  if (!now.boxes) {
    if (isSafe(position, greedy[0])) return greedy[0];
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
