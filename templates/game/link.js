// Links that hold a game or name a room. Everything is after the #, which no server sees.

import { COMPUTER, LEVELS, packMatch, ROBOT, unpackMatch } from "./match.js";
import { MoveError } from "./rules.js";

/** @typedef {import("./match.js").Match} Match */

const TURNS = ["first", "second"];
/** What a sentence around a link leaves on its end. */
const PUNCTUATION = /[\s.,;:!?…)\]>"'”’»]+$/;

/** The players stand in the order of their colours. @param {Match} match @param {string} [level] */
export function gameHash(match, level) {
  const { id, past, size, moves } = packMatch(match);
  const fields = new URLSearchParams({ game: id, size });
  for (const [seat, { name, emoji }] of match.players.entries()) {
    const turn = TURNS[(match.starter + seat) % 2];
    fields.set(turn, name);
    fields.set(`${turn}-emoji`, emoji);
  }
  if (level) fields.set("level", level);
  if (past) fields.set("past", past);
  fields.set("lines", String(match.moves.length));
  fields.set("moves", moves);
  return `#${fields}`;
}

/** @param {string} code */
export function spacedCode(code) {
  return code.replace(/(.{4})(?=.)/g, "$1-");
}

/** @param {string} typed */
function roomCode(typed) {
  const code = typed.toLowerCase().replace(/[\s-]/g, "").replace(/[il]/g, "1").replace(/o/g, "0");
  if (/^[0-9a-f]{12}$/.test(code)) return code;
  throw new MoveError("a room code has twelve letters and digits");
}

/** Reads a link, its part after the #, or a bare room code. Throws a MoveError if it is damaged.
 * @param {string} text @returns {{room: string} | {match: Match, level?: string}} */
export function parseLink(text) {
  const hash = text.slice(text.indexOf("#") + 1).trim();
  const fields = new URLSearchParams(text.includes("#") ? hash : { room: hash });
  const [room, moves] = ["room", "moves"].map((key) => fields.get(key)?.replace(PUNCTUATION, ""));
  if (room !== undefined) return { room: roomCode(room) };
  const dots = moves?.match(/[a-z]\d+/gi)?.length ?? 0;
  if (moves === undefined || dots < 2 * Number(fields.get("lines")))
    throw new MoveError("its end is cut off, so ask for it again");
  const keys = [...fields.keys()];
  const unknown = keys.find(
    (key) => !/^(game|size|past|lines|moves|level|(first|second)(-emoji)?)$/.test(key),
  );
  if (unknown !== undefined) throw new MoveError(`“${unknown.slice(0, 20)}” is not part of a game`);
  const players = TURNS.map((turn) => ({
    name: fields.get(turn),
    emoji: fields.get(`${turn}-emoji`),
  }));
  // Links with no game's identity may be the first release's, which show the computer only by name.
  const robot = players.findIndex(
    ({ name, emoji }) => !fields.has("game") && name === ROBOT.name && emoji === ROBOT.emoji,
  );
  const level = fields.get("level") ?? (robot < 0 ? undefined : "medium");
  if (level !== undefined && !LEVELS.includes(level)) throw new MoveError("its level is unknown");
  const listed = fields.has("second") && keys.indexOf("second") < keys.indexOf("first");
  const starter = listed || (!fields.has("level") && robot === 1 - COMPUTER) ? 1 : 0;
  if (starter) players.reverse();
  const [id, past, size] = ["game", "past", "size"].map((key) => fields.get(key) ?? undefined);
  return { match: unpackMatch({ id, past, size, moves, players, starter }), level };
}
