// How Expert spends its thinking: on who wins, and only then on by how much.

import { isSafe, lengthOf, linksOf, offer } from "./coins.js";
import { OutOfBudget, Search } from "./search.js";

/** @typedef {import("./rules.js").Position} Position */

// Work is counted in links cut, so that a seeded game repeats. The clock only guards slow devices.
const PROOF = 6_000_000;
const FORECAST = 1_200_000;
const MARGIN = 1_500_000;
const SLICE = 100_000;
const LONGEST = 2_500; // Milliseconds.
// With more short links than these, a search would only use up its budget.
const MOST_TO_PROVE = 34;
const MOST_TO_FORECAST = 38;
const HARD_TO_SEE = 22; // With this many short links, a won game is easily thrown away.
const TRAPS = 6;
const TRAP = 4_000_000;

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
    for (const [refuted, line] of lines.entries()) {
      const reached = this.reaches(this.position.drawn, line, target);
      if (reached !== false) return { line, proved: reached === true, refuted };
    }
    return { line: undefined, proved: true, refuted: lines.length };
  }

  /** In slices, between which the clock is read. The table keeps what each has proved.
   * @param {Uint8Array} drawn @param {number} line @param {number} target */
  reaches(drawn, line, target) {
    const { board } = this.position;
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
  const short = complexity(board, drawn);
  if (short > MOST_TO_FORECAST) return undefined;
  const thinking = new Thinking(position, clock);
  const open = board.sides.length - score[0] - score[1];
  const behind = score[1 - turn] - score[turn];
  // A margin is odd or even as the open boxes are.
  const toWin = Math.max(-open, behind + 2 - (Math.abs(behind + open) % 2));
  const likely = short > MOST_TO_PROVE - 3 ? forecast(thinking, lines, toWin) : undefined;
  if (short > MOST_TO_PROVE) return likely;
  thinking.search.sacrificesFrom = Number.POSITIVE_INFINITY;
  thinking.left = PROOF;
  const { line, proved, refuted } = thinking.find(firstOf(likely, lines), toWin);
  if (!proved) return refuted || likely !== undefined ? line : undefined;
  thinking.left = MARGIN;
  if (line !== undefined) return widest(thinking, firstOf(line, lines), toWin);
  const tie = board.sides.length % 2 ? undefined : thinking.find(lines, toWin - 2);
  if (tie?.proved && tie.line !== undefined) return tie.line;
  const tricky = short >= HARD_TO_SEE ? trap(thinking, lines, toWin) : undefined;
  if (tricky !== undefined) return tricky;
  for (let target = Math.min(open, toWin - 2); ; target -= 2) {
    const least = thinking.find(lines, target);
    if (least.line !== undefined) return least.line;
  }
}

/** Roughly what a search has to choose from: the short links, and a little for each long one.
 * @param {import("./rules.js").Board} board @param {Uint8Array} drawn */
function complexity(board, drawn) {
  const links = linksOf(board, offer(board, drawn).strings);
  return Math.max(links.filter((link) => lengthOf(link) < 3).length, links.length >> 1);
}

/** In a lost game: of the safe lines that keep it hardest, the one with the most losing replies.
 * @param {Thinking} thinking @param {number[]} lines @param {number} target */
function trap(thinking, lines, target) {
  const { board, drawn } = thinking.position;
  /** @param {Uint8Array} from */
  const safe = (from) => lines.filter((line) => !from[line] && isSafe(board, from, line));
  const traps = (offer(board, drawn).boxes ? [] : safe(drawn))
    .map((line) => {
      const after = drawn.slice().fill(1, line, line + 1);
      return {
        line,
        after,
        replies: safe(after),
        hard: complexity(board, after),
        tried: 0,
        lost: 0,
      };
    })
    .sort((a, b) => b.hard - a.hard)
    .slice(0, TRAPS);
  thinking.left = TRAP;
  for (let turn = 0; turn < lines.length; turn++) {
    for (const each of traps.filter(({ replies }) => turn < replies.length)) {
      const holds = thinking.reaches(each.after, each.replies[turn], 2 - target);
      each.tried += Number(holds !== undefined);
      each.lost += Number(holds === false);
    }
  }
  const promise = (/** @type {typeof traps[0]} */ { lost, tried }) => (lost + 0.5) / (tried + 1);
  return traps.sort((a, b) => promise(b) - promise(a))[0]?.line;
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
  return proved && line !== undefined
    ? widest(thinking, firstOf(line, lines), target + 2)
    : lines[0];
}
