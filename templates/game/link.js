// Links that hold a game or name a room. Everything is after the #, which no server sees.

import { packMatch, unpackMatch } from "./match.js";
import { MoveError } from "./rules.js";

/** @typedef {import("./match.js").Match} Match */

const SEATS = ["first", "second"];

/** @param {Match} match */
export function gameHash(match) {
  const { size, moves } = packMatch(match);
  const fields = new URLSearchParams({ size });
  for (const [index, seat] of SEATS.entries()) {
    const { name, emoji } = match.players[(match.starter + index) % 2];
    fields.set(seat, name);
    fields.set(`${seat}-emoji`, emoji);
  }
  fields.set("moves", moves);
  return `#${fields}`;
}

/** @param {string} code */
export function spacedCode(code) {
  return code.replace(/(.{4})(?=.)/g, "$1-");
}

/** Reads a link, its part after the #, or a bare room code. Throws a MoveError if it is damaged.
 * @param {string} text @returns {{room: string} | {match: Match}} */
export function parseLink(text) {
  const hash = text.slice(text.indexOf("#") + 1).trim();
  const fields = new URLSearchParams(text.includes("#") ? hash : { room: hash });
  const room = fields.get("room")?.toLowerCase().replace(/[\s-]/g, "");
  if (room !== undefined) {
    if (/^[0-9a-f]{12}$/.test(room)) return { room };
    throw new MoveError("a room code has twelve letters and digits");
  }
  // A key that has lost a letter would otherwise open an empty board without a word.
  const unknown = [...fields.keys()].find(
    (key) => !/^(size|moves|(first|second)(-emoji)?)$/.test(key),
  );
  if (unknown !== undefined) throw new MoveError(`“${unknown.slice(0, 20)}” is not part of a game`);
  const players = SEATS.map((seat) => ({
    name: fields.get(seat),
    emoji: fields.get(`${seat}-emoji`),
  }));
  return {
    match: unpackMatch({ size: fields.get("size"), moves: fields.get("moves") ?? "", players }),
  };
}
