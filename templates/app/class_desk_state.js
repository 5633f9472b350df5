// What the open class's screens hold beside the class itself: the tab, the ticks, and unsent scores.

import { open } from "./class_store.js";
import { inStore } from "./storage.js";
import { USUAL_TOPIC } from "./topic_fields.js";
import { stateOf } from "./view.js";

/**
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {"round" | "lesson" | "scores" | "table" | "pupils"} Tab
 * @typedef {import("./boundary.js").PileSheet & {image?: string, result: string, step: number}} Doubt
 *   A photo with a problem. `result` is its game's at the time, so a new score settles it.
 *   `step` is how many the class had once its pile was entered, or 0 if that changed nothing.
 */

function blank() {
  return {
    of: "", // The ID of the class.
    tab: /** @type {Tab} */ ("round"),
    away: /** @type {number[]} */ ([]), // By pupil ID, so that a tick outlasts a new name.
    friendlies: /** @type {boolean | null} */ (null), // Null is as in the last round.
    topic: /** @type {import("./boundary.js").TopicChoices} */ ({ ...USUAL_TOPIC, topic: "" }), // Of the next round.
    lesson: /** @type {import("./boundary.js").LessonPlan | null} */ (null), // Null is as last time.
    shuffles: 0,
    projecting: false,
    round: /** @type {number | null} */ (null), // Whose scores are shown. Null is the latest.
    typed: /** @type {Record<string, string>} */ ({}), // By game: what has not been taken yet,
    faults: /** @type {Record<string, string>} */ ({}), // and why it was refused.
    doubts: /** @type {Doubt[]} */ ([]),
    top: "", // How many places the wall chart shows.
  };
}

const [state, update] = stateOf(blank());
export const desk = state;

/** The browser keeps unfinished work with its class. @param {Partial<typeof state>} changes */
export function updateDesk(changes) {
  update(changes);
  const { of: id, typed, faults, doubts, lesson } = desk;
  const lasting = ["faults", "doubts", "lesson"].some((key) => key in changes);
  if (!lasting || !open.kept || open.record?.id !== id) return;
  const refused = Object.fromEntries(Object.keys(faults).map((game) => [game, typed[game]]));
  const work = { id, typed: refused, faults, doubts, lesson };
  inStore("desks", "readwrite", (all) => all.put(work)).catch(() => {}); // It is still on the screen.
}

/** Clears the desk for another class, on the tab where its work is. @param {string} id @param {ClassView} view */
export function setDesk(id, { rounds, next }) {
  if (desk.of === id) return;
  update({ ...blank(), of: id, tab: rounds.at(-1)?.open ? "scores" : next ? "round" : "table" });
  inStore("desks", "readonly", (all) => all.get(id)).then(
    (work) => {
      if (!work || desk.of !== id) return;
      const { typed, faults, doubts, lesson } = work;
      update({ typed: { ...typed, ...desk.typed }, faults, doubts, lesson });
    },
    () => {},
  );
}

/** The latest round, while it still waits for a score. @param {ClassView} view */
export function roundInHand({ rounds }) {
  return rounds.slice(-1).find(({ open }) => open);
}

/** @param {import("./boundary.js").ClassRound} round */
export function gamesOf({ tables }) {
  return tables.flatMap(({ games }) => games);
}

/** Whether pupils may be added to a round, or moved in it. A knockout's bracket is fixed.
 * @param {import("./boundary.js").ClassRound} round */
export function takesLatecomers({ knockout, friendlies }) {
  return !knockout || friendlies;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {import("./boundary.js").ClassTable} table */
export function tableName({ group, number }) {
  return group ? `${group}, table ${number}` : `Table ${number}`;
}
