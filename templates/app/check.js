// Check a game: what was written, the board that it makes, and the verdict.

import { boardView } from "./check_board.js";
import { drafts, EMPTY, withLine } from "./check_draft.js";
import { gameForm } from "./check_form.js";
import { reviewer } from "./check_review.js";
import { prompt, storyOf, verdictOf } from "./check_verdict.js";
import { button, field, fill, h } from "./dom.js";
import { acceptDrops, read, textFile } from "./files.js";
import { show, tell } from "./messages.js";
import { run } from "./work.js";

/** @typedef {import("./check_draft.js").Draft} Draft */
/** @typedef {{game: import("./check_verdict.js").Game, chosen: number, games: [number, string][], summary: string}} Found */

const PAUSE = 350; // Milliseconds after a key, so that half a move is not called a fault.
const QUIETLY = { quiet: true, prints: false };
const PROMPTS = {
  moves: [
    "Give the moves of a game, to see who won, whether the score is right, and which move decided it.",
    "A file may hold many games, such as a round’s results.",
  ],
  totals: ["Type both players’ boxes, to see whether they add up to the board’s."],
};

export function checkScreen() {
  const draft = drafts();
  /** @type {Found | null} */
  let found = null;
  /** @type {string[]} Why there is no verdict. */
  let failure = [];
  /** @type {string[]} Lines that were pressed since Python last answered. */
  let waiting = [];
  /** @type {number | undefined} */
  let chosen;
  let [asked, answered, timer, checking] = [0, 0, 0, false];
  let stale = false; // Whether the board may show lines that the record has since lost.

  const form = gameForm(draft.now, change, open);
  const board = boardView(press);
  const review = reviewer(given, render);
  const findings = h("div", {
    class: "check-findings stack",
    role: "region",
    "aria-label": "Verdict",
    "aria-live": "polite",
    tabindex: 0,
  });
  const games = h("select", { onchange: () => choose(Number(games.value)) });
  const gamesField = field("Game", games);
  const caption = h("p", { class: "hint" });
  const undo = button("Undo", () => {
    draft.undo();
    changed();
  });
  const again = button("Check again", () => changed());
  const clear = button("Clear", () =>
    change({ ...EMPTY, mode: draft.now().mode, size: draft.now().size }),
  );

  function given() {
    const { text, files, size } = draft.now();
    return {
      size,
      typed: !files.length,
      files: files.length ? files : [textFile("The record", text)],
    };
  }

  function isBlank() {
    const { mode, text, files, totals } = draft.now();
    return mode === "totals"
      ? totals.some((total) => !total.trim())
      : !text.trim() && !files.length;
  }

  function size() {
    return found?.game.size ?? (draft.now().size || "3x3").split("x").map(Number);
  }

  /** Why a pressed line cannot go into the record, if it cannot. */
  function whyClosed() {
    if (draft.now().mode === "totals") return "To draw lines, choose “The moves”.";
    if (!draft.now().files.length && (!found || found.game.takes_taps)) return "";
    if (found?.game.fault && !draft.now().files.length)
      return `Correct move ${found.game.fault.move} in the record to go on.`;
    return "To draw a game of your own, press Clear.";
  }

  /** The record takes the line at once, so no press waits for Python. @param {string} line */
  function press(line) {
    const mayHaveOpened = stale && draft.now().mode === "moves" && !draft.now().files.length;
    if (whyClosed() && !mayHaveOpened) return tell(whyClosed(), "note");
    if (
      waiting.includes(line) ||
      (!stale && found?.game.moves.some((move) => move.line === line))
    ) {
      return tell(`${line} is drawn already. Undo takes back the last step.`, "note");
    }
    draft.change({ text: withLine(draft.now().text, line, size().join("x")) });
    changed([...waiting, line]);
  }

  /** @param {Partial<Draft>} changes */
  function change(changes, typedIn = "") {
    draft.change(changes, typedIn);
    if (!typedIn) [found, chosen] = [null, undefined];
    changed([], typedIn ? PAUSE : 0);
  }

  /** @param {string[]} pressed */
  function changed(pressed = [], pause = 0) {
    waiting = pressed;
    stale ||= !pressed.length;
    review.forget();
    if (isBlank()) [found, failure] = [null, []];
    asked += 1;
    form.update();
    render();
    clearTimeout(timer);
    timer = setTimeout(check, pause);
  }

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    asked += 1;
    check();
  }

  /** One check at a time, and only the answer to the latest change is shown. */
  async function check() {
    if (checking) return;
    const [asking, { mode, totals }] = [asked, draft.now()];
    checking = true;
    const name = mode === "totals" ? "games.totals" : "games.check";
    const reply = isBlank() ? null : await run(name, { ...given(), totals, chosen }, QUIETLY);
    checking = false;
    if (asking !== asked) return check();
    found = reply?.ok ? reply.data : null;
    failure = reply && !reply.ok ? reply.notes.map(({ text }) => text) : [];
    [answered, stale] = [asking, false];
    if (!reply || reply.ok) waiting = [];
    if (element.offsetParent) show(reply?.ok ? reply.notes : []);
    fill(
      games,
      found?.games.map(([value, label]) =>
        h("option", { value, selected: value === found?.chosen }, label),
      ),
    );
    render();
  }

  /** @param {File[]} picked */
  async function open(picked) {
    const files = (await Promise.all(picked.map((file) => read(file)))).filter(
      (file) => file !== null,
    );
    if (files.length < picked.length) return;
    const reply = await run("games.as_text", { files }, QUIETLY);
    if (!reply.ok) return show(reply.notes);
    const text = reply.data.text ?? "";
    change({ ...EMPTY, size: draft.now().size, text, files: text ? [] : files });
  }

  function render() {
    const { mode, text, files, totals } = draft.now();
    const story = found && review.of(found.chosen);
    const many = Boolean(found?.games.length);
    board.draw(size(), found?.game ?? null, {
      waiting,
      turning: story?.turning,
      open: !whyClosed(),
    });
    gamesField.hidden = !many;
    caption.hidden = many;
    gamesField.children[0].textContent = found?.summary ?? "Game";
    const full = found?.game.owners.length && !found.game.owners.includes(null);
    const next = full
      ? "The numbers give the order of the moves."
      : "Tap each line in the order it was drawn.";
    caption.textContent = whyClosed() || next;
    undo.disabled = !draft.canUndo();
    clear.disabled = !text && !files.length && !totals.join("");
    findings.setAttribute("aria-busy", `${answered !== asked}`);
    if (found) fill(findings, verdictOf(found.game, many), story && storyOf(story));
    else if (failure.length && answered === asked)
      fill(findings, prompt("Not checked", failure, true), again);
    else
      fill(
        findings,
        isBlank() ? prompt("The verdict will appear here", PROMPTS[mode]) : prompt("Checking…", []),
      );
    review.update(Boolean(found?.game.playable), story);
  }

  const element = h(
    "div",
    { class: "check" },
    form.element,
    h(
      "div",
      { class: "card check-table" },
      h("div", { class: "check-caption" }, caption, gamesField),
      board.element,
      h("div", { class: "check-pair" }, undo, clear),
    ),
    h("div", { class: "card check-result" }, findings, review.element),
  );
  changed();
  return acceptDrops(element, open);
}
