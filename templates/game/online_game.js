// A game in a room: the room carries the messages, and the accord checks them.

import { checkedPlayers, packMatch, positionOf, undone } from "./match.js";
import { namesOf, notify, shortened } from "./page.js";
import { Room } from "./room.js";
import { MoveError } from "./rules.js";
import { Accord, freshTerms } from "./sync.js";

/** @typedef {import("./match.js").Match} Match */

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
      turnedAway: () => notify("Somebody could not join: they have another version of this game."),
    });
  }

  get match() {
    return this.accord.match;
  }

  get friend() {
    return namesOf(shortened(this.match.players))[1 - this.accord.seat];
  }

  /** The name of somebody who is waiting to be let in. */
  get caller() {
    const state = this.room.caller?.state;
    return state && namesOf(shortened(checkedPlayers(state.match?.players)))[1];
  }

  /** Whether leaving would spoil anything for somebody else. */
  get live() {
    return !this.room.closed && (this.accord.terms.joined || this.room.link === "waiting");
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

  get state() {
    const online = { seat: this.room.seat, terms: this.accord.terms };
    // A copy, so that a later change shows as one.
    return {
      match: packMatch(this.match),
      online: this.ended ? undefined : structuredClone(online),
    };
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

  withdraw() {
    this.accord.withdraw();
    this.#share();
  }

  /** @param {boolean} welcome */
  admit(welcome) {
    const { caller } = this.room;
    if (welcome && caller) this.accord.reseat(checkedPlayers(caller.state?.match?.players)[1].name);
    this.room.admit(welcome);
  }

  /** A tab that never had the seat has nothing to give up. */
  leave() {
    const { link, seat } = this.room;
    const seated = link !== "elsewhere" && (seat.host || this.accord.terms.joined);
    if (seated && !this.ended) this.#end("You have left the room.");
  }

  close() {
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
    if (message?.type === "leave") {
      if (this.room.seat.host) this.room.vacate();
      else this.#end(`${this.friend} has left the room.`);
    }
    // Said again at each beat, in case it was lost with an earlier connection.
    if (["ping", "wait"].includes(message?.type)) this.room.send(this.accord.message);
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
    this.room.send({ type: "leave" });
    this.close();
    this.changed();
  }
}
