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
  return h(
    "h3",
    { class: `verdict ${tone}` },
    h("span", { "aria-hidden": "true" }, SIGNS[tone]),
    text,
  );
}

/** @param {Game["players"][0]} player @param {number} seat */
function total({ name, mark, boxes }, seat) {
  const disc = h("span", { class: `mark seat-${seat}`, "aria-hidden": "true" }, mark);
  return h("li", {}, disc, h("bdi", {}, name), h("b", {}, `${boxes ?? ""}`));
}

/** @param {Game} game @param {boolean} isOneOfMany */
export function verdictOf(game, isOneOfMany) {
  const problems = game.problems.map((text) => h("p", { class: `problem ${game.tone}` }, text));
  return [
    headline(game.tone, game.headline),
    ...(game.tone === "bad" ? problems : []),
    game.result !== "" && h("p", { class: game.fault ? "hint" : "result" }, game.result),
    game.sum !== "" &&
      h("ul", { class: "totals", "aria-label": "Boxes won" }, game.players.map(total)),
    game.sum !== "" && h("p", { class: "hint" }, game.sum),
    ...(game.tone === "bad" ? [] : problems),
    isOneOfMany && game.place !== "" && h("p", { class: "hint" }, `${game.place}.`),
  ];
}

/** The move that decided the game comes first, in its colour on the board.
 * @param {Review} review */
export function storyOf({ story, turning }) {
  return h(
    "div",
    { class: "stack story" },
    h("h3", {}, "What happened"),
    story.map((text, n) => h("p", { class: turning !== null && !n && "problem turning" }, text)),
  );
}

/** @param {string} title @param {string[]} lines @param {boolean} failed */
export function prompt(title, lines, failed = false) {
  return [
    failed ? headline("bad", title) : h("h3", {}, title),
    ...lines.map((text) => h("p", {}, text)),
  ];
}
