// Print: the choices for each kind of thing, their preview, and their PDF.

import { read } from "./files.js";
import { first } from "./first_screen.js";
import { clearMessages } from "./messages.js";
import { preferences } from "./preferences.js";
import { recall, remember } from "./storage.js";
import { USUAL_TOPIC } from "./topic_fields.js";
import { stateOf } from "./view.js";
import { wordsFrom } from "./word_list.js";
import { abandon, deliver, run } from "./work.js";

/** @typedef {import("./boundary.js").Calls} Calls */
/** @typedef {import("./messages.js").Note} Note */
/** @typedef {keyof typeof CALLS} Kind */
/** @typedef {typeof SHARED} Shared */
/** @typedef {{[K in Kind]: Required<Omit<Calls[(typeof CALLS)[K]]["args"], "preview">> & Shared}} Choices */

const PAUSE = 120; // Milliseconds without a change, after which the pages are drawn.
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
  benched: ["", ""], // The names of players who are not on show.
  copies: "1",
  per_page: defaults.per_page,
  large_print: defaults.large_print,
  duplex: defaults.duplex,
  answers: true,
  seed: 0,
};
const { junior, rules, record, number_lines } = defaults;
const BOARD_PAGES = { ...SHARED, junior, rules, record, number_lines };
/** @type {Choices} */
const UNTOUCHED = {
  sheet: { ...BOARD_PAGES, size: "", rows: "4", columns: "5" },
  practice: {
    ...BOARD_PAGES,
    ...USUAL_TOPIC,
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

const earlier = recall("print");
const restored = Object.entries(UNTOUCHED).map(([kind, usual]) => [
  kind,
  { ...usual, ...earlier?.choices[kind] },
]);

const [state, update] = stateOf({
  kind: /** @type {Kind} */ (earlier?.kind ?? "sheet"),
  choices: /** @type {Choices} */ (Object.fromEntries(restored)),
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
  keep();
}

/** The choices outlast a reload. Other pages on a disk could read them, so there no name is kept. */
function keep() {
  const nameless = (/** @type {Shared} */ each) => ({
    ...each,
    names: each.names.map(() => ""),
    benched: ["", ""],
    games: undefined,
  });
  const safe = Object.entries(state.choices).map(([kind, each]) => [
    kind,
    location.protocol === "file:" ? nameless(each) : each,
  ]);
  remember("print", { kind: state.kind, choices: Object.fromEntries(safe) });
}

/** @template {Kind} K @param {K} kind @param {Partial<Choices[K]>} changes */
export function choose(kind, changes) {
  update({ choices: { ...state.choices, [kind]: { ...state.choices[kind], ...changes } } });
  keep();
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

/** It ends any earlier download that is still being made, as that has older choices. */
export async function downloadPdf() {
  abandon("print.pdf");
  const ready = readySheet();
  if (ready) {
    const bytes = Uint8Array.from(atob(ready.base64), (byte) => byte.charCodeAt(0));
    return deliver("print.pdf", { files: [{ name: ready.name, bytes }], notes: [] });
  }
  const reply = await run(CALLS[state.kind], state.choices[state.kind], {
    at: "print.pdf",
    replaces: true,
  });
  update({ told: reply.notes });
  deliver("print.pdf", reply);
}

/** @param {File[]} files */
export async function openWords([file]) {
  clearMessages("print.file");
  chooseKind("practice");
  choose("practice", await wordsFrom("page", file));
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
