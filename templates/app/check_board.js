// Draws the board that Python describes, and reports which line is pressed. It knows no rule.

import { html, stateOf } from "./view.js";

/** @typedef {import("./boundary.js").ShownGame} Game */
/** @typedef {{x: number, y: number, dots: number[][], name: string}} Line */

const STEP = 100; // From dot to dot, in the drawing's units.
const HALF = STEP / 2;
const MARGIN = 62;
const LEAST_PIXELS = 48; // From dot to dot. A board that needs more room than there is scrolls.

/** The board has one stop for Tab, and the arrows move it. */
const [stop, moveStop] = stateOf({ name: "" });

/** @param {number} column */
const letter = (column) => String.fromCharCode(97 + column);
/** @param {number} length */
const upTo = (length) => [...Array(length).keys()];

/** A line by its middle, counted in half steps. @param {number} x @param {number} y @returns {Line} */
function lineAt(x, y) {
  const dots = [Math.floor, Math.ceil].map((round) => [round(y / 2), round(x / 2)]);
  const name = dots.map(([row, column]) => `${letter(column)}${row + 1}`).join("-");
  return { x, y, dots, name };
}

/** The sides of these boxes by name, in reading order. @param {number[][]} boxes */
function sidesOf(boxes) {
  const sides = boxes.flatMap(([row, column]) => {
    const [x, y] = [2 * column + 1, 2 * row + 1];
    return [lineAt(x, y - 1), lineAt(x - 1, y), lineAt(x + 1, y), lineAt(x, y + 1)];
  });
  sides.sort((a, b) => a.y - b.y || a.x - b.x);
  return new Map(sides.map((line) => [line.name, line]));
}

/** The nearest line in an arrow's direction, over any gap in a picture.
 * @param {Line[]} lines @param {Line} from @param {string} key */
function towards(lines, { x, y }, key) {
  const ahead = lines.filter(
    (line) =>
      ({
        ArrowLeft: line.y === y && line.x < x,
        ArrowRight: line.y === y && line.x > x,
        ArrowUp: line.y < y,
        ArrowDown: line.y > y,
      })[key],
  );
  // Rows of lines across and of lines down are half a step out of line, so the aim leans by turns.
  const aim = x % 2 ? x - 0.5 : x + 0.5;
  const far = (/** @type {Line} */ line) => STEP * Math.abs(line.y - y) + Math.abs(line.x - aim);
  return ahead.sort((a, b) => far(a) - far(b))[0];
}

/** @param {number[][]} dots @param {string} look */
function stroke(dots, look) {
  const [y1, x1, y2, x2] = dots.flat().map((place) => place * STEP);
  return html`<line x1=${x1} y1=${y1} x2=${x2} y2=${y2} class=${look} />`;
}

/** A player's sign: a solid or hollow disc, and for the third and fourth a square.
 * @param {{seat: number, text: string, x?: number, y?: number}} props */
export function Badge({ seat, text, x = 0, y = 0 }) {
  return html`<g class="badge seat-${seat} ${seat % 2 ? "" : "solid"}" transform="translate(${x} ${y})">
    <rect x="-15" y="-15" width="30" height="30" rx=${seat < 2 ? 15 : 1} /><text>${text}</text>
  </g>`;
}

/** @param {number[][]} dots @param {number} move @param {number} seat */
function numbered([one, other], move, seat) {
  const [y, x] = [0, 1].map((axis) => (one[axis] + other[axis]) * HALF);
  return html`<${Badge} seat=${seat} text=${move} x=${x} y=${y} />`;
}

/** A line that runs off the board is cut short at the margin.
 * @param {NonNullable<Game["fault"]>} fault @param {number[]} size */
function faulty({ dots, move }, size) {
  const near = dots.map((dot) =>
    dot.map((place, axis) => Math.max(-0.3, Math.min(place, size[axis] + 0.3))),
  );
  return html`<g class="fault">${stroke(near, "halo")}${stroke(near, "slip")}${numbered(near, move, 0)}</g>`;
}

/** @param {{size: number[], gaps: number[], onBox?: (box: number, key?: string) => void, game?: Game, tapped: string[], turning?: string | null, open: boolean,
 *   onPress: (line: string) => void}} props Python has yet to say who drew the `tapped` lines. */
export function Board({ size, gaps, game, tapped, turning, open, onPress, onBox }) {
  const [rows, columns] = size;
  const boxes = upTo(rows * columns)
    .filter((place) => !gaps.includes(place))
    .map((place) => [Math.floor(place / columns), place % columns]);
  const sides = sidesOf(boxes);
  const lines = [...sides.values()];
  const dots = new Map(lines.flatMap((line) => line.dots).map((dot) => [`${dot}`, dot]));
  const moves = new Map(game?.moves.map(({ line, seat }, n) => [line, { seat, number: n + 1 }]));
  const unordered = new Set([...tapped, ...(game?.unordered ?? [])]);
  const tabStop = sides.has(stop.name) ? stop.name : lines[0].name;

  /** @param {KeyboardEvent & {currentTarget: SVGElement}} event @param {Line} line */
  const onKey = (event, line) => {
    if (!/^(Enter| |Arrow.*)$/.test(event.key) || event.altKey) return;
    event.preventDefault();
    if (!event.key.startsWith("Arrow")) return onPress(line.name);
    const next = lines.indexOf(towards(lines, line, event.key));
    /** @type {SVGElement | undefined} */ (event.currentTarget.parentNode?.children[next])?.focus();
  };

  /** The targets are diamonds that tile the board, so a press finds the nearest line. @param {Line} line */
  const target = (line) => {
    const { name, x, y } = line;
    const move = moves.get(name);
    const by = move && `move ${move.number}, by ${game?.players[move.seat].name}`;
    const drawn = by ?? (unordered.has(name) && "drawn");
    const slip = game?.fault?.line === name && `faulty move ${game.fault.move}`;
    return html`<g key=${name} role="button" class="target ${drawn ? "taken" : ""}"
      tabindex=${name === tabStop ? 0 : -1} aria-label=${[name, drawn, slip].filter(Boolean).join(", ")}
      onClick=${() => onPress(name)} onKeyDown=${(/** @type {any} */ event) => onKey(event, line)}
      onfocus=${() => moveStop({ name })}>
      <path d="M${(x - 1) * HALF} ${y * HALF}l${HALF} ${-HALF} ${HALF} ${HALF} ${-HALF} ${HALF}z" />
      ${stroke(line.dots, "free")}
    </g>`;
  };

  /** A press gives a box the next initial, and a letter gives it that one and goes on.
   * @param {number[]} box @param {number} index */
  const boxTarget = ([row, column], index) => {
    const seat = game?.owners[index] ?? null;
    const key = (/** @type {KeyboardEvent & {currentTarget: SVGElement}} */ event) => {
      const typed = /^[\p{L}1-4?]$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
      if (!typed && !by && !/^(Enter| )$/.test(event.key)) return;
      event.preventDefault();
      if (!by) onBox?.(index, typed ? event.key : undefined);
      /** @type {SVGElement | undefined} */ (
        event.currentTarget.parentNode?.children[index + (by ?? +typed)]
      )?.focus();
    };
    const [name, stops] = [
      `${index}`,
      /^\d+$/.test(stop.name) && boxes[+stop.name] ? stop.name : "0",
    ];
    return html`<g key=${name} role="button" class="target" tabindex=${name === stops ? 0 : -1}
      aria-label="Box in row ${row + 1}, column ${column + 1}${seat === null ? "" : `, ${game?.players[seat].initial}`}"
      onClick=${() => onBox?.(index)} onKeyDown=${key} onfocus=${() => moveStop({ name })}>
      <path d="M${column * STEP + 8} ${row * STEP + 8}h84v84h-84z" />
    </g>`;
  };

  /** @param {number} index */
  const doubt = (index) =>
    boxes[index] &&
    html`<rect class="doubtful" x=${boxes[index][1] * STEP + 14} y=${boxes[index][0] * STEP + 14} width="72" height="72" rx="12" />`;

  /** @param {number[]} box @param {number} index */
  const box = ([row, column], index) => {
    const seat = game?.owners[index] ?? null;
    if (seat === null && !gaps.length) return null;
    return html`<g class=${seat === null ? "picture" : `box seat-${seat}`}>
      <rect x=${column * STEP} y=${row * STEP} width=${STEP} height=${STEP} />
      ${seat !== null && html`<text x=${column * STEP + HALF} y=${row * STEP + HALF}>${game?.players[seat].initial}</text>`}
    </g>`;
  };

  /** @param {Line} line */
  const ink = ({ name, dots }) => {
    const move = moves.get(name);
    const marked = name === turning || (!game?.fault && game?.doubtful_lines.includes(name));
    if (!move)
      return [
        marked && stroke(dots, "halo turning"),
        (onBox || unordered.has(name)) && stroke(dots, ""),
      ];
    return html`<g>
      ${marked && stroke(dots, "halo turning")}
      ${stroke(dots, `seat-${move.seat}`)}${numbered(dots, move.number, move.seat)}
    </g>`;
  };

  const [across, down] = [columns, rows].map((count) => count * STEP + MARGIN + HALF);
  return html`<div class="check-board ${open ? "open" : ""}">
    <svg viewBox="${-MARGIN} ${-MARGIN} ${across} ${down}" role="group"
      width=${(across * LEAST_PIXELS) / STEP} height=${(down * LEAST_PIXELS) / STEP}
      aria-label="Board of ${rows} by ${columns} boxes. ${onBox ? "Type each box’s initial." : "Arrow keys choose a line, and Enter draws it."}">
      <g>${onBox ? boxes.map(boxTarget) : lines.map(target)}</g>
      <g aria-hidden="true">
        ${upTo(columns + 1).map((n) => html`<text x=${n * STEP} y="-38">${letter(n)}</text>`)}
        ${upTo(rows + 1).map((n) => html`<text x="-40" y=${n * STEP}>${n + 1}</text>`)}
        ${boxes.map(box)}${game?.doubtful_boxes.map(doubt)}${lines.map(ink)}${game?.fault && faulty(game.fault, size)}
        ${[...dots.values()].map(([y, x]) => html`<circle class="dot" cx=${x * STEP} cy=${y * STEP} r="7" />`)}
      </g>
    </svg>
  </div>`;
}
