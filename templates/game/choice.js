// Shows two copies of a game side by side, for the player to choose one.

import { drawBoard } from "./board.js";
import { positionOf, unpackMatch } from "./match.js";
import { answerTo, element, shortened, write } from "./page.js";
import { outcomeOf } from "./share.js";

/** @typedef {import("./saves.js").Save} Save */

/** @param {{saved: Save, linked: Save}} copies @returns {Promise<boolean>} whether it is the link's */
export async function prefersLink(copies) {
  const answer = answerTo("choice"); // First, as a canvas has no size until it shows.
  for (const [name, save] of Object.entries(copies)) {
    const match = unpackMatch(save.match);
    const { board, players, moves } = match;
    const position = positionOf(match);
    const lines = `${moves.length} ${moves.length === 1 ? "line" : "lines"}`;
    const end = position.over
      ? outcomeOf({ ...match, players: shortened(players) })
      : "Not finished";
    write(`${name}-state`, `${lines}\n${position.score.join("–")}\n${end}`);
    const canvas = /** @type {HTMLCanvasElement} */ (element(`${name}-board`));
    canvas.style.setProperty("--shape", String(Math.max(board.columns / board.rows, 0.75)));
    const emoji = players.map((player) => player.emoji);
    drawBoard(canvas, { position, emoji, coordinates: false, growth: 1 });
  }
  return (await answer) === "linked";
}
