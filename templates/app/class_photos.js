// Scores from photos: the buttons, the progress, and each doubtful sheet beside its score.

import { capital } from "./class_round.js";
import { ask, button, fill, h } from "./dom.js";
import { chooser } from "./files.js";
import { tell } from "./messages.js";
import { pictureOf, readFile } from "./photo_reading.js";

/**
 * @typedef {import("./class_store.js").Game} Game
 * @typedef {object} Sheet See photos.py.
 * @property {string | null} game
 * @property {string} verdict
 * @property {string} title
 * @property {string} place
 * @property {string} problem
 * @property {number} picture
 * @property {number} index
 * @property {string} [image] Added here, for a doubt.
 */

const KEY =
  "A square is round each bubble that was read as coloured. Dashes are round what is unclear.";

/** @param {import("./class_store.js").OpenClass} opened */
export function photoDesk(opened) {
  /** @type {Map<string, {element: HTMLElement, result: string}>} By game. */
  const slots = new Map();
  /** @type {File[]} More may be taken while these are read. */
  const waiting = [];
  let busy = false;
  let cancelled = false;
  let used = false;
  let round = opened.view.round?.name;

  const bar = h("progress", { "aria-label": "Photos read" });
  const label = h("span", { class: "hint" });
  const cancel = () => {
    cancelled = true;
    label.textContent = "Stopping";
  };
  const progress = h("span", { class: "reading" }, bar, label, button("Cancel reading", cancel));
  const leftOut = h("ul");
  const others = h(
    "div",
    { class: "other-photos", hidden: true },
    h("h4", {}, "Left out"),
    leftOut,
  );
  const controls = h(
    "div",
    { class: "row photo-controls" },
    chooser("Take a photo", take, { accept: "image/*", capture: "environment" }, "camera"),
    chooser("Read photos or scans", take, { accept: "image/*,.heic,.pdf", multiple: true }),
    progress,
  );

  /** @param {File[]} files */
  async function take(files) {
    waiting.push(...files);
    if (busy) return;
    busy = used = true;
    cancelled = false;
    opened.dispatchEvent(new Event("change"));
    progress.classList.add("busy");
    try {
      while (waiting.length && !cancelled) {
        const pictures = await readWaiting();
        if (cancelled) tell("Cancelled. Nothing was changed.", "note");
        else await enter(pictures);
      }
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      if (name === "Cancelled") tell("Cancelled. Nothing was changed.", "note");
      else if (name === "Unavailable") tell(message, "error");
      else tell(`${label.textContent} failed. Nothing was changed. Try without it.`, "error");
    }
    waiting.length = 0;
    busy = false;
    progress.classList.remove("busy");
  }

  async function readWaiting() {
    const pictures = [];
    for (let done = 0; waiting.length && !cancelled; done += 1) {
      const file = /** @type {File} */ (waiting.shift());
      label.textContent = `Reading ${file.name}`;
      bar.value = done / (done + 1 + waiting.length);
      for await (const seen of readFile(file)) {
        if (cancelled) break;
        pictures.push(seen);
        bar.value = (done + seen.page / seen.pages) / (done + 1 + waiting.length);
      }
    }
    return pictures;
  }

  /** @param {import("./photo_reading.js").Seen[]} seen */
  async function enter(seen) {
    const pictures = seen.map((each) => ({ ...each, drawings: [] }));
    const reply = await opened.step("enter_photos", { pictures }, { prints: false });
    /** @type {Sheet[]} */
    const sheets = reply.data.sheets ?? [];
    const doubts = sheets.filter(({ verdict }) => verdict === "doubt");
    for (const sheet of doubts) {
      const drawing = seen[sheet.picture].drawings[sheet.index];
      if (drawing) sheet.image = await pictureOf(drawing);
    }
    for (const [id, { element }] of slots) {
      const own = doubts.filter(({ game }) => game === id);
      if (sheets.some(({ game }) => game === id)) fill(element, own.length > 0 && doubtButton(own));
    }
    const rest = sheets.filter(({ game, problem }) => problem && !slots.has(game ?? ""));
    leftOut.prepend(...rest.map(otherLine)); // Those of earlier photos stay.
    others.hidden = !leftOut.children.length;
  }

  return {
    controls,
    others,
    take,
    /** The room in a game's row. @param {Game} game */
    slot(game) {
      const element = slots.get(game.id)?.element ?? h("span", { class: "photo" });
      if (!slots.has(game.id)) slots.set(game.id, { element, result: String(game.result) });
      return element;
    },
    /** A doubt goes when its score is typed. Gives whether photos are in use. @param {Game[]} games */
    update(games) {
      const results = new Map(games.map(({ id, result }) => [id, result]));
      if (round !== opened.view.round?.name) {
        round = opened.view.round?.name;
        fill(leftOut);
        others.hidden = true;
      }
      for (const [id, slot] of slots) {
        const result = results.get(id);
        if (result === undefined) slots.delete(id);
        else if (result && String(result) !== slot.result) fill(slot.element);
        slot.result = String(result);
      }
      const wanted = games.length > 0 && (used || Boolean(opened.view.settings.scannable));
      controls.hidden = !wanted;
      return wanted;
    },
  };
}

/** @param {Sheet} sheet */
function otherLine(sheet) {
  return h(
    "li",
    {},
    h("bdi", {}, sheet.title),
    ": ",
    sheet.image ? doubtButton([sheet]) : `${sheet.problem}.`,
  );
}

/** A thumbnail and the problem, which open large. @param {Sheet[]} sheets Of one game. */
function doubtButton(sheets) {
  const [{ title, problem, image }] = sheets;
  const large = (/** @type {Sheet} */ sheet) =>
    h(
      "figure",
      { class: "doubt-large", tabindex: 0 },
      h("figcaption", {}, h("b", {}, `${capital(sheet.problem)}. `), h("bdi", {}, sheet.place)),
      sheet.image && h("img", { src: sheet.image, alt: "The sheet, with what was read" }),
    );
  const open = () =>
    ask(title, [...sheets.map(large), h("p", { class: "hint" }, KEY)], ["Close"], "");
  return h(
    "button",
    { type: "button", class: "doubt", onclick: open },
    image && h("img", { src: image, alt: "" }),
    h("span", {}, `${capital(problem)}.`),
  );
}
