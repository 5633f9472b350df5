// The standings, the wall chart and the certificates.

import { button, field, fill, h, menu } from "./dom.js";
import { deliver } from "./work.js";

const TITLES = ["Rank", "Name", "Points", "Won", "Tied", "Lost", "Byes"];

/** @param {import("./class_store.js").OpenClass} opened */
export function tableTab(opened) {
  const top = menu([["", "Everybody"], ...[3, 5, 10].map((n) => [String(n), `The top ${n}`])]);
  const tables = h("div", { class: "stack" });
  const print = async (/** @type {string} */ job, /** @type {object} */ args) =>
    deliver(await opened.step(job, args));
  const draw = () => {
    const { standings, champions } = opened.view;
    const groups = [...new Set(standings.map(({ group }) => group))];
    const table = (/** @type {string} */ name) =>
      h(
        "table",
        { class: "standings" },
        name !== "" && h("caption", {}, name),
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            TITLES.map((title) => h("th", { scope: "col" }, title)),
          ),
        ),
        h(
          "tbody",
          {},
          standings
            .filter(({ group }) => group === name)
            .map(({ cells }) =>
              h(
                "tr",
                {},
                cells.map((cell) => h("td", {}, h("bdi", {}, cell))),
              ),
            ),
        ),
      );
    fill(
      tables,
      champions.length > 0 && h("h3", {}, `Champion: ${champions.join(" and ")}`),
      groups.map(table),
    );
  };
  opened.addEventListener("change", draw);
  return h(
    "div",
    { class: "card stack" },
    h(
      "div",
      { class: "row" },
      field("On the chart", top),
      button(
        "Print the wall chart",
        () => print("show", { output: "chart.pdf", top: Number(top.value) || null }),
        { class: "primary" },
      ),
      button("Print certificates", () => print("awards", {})),
      button("Save as a spreadsheet", () => print("show", { output: "standings.csv" })),
    ),
    tables,
    h(
      "p",
      { class: "hint" },
      "A win or a bye is 1 point, and a tie is ½. Pupils who are level go by their opponents' points, and then by boxes.",
    ),
  );
}
