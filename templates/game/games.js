// The two kinds of game in progress: on this device, and online. The page treats them alike.

import { LEVELS } from "./computer.js";
import { packMatch, positionOf, rematch, undone, unpackMatch } from "./match.js";
import { nameOf, notify } from "./page.js";
import { Room } from "./room.js";
import { MoveError } from "./rules.js";
import { Accord, freshTerms } from "./sync.js";
import { stopThinking, think } from "./worker_client.js";

/**
 * @typedef {import("./match.js").Match} Match
 * @typedef {LocalGame | OnlineGame} Game
 */

const COMPUTER = 1; // Its seat.

export class LocalGame {
  /** @param {Match} match @param {string | undefined} level @param {() => void} changed */
  constructor(match, level, changed) {
    this.match = match;
    this.level = level;
    this.changed = changed;
    this.#prompt();
  }

  get canMove() {
    const { over, turn } = positionOf(this.match);
    return !over && !(this.level && turn === COMPUTER);
  }

  get canUndo() {
    return Boolean(this.#undone());
  }

  get saved() {
    return { version: 1, match: packMatch(this.match), level: this.level };
  }

  /** @param {number} line */
  play(line) {
    this.#become({ ...this.match, moves: [...this.match.moves, line] });
  }

  undo() {
    this.#become(this.#undone() ?? this.match);
  }

  rematch() {
    this.#become(rematch(this.match));
  }

  close() {
    stopThinking();
  }

  #undone() {
    return undone(this.match, this.level ? 1 - COMPUTER : undefined);
  }

  /** @param {Match} match */
  #become(match) {
    this.match = match;
    this.#prompt();
    this.changed();
  }

  #prompt() {
    stopThinking();
    const position = positionOf(this.match);
    if (!this.level || position.over || position.turn !== COMPUTER) return;
    const fail = () => notify("This browser would not let the computer think. Try another one.");
    think(position, this.level, (line) => this.play(line), fail);
  }
}

export class OnlineGame {
  /** Why play cannot go on, if the other side has left or broken a rule. */
  ended = "";
  #sent = "";

  /** @param {Match} match @param {import("./room.js").Seat} seat @param {() => void} changed */
  constructor(match, seat, changed, terms = freshTerms()) {
    this.changed = changed;
    this.accord = new Accord(match, seat.host ? 0 : 1, terms);
    this.room = new Room(seat, terms.joined, {
      changed: () => {
        this.#sent = "";
        this.#share();
      },
      received: (message) => this.#receive(message),
    });
  }

  get match() {
    return this.accord.match;
  }

  get friend() {
    return nameOf(this.match.players[1 - this.accord.seat]);
  }

  get ready() {
    const { joined, wish } = this.accord.terms;
    return joined && !wish && !this.ended && this.room.link === "connected";
  }

  get canMove() {
    const { over, turn } = positionOf(this.match);
    return this.ready && !over && turn === this.accord.seat;
  }

  get canUndo() {
    return this.ready && Boolean(undone(this.match, this.accord.seat));
  }

  get saved() {
    const online = this.ended ? undefined : { seat: this.room.seat, terms: this.accord.terms };
    return { version: 1, match: packMatch(this.match), online };
  }

  /** @param {number} line */
  play(line) {
    this.accord.play(line);
    this.#share();
  }

  undo() {
    this.accord.wish("undo");
    this.#share();
  }

  rematch() {
    this.accord.wish("rematch");
    this.#share();
  }

  /** @param {boolean} granted */
  answer(granted) {
    this.accord.answer(granted);
    this.#share();
  }

  close() {
    this.room.send({ type: "leave" });
    this.room.close();
  }

  #share() {
    const message = this.accord.message;
    if (this.room.link === "connected" && this.#sent !== JSON.stringify(message)) {
      this.#sent = JSON.stringify(message);
      this.room.send(message);
    }
    this.changed();
  }

  /** @param {any} message */
  #receive(message) {
    if (message?.type === "leave") this.#end(`${this.friend} has left the room.`);
    // Said again at each beat, in case it was lost with an earlier connection.
    if (message?.type === "ping") this.room.send(this.accord.message);
    if (message?.type !== "state") return;
    try {
      const refused = this.accord.receive(message);
      this.#share();
      if (refused) notify(`${this.friend} said no.`);
    } catch (error) {
      if (!(error instanceof MoveError)) throw error;
      this.#end(
        `The game has stopped, as a message from ${this.friend} was wrong: ${error.message}.`,
      );
    }
  }

  /** @param {string} why */
  #end(why) {
    this.ended = why;
    this.close();
    this.changed();
  }
}

/** Throws a MoveError if what was saved is damaged.
 * @param {any} saved @param {() => void} changed @returns {Game} */
export function restore(saved, changed) {
  if (saved.version !== 1) throw new MoveError("it was saved by a newer version of this page");
  const match = unpackMatch(saved.match);
  const { seat, terms } = saved.online ?? {};
  if (seat && terms) return new OnlineGame(match, seat, changed, terms);
  return new LocalGame(match, LEVELS.includes(saved.level) ? saved.level : undefined, changed);
}
