// A new class: the names that were found, to be checked and corrected.

import { settingsFields } from "./class_settings.js";
import { OpenClass } from "./class_store.js";
import { button, field, fill, h, menu } from "./dom.js";
import { show, tell } from "./messages.js";
import { preferences } from "./preferences.js";
import { run } from "./work.js";

const PAIRINGS = [
  ["swiss", "By results so far"],
  ["round-robin", "Everybody plays everybody"],
  ["knockout", "Knockout from the start"],
];

/** @typedef {{name: string, group: string}} Found */

/** @param {import("./files.js").Named} roster @param {string} title
 * @param {(opened: OpenClass) => unknown} started @param {() => void} back */
export function newClass(roster, title, started, back) {
  /** @type {{name_columns: string[], group_by: string, sheets: string[]}} */
  const reading = { name_columns: [], group_by: "", sheets: [] };
  const language = preferences.language === "en" ? "" : preferences.language;
  const settings = settingsFields({
    title,
    sizes: ["3x3", "6x6"],
    paper: preferences.paper,
    language,
  });
  const pairing = menu(PAIRINGS);
  const heading = h("h2", {}, "Reading the names…");
  const choices = h("div", { class: "row" });
  const list = h("div", { class: "names" });
  const leftOut = h("div", { class: "stack" });
  /** @type {{found: Found | null, input: HTMLInputElement, group: HTMLSelectElement | null}[]} */
  let rows = [];
  /** @type {string[]} */
  let columns = [];
  let asked = 0;

  /** @param {Found | null} found */
  function addRow(found, text = "") {
    const input = h("input", {
      value: found?.name ?? text,
      "aria-label": `Pupil ${rows.length + 1}`,
      dir: "auto",
      spellcheck: "false",
    });
    const groups = found
      ? []
      : [...new Set(rows.map((row) => row.found?.group ?? ""))].filter(Boolean);
    const group = groups.length > 1 ? menu(groups.map((name) => [name, name])) : null;
    group?.setAttribute("aria-label", `Group of pupil ${rows.length + 1}`);
    const remove = button(
      "×",
      () => {
        input.value = "";
      },
      { "aria-label": `Leave out ${input.value || "this pupil"}` },
    );
    input.placeholder = found ? "Left out" : "Name";
    rows.push({ found, input, group });
    list.append(
      h(
        "div",
        {},
        input,
        group ?? (found?.group && h("span", { class: "hint" }, found.group)),
        remove,
      ),
    );
    return input;
  }

  async function read() {
    const mine = ++asked;
    const reply = await run("roster.read", { roster, ...reading }, { prints: false, quiet: true });
    if (mine !== asked) return;
    show(reply.notes);
    const { pupils = [], skipped = [], name_columns = [], sheets = [] } = reply.data;
    columns = reply.data.columns?.length ? reply.data.columns : columns;
    heading.textContent = pupils.length
      ? `Found ${pupils.length} ${pupils.length === 1 ? "pupil" : "pupils"}`
      : "No names were found yet";
    rows = [];
    fill(list);
    for (const pupil of pupils) addRow(pupil);
    showChoices(name_columns, sheets);
    showLeftOut(skipped);
  }

  /** @param {number[]} used @param {string[]} sheets */
  function showChoices(used, sheets) {
    const numbered = columns.map((name, n) => [String(n + 1), name]);
    const [given = "", family = ""] = reading.name_columns.length
      ? reading.name_columns
      : used.map((n) => String(n + 1));
    const first = menu([["", "Choose…"], ...numbered], given);
    const second = menu([["", "The same column"], ...numbered], family);
    const group = menu([["", "No groups"], ...numbered], reading.group_by);
    const every = JSON.stringify(sheets);
    const sheet = menu(
      [
        ["[]", "The likeliest"],
        ...sheets.map((name) => [JSON.stringify([name]), name]),
        [every, "All, each as a group"],
      ],
      JSON.stringify(reading.sheets),
    );
    for (const control of [first, second]) {
      control.addEventListener("change", () => {
        reading.name_columns = first.value
          ? [...new Set([first.value, second.value])].filter(Boolean)
          : [];
        read();
      });
    }
    group.addEventListener("change", () => {
      reading.group_by = group.value;
      read();
    });
    sheet.addEventListener("change", () => {
      Object.assign(reading, { sheets: JSON.parse(sheet.value), name_columns: [], group_by: "" });
      read();
    });
    fill(
      choices,
      sheets.length > 1 && field("Sheet", sheet),
      columns.length > 1
        ? [
            field("Names are in", first),
            field("Surnames are in", second),
            field("Groups are in", group),
          ]
        : [],
    );
  }

  /** @param {{row: number, reason: string, text: string}[]} skipped */
  function showLeftOut(skipped) {
    const line = (/** @type {typeof skipped[0]} */ { row, reason, text }) => {
      const add = button(
        "Add as a pupil",
        () => {
          add.disabled = true;
          addRow(null, text).focus();
        },
        { class: "quiet" },
      );
      return h("li", {}, `Row ${row}${text ? `, “${text}”` : ""}: ${reason}. `, text !== "" && add);
    };
    fill(leftOut, skipped.length ? [h("h3", {}, "Left out"), h("ul", {}, skipped.map(line))] : []);
  }

  async function start() {
    if (!rows.some(({ found }) => found))
      return tell("There are no names yet. Choose their column, or go back.", "note");
    const values = { ...settings.values(), pairing: pairing.value };
    const name = `${
      values.title
        .replace(/[\\/:*?"<>|]/g, " ")
        .trim()
        .slice(0, 60) || "class"
    }.json`;
    // By title where that is clear, which still holds if a newer export moves the column.
    const titled = (/** @type {string} */ number) => {
      const text = columns[Number(number) - 1] ?? "";
      return /^\p{L}[\p{L} ]+$/u.test(text) &&
        columns.filter((each) => each.toLowerCase() === text.toLowerCase()).length === 1
        ? text
        : number;
    };
    const reply = await run(
      "classes.start",
      {
        class: { name },
        roster,
        settings: {
          ...values,
          name_columns: reading.name_columns.map(titled),
          group_by: titled(reading.group_by),
          sheets: reading.sheets,
        },
        corrections: rows.flatMap(({ found, input }, n) =>
          found && input.value !== found.name ? [[n, input.value]] : [],
        ),
        extra: rows
          .filter(({ found, input }) => !found && input.value.trim())
          .map(({ input, group }) => (group ? `${group.value}: ` : "") + input.value),
      },
      { quiet: true },
    );
    if (!reply.ok) return show(reply.notes.filter(({ kind }) => kind === "error"));
    show([
      { kind: "report", text: "The class is ready. Print its first round." },
      ...reply.notes.filter(({ kind }) => kind === "warning"),
    ]);
    return started(OpenClass.from({ name, bytes: reply.data.saved }, reply.data.view));
  }

  read();
  return h(
    "div",
    { class: "split" },
    h(
      "div",
      { class: "card stack" },
      settings.title,
      h(
        "div",
        { class: "row" },
        button("Start the class", start, { class: "primary" }),
        button("Back", back),
      ),
      field("Partners are chosen", pairing),
      settings.rest,
    ),
    h(
      "div",
      { class: "card stack" },
      heading,
      h("p", { class: "hint" }, "Correct any name by typing over it."),
      choices,
      list,
      h(
        "div",
        {},
        button("Add a name", () => addRow(null).focus()),
      ),
      leftOut,
    ),
  );
}
