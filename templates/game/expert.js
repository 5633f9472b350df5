// How Expert spends its thinking: on who wins, and only then on by how much.

import { lengthOf, linksOf, offer } from "./coins.js";
import { OutOfBudget, Search } from "./search.js";

/** @typedef {import("./rules.js").Position} Position */

// Work is counted in links cut, so that a seeded game repeats. The clock only guards slow devices.
const PROOF = 6_000_000;
const FORECAST = 1_200_000;
const MARGIN = 1_500_000;
const SLICE = 100_000;
const LONGEST = 2_500; // Milliseconds.
// With more short links than these, a search would only use up its budget.
const MOST_TO_PROVE = 32;
const MOST_TO_FORECAST = 37;
const HARD_TO_SEE = 150_000; // A refutation that took this much may well be missed.

/** What one move proves is kept for the next. @type {Search | undefined} */
let search;

class Thinking {
  /** @param {Position} position @param {() => number} clock */
  constructor(position, clock) {
    search ??= new Search();
    this.search = search;
    this.position = position;
    this.clock = clock;
    this.due = clock() + LONGEST;
    this.left = 0;
  }

  /** The first line that reaches the target or, if the work runs out, that has not been refuted.
   * @param {number[]} lines @param {number} target */
  find(lines, target) {
    const efforts = new Map();
    for (const line of lines) {
      const before = this.left;
      const reached = this.#reaches(line, target);
      if (reached !== false) return { line, proved: reached === true, efforts };
      efforts.set(line, before - this.left);
    }
    return { line: undefined, proved: true, efforts };
  }

  /** In slices, between which the clock is read. The table keeps what each has proved.
   * @param {number} line @param {number} target */
  #reaches(line, target) {
    const { board, drawn } = this.position;
    while (this.left > 0 && this.clock() < this.due) {
      this.search.budget = SLICE;
      try {
        return this.search.lineReaches(board, drawn, line, target);
      } catch (error) {
        if (!(error instanceof OutOfBudget)) throw error;
      } finally {
        this.left -= Math.max(1, SLICE - this.search.budget);
      }
    }
    return undefined;
  }
}

/** Undefined where the position is beyond any search.
 * @param {Position} position @param {number[]} lines the plainest first @param {() => number} clock */
export function expertLine(position, lines, clock) {
  const { board, drawn, score, turn } = position;
  const links = linksOf(board, offer(board, drawn).strings);
  const short = links.filter((link) => lengthOf(link) < 3).length;
  if (short > MOST_TO_FORECAST || links.length > 2 * MOST_TO_FORECAST) return undefined;
  const thinking = new Thinking(position, clock);
  const open = board.sides.length - score[0] - score[1];
  const behind = score[1 - turn] - score[turn];
  // A margin is odd or even as the open boxes are.
  const toWin = Math.max(-open, behind + 2 - (Math.abs(behind + open) % 2));
  const likely = short > MOST_TO_PROVE - 4 ? forecast(thinking, lines, toWin) : undefined;
  if (short > MOST_TO_PROVE) return likely;
  thinking.search.sacrificesFrom = Number.POSITIVE_INFINITY;
  thinking.left = PROOF;
  const { line, proved, efforts } = thinking.find(firstOf(likely, lines), toWin);
  if (!proved) return efforts.size || likely !== undefined ? line : undefined;
  thinking.left = MARGIN;
  if (line !== undefined) return widest(thinking, firstOf(line, lines), toWin);
  const [[hardest, effort]] = [...efforts].sort((a, b) => b[1] - a[1]);
  const mayTie = board.sides.length % 2 === 0;
  const tie = mayTie ? thinking.find(lines, toWin - 2) : undefined;
  if (tie?.proved && tie.line !== undefined) return tie.line;
  if (effort > HARD_TO_SEE) return hardest;
  for (let target = Math.min(open, toWin - 2); ; target -= 2) {
    const least = thinking.find(lines, target);
    if (least.line !== undefined) return least.proved ? least.line : hardest;
  }
}

/** @param {number | undefined} line @param {number[]} lines */
function firstOf(line, lines) {
  return line === undefined ? lines : [line, ...lines.filter((other) => other !== line)];
}

/** The middle game: plays it out with sacrifices only near the end, and then ever earlier.
 * @param {Thinking} thinking @param {number[]} lines @param {number} target */
function forecast(thinking, lines, target) {
  let best;
  thinking.left = FORECAST;
  for (const sacrificesFrom of [0, 4, 8, 12]) {
    thinking.search.sacrificesFrom = sacrificesFrom;
    const { line, proved } = thinking.find(firstOf(best, lines), target);
    if (!proved) break;
    best = line ?? best;
  }
  return best;
}

/** The first of the lines wins. @param {Thinking} thinking @param {number[]} lines @param {number} target
 * @returns {number} */
function widest(thinking, lines, target) {
  const { line, proved } = thinking.find(lines, target + 2);
  return proved && line !== undefined ? widest(thinking, firstOf(line, lines), target + 2) : lines[0];
}
