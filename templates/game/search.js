// An exact search, as in printables/strategy/search.py: can the mover reach a target margin?

import { declineOf, endsOf, lengthOf, linksOf, offer } from "./coins.js";
import { MOST_LINKS, Ply } from "./ply.js";
import { closes } from "./rules.js";

/** The answer needs more work than was allowed. */
export class OutOfBudget extends Error {}

const SLOTS = 1 << 20;
const BOUNDS = (1 << 22) - 1;
const FAR = 1000; // Beyond any margin. Bounds are stored above it, in 11 bits each.
const UNKNOWN = (2 * FAR) << 11;

export class Search {
  /** In links cut. */
  budget = 0;
  /** With more safe links than this, sacrifices are not tried, and the answer is only a forecast. */
  sacrificesFrom = Number.POSITIVE_INFINITY;

  // For each slot, one hash, and then the proved bounds beside ten more bits of the other.
  #table = new Int32Array(2 * SLOTS);
  #success = new Float32Array(1 << 14); // By link: how often cutting it has worked of late.
  /** @type {{ply: Ply, moves: Int32Array, merits: Float32Array}[]} */
  #stack = [];

  /** @param {import("./rules.js").Board} board @param {Uint8Array} drawn
   * @param {number} line @param {number} target */
  lineReaches(board, drawn, line, target) {
    const won = closes(board, drawn, line).length;
    const after = drawn.slice().fill(1, line, line + 1);
    return won ? this.reaches(board, after, target - won) : !this.reaches(board, after, 2 - target);
  }

  /** @param {import("./rules.js").Board} board @param {Uint8Array} drawn
   * @param {number} target odd or even as the open boxes are */
  reaches(board, drawn, target) {
    const { boxes, decline, strings } = offer(board, drawn);
    const links = linksOf(board, strings);
    if (links.length > MOST_LINKS) throw new OutOfBudget();
    const left = strings.filter((lines) => lines.length).length;
    this.#frame(0).ply.load(links);
    if (this.#reaches(0, left, target - boxes)) return true;
    return decline > 0 && !this.#reaches(0, left, boxes - 2 * decline - target + 2);
  }

  /** @param {number} depth */
  #frame(depth) {
    this.#stack[depth] ??= {
      ply: new Ply(),
      moves: new Int32Array(MOST_LINKS),
      merits: new Float32Array(MOST_LINKS),
    };
    return this.#stack[depth];
  }

  /** @param {number} link @param {number} offered */
  #rate(link, offered) {
    return this.#success[slotOf(link)] || 0.5 / (1 + offered);
  }

  /** Forecasts are kept apart from what is proved. @param {number} b @param {number} safe */
  #check(b, safe) {
    return safe > this.sacrificesFrom ? (b + this.sacrificesFrom + 1) | 0 : b;
  }

  /** @param {number} a @param {number} check */
  #bounds(a, check) {
    const slot = 2 * (a & (SLOTS - 1));
    const stored = this.#table[slot + 1];
    return this.#table[slot] === check && (stored ^ a) >>> 22 === 0 ? stored & BOUNDS : UNKNOWN;
  }

  /** @param {number} depth @param {number} left @param {number} target @returns {boolean} */
  #reaches(depth, left, target) {
    const { a, b, safe, count } = this.#stack[depth].ply;
    const most = count ? left : 0;
    if (target <= -most || target > most) return target <= -most;
    const check = this.#check(b, safe);
    const known = this.#bounds(a, check);
    let low = (known & 2047) - FAR;
    let high = (known >> 11) - FAR;
    if (target <= low || target > high) return target <= low;
    const reached = this.#someMoveReaches(depth, left, target);
    if (reached) low = target;
    else high = target - 2;
    const slot = 2 * (a & (SLOTS - 1));
    this.#table[slot] = check;
    this.#table[slot + 1] = (a & ~BOUNDS) | ((high + FAR) << 11) | (low + FAR);
    return reached;
  }

  /** @param {number} depth @param {number} left @param {number} target */
  #someMoveReaches(depth, left, target) {
    const { ply, moves, merits } = this.#stack[depth];
    const child = this.#frame(depth + 1).ply;
    const safeOnly = ply.safe > this.sacrificesFrom;
    let count = 0;
    ply.index();
    for (let at = 0; at < ply.count; at++) {
      const link = ply.links[at];
      const length = lengthOf(link);
      if (length && safeOnly) continue;
      // Whoever is given a long link can win more than a high target allows.
      if (length >= 3 && (declineOf(link) - length < target || hasShorter(ply, at))) continue;
      ply.cut(at);
      this.budget--;
      const { offered } = ply;
      if (offered < 3) {
        const known = this.#bounds(ply.nextA, this.#check(ply.nextB, ply.nextSafe));
        if (-offered - ((known >> 11) - FAR) >= target) return true;
        if (-offered - ((known & 2047) - FAR) < target) continue;
      } else if (declineOf(link) - offered < target) continue;
      // Moves that have been working, and that leave a small position, are tried first.
      merits[count] = this.#rate(link, offered) * (1 << (ply.count - ply.nextCount));
      moves[count++] = at;
    }
    if (this.budget < 0) throw new OutOfBudget();
    while (count) {
      let best = 0;
      for (let n = 1; n < count; n++) if (merits[n] > merits[best]) best = n;
      const at = moves[best];
      moves[best] = moves[--count];
      merits[best] = merits[count];
      ply.cut(at);
      child.follow(ply);
      // The opponent takes the coins and moves on. A chain of two is cut in the middle, but
      // from a longer one they may instead leave two, or four of a loop, and keep control.
      const { offered } = ply;
      const link = ply.links[at];
      const spare = declineOf(link) - offered - target;
      const reached =
        !this.#reaches(depth + 1, left - offered, 2 - offered - target) &&
        (offered < 3 || this.#reaches(depth + 1, left - offered, -offered - target - 2 * spare));
      this.#success[slotOf(link)] = 0.9 * this.#rate(link, offered) + 0.1 * Number(reached) + 1e-9;
      if (reached) return true;
    }
    return false;
  }
}

/** @param {number} link */
function slotOf(link) {
  return Math.imul(link, 0x9e3779b1) >>> 18;
}

/** Of long links between the same ends, only the shortest is worth opening.
 * @param {Ply} ply @param {number} at */
function hasShorter({ links, count }, at) {
  const link = links[at];
  for (let other = 0; other < count; other++) {
    const before = links[other] < link || (links[other] === link && other < at);
    if (before && lengthOf(links[other]) >= 3 && endsOf(links[other]) === endsOf(link)) return true;
  }
  return false;
}
