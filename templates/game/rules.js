// The rules. Lines are numbered as in the Python engine: across, row by row, and then down.

const MAX_SIDE = 25;

/**
 * @typedef {{row: number, column: number, down: boolean, name: string, boxes: number[]}} Line
 * @typedef {{rows: number, columns: number, lines: Line[], sides: number[][],
 *   numbers: Map<string, number>}} Board
 * @typedef {{board: Board, moves: number[], movers: number[], drawn: Uint8Array,
 *   owners: Int8Array, score: number[], turn: number, over: boolean}} Position
 *   Players are 0 and 1, and a box that nobody has won is -1.
 */

/** A move that cannot be read or played. Its message is fit to show. */
export class MoveError extends Error {}

/** @type {Map<string, Board>} */
const boards = new Map();

/** @param {number} row @param {number} column */
export function dotName(row, column) {
  return String.fromCharCode(97 + column) + (row + 1);
}

/** @param {number} rows @param {number} columns @returns {Board} */
export function boardOf(rows, columns) {
  const known = boards.get(`${rows}x${columns}`);
  if (known) return known;
  /** @type {Line[]} */
  const lines = [];
  for (const down of [0, 1]) {
    for (let row = 0; row <= rows - down; row++) {
      for (let column = 0; column < columns + down; column++) {
        const name = `${dotName(row, column)}-${dotName(row + down, column + 1 - down)}`;
        lines.push({ row, column, down: down === 1, name, boxes: [] });
      }
    }
  }
  const sides = Array.from({ length: rows * columns }, (_, box) => {
    const left = (rows + 1) * columns + box + Math.floor(box / columns);
    const four = [box, box + columns, left, left + 1];
    for (const line of four) lines[line].boxes.push(box);
    return four;
  });
  const numbers = new Map(lines.map((line, number) => [line.name, number]));
  const board = { rows, columns, lines, sides, numbers };
  boards.set(`${rows}x${columns}`, board);
  return board;
}

/** @param {string} text such as "3x5" */
export function parseSize(text) {
  const match = /^(\d{1,2})(?:\s*[x×]\s*(\d{1,2}))?$/i.exec(text.trim());
  const [rows, columns] = match ? [Number(match[1]), Number(match[2] ?? match[1])] : [0, 0];
  if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > MAX_SIDE) {
    throw new MoveError(`the size must be from 1x1 to ${MAX_SIDE}x${MAX_SIDE}`);
  }
  return boardOf(rows, columns);
}

/** @param {Board} board @param {string} text such as "a1b1b1c1" or "a1-b1 b1-c1" */
export function parseMoves(board, text) {
  const move = /([a-z]\d{1,2})[\s–-]*([a-z]\d{1,2})(?!\d)[\s,;]*/y;
  const typed = text.trim().toLowerCase();
  const moves = [];
  while (move.lastIndex < typed.length) {
    const start = move.lastIndex;
    const [, one, other] = move.exec(typed) ?? [];
    if (!one) throw new MoveError(`“${typed.slice(start, start + 8)}” is not a line like a1-b1`);
    const line = board.numbers.get(`${one}-${other}`) ?? board.numbers.get(`${other}-${one}`);
    if (line === undefined) {
      throw new MoveError(`${one}-${other} does not join two neighbouring dots of this board`);
    }
    moves.push(line);
  }
  return moves;
}

/** @param {Board} board @param {number[]} moves */
export function formatMoves(board, moves) {
  return moves.map((line) => board.lines[line].name.replace("-", "")).join("");
}

/** @param {Board} board @param {number[]} moves @param {number} starter @returns {Position} */
export function replay(board, moves, starter = 0) {
  const drawn = new Uint8Array(board.lines.length);
  const owners = new Int8Array(board.sides.length).fill(-1);
  const score = [0, 0];
  const movers = [];
  let turn = starter;
  for (const line of moves) {
    if (drawn[line]) throw new MoveError(`${board.lines[line].name} is already drawn`);
    const closed = closes(board, drawn, line);
    drawn[line] = 1;
    movers.push(turn);
    for (const box of closed) owners[box] = turn;
    score[turn] += closed.length;
    if (closed.length === 0) turn = 1 - turn;
  }
  return { board, moves, movers, drawn, owners, score, turn, over: moves.length === drawn.length };
}

/** The boxes that a free line would win.
 * @param {Board} board @param {Uint8Array} drawn @param {number} line */
export function closes(board, drawn, line) {
  return board.lines[line].boxes.filter((box) => sidesDrawn(board, drawn, box) === 3);
}

/** @param {Board} board @param {Uint8Array} drawn @param {number} box */
export function sidesDrawn(board, drawn, box) {
  return board.sides[box].reduce((sum, line) => sum + drawn[line], 0);
}

/** @param {Uint8Array} drawn */
export function freeLines(drawn) {
  return [...drawn.keys()].filter((line) => !drawn[line]);
}
