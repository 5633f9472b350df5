// A position as strings and coins, as in printables/strategy/coins.py. Bit masks stop at 32 bits
// here, so a link holds its length and the numbers of its two ends instead, ten bits each.

import { freeLines, sidesDrawn } from "./rules.js";

/** @typedef {import("./rules.js").Board} Board */

export const GROUND = 1022;
export const NOWHERE = 1023; // Both ends of a loop.

/** @param {number} length @param {number} one @param {number} other */
export const linkOf = (length, one, other) =>
  (length << 20) | (Math.min(one, other) << 10) | Math.max(one, other);
/** @param {number} link */
export const lengthOf = (link) => link >> 20;
/** @param {number} link */
export const endsOf = (link) => link & 0xfffff;
/** How many coins its taker leaves to keep control. @param {number} link */
export const declineOf = (link) => ((link & 1023) === NOWHERE ? 4 : 2);
/** @param {number} link @param {number} end */
export const otherEnd = (link, end) => (link & 1023) + ((link >> 10) & 1023) - end;

/** @param {Board} board @param {number} line @param {number} box */
function beyond(board, line, box) {
  return board.lines[line].boxes.find((each) => each !== box) ?? GROUND;
}

/** Whether a line leaves each box beside it with two sides or fewer.
 * @param {Board} board @param {Uint8Array} drawn @param {number} line */
export function isSafe(board, drawn, line) {
  return board.lines[line].boxes.every((box) => sidesDrawn(board, drawn, box) < 2);
}

/** What can be taken, how many of those could be declined, and each box's strings afterwards.
 * @param {Board} board @param {Uint8Array} drawn */
export function offer(board, drawn) {
  /** @type {number[][]} */
  const strings = board.sides.map(() => []);
  for (const line of freeLines(drawn)) {
    for (const box of board.lines[line].boxes) strings[box].push(line);
  }
  const loose = [...strings.keys()].filter((box) => strings[box].length === 1);
  /** @type {Map<number, number>} */
  const hangsFrom = new Map();
  const depth = strings.map(() => 0);
  let decline = 0;
  for (const box of loose) {
    const line = strings[box].pop();
    const other = line === undefined ? box : beyond(board, line, box);
    hangsFrom.set(box, other);
    if (other === box || other === GROUND) continue;
    if (depth[other] + depth[box] >= 2) decline = 4;
    depth[other] = Math.max(depth[other], depth[box] + 1);
    strings[other] = strings[other].filter((each) => each !== line);
    if (strings[other].length === 1) loose.push(other);
  }
  if ([...hangsFrom].some(([box, other]) => depth[box] && !hangsFrom.has(other))) decline = 2;
  return { boxes: hangsFrom.size, decline, strings };
}

/** The links of a position with nothing on offer, shortest first.
 * @param {Board} board @param {number[][]} strings */
export function linksOf(board, strings) {
  const seen = new Set();
  /** @type {number[]} */
  const links = [];
  /** @param {number} start @param {number} first */
  const follow = (start, first) => {
    if (seen.has(first)) return;
    let [box, line, length] = [start, first, 0];
    while (!seen.has(line)) {
      seen.add(line);
      box = beyond(board, line, box);
      if (box === GROUND || strings[box].length !== 2)
        return add(links, linkOf(length, start, box));
      length++;
      line = strings[box][strings[box][0] === line ? 1 : 0];
    }
    add(links, linkOf(length, NOWHERE, NOWHERE));
  };
  const free = strings.flatMap((lines, box) => lines.map((line) => [box, line]));
  for (const [box, line] of free) if (strings[box].length > 2) follow(box, line);
  for (const [, line] of free) if (board.lines[line].boxes.length === 1) follow(GROUND, line);
  for (const [box, line] of free) follow(box, line);
  return links;
}

/** Keeps links in order. Two like chains of one or two cancel: one is handed back for the other.
 * @param {number[]} links @param {number} link */
function add(links, link) {
  let at = 0;
  while (at < links.length && links[at] < link) at++;
  const short = lengthOf(link) < 3 && endsOf(link) === linkOf(0, GROUND, GROUND);
  if (short && links[at] === link) links.splice(at, 1);
  else links.splice(at, 0, link);
}
