// The board as a control: pointing at lines, moving over them by keyboard, and redrawing.

import { drawBoard, measure, middleOf } from "./board.js";
import { meaning } from "./gestures.js";
import { announce, element } from "./page.js";
import { prefers } from "./preferences.js";
import { sidesDrawn } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./gestures.js").Spot} Spot */

/** @type {Record<string, number[]>} Rows of lines across and lines down alternate. */
const ARROWS = { ArrowUp: [-0.5, 0], ArrowDown: [0.5, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const GROWING = 160; // Milliseconds.

/** @param {import("./rules.js").Board} board @param {number} row @param {number} column */
function nearestLine(board, row, column) {
  const distances = board.lines.map((line) => {
    const middle = middleOf(line);
    return Math.hypot(middle.row - row, middle.column - column);
  });
  const distance = Math.min(...distances);
  return distance > 0.75 ? undefined : distances.indexOf(distance);
}

export class BoardControl {
  #canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  /** @type {{position: Position, emoji: string[], open: boolean} | undefined} */
  #shown;
  /** @type {number | undefined} */
  #pointed;
  /** Where the finger came down. @type {Spot | undefined} */
  #pressed;
  /** The dot that was tapped, until its neighbour is. @type {Spot | undefined} */
  #held;
  // Between the two kinds of line, so that going straight down meets each kind in turn.
  #cursor = { row: 0, column: 0.25 };
  #byKeyboard = false;
  #grownAt = 0;

  /** @param {(line: number) => void} choose */
  constructor(choose) {
    const canvas = this.#canvas;
    /** @param {number | undefined} line */
    const point = (line) => {
      if (line === this.#pointed && !this.#byKeyboard) return;
      [this.#pointed, this.#byKeyboard] = [line, false];
      this.draw();
    };
    canvas.onpointerdown = (event) => {
      // A second finger is zooming.
      this.#pressed = event.isPrimary && event.button === 0 ? this.#spotOf(event) : undefined;
      point(this.#meaningOf(event).line);
    };
    canvas.onpointermove = (event) => point(this.#meaningOf(event).line);
    canvas.onpointerleave = canvas.onpointercancel = () => {
      this.#pressed = undefined;
      point(undefined);
    };
    canvas.onpointerup = (event) => {
      if (!this.#pressed) return;
      const { line, dot } = this.#meaningOf(event);
      [this.#pressed, this.#held] = [undefined, this.#shown?.open ? dot : undefined];
      if (line !== undefined) choose(line);
      this.draw();
    };
    canvas.onfocus = canvas.onblur = () => {
      this.#byKeyboard = canvas.matches(":focus-visible");
      this.draw();
    };
    canvas.onkeydown = (event) => {
      const draws = event.key === "Enter" || event.key === " ";
      if (event.altKey || event.metaKey || !(draws || event.key in ARROWS)) return;
      event.preventDefault();
      this.#byKeyboard = true;
      if (draws) choose(this.#cursorLine());
      else this.#moveCursor(ARROWS[event.key]);
      this.draw();
    };
    new ResizeObserver(() => this.draw()).observe(canvas);
    window.addEventListener("resize", () => this.draw()); // Zooming changes the pixel density.
  }

  /** @param {Position} position @param {string[]} emoji
   * @param {boolean} open whether somebody here may move */
  show(position, emoji, open) {
    const before = this.#shown?.position;
    const { board, moves } = position;
    if (!open || before?.moves !== moves) this.#held = undefined;
    if (before?.board !== board) {
      [this.#cursor, this.#pointed] = [{ row: 0, column: 0.25 }, undefined];
      const shape = Math.min(3, Math.max(0.5, (board.columns + 0.5) / (board.rows + 0.5)));
      this.#canvas.style.setProperty("--shape", String(shape));
    } else if (moves.length === before.moves.length + 1) {
      const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#grownAt = still ? 0 : performance.now() + GROWING;
    }
    this.#shown = { position, emoji, open };
    this.draw();
  }

  draw() {
    if (!this.#shown) return;
    const { position, emoji, open } = this.#shown;
    const cursor = this.#byKeyboard ? this.#cursorLine() : undefined;
    const line = cursor ?? this.#pointed;
    const preview = open && line !== undefined && !position.drawn[line] ? line : undefined;
    const growth = Math.min(1, 1 - (this.#grownAt - performance.now()) / GROWING);
    const coordinates = prefers("coordinates");
    this.#canvas.style.cursor = preview === undefined ? "" : "pointer";
    drawBoard(this.#canvas, {
      position,
      emoji,
      coordinates,
      preview,
      cursor,
      held: this.#held,
      growth,
    });
    if (growth < 1) requestAnimationFrame(() => this.draw());
  }

  /** @param {MouseEvent} event */
  #spotOf({ offsetX, offsetY }) {
    if (!this.#shown) return undefined;
    const { step, x, y } = measure(
      this.#canvas,
      this.#shown.position.board,
      prefers("coordinates"),
    );
    return { row: (offsetY - y) / step, column: (offsetX - x) / step };
  }

  /** @param {MouseEvent} event @returns {ReturnType<typeof meaning>} */
  #meaningOf(event) {
    const spot = this.#spotOf(event);
    if (!this.#shown || !spot) return {};
    return meaning(this.#shown.position.board, this.#pressed ?? spot, spot, this.#held);
  }

  #cursorLine() {
    if (!this.#shown) return 0;
    const { board } = this.#shown.position;
    const { row, column } = this.#cursor;
    return nearestLine(board, row, row % 1 ? column : Math.min(column, board.columns - 0.5)) ?? 0;
  }

  /** @param {number[]} step */
  #moveCursor([down, across]) {
    if (!this.#shown) return;
    const { board, drawn } = this.#shown.position;
    const row = Math.min(board.rows, Math.max(0, this.#cursor.row + down));
    const last = board.columns - (row % 1 ? 0 : 1);
    const column = Math.min(last, Math.floor(this.#cursor.column)) + across;
    this.#cursor = { row, column: Math.min(last, Math.max(0, column)) + 0.25 };
    const number = this.#cursorLine();
    const { name, boxes } = board.lines[number];
    const sides = boxes.map((box) => sidesDrawn(board, drawn, box)).join(" and ");
    announce(drawn[number] ? `${name}, drawn` : `${name}, free. Sides drawn beside it: ${sides}`);
  }
}
