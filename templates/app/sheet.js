// Print a sheet.

import { button, byId, field, h, menu, tick } from "./dom.js";
import { show } from "./messages.js";
import { changes, preferenceMenu, preferences } from "./preferences.js";
import { livePreview } from "./preview.js";
import { deliver, run } from "./work.js";

const BOARDS = [
  ["usual", "3×3 and 6×6"],
  ["3", "3×3 only: a quick game"],
  ["6", "6×6 only: a longer game"],
  ["other", "Another size…"],
];
// One menu, as several of one board and one of every board cannot share a page.
const LAYOUTS = [
  ["1", "1 to a page"],
  ["2", "2 to a page"],
  ["4", "4 to a page"],
  ["6", "6 to a page"],
  ["all", "All boards on one page"],
];

export function sheetScreen() {
  /** @type {Record<string, import("./preview.js").Pictures>} */
  const first = JSON.parse(byId("first").textContent ?? "{}");
  const { controls, chosen } = sheetControls();
  const untouched = JSON.stringify(chosen());
  const preview = livePreview(() => run("sheet.preview", chosen(), { quiet: true }));

  function refresh() {
    const usual = preferences.language === "en" && JSON.stringify(chosen()) === untouched;
    preview.refresh(usual ? first[preferences.paper] : undefined);
  }

  controls.addEventListener("input", () => {
    show([]); // They were about the choices as they stood before.
    refresh();
  });
  changes.addEventListener("change", refresh);
  refresh();

  const download = button("Download PDF", async () => deliver(await run("sheet.pdf", chosen())), {
    class: "primary",
  });
  const heading = h("div", {}, h("h2", {}, "Your sheet"), preview.summary);
  return h(
    "div",
    { class: "split sheet" },
    h(
      "div",
      { class: "sheet-result" },
      h("div", { class: "sheet-bar" }, heading, download),
      preview.frame,
    ),
    controls,
  );
}

function sheetControls() {
  const boards = menu(BOARDS);
  const [rows, columns, copies] = [4, 5, 1].map((value) =>
    h("input", { type: "number", min: 1, value }),
  );
  const [one, other, title] = Array.from({ length: 3 }, () =>
    h("input", {
      type: "text",
      placeholder: "Optional",
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
    }),
  );
  const large = tick("Large print");
  const log = tick("Add a log for the moves");
  const layout = menu(LAYOUTS);

  const size = h(
    "div",
    { class: "two-fields", hidden: true },
    field("Boxes down", rows),
    field("Boxes across", columns),
  );
  boards.addEventListener("input", () => {
    size.hidden = boards.value !== "other";
  });

  const controls = h(
    "div",
    { class: "card stack sheet-controls", role: "group", "aria-label": "Change the sheet" },
    field("Boards", boards),
    size,
    h(
      "div",
      { class: "two-fields" },
      field("Paper", preferenceMenu("paper")),
      field("Language", preferenceMenu("language")),
    ),
    h("div", { class: "two-fields" }, field("First player", one), field("Second player", other)),
    large.label,
    h(
      "details",
      {},
      h("summary", {}, "More choices"),
      h(
        "div",
        { class: "stack" },
        field("Title", title),
        field("Copies", copies),
        field("Boards to a page", layout),
        log.label,
      ),
    ),
  );

  function sizes() {
    if (boards.value === "usual") return [];
    return [boards.value === "other" ? [rows.value, columns.value] : [boards.value, boards.value]];
  }

  const chosen = () => ({
    boards: sizes(),
    players: [one.value, other.value],
    large_print: large.box.checked,
    title: title.value,
    copies: copies.value,
    record: log.box.checked,
    one_page: layout.value === "all",
    per_page: layout.value === "all" ? 1 : Number(layout.value),
  });
  return { controls, chosen };
}
