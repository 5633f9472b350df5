// The settings of a class, as fields.

import { field, h, menu, tick } from "./dom.js";
import { CHOICES } from "./preferences.js";

const BOARDS = [
  ["3x3 6x6", "3×3 and 6×6"],
  ["3x3", "3×3 only"],
  ["4x4", "4×4 only"],
  ["5x5", "5×5 only"],
  ["6x6", "6×6 only"],
];
const SWITCHES = [
  ["one_page", "All boards on one page"],
  ["short_names", "Keep surnames off the paper"],
  ["record", "Add a log for the moves"],
  ["scannable", "Sheets that can be scored from photos"],
];

/** @param {Record<string, any>} now */
export function settingsFields(now) {
  const sizes = now.sizes.join(" ");
  const title = h("input", { value: now.title, maxlength: 200, placeholder: "Such as Class 5" });
  const boards = menu(
    BOARDS.some(([value]) => value === sizes) ? BOARDS : [[sizes, sizes], ...BOARDS],
    sizes,
  );
  const paper = menu(CHOICES.paper, now.paper);
  const known = CHOICES.language.some(([code]) => code === (now.language || "en"));
  const language = menu(
    known ? CHOICES.language : [[now.language, now.language], ...CHOICES.language],
    now.language || "en",
  );
  const switches = SWITCHES.map(([key, label]) => ({ key, ...tick(label, now[key]) }));
  return {
    title: field("Name of the class", title),
    rest: [
      field("Boards", boards),
      h("div", { class: "pair" }, field("Paper", paper), field("Language", language)),
      h(
        "div",
        {},
        switches.map(({ label }) => label),
      ),
    ],
    values: () => ({
      title: title.value.trim(),
      sizes: boards.value.split(" "),
      paper: paper.value,
      language: language.value === "en" && !now.language ? "" : language.value,
      ...Object.fromEntries(switches.map(({ key, box }) => [key, box.checked])),
    }),
  };
}
