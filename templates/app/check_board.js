// Draws the board that Python describes, and reports which line is pressed. It knows no rule.

import { fill, h } from "./dom.js";

/** @typedef {import("./check_verdict.js").Game} Game */

const STEP = 100; // From dot to dot, in the drawing's units.
const MARGIN = 62;
const LEAST_PIXELS = 48; // From dot to dot. A board that needs more room than there is scrolls.

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {number} column */
const letter = (column) => String.fromCharCode(97 + column);

/** A line by its middle, counted in half steps. @param {number} x @param {number} y */
function lineAt(x, y) {
  const dots = [Math.floor, Math.ceil].map((round) => [round(y / 2), round(x / 2)]);
  const name = dots.map(([row, column]) => `${letter(column)}${row + 1}`).join("-");
  return { x, y, dots, name };
}

/** @param {number[][]} dots @param {string} look */
function stroke(dots, look) {
  const [y1, x1, y2, x2] = dots.flat().map((place) => place * STEP);
  return shape("line", { x1, y1, x2, y2, class: look });
}

/** @param {number[][]} dots @param {string} text @param {string} look */
function badge([one, other], text, look) {
  const [y, x] = [0, 1].map((axis) => ((one[axis] + other[axis]) * STEP) / 2);
  const disc = shape("circle", { cx: x, cy: y, r: 15 });
  return shape("g", { class: `badge ${look}` }, disc, shape("text", { x, y }, text));
}

/** @param {(line: string) => void} onPress */
export function boardView(onPress) {
  const element = h("div", { class: "check-board" });
  const marks = shape("g", { "aria-hidden": "true" });
  /** @type {Map<string, ReturnType<typeof lineAt> & {target: SVGElement}>} */
  const lines = new Map();
  let [rows, columns] = [0, 0];

  /** One stop for Tab, and the arrows within it. @param {string} name */
  function reach(name) {
    for (const [other, { target }] of lines) target.tabIndex = other === name ? 0 : -1;
    lines.get(name)?.target.focus();
  }

  /** @param {KeyboardEvent} event @param {ReturnType<typeof lineAt>} line */
  function onKey(event, { x, y, name }) {
    // Rows of lines across and rows of lines down take turns, half a step out of line.
    const beside = x % 2 || x === 2 * columns ? x - 1 : x + 1;
    const place = {
      ArrowLeft: [x - 2, y],
      ArrowRight: [x + 2, y],
      ArrowUp: [beside, y - 1],
      ArrowDown: [beside, y + 1],
    }[event.key];
    if (event.key === "Enter" || event.key === " ") onPress(name);
    else if (!place) return;
    else if (lines.has(lineAt(place[0], place[1]).name)) reach(lineAt(place[0], place[1]).name);
    event.preventDefault();
  }

  /** The targets are diamonds that tile the board, so a press always finds the nearest line. */
  function build() {
    lines.clear();
    const [furniture, dots] = [0, 1].map(() => shape("g", { "aria-hidden": "true" }));
    for (let y = 0; y <= 2 * rows; y++) {
      for (let x = 0; x <= 2 * columns; x++) {
        const [cx, cy, half] = [(x * STEP) / 2, (y * STEP) / 2, STEP / 2];
        if ((x + y) % 2) {
          const line = lineAt(x, y);
          const d = `M${cx - half} ${cy}L${cx} ${cy - half}L${cx + half} ${cy}L${cx} ${cy + half}z`;
          const target = shape(
            "g",
            { role: "button", tabindex: lines.size ? -1 : 0, class: "target" },
            shape("path", { d }),
            stroke(line.dots, "free"),
          );
          target.addEventListener("click", () => {
            reach(line.name);
            onPress(line.name);
          });
          target.addEventListener("keydown", (event) => onKey(event, line));
          lines.set(line.name, { ...line, target });
        } else if (x % 2 === 0) {
          dots.append(shape("circle", { cx, cy, r: 7, class: "dot" }));
          if (!y) furniture.append(shape("text", { x: cx, y: -38 }, letter(x / 2)));
          if (!x) furniture.append(shape("text", { x: -40, y: cy }, `${y / 2 + 1}`));
        }
      }
    }
    const [across, down] = [columns, rows].map((boxes) => boxes * STEP + MARGIN + STEP / 2);
    const frame = {
      viewBox: `${-MARGIN} ${-MARGIN} ${across} ${down}`,
      width: (across * LEAST_PIXELS) / STEP,
      height: (down * LEAST_PIXELS) / STEP,
      role: "group",
      "aria-label": `Board of ${rows} by ${columns} boxes. Arrow keys choose a line, and Enter draws it.`,
    };
    const targets = [...lines.values()].map(({ target }) => target);
    fill(element, shape("svg", frame, furniture, ...targets, marks, dots));
  }

  /** @param {Game} game */
  function boxes({ owners, players }) {
    return owners.flatMap((seat, box) => {
      if (seat === null) return [];
      const [x, y] = [(box % columns) * STEP, Math.floor(box / columns) * STEP];
      const ground = shape("rect", { x, y, width: STEP, height: STEP });
      const mark = shape("text", { x: x + STEP / 2, y: y + STEP / 2 }, players[seat].mark);
      return shape("g", { class: `box seat-${seat}` }, ground, mark);
    });
  }

  /** A line that runs off the board is cut short at the margin. @param {NonNullable<Game["fault"]>} fault */
  function faulty({ dots, move }) {
    const near = dots.map((dot) =>
      dot.map((place, axis) => Math.max(-0.3, Math.min(place, [rows, columns][axis] + 0.3))),
    );
    return shape(
      "g",
      { class: "fault" },
      stroke(near, "halo"),
      stroke(near, "slip"),
      badge(near, `${move}`, ""),
    );
  }

  /**
   * @param {number[]} size @param {Game | null} game
   * @param {{waiting: string[], turning?: string | null, open: boolean}} state
   * `waiting` lines have been pressed, and Python has yet to say whose they are.
   */
  function draw(size, game, { waiting, turning, open }) {
    if (size[0] !== rows || size[1] !== columns) {
      [rows, columns] = size;
      build();
    }
    element.classList.toggle("open", open);
    const drawn = game ? boxes(game) : [];
    const labels = new Map(waiting.map((name) => [name, "drawn"]));
    for (const [index, { line, seat }] of game?.moves.entries() ?? []) {
      const dots = lines.get(line)?.dots;
      if (!dots) continue;
      if (line === turning) drawn.push(stroke(dots, "halo turning"));
      drawn.push(stroke(dots, `seat-${seat}`), badge(dots, `${index + 1}`, `seat-${seat}`));
      labels.set(line, `move ${index + 1}, by ${game?.players[seat].name}`);
    }
    for (const [name, { target, dots }] of lines) {
      if (labels.get(name) === "drawn") drawn.push(stroke(dots, "waiting"));
      const slip = game?.fault?.line === name && `faulty move ${game.fault.move}`;
      target.setAttribute("aria-label", [name, labels.get(name), slip].filter(Boolean).join(", "));
      target.classList.toggle("taken", labels.has(name));
    }
    fill(marks, drawn, game?.fault && faulty(game.fault));
  }

  return { element, draw };
}
