// Keeps two players' copies of a match in step, trusting neither.
//
// Each side sends its whole state whenever that changes, so a lost or repeated message does no
// harm. Moves are only ever added, except by an undo or a rematch. One side wishes for that; the
// other grants it by starting the next epoch, which is accepted only by the side that wished.
// A withdrawn wish stands until the other side has refused it, as a grant may be on its way.

import { checkedPlayers, packMatch, positionOf, rematch, undone, unpackMatch } from "./match.js";
import { MoveError } from "./rules.js";

/**
 * @typedef {import("./match.js").Match} Match
 * @typedef {{kind: "undo" | "rematch", id: number, length: number, withdrawn?: boolean}} Wish
 * @typedef {{epoch: number, joined: boolean, wishes: number, refused: number, wish?: Wish,
 *   seating?: number}} Terms `seating` counts the times that the guest's seat has changed hands.
 */

/** @returns {Terms} */
export function freshTerms() {
  return { epoch: 0, joined: false, wishes: 0, refused: 0 };
}

export class Accord {
  /** What the other player is asking for. @type {Wish | undefined} */
  asked;
  /** A guest's saved copies, which may have lines that never reached the host.
   * @type {import("./match.js").Packed[]} */
  earlier = [];

  /** @param {Match} match @param {number} seat 0 for the host @param {Terms} terms */
  constructor(match, seat, terms) {
    this.match = match;
    this.seat = seat;
    this.terms = terms;
  }

  get message() {
    return { type: "state", match: packMatch(this.match), ...this.terms };
  }

  withdraw() {
    if (this.terms.wish) this.terms.wish.withdrawn = true;
  }

  /** The host gives the guest's seat to a caller. Only the same friend goes on with a game.
   * @param {string} name */
  reseat(name) {
    const { players, starter } = this.match;
    if (name !== players[1].name || positionOf(this.match).over)
      this.match = { ...rematch(this.match), starter };
    const seating = (this.terms.seating ?? 0) + 1;
    this.terms = { ...this.terms, joined: false, wish: undefined, seating };
    this.asked = undefined;
  }

  /** @param {number} line */
  play(line) {
    this.match = { ...this.match, moves: [...this.match.moves, line] };
    this.asked = undefined; // Playing on is a refusal.
  }

  /** @param {Wish["kind"]} kind */
  wish(kind) {
    if (this.asked?.kind === kind && kind === "rematch") return this.answer(true);
    if (this.asked) this.answer(false);
    this.terms.wish ??= { kind, id: ++this.terms.wishes, length: this.match.moves.length };
  }

  /** @param {boolean} granted */
  answer(granted) {
    if (this.asked && granted) this.#grant(this.asked, 1 - this.seat);
    else if (this.asked) this.terms.refused = this.asked.id;
    this.asked = undefined;
  }

  /** Throws a MoveError, and changes nothing, if the other side has broken a rule.
   * @param {any} state @returns {boolean} whether they refused our wish */
  receive(state) {
    const theirs = unpackMatch(state.match);
    const reseated = state.seating !== this.terms.seating;
    if (reseated && this.seat === 1) {
      this.terms = { ...freshTerms(), seating: Number(state.seating) || undefined };
      this.asked = undefined;
    }
    if (!this.terms.joined || !state.joined || reseated) {
      this.#join(theirs, state);
      return false;
    }
    const { wish, epoch } = this.terms;
    if (state.epoch < epoch) return false;
    const granted = wish && state.epoch === epoch + 1;
    if (state.epoch !== epoch && !granted) throw new MoveError("moves were taken back unasked");
    const match = this.#extended(granted ? this.#after(wish, this.seat) : this.match, theirs);
    if (granted) this.#grant(wish, this.seat);
    this.match = match;
    const refused = wish && !granted && (state.refused === wish.id || !this.#stands(wish));
    if (refused) this.terms.wish = undefined;
    this.#hear(state.wish);
    return Boolean(refused && !wish.withdrawn);
  }

  /** The guest takes the host's match, and the host takes the guest's name.
   * @param {Match} theirs @param {any} state */
  #join(theirs, state) {
    if (this.seat === 1 && this.terms.joined) return;
    const [host, guest] = this.seat === 0 ? [this.match, theirs] : [theirs, this.match];
    const returning = this.seat === 0 ? this.terms.joined : state.joined;
    const players = returning ? host.players : checkedPlayers([host.players[0], guest.players[1]]);
    this.match = { ...host, players };
    if (this.seat === 1) {
      for (const copy of this.earlier) this.#takeUnsent(copy);
      this.terms.epoch = Number(state.epoch) || 0;
      this.terms.wishes = Number(state.refused) || 0;
    }
    this.terms.joined = true;
  }

  /** Draws again the lines that this guest drew while the connection was down.
   * @param {import("./match.js").Packed} copy */
  #takeUnsent(copy) {
    const { id, past } = this.match;
    if (copy.id !== id || copy.past !== past) return;
    try {
      this.match = this.#extended(this.match, unpackMatch(copy), 1 - this.seat);
    } catch (error) {
      if (!(error instanceof MoveError)) throw error; // It has gone another way, and is kept beside.
    }
  }

  /** Our match, with any moves that they have added in their own turn.
   * @param {Match} ours @param {Match} theirs @param {number} barred the seat that is not theirs */
  #extended(ours, theirs, barred = this.seat) {
    const same = ours.board === theirs.board && ours.starter === theirs.starter;
    if (!same || theirs.moves.some((line, index) => line !== (ours.moves[index] ?? line))) {
      throw new MoveError("its moves are not this game’s");
    }
    if (positionOf(theirs).movers.includes(barred, ours.moves.length)) {
      throw new MoveError("a line was drawn out of turn");
    }
    return theirs.moves.length > ours.moves.length ? { ...ours, moves: theirs.moves } : ours;
  }

  /** @param {any} wish */
  #hear(wish) {
    if (wish?.withdrawn) this.terms.refused = wish.id;
    const possible =
      wish?.kind === "rematch"
        ? positionOf(this.match).over
        : wish?.kind === "undo" && undone(this.match, 1 - this.seat);
    const live = possible && this.#stands(wish) && wish.id !== this.terms.refused;
    this.asked = live ? wish : undefined;
    if (!live || !this.terms.wish) return;
    // Where two wishes cross, the host's goes first.
    const { kind, withdrawn } = this.terms.wish;
    if (this.seat === 0) this.asked = undefined;
    else if (kind === "rematch" && !withdrawn && wish.kind === "rematch") this.answer(true);
    else this.terms.wish = undefined;
  }

  /** @param {Wish} wish */
  #stands(wish) {
    return wish.length === this.match.moves.length;
  }

  /** @param {Wish} wish @param {number} seat who made it */
  #after(wish, seat) {
    return wish.kind === "undo" ? (undone(this.match, seat) ?? this.match) : rematch(this.match);
  }

  /** @param {Wish} wish @param {number} seat who made it */
  #grant(wish, seat) {
    this.match = this.#after(wish, seat);
    this.terms.epoch++;
    this.terms.wish = undefined;
  }
}
