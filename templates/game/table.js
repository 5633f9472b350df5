// The game that this tab is playing, kept in step with what is saved.

import { LocalGame, restore } from "./games.js";
import { checkedPlayers, packMatch, trailOf } from "./match.js";
import { OnlineGame } from "./online_game.js";
import { notify } from "./page.js";
import { boardOf } from "./rules.js";
import { isUnfinished, Saves, seatId } from "./saves.js";
import { browserStore, randomHex, tabStore } from "./store.js";

/**
 * @typedef {import("./match.js").Match} Match
 * @typedef {import("./saves.js").Save} Save
 */

const BESIDE = "Another copy of this game has other lines. It is kept too, in the list of games.";

export class Table {
  /** @type {import("./games.js").Game | undefined} */
  game;
  saves = new Saves(browserStore, tabStore);
  #show;
  #warned = false;
  #seated = false;

  /** @param {() => void} show called whenever the game changes, or another takes its place */
  constructor(show) {
    this.#show = show;
  }

  /** What a page opens with. A room is never re-entered unasked, as that uses the network. */
  get opening() {
    const last = this.saves.shelf.find((save, n) => isUnfinished(save) || (!n && !save.over));
    return this.saves.current ?? (last?.online ? undefined : last);
  }

  /** Plays a new game, or a link's, or a copy of it that has gone further.
   * @param {Match} match @param {string} [level]
   * @returns {{saved: Save, linked: Save} | undefined} two copies that an Undo has parted, for the
   *   player to choose from. Both are kept, and until then the saved one is played. */
  play(match, level) {
    this.leave();
    const given = packMatch(match);
    const known = this.saves.identified(given, level);
    const saved = this.saves.rivalOf(known);
    const save = this.saves.start({ match: known, level });
    this.resume(saved ?? save);
    if (saved) return { saved, linked: save };
    if (save.match.moves !== given.moves || (given.id && trailOf(save.match) !== trailOf(given)))
      notify("This game has gone further here than in that link. Here is where it has got to.");
    else if (this.saves.hasOther(save.match)) notify(BESIDE);
    this.#warn();
    return undefined;
  }

  /** @param {Match} match */
  host(match) {
    const seat = { code: randomHex(6), host: true, secret: randomHex(8) };
    this.#enter({ ...match, id: seat.code }, seat);
  }

  /** @param {string} code @param {import("./match.js").Player} me */
  join(code, me) {
    // A guest who has been here still has their seat. Earlier versions kept its secret elsewhere.
    const seats = [
      this.seatIn(code),
      this.saves.find(seatId({ code, host: false }))?.online?.seat,
      browserStore.recall("guest"),
    ];
    const known = seats.find((seat) => seat?.code === code && !seat.host);
    const players = checkedPlayers([me, { name: "Your friend" }]).reverse();
    // It stands in until the host's game arrives. If none does, the guest can start it by link.
    const match = { id: code, past: "", board: boardOf(3, 3), players, starter: 1, moves: [] };
    const seat = { code, host: false, secret: String(known?.secret ?? randomHex(8)) };
    const earlier = this.saves.shelf.filter((save) => String(save.match?.id).startsWith(code));
    this.#enter(
      match,
      seat,
      earlier.map((save) => save.match),
    );
  }

  /** The seat that this browser last had in a room, even if it has left.
   * @param {string} code @returns {import("./room.js").Seat | undefined} */
  seatIn(code) {
    return browserStore.recall(`room.${code}`) ?? undefined;
  }

  /** Throws a MoveError if the save is damaged. @param {Save} save */
  resume(save) {
    this.#clear();
    this.game = restore(save, this.#changed);
    this.#seated = Boolean(save.online?.terms.joined);
    this.saves.hold(save);
    this.#show();
  }

  /** Moves on to where another tab has taken this game, if one has. */
  catchUp(later = this.game instanceof LocalGame ? this.saves.later : undefined) {
    if (!later) return;
    this.resume(later);
    notify("This game went on in another tab. Here is where it has got to.");
  }

  /** Gives up any room for good. Its game stays on the shelf. */
  leave() {
    if (this.game instanceof OnlineGame) this.game.leave();
    this.#clear();
  }

  #clear() {
    this.game?.close();
    this.game = undefined;
    this.saves.hold();
  }

  /** @param {Match} match @param {import("./room.js").Seat} seat
   * @param {import("./match.js").Packed[]} earlier this browser's copies of the room's games */
  #enter(match, seat, earlier = []) {
    this.leave();
    browserStore.remember(`room.${seat.code}`, seat);
    this.#seated = false;
    this.game = new OnlineGame(match, seat, this.#changed);
    this.game.accord.earlier = earlier;
    this.saves.start(this.game.state);
    this.#show();
  }

  #changed = () => {
    /** @type {import("./saves.js").State | undefined} */
    const state = this.game?.state;
    const later = state && this.saves.keep(state);
    if (later) return this.catchUp(later);
    this.#show();
    if (state?.online?.terms.joined && !this.#seated) {
      this.#seated = true;
      if (this.saves.hasOther(state.match)) notify(BESIDE);
    }
    this.#warn();
  };

  #warn() {
    if (!this.saves.refused || this.#warned) return;
    this.#warned = true;
    notify("This browser is not saving the game. To keep it, press “Copy link”.");
  }
}
