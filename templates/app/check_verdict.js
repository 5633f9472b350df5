// Shows what Python found.

import { h } from "./dom.js";

/**
 * @typedef {object} Game
 * @property {"good" | "open" | "bad"} tone
 * @property {string} headline
 * @property {string} result
 * @property {string} place
 * @property {string} sum
 * @property {number[] | null} size
 * @property {{name: string, mark: string, boxes: number | null}[]} players
 * @property {string[]} problems
 * @property {{move: number, line: string, dots: number[][]} | null} fault
 * @property {{line: string, seat: number}[]} moves
 * @property {(number | null)[]} owners
 * @property {boolean} playable
 * @property {boolean} takes_taps
 */
/** @typedef {{story: string[], turning: string | null, goes_further: boolean}} Review */

const SIGNS = { good: "✓", open: "…", bad: "✕" };

/** @param {Game["tone"]} tone @param {string} text */
function headline(tone, text) {
  return h("h3", { class: `verdict ${tone}` }, h("span", { "aria-hidden": "true" }, SIGNS[tone]), text);
}

/** @param {Game["players"][0]} player @param {number} seat */
function total({ name, mark, boxes }, seat) {
  const disc = h("span", { class: `mark seat-${seat}`, "aria-hidden": "true" }, mark);
  return h("li", {}, disc, h("bdi", {}, name), h("b", {}, `${boxes ?? ""}`));
}

/** @param {Game} game @param {boolean} isOneOfMany */
export function verdictOf(game, isOneOfMany) {
  return [
    headline(game.tone, game.headline),
    game.result !== "" && h("p", { class: "result" }, game.result),
    game.sum !== "" && h("ul", { class: "totals", "aria-label": "Boxes won" }, game.players.map(total)),
    game.sum !== "" && h("p", { class: "hint" }, game.sum),
    ...game.problems.map((text) => h("p", { class: `problem ${game.tone}` }, text)),
    isOneOfMany && game.place !== "" && h("p", { class: "hint" }, `${game.place}.`),
  ];
}

/** @param {Review} review */
export function storyOf({ story, turning }) {
  return h(
    "div",
    { class: "stack story" },
    h("h3", {}, "What happened"),
    story.map((text) => h("p", {}, text)),
    turning && h("p", { class: "hint" }, "That move is marked in yellow on the board."),
  );
}

/** @param {string} title @param {string[]} lines @param {boolean} failed */
export function prompt(title, lines, failed = false) {
  return [failed ? headline("bad", title) : h("h3", {}, title), ...lines.map((text) => h("p", {}, text))];
}
