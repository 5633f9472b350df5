// A game on this device, and restoring either kind. The page treats it and an online game alike.

import { COMPUTER, LEVELS, packMatch, positionOf, rematch, undone, unpackMatch } from "./match.js";
import { OnlineGame } from "./online_game.js";
import { notify } from "./page.js";
import { MoveError } from "./rules.js";
import { VERSION } from "./saves.js";
import { randomHex } from "./store.js";
import { stopThinking, think } from "./worker_client.js";

/**
 * @typedef {import("./match.js").Match} Match
 * @typedef {LocalGame | OnlineGame} Game
 */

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

  get state() {
    return { match: packMatch(this.match), level: this.level };
  }

  /** @param {number} line */
  play(line) {
    this.#become({ ...this.match, moves: [...this.match.moves, line] });
  }

  undo() {
    this.#become(this.#undone() ?? this.match);
  }

  rematch() {
    this.#become(rematch(this.match, randomHex(6)));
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

/** Throws a MoveError if what was saved is damaged.
 * @param {any} saved @param {() => void} changed @returns {Game} */
export function restore(saved, changed) {
  if (saved.version !== VERSION)
    throw new MoveError("it was saved by a newer version of this page");
  const match = unpackMatch(saved.match);
  const { seat, terms } = saved.online ?? {};
  if (seat && terms) return new OnlineGame(match, { ...seat }, changed, structuredClone(terms));
  return new LocalGame(match, LEVELS.includes(saved.level) ? saved.level : undefined, changed);
}
