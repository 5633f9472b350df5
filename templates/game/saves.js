// Saved games. Each tab keeps its own game through a reload, and the browser keeps a shelf of
// unfinished games and open rooms. Each has its own key, so that no game displaces another.

import { positionOf, unpackMatch } from "./match.js";
import { randomHex } from "./store.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {{match: ReturnType<typeof import("./match.js").packMatch>, level?: string,
 *   online?: {seat: import("./room.js").Seat, terms: import("./sync.js").Terms}}} State
 * @typedef {State & {version: number, id: string, at: number}} Save
 *   `at` is when it was last put on the shelf.
 */

export const VERSION = 2;
const SHELF = "games.";
const MOST = 20;

/** @param {{code: string, host: boolean}} seat */
export function seatId({ code, host }) {
  return `${host ? "host" : "guest"}-${code}`;
}

/** Version 1 had no ID. One made from the game is the same for a tab's copy and the browser's.
 * @param {any} save @returns {Save | undefined} */
function upgraded(save) {
  if (save?.version !== 1) return save ?? undefined;
  const { match, online } = save;
  const id = online?.seat ? seatId(online.seat) : `${match?.size}-${match?.moves}`;
  return { ...save, version: VERSION, id, at: 0 };
}

/** @param {State} state */
export function isBlank({ match, online }) {
  return !online && match?.moves === "";
}

export class Saves {
  /** Whether the browser refused the last save. */
  refused = false;
  #browser;
  #tab;
  /** This tab's game. @type {Save | undefined} */
  #own;

  /** @param {Store} browser @param {Store} tab */
  constructor(browser, tab) {
    this.#browser = browser;
    this.#tab = tab;
    this.#own = upgraded(tab.recall("game"));
    const old = upgraded(browser.recall("game"));
    if (old && this.#shelve(old)) browser.remember("game", null);
  }

  /** The newest first. @returns {Save[]} */
  get shelf() {
    const saves = this.#browser.keys(SHELF).map((key) => this.#browser.recall(key));
    return saves.filter((save) => save?.id).sort((one, other) => other.at - one.at);
  }

  /** This tab's game, at the latest point that any tab has reached. */
  get current() {
    return this.later ?? this.#own;
  }

  /** This tab's game, if another tab has since played on in it. */
  get later() {
    const save = this.#own && this.find(this.#own.id);
    return save?.at === this.#own?.at ? undefined : save;
  }

  /** @param {string} id @returns {Save | undefined} */
  find(id) {
    return this.#browser.recall(SHELF + id) ?? undefined;
  }

  /** @param {string} id */
  forget(id) {
    this.#browser.remember(SHELF + id, null);
  }

  /** Makes a save this tab's game, or leaves the tab with none. @param {Save} [save] */
  hold(save) {
    this.#own = save;
    this.#tab.remember("game", save ?? null);
  }

  /** A game is shelved only once something happens, and a room at once, as its link is out.
   * @param {State} state */
  start(state) {
    const seat = state.online?.seat;
    const id = seat ? seatId(seat) : (this.#earlier(state)?.id ?? randomHex(8));
    const save = { ...state, version: VERSION, id, at: this.find(id)?.at ?? 0 };
    if (seat?.host) this.#shelve(save);
    this.hold(save);
  }

  /** @param {State} state
   * @returns {Save | undefined} another tab's later save, which is then left as it is */
  keep(state) {
    if (!this.#own) return undefined;
    const { id, at } = this.#own;
    const save = { ...state, version: VERSION, id, at };
    const { match, level, online } = state;
    const before = [this.#own.match, this.#own.level, this.#own.online];
    if (JSON.stringify([match, level, online]) === JSON.stringify(before)) return undefined;
    const { later } = this;
    if (later) return later;
    if (this.#worthKeeping(save)) this.#shelve(save);
    else if (!online) this.forget(id);
    this.hold(save);
    return undefined;
  }

  /** @param {Save} save */
  #worthKeeping(save) {
    if (save.online) return save.online.seat.host || save.online.terms.joined;
    if (!isBlank(save)) return !positionOf(unpackMatch(save.match)).over;
    // A game undone to its start is still the one to come back to.
    const shelved = this.find(save.id);
    return Boolean(shelved && !shelved.online);
  }

  /** In play by link, each link carries on from a game that is already on the shelf.
   * @param {State} state */
  #earlier({ match, level }) {
    const sides = (/** @type {State["match"]} */ each) => JSON.stringify({ ...each, moves: "" });
    return this.shelf.find(
      (save) =>
        !save.online &&
        !isBlank(save) &&
        save.level === level &&
        sides(save.match) === sides(match) &&
        match.moves.startsWith(save.match.moves),
    );
  }

  /** Stamps the save, and clears out blank games and any beyond the limit. @param {Save} save */
  #shelve(save) {
    const { shelf } = this;
    const at = Math.max(Date.now(), (shelf[0]?.at || 0) + 1);
    this.refused = !this.#browser.remember(SHELF + save.id, { ...save, at });
    if (this.refused) return false;
    save.at = at;
    const others = shelf.filter(({ id }) => id !== save.id);
    const kept = others.filter((other) => !isBlank(other)).slice(0, MOST - 1);
    for (const other of others) if (!kept.includes(other)) this.forget(other.id);
    return true;
  }
}
