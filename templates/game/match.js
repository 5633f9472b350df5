// A match: who is playing on which board, and the moves so far. Anything that comes from a link,
// from storage or from a peer becomes a match here, and is checked on the way.

import { formatMoves, MoveError, parseMoves, parseSize, replay } from "./rules.js";

/**
 * @typedef {{name: string, emoji: string}} Player
 * @typedef {{id: string, past: string, board: import("./rules.js").Board, players: Player[],
 *   starter: number, moves: number[]}} Match `id` is the game's identity, or empty until it has one.
 *   `past` is its trail as far as its last Undo.
 * @typedef {ReturnType<typeof packMatch>} Packed
 */

export const EMOJI = new Map(
  Object.entries({
    "🦊": "Fox",
    "🐳": "Whale",
    "🐸": "Frog",
    "🦉": "Owl",
    "🐼": "Panda",
    "🐝": "Bee",
    "🐙": "Octopus",
    "🦄": "Unicorn",
    "🌻": "Sunflower",
    "🍓": "Strawberry",
    "⭐": "Star",
    "⚽": "Football",
    "🚀": "Rocket",
    "🤖": "Robot",
  }),
);
export const COMPUTER = 1; // Its seat.
export const ROBOT = { name: "Computer", emoji: "🤖" };
// Listed here, so that the page does not hold a second copy of the worker's engine.
export const LEVELS = ["easy", "medium", "hard", "expert"];
const UNDO = "_";
const STEP = /_|[a-z]\d+[a-z]\d+/g;
const MAX_NAME = 200;
const UNNAMED = ["Player one", "Player two"];

/** @param {string} level */
export function levelName(level) {
  return level[0].toUpperCase() + level.slice(1);
}

/** Two players with one-line names and different emoji. @param {any} given @returns {Player[]} */
export function checkedPlayers(given) {
  /** @type {Player[]} */
  const players = [];
  for (const seat of [0, 1]) {
    const { name, emoji } = given?.[seat] ?? {};
    const text = typeof name === "string" ? name : "";
    const tidy = text.replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
    const free = [...EMOJI.keys()].filter((each) => each !== players[0]?.emoji);
    players.push({
      name: [...tidy].slice(0, MAX_NAME).join("") || UNNAMED[seat],
      emoji: free.includes(emoji) ? emoji : free[0],
    });
  }
  return players;
}

/** @param {Match} match */
export function positionOf(match) {
  return replay(match.board, match.moves, match.starter);
}

/** @param {Match} match */
export function packMatch({ id, past, board, players, starter, moves }) {
  const size = `${board.rows}x${board.columns}`;
  return { id, past, size, players, starter, moves: formatMoves(board, moves) };
}

/** The lines of a trail that were not taken back. @param {string} trail */
function standing(trail) {
  const lines = [];
  for (const [step] of trail.matchAll(STEP)) {
    if (step === UNDO) lines.pop();
    else lines.push(step);
  }
  return lines.join("");
}

/** All that has happened in a game: each line in turn, and _ for each that was taken back.
 * It only ever grows, so of two copies, the one that has gone further starts with the other.
 * @param {Packed} match */
export function trailOf({ past, moves }) {
  return `${past}${String(moves).slice(standing(String(past)).length)}`;
}

/** As much of their trails as two copies share. @param {Packed} one @param {Packed} other */
export function sharedTrail(one, other) {
  /** @type {string[][]} */
  const [mine, theirs] = [one, other].map((match) => trailOf(match).match(STEP) ?? []);
  const parted = mine.findIndex((step, n) => step !== theirs[n]);
  return (parted < 0 ? mine : mine.slice(0, parted)).join("");
}

/** Whether either copy lacks a line that both once had. @param {Packed} one @param {Packed} other */
export function differByUndo(one, other) {
  const shared = standing(sharedTrail(one, other));
  return one.moves !== other.moves && ![one, other].every(({ moves }) => moves.startsWith(shared));
}

/** Whether all that one copy has beyond another is lines that it took back again, while the other
 * has played on. @param {Packed} one @param {Packed} other */
export function onlyStrayed(one, other) {
  const { length } = sharedTrail(one, other);
  let depth = 0;
  const stays = trailOf(one)
    .slice(length)
    .match(STEP)
    ?.every((step) => {
      depth += step === UNDO ? -1 : 1;
      return depth >= 0;
    });
  const playedOn = trailOf(other).length > length && String(other.moves).startsWith(one.moves);
  return Boolean(stays) && depth === 0 && playedOn;
}

/** Throws a MoveError unless the data is a legal game. @param {any} data @returns {Match} */
export function unpackMatch(data) {
  if (typeof data?.size !== "string") throw new MoveError("it gives no board size");
  if (typeof data.moves !== "string") throw new MoveError("it gives no moves");
  const board = parseSize(data.size);
  const { id = "", past = "" } = data;
  if (typeof id !== "string" || !/^[\w-]{0,60}$/.test(id)) throw new MoveError("its ID is wrong");
  const match = {
    id,
    past,
    board,
    players: checkedPlayers(data.players),
    starter: data.starter === 1 ? 1 : 0,
    moves: parseMoves(board, data.moves),
  };
  positionOf(match);
  const fits = typeof past === "string" && /^([a-z\d_]*_)?$/.test(past);
  if (!fits || !formatMoves(board, match.moves).startsWith(standing(past))) {
    throw new MoveError("the lines that were taken back do not fit its moves");
  }
  return match;
}

/** Back to before a player's last line, or the last line of all if no seat is given.
 * @param {Match} match @param {number} [seat] @returns {Match | undefined} */
export function undone(match, seat) {
  const { movers } = positionOf(match);
  const length = seat === undefined ? movers.length - 1 : movers.lastIndexOf(seat);
  if (length < 0) return undefined;
  const past = trailOf(packMatch(match)) + UNDO.repeat(movers.length - length);
  return { ...match, past, moves: match.moves.slice(0, length) };
}

/** A new game for the same players. In a room, both sides must work out the same identity.
 * @param {Match} match @returns {Match} */
export function rematch(
  match,
  id = match.id.replace(/(?:_(\d+))?$/, (_, n) => `_${+(n ?? 1) + 1}`),
) {
  return { ...match, id, past: "", starter: 1 - match.starter, moves: [] };
}

/** The game as `printables score` reads it. @param {Match} match */
export function recordOf(match) {
  const { board, players, starter, moves } = match;
  const { score, over } = positionOf(match);
  // In quotes, a name cannot be taken for a move or a comment.
  const [first, second] = [starter, 1 - starter].map((seat) => {
    const { name } = players[seat];
    return /^[\p{L}\p{M} ]+$/u.test(name) ? name : `"${name}"`;
  });
  const rows = [`Size: ${board.rows}x${board.columns}`, `First: ${first}`, `Second: ${second}`];
  if (over) rows.push(`Score: ${score[starter]}-${score[1 - starter]}`);
  rows.push("");
  for (let start = 0; start < moves.length; start += 10) {
    const lines = moves.slice(start, start + 10).map((line) => board.lines[line].name);
    rows.push(lines.join(" "));
  }
  return `${rows.join("\n")}\n`;
}
