// Saved games. A game has one identity, and wherever a copy turns up, the one that has gone further
// is kept. A copy that has branched, or lacks a line of the other's, is kept beside it: only a
// player's own Undo takes a line from a save. Each tab also remembers which game it has.

import {
  differByUndo,
  onlyStrayed,
  positionOf,
  sharedTrail,
  trailOf,
  unpackMatch,
} from "./match.js";
import { randomHex } from "./store.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./match.js").Packed} Packed
 * @typedef {{match: Packed, level?: string,
 *   online?: {seat: import("./room.js").Seat, terms: import("./sync.js").Terms}}} State
 * @typedef {State & {version: number, id: string, at: number, over?: boolean}} Save
 *   `id` is this copy's place on the shelf, and `at` is when it was last put there.
 */

export const VERSION = 3;
const SHELF = "games.";
const MOST_ENDED = 200; // They are kept only so that an old tab or link can catch up.

/** @param {{code: string, host: boolean}} seat */
export function seatId({ code, host }) {
  return `${host ? "host" : "guest"}-${code}`;
}

/** Earlier versions gave a game no identity, and version 1 gave a save no ID.
 * @param {any} save @returns {Save | undefined} */
function upgraded(save) {
  if (save?.version === 1) {
    // Made from the game, so that it is the same for a tab's copy and the browser's.
    const { match, online } = save;
    const id = online?.seat ? seatId(online.seat) : `${match?.size}-${match?.moves}`;
    return upgraded({ ...save, version: 2, id, at: 0 });
  }
  if (save?.version !== 2) return save ?? undefined;
  const id = String(save.id)
    .replace(/^(host|guest)-/, "")
    .slice(0, 32);
  return { ...save, version: VERSION, match: { ...save.match, id, past: "" } };
}

/** Whether there is something to come back to. @param {Save} save */
export function isUnfinished({ match, online, over }) {
  return Boolean(online) || (!over && match?.moves !== "");
}

/** @param {Packed} one @param {Packed} other */
function isSameGame(one, other) {
  return (
    Boolean(one?.id) &&
    one.id === other?.id &&
    one.size === other.size &&
    one.starter === other.starter
  );
}

/** Whether one copy has every line and every Undo of another. @param {Packed} one @param {Packed} other */
function follows(one, other) {
  return isSameGame(one, other) && trailOf(one).startsWith(trailOf(other));
}

/** Whether one copy follows another, and none of the other's lines is lost in it.
 * @param {Packed} one @param {Packed} other */
function holds(one, other) {
  return follows(one, other) && String(one.moves).startsWith(other.moves);
}

/** @param {Packed} one @param {Packed} other */
function isSameCopy(one, other) {
  return follows(one, other) && follows(other, one);
}

/** Those to offer: a finished game too, while another copy of it might be taken for the only one.
 * @param {Save[]} shelf */
export function listed(shelf) {
  const hasTwin = (/** @type {Save} */ save) =>
    shelf.some(
      ({ match }) =>
        isSameGame(match, save.match) && !holds(match, save.match) && !holds(save.match, match),
    );
  return shelf.filter((save) => isUnfinished(save) || hasTwin(save));
}

/** @param {State} state */
function summary({ match, level, online }) {
  return JSON.stringify([match, level, online]);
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
    if (old && this.#write(old)) browser.remember("game", null);
  }

  /** The newest first. @returns {Save[]} */
  get shelf() {
    const saves = this.#browser.keys(SHELF).map((key) => upgraded(this.#browser.recall(key)));
    return saves.flatMap((save) => (save?.id ? [save] : [])).sort((a, b) => b.at - a.at);
  }

  /** This tab's game, at the latest point that any tab has reached. */
  get current() {
    return this.later ?? this.#own;
  }

  /** This tab's game, if it has gone further elsewhere. @returns {Save | undefined} */
  get later() {
    const latest = this.#own && this.latest(this.#own);
    return latest === this.#own ? undefined : latest;
  }

  /** The same save, or else the copy that it has since become. @param {Save} save @returns {Save} */
  latest(save) {
    const room = save.online && this.find(save.id);
    if (room) return room.at === save.at ? save : room;
    if (this.#copyOf(save.match)) return save;
    return this.#further(save.match, holds) ?? this.#further(save.match, follows) ?? save;
  }

  /** @param {string} id @returns {Save | undefined} */
  find(id) {
    return upgraded(this.#browser.recall(SHELF + id));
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

  /** Whether another copy of a game has something that this one lacks. @param {Packed} match */
  hasOther(match) {
    return this.shelf.some((save) => isSameGame(save.match, match) && !holds(match, save.match));
  }

  /** The saved copy that is nearest to this one, if an Undo has parted them. @param {Packed} match */
  rivalOf(match) {
    const shared = (/** @type {Save} */ save) => sharedTrail(match, save.match).length;
    const length = (/** @type {Save} */ save) => trailOf(save.match).length;
    const [nearest] = this.shelf
      .filter((save) => isSameGame(save.match, match))
      .sort((a, b) => shared(b) - shared(a) || length(a) - length(b));
    const parted = nearest && differByUndo(match, nearest.match) && !this.#further(match, holds);
    return parted ? { ...nearest, online: undefined } : undefined;
  }

  /** Gives a game an identity: that of the saved game which it follows, or else a new one.
   * The links of earlier releases have none. @param {Packed} match @param {string} [level] */
  identified(match, level) {
    if (match.id) return match;
    // By who started, as the first release's links do not say who played which colour.
    const sides = (/** @type {Packed} */ { size, players, starter }) =>
      JSON.stringify([size, players?.[starter], players?.[1 - starter]]);
    const known = this.shelf.find(
      ({ match: saved, level: its, over }) =>
        its === level &&
        saved?.moves &&
        match.moves &&
        sides(saved) === sides(match) &&
        (match.moves.startsWith(saved.moves) || (!over && saved.moves.startsWith(match.moves))),
    )?.match;
    if (!known) return { ...match, id: randomHex(6) };
    return match.moves.startsWith(known.moves) ? { ...known, moves: match.moves } : known;
  }

  /** Takes a game that has just turned up. @param {State} state
   * @returns {Save} the copy to play, which may have gone further */
  start(state) {
    const save = this.#shelve((!state.online && this.#further(state.match, holds)) || state);
    // A stray tap that was undone, while a friend played on, makes no branch worth keeping.
    for (const { id, match, online } of this.refused ? [] : this.shelf) {
      if (!online && isSameGame(match, save.match) && onlyStrayed(match, save.match))
        this.forget(id);
    }
    this.hold(save);
    return save;
  }

  /** Takes a change to this tab's game. @param {State} state
   * @returns {Save | undefined} a copy that had gone further already, which is kept instead */
  keep(state) {
    const own = this.#own;
    if (!own || summary(state) === summary(own)) return undefined;
    const { later } = this;
    if (later) return later;
    const save = this.#shelve(state, own);
    this.hold(save);
    return undefined;
  }

  /** This very copy, if it is saved outside a room. @param {Packed} match */
  #copyOf(match) {
    return this.shelf.find((save) => !save.online && isSameCopy(save.match, match));
  }

  /** A saved copy that has gone further, to play on here.
   * @param {Packed} match @param {typeof holds} goesOnFrom */
  #further(match, goesOnFrom) {
    const found = this.shelf.find(
      (save) => goesOnFrom(save.match, match) && !follows(match, save.match),
    );
    return found && { ...found, online: undefined };
  }

  /** Saves a copy in place of those that it holds, and beside any others.
   * @param {State} state @param {Save} [own] what this tab has changed it from
   * @returns {Save} */
  #shelve({ match, level, online }, own) {
    const { shelf } = this;
    // A room that has ended leaves its game behind.
    const closed = own?.online && !online ? own.id : undefined;
    const changed = own && follows(match, own.match) ? this.#copyOf(own.match) : undefined;
    const games = shelf.filter((save) => !save.online || save.id === closed);
    const held = games.filter((save) => holds(match, save.match) || save.id === changed?.id);
    const id = online
      ? seatId(online.seat)
      : (held.find((save) => !save.online)?.id ?? randomHex(8));
    const over = positionOf(unpackMatch(match)).over;
    const save = { match, level, online, over, version: VERSION, id, at: this.find(id)?.at ?? 0 };
    // A room is saved at once, as its link is out. A game is saved once something happens in it.
    const worth = online
      ? online.seat.host || online.terms.joined
      : trailOf(match) &&
        (changed || !shelf.some((each) => !held.includes(each) && holds(each.match, match)));
    const before = online && worth && this.find(id);
    if (before && !follows(match, before.match) && trailOf(before.match))
      this.#write({ ...before, online: undefined, id: randomHex(8) });
    if (worth && !this.#write(save)) return save;
    for (const each of worth || closed ? held : []) if (each.id !== id) this.forget(each.id);
    const offered = listed(shelf);
    for (const each of shelf.filter((one) => !offered.includes(one)).slice(MOST_ENDED))
      this.forget(each.id);
    return save;
  }

  /** Stamps a save and stores it. @param {Save} save */
  #write(save) {
    const at = Math.max(Date.now(), (this.shelf[0]?.at || 0) + 1);
    this.refused = !this.#browser.remember(SHELF + save.id, { ...save, at });
    if (!this.refused) save.at = at;
    return !this.refused;
  }
}
