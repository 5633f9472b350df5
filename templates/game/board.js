// Draws the board on the canvas.

import { dotName } from "./rules.js";

/**
 * @typedef {import("./rules.js").Board} Board
 * @typedef {{position: import("./rules.js").Position, emoji: string[], coordinates: boolean,
 *   preview?: number, cursor?: number, held?: import("./gestures.js").Spot, growth: number}} Scene
 *   `growth` runs from 0 to 1 while the last line is being drawn.
 */

/** Where the first dot is and how far apart the dots are, in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {Board} board @param {boolean} coordinates */
export function measure(canvas, board, coordinates) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const margin = Math.max(coordinates ? 30 : 16, width * 0.065);
  const step = Math.min((width - 2 * margin) / board.columns, (height - 2 * margin) / board.rows);
  return { step, x: (width - step * board.columns) / 2, y: (height - step * board.rows) / 2 };
}

/** A line's middle, in boxes from the first dot. @param {import("./rules.js").Line} line */
export function middleOf({ row, column, down }) {
  return down ? { row: row + 0.5, column } : { row, column: column + 0.5 };
}

/** @param {HTMLCanvasElement} canvas @param {Scene} scene */
export function drawBoard(canvas, { position, emoji, coordinates, preview, cursor, held, growth }) {
  const { board, moves, movers, owners } = position;
  const { step, x, y } = measure(canvas, board, coordinates);
  if (step <= 0) return;
  const density = window.devicePixelRatio;
  canvas.width = Math.round(canvas.clientWidth * density);
  canvas.height = Math.round(canvas.clientHeight * density);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(canvas);
  const [ink, paper, faint, ...colours] = ["ink", "card", "edge", "one", "two"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const weight = Math.min(11, Math.max(3, step * 0.1));
  pen.setTransform(density, 0, 0, density, x * density, y * density);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineCap = "round";

  /** @param {number} line @param {string} colour @param {number} width */
  const stroke = (line, colour, width, part = 1) => {
    const { row, column, down } = board.lines[line];
    pen.beginPath();
    pen.moveTo(column * step, row * step);
    pen.lineTo((column + (down ? 0 : part)) * step, (row + (down ? part : 0)) * step);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  };
  /** The second seat's lines are hollow, so that colour is not the only cue.
   * @param {number} line @param {number} seat */
  const strokeAs = (line, seat, part = 1) => {
    pen.shadowColor = colours[seat];
    pen.shadowBlur = weight * density;
    stroke(line, colours[seat], weight, part);
    pen.shadowBlur = 0;
    if (seat === 1) stroke(line, paper, weight * 0.3, part);
  };

  pen.font = `${step * 0.48}px system-ui, sans-serif`;
  for (const [box, owner] of owners.entries()) {
    if (owner < 0) continue;
    const [left, top] = [(box % board.columns) * step, Math.floor(box / board.columns) * step];
    const fade = board.sides[box].includes(moves[moves.length - 1]) ? growth : 1;
    pen.fillStyle = colours[owner];
    pen.globalAlpha = 0.2 * fade;
    pen.fillRect(left, top, step, step);
    pen.globalAlpha = fade;
    pen.fillText(emoji[owner], left + step / 2, top + step * 0.53);
  }
  pen.globalAlpha = 1;
  for (const line of board.lines.keys()) stroke(line, faint, 1);
  if (cursor !== undefined) {
    stroke(cursor, ink, weight + 10);
    stroke(cursor, paper, weight + 5);
  }
  for (const [index, line] of moves.entries()) {
    strokeAs(line, movers[index], index === moves.length - 1 ? growth : 1);
  }
  if (preview !== undefined) {
    pen.globalAlpha = 0.45;
    strokeAs(preview, position.turn);
    pen.globalAlpha = 1;
  }
  if (held) {
    pen.beginPath();
    pen.arc(held.column * step, held.row * step, weight * 0.8 + 6, 0, 2 * Math.PI);
    pen.strokeStyle = colours[position.turn];
    pen.lineWidth = 4;
    pen.stroke();
  }
  pen.fillStyle = ink;
  pen.font = `600 ${Math.min(15, step * 0.75)}px system-ui, sans-serif`;
  const out = -weight - 11;
  for (let row = 0; row <= board.rows; row++) {
    for (let column = 0; column <= board.columns; column++) {
      pen.beginPath();
      pen.arc(column * step, row * step, weight * 0.8, 0, 2 * Math.PI);
      pen.fill();
      if (coordinates && row === 0) pen.fillText(dotName(0, column)[0], column * step, out);
    }
    if (coordinates) pen.fillText(String(row + 1), out, row * step);
  }
  if (moves.length) {
    const { row, column } = middleOf(board.lines[moves[moves.length - 1]]);
    pen.translate(column * step, row * step);
    pen.rotate(Math.PI / 4);
    pen.fillRect(-weight * 0.85, -weight * 0.85, weight * 1.7, weight * 1.7);
    pen.fillStyle = paper;
    pen.fillRect(-weight * 0.5, -weight * 0.5, weight, weight);
  }
}
