// A worksheet of puzzles: new ones, or from the class's own games.

import { button, field, fill, h, menu } from "./dom.js";
import { acceptDrops, chooser, read } from "./files.js";
import { tell } from "./messages.js";
import { preferenceMenu } from "./preferences.js";
import { deliver, run } from "./work.js";

const LEVELS = [
  ["easy", "Easy: take a box, or find a safe line"],
  ["medium", "Medium: give boxes away to win more"],
  ["hard", "Hard: plan ahead to win control"],
];
const BOARDS = [3, 4, 5, 6].map((side) => [`${side}x${side}`, `${side}×${side}`]);

export function worksheetCard() {
  const level = menu(LEVELS);
  const board = menu(BOARDS);
  const count = h("input", { type: "number", min: 1, value: 12 });
  const open = [
    { control: level, option: h("option", { value: "" }, "Any level") },
    { control: board, option: h("option", { value: "" }, "As played") },
  ];
  /** @type {import("./files.js").Named[]} */
  let games = [];
  let seed = 0;

  /** @param {number} wanted */
  async function make(wanted) {
    const choices = { level: level.value, size: board.value, count: count.value };
    tell("Finding puzzles, and proving their answers…");
    const reply = await run("puzzles.worksheet", {
      ...choices,
      games,
      seed: games.length ? 0 : wanted,
    });
    if (reply.ok) seed = wanted;
    deliver(reply);
  }

  const different = button("Different puzzles", () => make(seed + 1));
  const source = h("p", { class: "hint puzzle-source", "aria-live": "polite" });
  const remove = button("Remove the games", () => use([]), { class: "quiet" });

  /** @param {import("./files.js").Named[]} chosen */
  function use(chosen) {
    for (const { control, option } of open) {
      if (!chosen.length) option.remove();
      else if (!games.length) {
        control.prepend(option);
        control.value = "";
      }
    }
    games = chosen;
    different.disabled = games.length > 0; // The same games always have the same turning points.
    remove.hidden = !games.length;
    const names = games.map(({ name }) => name).join(", ");
    fill(
      source,
      names
        ? `Puzzles will come from ${names}.`
        : "Drop files of games with their moves here, to make puzzles of their turning points.",
    );
  }

  /** @param {File[]} files */
  async function take(files) {
    const added = (await Promise.all(files.map((file) => read(file)))).filter(
      (file) => file !== null,
    );
    use([...games.filter((old) => !added.some(({ name }) => name === old.name)), ...added]);
  }

  use([]);
  const card = h(
    "div",
    { class: "card stack" },
    h(
      "div",
      {},
      h("h2", {}, "Puzzle worksheet"),
      h("p", { class: "hint" }, "Pupils find the best move. The answers come last, for you."),
    ),
    field("Level", level),
    h(
      "div",
      { class: "puzzle-fields" },
      field("Board", board),
      field("How many", count),
      field("Paper", preferenceMenu("paper")),
      field("Language", preferenceMenu("language")),
    ),
    h(
      "div",
      { class: "row" },
      button("Download worksheet", () => make(seed), { class: "primary" }),
      different,
    ),
    h(
      "div",
      { class: "puzzle-games" },
      h("h3", {}, "Or use your class’s own games"),
      source,
      h("div", { class: "row" }, chooser("Choose games", take, { multiple: true }), remove),
    ),
  );
  return acceptDrops(card, take);
}
