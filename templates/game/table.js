// The game that this tab is playing, kept in step with what is saved.

import { LocalGame, restore } from "./games.js";
import { checkedPlayers } from "./match.js";
import { OnlineGame } from "./online_game.js";
import { notify } from "./page.js";
import { boardOf } from "./rules.js";
import { Saves, seatId } from "./saves.js";
import { browserStore, randomHex, tabStore } from "./store.js";

/** @typedef {import("./match.js").Match} Match */

export class Table {
  /** @type {import("./games.js").Game | undefined} */
  game;
  saves = new Saves(browserStore, tabStore);
  #show;
  #warned = false;

  /** @param {() => void} show called whenever the game changes, or another takes its place */
  constructor(show) {
    this.#show = show;
  }

  /** What a page opens with. A room is never re-entered unasked, as that uses the network. */
  get opening() {
    const [last] = this.saves.shelf;
    return this.saves.current ?? (last?.online ? undefined : last);
  }

  /** @param {Match} match @param {string} [level] */
  play(match, level) {
    this.leave();
    this.#start(new LocalGame(match, level, this.#changed));
  }

  /** @param {Match} match */
  host(match) {
    this.leave();
    const seat = { code: randomHex(6), host: true, secret: randomHex(8) };
    this.#start(new OnlineGame(match, seat, this.#changed));
  }

  /** @param {string} code @param {import("./match.js").Player} me */
  join(code, me) {
    this.leave();
    // A guest who has been here still has their seat. Version 1 kept its secret apart.
    const seats = [
      this.saves.find(seatId({ code, host: false }))?.online?.seat,
      browserStore.recall("guest"),
    ];
    const secret = String(seats.find((seat) => seat?.code === code)?.secret ?? randomHex(8));
    const players = checkedPlayers([me, { name: "Your friend" }]).reverse();
    const match = { board: boardOf(3, 3), players, starter: 0, moves: [] };
    this.#start(new OnlineGame(match, { code, host: false, secret }, this.#changed));
  }

  /** Throws a MoveError if the save is damaged. @param {import("./saves.js").Save} save */
  resume(save) {
    this.#clear();
    this.game = restore(save, this.#changed);
    this.saves.hold(save);
    this.#show();
  }

  /** Moves on to where another tab has taken this game, if one has. */
  catchUp(later = this.game instanceof LocalGame ? this.saves.later : undefined) {
    if (!later) return;
    this.resume(later);
    notify("This game went on in another tab. Here is where it has got to.");
  }

  /** Gives up any room for good. An unfinished game stays on the shelf. */
  leave() {
    if (this.game instanceof OnlineGame) this.game.leave();
    this.#clear();
  }

  #clear() {
    this.game?.close();
    this.game = undefined;
    this.saves.hold();
  }

  /** @param {import("./games.js").Game} game */
  #start(game) {
    this.game = game;
    this.saves.start(game.state);
    this.#show();
  }

  #changed = () => {
    const later = this.game && this.saves.keep(this.game.state);
    if (later) return this.catchUp(later);
    this.#show();
    if (!this.saves.refused || this.#warned) return;
    this.#warned = true;
    notify("This browser is not saving the game. To keep it, press “Copy link”.");
  };
}
