// Print: the choices for each kind of thing, their preview, and their PDF.

import { read } from "./files.js";
import { first } from "./first_screen.js";
import { clearMessages } from "./messages.js";
import { preferences } from "./preferences.js";
import { stateOf } from "./view.js";
import { abandon, deliver, run } from "./work.js";

/** @typedef {import("./boundary.js").Calls} Calls */
/** @typedef {import("./messages.js").Note} Note */
/** @typedef {keyof typeof CALLS} Kind */
/** @typedef {typeof SHARED} Shared */
/** @typedef {{[K in Kind]: Required<Omit<Calls[(typeof CALLS)[K]]["args"], "preview">>}} Choices */

const PAUSE = 250; // Milliseconds without a change, after which the pages are drawn.
const CALLS = /** @type {const} */ ({
  sheet: "sheet.pdf",
  practice: "practice.pdf",
  pictures: "sheet.pictures",
  booklet: "booklet.pdf",
  puzzles: "puzzles.pdf",
  lessons: "lessons.pdf",
});
const { defaults } = first;
const SHARED = {
  title: "",
  names: ["", ""],
  copies: "1",
  per_page: defaults.per_page,
  large_print: defaults.large_print,
  duplex: defaults.duplex,
  answers: true,
  seed: 0,
};
const { junior, rules, record } = defaults;
const BOARD_PAGES = { ...SHARED, junior, rules, record };
/** @type {Choices} */
const UNTOUCHED = {
  sheet: { ...BOARD_PAGES, size: "", rows: "4", columns: "5" },
  practice: {
    ...BOARD_PAGES,
    topic: "times",
    tables: ["2", "5", "10"],
    other_tables: "",
    up_to: defaults.up_to,
    within: "20",
    words: "",
    word_file: null,
    roll: "add",
    dice: defaults.dice,
    size: "",
  },
  pictures: { ...BOARD_PAGES, shapes: ["fish"], own_shape: "" },
  booklet: {
    ...SHARED,
    age: defaults.age,
    eldest: "",
    pages: defaults.pages,
    flat: false,
    long_edge: false,
  },
  puzzles: {
    ...SHARED,
    count: defaults.puzzles,
    level: defaults.puzzle_level,
    size: defaults.puzzle_board,
    games: [],
  },
  lessons: { ...SHARED, lesson: "" },
};

const [state, update] = stateOf({
  kind: /** @type {Kind} */ ("sheet"),
  choices: UNTOUCHED,
  preview: /** @type {import("./boundary.js").Preview | null} */ (null),
  /** Whether something has changed since the preview and its notes. */
  stale: true,
  notes: /** @type {Note[]} */ ([]),
  /** What the last download said, which the preview need not say too. */
  told: /** @type {Note[]} */ ([]),
});
export const printing = state;

let timer = 0;

/** @param {Kind} kind */
export function chooseKind(kind) {
  if (kind !== state.kind) update({ kind, preview: null, notes: [] });
}

/** @template {Kind} K @param {K} kind @param {Partial<Choices[K]>} changes */
export function choose(kind, changes) {
  update({ choices: { ...state.choices, [kind]: { ...state.choices[kind], ...changes } } });
}

/** The sheet that came with the page, if it is the one that is chosen. */
function readySheet() {
  const untouched = JSON.stringify(state.choices.sheet) === JSON.stringify(UNTOUCHED.sheet);
  const usual = state.kind === "sheet" && untouched && preferences.language === "en";
  return usual ? first.sheets[preferences.paper] : undefined;
}

/** Brings the preview up to date with the choices. */
export function refresh() {
  stopPreview();
  clearMessages("print.pdf");
  const ready = readySheet();
  update({ told: [], stale: !ready });
  if (ready) update({ preview: ready.preview, notes: [] });
  else timer = setTimeout(drawPreview, PAUSE);
}

export function stopPreview() {
  clearTimeout(timer);
  abandon("print.preview");
}

async function drawPreview() {
  const args = { ...state.choices[state.kind], preview: true };
  const options = { at: "print.preview", quiet: true, replaces: true };
  const reply = await run(CALLS[state.kind], args, options);
  if (reply.ok || !reply.replaced)
    update({ preview: reply.data ?? null, notes: reply.notes, stale: false });
}

export async function downloadPdf() {
  const ready = readySheet();
  if (ready) {
    const bytes = Uint8Array.from(atob(ready.base64), (byte) => byte.charCodeAt(0));
    return deliver("print.pdf", { files: [{ name: ready.name, bytes }], notes: [] });
  }
  const reply = await run(CALLS[state.kind], state.choices[state.kind], { at: "print.pdf" });
  update({ told: reply.notes });
  deliver("print.pdf", reply);
}

/** @param {File[]} files */
export async function openWords([file]) {
  clearMessages("print.file");
  choose("practice", { topic: "words" });
  const word_file = await read("print.file.words", file);
  if (word_file) choose("practice", { word_file });
}

/** Adds to the games that puzzles come from. The first open up every level and size.
 * @param {File[]} files */
export async function addGames(files) {
  clearMessages("print.file");
  const all = await Promise.all(files.map((file) => read("print.file.games", file)));
  const added = all.filter((file) => file !== null);
  const { games } = state.choices.puzzles;
  if (added.length && !games.length) choose("puzzles", { level: "", size: "" });
  const kept = games.filter((old) => !added.some(({ name }) => name === old.name));
  choose("puzzles", { games: [...kept, ...added] });
}

export function removeGames() {
  const { level, size } = state.choices.puzzles;
  const usual = UNTOUCHED.puzzles;
  choose("puzzles", { games: [], level: level || usual.level, size: size || usual.size });
}
