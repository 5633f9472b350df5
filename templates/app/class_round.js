// Print a round: who is away, and then changes on the day.

import { ask, button, field, fill, h, menu, tick } from "./dom.js";
import { tell } from "./messages.js";
import { showOnProjector } from "./projector.js";
import { deliver } from "./work.js";

/** @typedef {import("./class_store.js").OpenClass} OpenClass @typedef {import("./class_store.js").Round} Round */

/** @param {string} text */
export function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/** @param {import("./class_store.js").Table} table */
export function tableName({ group, number }) {
  return group ? `${group}, table ${number}` : `Table ${number}`;
}

/** Asks for two of the names. @param {string} title @param {string[]} names @param {string} action */
export async function askForTwo(title, names, action) {
  const menus = [0, 1].map((n) =>
    menu(
      names.map((name) => [name, name]),
      names[n * Math.min(2, names.length - 1)],
    ),
  );
  const answer = await ask(
    title,
    [field("This pupil", menus[0]), field("And this pupil", menus[1])],
    [action],
  );
  return answer ? menus.map(({ value }) => value) : null;
}

/** @param {OpenClass} opened @param {() => void} toScores */
export function roundTab(opened, toScores) {
  const panel = h("div", { class: "card stack" });
  let shown = "";
  opened.addEventListener("change", () => {
    const { round, next, due, champions } = opened.view;
    const state = JSON.stringify(round?.open ? round : [next, due]);
    if (state === shown) return; // Ticks must outlast a change that does not concern them.
    shown = state;
    if (round?.open) fill(panel, inHand(opened, round, toScores));
    else if (next) fill(panel, toDraw(opened, next));
    else
      fill(
        panel,
        h("h3", {}, `The tournament is over. Well done, ${champions.join(" and ")}!`),
        h("p", {}, "Print the certificates under “Table and prizes”."),
      );
  });
  return panel;
}

/** @param {OpenClass} opened @param {string} next */
function toDraw(opened, next) {
  const { due, knockout, round } = opened.view;
  const ticks = due.map((name) => ({ name, ...tick(name) }));
  const draw = async (/** @type {number | null} */ top) => {
    const absent = ticks.filter(({ box }) => box.checked).map(({ name }) => name);
    deliver(await opened.step("draw", { absent, knockout: top }));
  };
  const final = async () => {
    const sizes = [2, 4, 8, 16, 32].filter((size) => size <= due.length);
    const top = menu(
      sizes.map((size) => [String(size), `The top ${size}`]),
      "4",
    );
    const rule = h(
      "p",
      {},
      "The leaders play a knockout, one round at a time. Anybody ticked as away is passed over.",
    );
    if (await ask("Hold a final", [rule, field("Who takes part", top)], ["Print its first round"]))
      await draw(Number(top.value));
  };
  return [
    h(
      "div",
      { class: "row" },
      button(`Print ${next}`, () => draw(null), { class: "primary" }),
      round && !knockout && button("Hold a final", final),
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, "Tick anybody who is away first"),
      h(
        "div",
        { class: "ticks" },
        ticks.map(({ label }) => label),
      ),
    ),
  ];
}

/** @param {OpenClass} opened @param {Round} round @param {() => void} toScores */
function inHand(opened, round, toScores) {
  const free = [
    ...round.tables.flatMap((table) => (table.begun ? [] : table.games[0].players)),
    ...round.byes,
  ];
  const change = async (/** @type {object} */ changes) =>
    deliver(await opened.step("change", { changes }));
  const swap = async () => {
    if (free.length < 2)
      return tell("Every table has a score already, so nobody can swap.", "note");
    const two = await askForTwo("Swap places", free, "Swap and print");
    return two && change({ swap: [two] });
  };
  const attendance = async () => {
    const seated = new Set([
      ...round.tables.flatMap((table) => table.games[0].players),
      ...round.byes,
    ]);
    const names = opened.view.pupils.filter(
      ({ name, left }) => seated.has(name) || !(left || round.knockout),
    );
    const ticks = names.map(({ name }) => ({
      name,
      was: !seated.has(name),
      ...tick(name, !seated.has(name)),
    }));
    const help = h("p", {}, "Tick who is away, and untick who has come. Only their tables change.");
    if (
      !(await ask(
        "Away or late",
        [
          help,
          h(
            "div",
            { class: "ticks" },
            ticks.map(({ label }) => label),
          ),
        ],
        ["Mend the round"],
      ))
    )
      return;
    const now = (/** @type {boolean} */ away) =>
      ticks.filter(({ box, was }) => box.checked === away && was !== away).map(({ name }) => name);
    if (now(true).length + now(false).length)
      await change({ absent: now(true), present: now(false) });
  };
  const skip = async () => {
    const what = h(
      "p",
      {},
      "Games with no score count for nobody. Anybody who is away can be marked once the round is printed.",
    );
    if (await ask(`Go on without ${round.open} of the scores?`, [what], ["Print the next round"]))
      deliver(await opened.step("draw", { unplayed: true }));
  };
  const reprint = async (/** @type {object} */ part) => deliver(await opened.step("reprint", part));
  const line = (/** @type {import("./class_store.js").Table} */ table) => {
    const [first, second] = table.games[0].players;
    const again = button(
      "Print",
      () => reprint({ tables: [table.number], group: table.group || null }),
      { class: "quiet", "aria-label": `Print ${tableName(table)}` },
    );
    return h(
      "li",
      {},
      h(
        "span",
        {},
        h("b", {}, `${tableName(table)}: `),
        h("bdi", {}, first),
        " v ",
        h("bdi", {}, second),
      ),
      again,
    );
  };
  return [
    // The heading stands where Print was, so that a second tap lands on nothing.
    h("h3", { class: "printed" }, `${capital(round.name)}: printed and ready to play`),
    h(
      "div",
      { class: "row" },
      button("Enter the scores", toScores, { class: "primary" }),
      button("Show on a projector", () => showOnProjector(capital(round.name), round)),
      button("Away or late", attendance),
      !round.knockout && button("Swap partners", swap),
      button("Print again", () => reprint({})),
    ),
    h("ul", { class: "pairings" }, round.tables.map(line)),
    round.byes.length > 0 && h("p", {}, `Bye: ${round.byes.join(", ")}`),
    round.absent.length > 0 && h("p", {}, `Away: ${round.absent.join(", ")}`),
    h(
      "div",
      {},
      opened.view.next && button("Go on without the missing scores", skip, { class: "quiet" }),
    ),
  ];
}
