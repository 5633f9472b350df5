// Check a game: what the teacher has given, what Python found, and every change to either.

import { ask, Menu } from "./controls.js";
import { read, textFile } from "./files.js";
import { first } from "./first_screen.js";
import { clearMessages, show, tell } from "./messages.js";
import { recall, remember } from "./storage.js";
import { html, stateOf } from "./view.js";
import { abandon, deliver, run } from "./work.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {import("./boundary.js").NamedBytes[]} files Those that cannot be shown as text.
 * @property {boolean} [inOrder] Whether its last line was tapped as the next to be drawn.
 * @property {Draft} [before] What Undo restores. Typing has none, and goes back move by move.
 * @property {Draft} [replaced] What Undo restores once there is no move to take back.
 */

// Other pages on the disk can read this one's storage, so only this much is kept there.
const NAMELESS = /^(?:size:|score:|[a-z]\d|[\d\s,;.-])*$/i;
const PAUSE = 350; // Milliseconds after a key, so that half a move is not called a fault.
const LONG = 1500; // Milliseconds. Ending a check restarts Python, so a shorter one may finish.
const EFFORTS = [1, 5, 25];
const SAMPLE = `# An invented game.
Size: 3x3
First: Ann
Second: Ben
Score: 5-4
a2-a3 c3-c4 c2-c3 b4-c4
c1-c2 b1-c1 a3-b3 a4-b4
d3-d4 d1-d2 a1-a2 a1-b1
d2-d3 b3-b4 a3-a4 b3-c3
b2-b3 b2-c2 a2-b2 b1-b2
c1-d1 c2-d2 c3-d3 c4-d4
`;

const [state, update] = stateOf({
  mode: /** @type {"moves" | "totals" | "boxes" | "lines"} */ ("moves"),
  draft: /** @type {Draft} */ ({ text: "", files: [] }),
  undone: /** @type {Draft[]} */ ([]),
  /** Lines that were tapped, and presses of Undo and Redo, which wait their turn for Python. */
  steps: /** @type {string[]} */ ([]),
  /** Tapped lines that the verdict on show does not have yet. */
  tapped: /** @type {string[]} */ ([]),
  size: "",
  players: 2,
  totals: ["", "", "", ""],
  boxes: "", // The initials, as they are typed,
  lines: "", // and the numbers beside the lines.
  chosen: /** @type {number | null} */ (null),
  found: /** @type {import("./boundary.js").CheckedGames | null} */ (null),
  /** Whether something has changed since `found`. */
  stale: false,
  review: /** @type {import("./boundary.js").GameStory | null} */ (null),
  /** How many of EFFORTS the review has tried. */
  depth: 0,
});
export const checking = state;

let [changes, timer, checkBegan] = [0, 0, 0];
let [kept, stepping] = [true, false];

/** @param {Draft} draft */
function isEmpty({ text, files }) {
  return !text.trim() && !files.length;
}

export function nothingGiven() {
  const { mode, totals, players } = state;
  if (mode === "totals") return totals.slice(0, players).some((n) => !n.trim());
  return mode === "moves" ? isEmpty(state.draft) : !state[mode].trim();
}

/** The board to draw: the verdict's, or the chosen one, or one that holds what is typed. */
export function outline() {
  const { found, size, mode } = state;
  if (found?.game.size) return { size: found.game.size, gaps: found.game.gaps };
  const usual = mode === "boxes" && initials().length > 9 ? "6x6" : "3x3";
  return first.outlines[size] ?? { size: (size || usual).split("x").map(Number), gaps: [] };
}

function initials() {
  return [...state.boxes.toUpperCase().replace(/[\s/.,;|]/g, "")];
}

/** Gives a box this initial, or else the next player's. @param {number} box @param {string} [typed] */
export function markBox(box, typed) {
  const { size, gaps } = outline();
  const given = initials();
  const used = [...new Set(given)].filter((sign) => sign !== "?");
  const signs = [...[...new Set([...used, ..."ABCD"])].slice(0, state.players).sort(), "?"];
  given[box] = typed?.toUpperCase() ?? signs[(signs.indexOf(given[box]) + 1) % signs.length];
  let [boxes, next] = ["", 0];
  for (let place = 0; place < size[0] * size[1]; place += 1) {
    boxes += place && place % size[1] === 0 ? "\n" : "";
    boxes += gaps.includes(place) ? "." : (given[next++] ?? "?");
  }
  change({ boxes });
}

/** Initials that are typed in one run, and stop short, are those of the first boxes. */
function paddedBoxes() {
  const { boxes, size } = state;
  if (/[\s/.]/.test(boxes.trim())) return boxes;
  const [rows, columns] =
    first.outlines[size]?.size ??
    (size || (boxes.length > 9 ? "6x6" : "3x3")).split("x").map(Number);
  return boxes.trim().padEnd(rows * columns - (first.outlines[size]?.gaps.length ?? 0), "?");
}

export function canUndo() {
  const { text, before, replaced } = state.draft;
  return Boolean(text.trim() || before || replaced || state.steps.length);
}

export function canLookFurther() {
  return !state.review || (state.review.goes_further && state.depth < EFFORTS.length);
}

/** Changes what is given, which outdates the verdict and the review.
 * @param {Partial<typeof state>} given */
export function change(given, pause = 0) {
  changes += 1;
  update({ ...given, review: null, depth: 0, stale: true });
  if (nothingGiven()) update({ found: null });
  keep();
  for (const place of ["check.review", "check.pdf"]) {
    abandon(place);
    clearMessages(place);
  }
  if (checkBegan && performance.now() - checkBegan > LONG) abandon("check.verdict");
  clearTimeout(timer);
  timer = setTimeout(check, pause);
}

/** One check at a time, and only the answer to the latest change is shown. */
async function check() {
  if (checkBegan || stepping) return;
  const [asked, { mode, size, players, totals, chosen }] = [changes, state];
  if (nothingGiven()) {
    show("check.verdict", []);
    return update({ stale: false, tapped: [] });
  }
  const options = { at: "check.verdict", prints: false, quiet: true, replaces: true };
  checkBegan = performance.now();
  /** @param {"Boxes" | "Lines"} header @param {string} text */
  const written = (header, text) => run("games.written", { size, players, header, text }, options);
  const reply = await {
    totals: () => run("games.totals", { size, totals: totals.slice(0, players) }, options),
    moves: () => run("games.check", { size, players, chosen, files: files() }, options),
    boxes: () => written("Boxes", paddedBoxes()),
    lines: () => written("Lines", state.lines),
  }[mode]();
  checkBegan = 0;
  if (asked !== changes) return check();
  show("check.verdict", reply.notes);
  const tapped = state.tapped.filter((line) => state.steps.includes(line));
  update({ found: reply.ok ? reply.data : null, stale: false, tapped });
}

function files() {
  if (state.mode === "lines") return [textFile("The record", `Lines:\n${state.lines}`)];
  return state.draft.files.length ? state.draft.files : [textFile("The record", state.draft.text)];
}

/** Steps that are waiting were meant for the record as it was. @param {string} text */
export function typeRecord(text) {
  clearMessages("check.board");
  change(
    {
      draft: { text, files: [], replaced: state.draft.replaced },
      undone: [],
      steps: [],
      tapped: [],
    },
    PAUSE,
  );
}

/** @param {number} seat @param {string} total */
export function typeTotal(seat, total) {
  change({ totals: state.totals.map((each, n) => (n === seat ? total : each)) }, PAUSE);
}

/** Puts another game in this one's place, in a way that can be undone.
 * @param {string} text @param {Draft["files"]} files */
function replace(text, files = []) {
  const before = isEmpty(state.draft) ? undefined : state.draft;
  const draft = { text, files, before, replaced: before ?? state.draft.replaced };
  clearMessages("check.");
  change({ mode: "moves", draft, undone: [], steps: [], tapped: [], found: null, chosen: null });
}

/** Clears only what is on show. */
export function clear() {
  if (state.mode === "totals") change({ totals: state.totals.map(() => "") });
  else if (state.mode === "moves") replace("");
  else change({ [state.mode]: "" });
}

export function trySample() {
  replace(SAMPLE);
}

/** @param {File[]} picked */
export async function openFiles(picked) {
  const all = await Promise.all(picked.map((file) => read("check.form", file)));
  const files = all.filter((file) => file !== null);
  if (files.length < picked.length) return;
  const reply = await run("games.as_text", { files }, { at: "check.form", prints: false });
  if (reply.ok) replace(reply.data.text ?? "", reply.data.text ? [] : files);
}

/** Why a tapped line cannot go into the record, if that is known. */
export function whyClosed() {
  const fault = !state.stale && state.found?.game.fault;
  if (state.mode === "boxes") return "Tap a box for its initial, and again for the next player’s.";
  if (state.mode !== "moves") return "To draw lines, choose “The moves”.";
  if (state.draft.files.length || state.found?.games.length)
    return "To draw a game of your own, press Clear.";
  // A skipped move puts later ones out of turn, so a line that is not yet drawn may be the cure.
  return fault && !state.found?.game.skips
    ? `Correct move ${fault.move} in the record to go on.`
    : "";
}

/** @param {string} line */
export function tap(line) {
  if (whyClosed()) return tell("check.board", whyClosed(), "note");
  update({ tapped: [...state.tapped, line] });
  take(line);
}

/** Takes a step after those that are waiting. @param {string} step A line, "undo" or "redo". */
export async function take(step) {
  update({ steps: [...state.steps, step] });
  if (stepping) return;
  stepping = true;
  clearMessages("check.board");
  abandon("check.review");
  abandon("check.pdf");
  while (state.steps.length) {
    const { draft, steps } = state;
    const result = await after(steps[0]);
    if (draft !== state.draft) continue; // It was typed in or replaced meanwhile.
    update({ steps: state.steps.slice(1) });
    if (!result) {
      update({ tapped: state.tapped.filter((line) => line !== steps[0]) });
      continue;
    }
    if (result.draft.files !== draft.files) update({ found: null, chosen: null });
    change(result);
  }
  stepping = false;
  check();
}

/** The draft, and what can be redone, after a step. Nothing if it was refused. @param {string} step */
async function after(step) {
  const { draft, undone } = state;
  const { text, files, replaced } = draft;
  const options = { at: "check.board", prints: false };
  if (step === "redo") return undone.length ? { draft: undone[0], undone: undone.slice(1) } : null;
  if (step !== "undo") {
    const { size, players } = state;
    const tapped = { text, line: step, size, players, in_order: !!draft.inOrder, move: null };
    let { data } = await run("games.add_move", tapped, options);
    const asked = !!data?.places.length;
    if (data && asked) {
      const move = await askWhere(step, data.places);
      data = move ? (await run("games.add_move", { ...tapped, move }, options)).data : null;
    }
    // Only a line at the very end of a record shows that the next tap follows it.
    const inOrder = !asked && data?.text?.trimEnd().endsWith(step) && !/\?|\d[.)] /.test(text);
    return data?.text
      ? { draft: { text: data.text, files, replaced, before: draft, inOrder }, undone: [] }
      : null;
  }
  let earlier = draft.before;
  if (!earlier) {
    const { ok, data } = await run("games.take_back", { text }, options);
    if (!ok) return null;
    earlier = data.text === null ? replaced : { text: data.text, files, replaced };
  }
  if (!earlier) tell("check.board", "There is no move to take back.", "note");
  return earlier ? { draft: earlier, undone: [draft, ...undone] } : null;
}

/** Resolves to the number of the move, or null. @param {string} line @param {string[][]} places */
async function askWhere(line, places) {
  const [form, set] = stateOf({ move: "" });
  const content = () => html`
    <p>Its place decides who won each box. The initials or the score on the paper may show which is right.</p>
    <${Menu} label="It was" required choices=${[["", "Choose…"], ...places]} value=${form.move}
      onChoose=${(/** @type {string} */ move) => set({ move })} />`;
  return (await ask(`When was ${line} drawn?`, content, ["Put it there"])) && Number(form.move);
}

/** @param {number} depth */
function gameOnShow(depth) {
  const chosen = state.found?.chosen ?? 0;
  return { files: files(), size: state.size, chosen, effort: EFFORTS[depth] };
}

export async function review() {
  const options = { at: "check.review", prints: false, replaces: true };
  const reply = await run("games.review", gameOnShow(state.depth), options);
  if (reply.ok) update({ review: reply.data, depth: state.depth + 1 });
}

export async function downloadReview() {
  const game = gameOnShow(Math.max(state.depth - 1, 0));
  deliver("check.pdf", await run("games.review_pdf", game, { at: "check.pdf", replaces: true }));
}

/** What is given outlasts a reload. If it cannot, leaving the page asks first. */
function keep() {
  const { mode, size, players, totals, boxes, lines } = state;
  const { text } = state.draft;
  const safe = location.protocol !== "file:" || text === SAMPLE || NAMELESS.test(text);
  const given = { mode, text: safe ? text : "", size, players, totals, boxes, lines };
  kept = remember("checking", given) ? safe : !text;
}

addEventListener("beforeunload", (event) => {
  if (!kept) event.preventDefault();
});
const { text, ...rest } = recall("checking") ?? {};
if (text !== undefined) change({ ...rest, draft: { text, files: [] } });
