// An exact search, as in printables/strategy/search.py: can the mover reach a target margin?

import { cut, declineOf, endsOf, lengthOf, linksOf, offer } from "./coins.js";
import { closes } from "./rules.js";

/** The answer needs more work than was allowed. */
export class OutOfBudget extends Error {}

/** @param {number[]} links */
function keyOf(links) {
  const halves = [];
  for (const link of links) halves.push(link >> 15, link & 0x7fff);
  return String.fromCharCode.apply(null, halves);
}

export class Search {
  /** @type {Map<string, {low: number, high: number}>} */
  #bounds = new Map();

  /** @param {import("./rules.js").Board} board @param {number} budget in links looked at */
  constructor(board, budget) {
    this.board = board;
    this.budget = budget;
  }

  /** The mover's margin over the boxes that are not yet won. @param {Uint8Array} drawn */
  value(drawn) {
    const open = this.board.sides.filter((sides) => sides.some((line) => !drawn[line])).length;
    let value = open % 2;
    while (!this.#reaches(drawn, value)) value -= 2;
    while (this.#reaches(drawn, value + 2)) value += 2;
    return value;
  }

  /** @param {Uint8Array} drawn @param {number} line @param {number} target */
  lineReaches(drawn, line, target) {
    const won = closes(this.board, drawn, line).length;
    const after = drawn.slice().fill(1, line, line + 1);
    return won ? this.#reaches(after, target - won) : !this.#reaches(after, 2 - target);
  }

  /** @param {Uint8Array} drawn @param {number} target odd or even as the open boxes are */
  #reaches(drawn, target) {
    const { boxes, decline, strings } = offer(this.board, drawn);
    const links = linksOf(this.board, strings);
    const left = strings.filter((lines) => lines.length).length;
    const key = keyOf(links);
    if (this.#linksReach(links, key, left, target - boxes)) return true;
    return decline > 0 && !this.#linksReach(links, key, left, boxes - 2 * decline - target + 2);
  }

  /** @param {number[]} links @param {string} key @param {number} left @param {number} target
   * @returns {boolean} */
  #linksReach(links, key, left, target) {
    const most = links.length ? left : 0;
    const known = this.#bounds.get(key) ?? { low: -most, high: most };
    if (target <= known.low || target > known.high) return target <= known.low;
    const reached = this.#someMoveReaches(links, left, target);
    if (reached) known.low = target;
    else known.high = target - 2;
    this.#bounds.set(key, known);
    return reached;
  }

  /** @param {number[]} links @param {number} left @param {number} target */
  #someMoveReaches(links, left, target) {
    const moves = [];
    /** @type {number[]} */
    const opened = [];
    for (const [index, link] of links.entries()) {
      if (lengthOf(link) >= 3) {
        // Of long links between the same ends, only the shortest is worth opening.
        if (declineOf(link) - lengthOf(link) < target || opened.includes(endsOf(link))) continue;
        opened.push(endsOf(link));
      }
      this.budget -= links.length + 12;
      if (this.budget < 0) throw new OutOfBudget();
      const { offered, rest } = cut(links, index);
      const key = keyOf(rest);
      const known = offered < 3 && this.#bounds.get(key);
      if (known && -offered - known.high >= target) return true;
      if (known && -offered - known.low < target) continue;
      moves.push({ offered, rest, key, spare: declineOf(link) - offered - target });
    }
    moves.sort((a, b) => a.rest.length + a.offered / 2 - (b.rest.length + b.offered / 2));
    return moves.some(({ offered, rest, key, spare }) => {
      if (offered >= 3 && spare < 0) return false;
      if (this.#linksReach(rest, key, left - offered, 2 - offered - target)) return false;
      return (
        offered < 3 || this.#linksReach(rest, key, left - offered, -offered - target - 2 * spare)
      );
    });
  }
}
