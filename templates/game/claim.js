// Lets only one tab of a browser use a seat. It works through storage, as a page on plain HTTP
// has no locks. A new tab writes a question, and a tab that has the seat writes over it.

import { browserStore, randomHex } from "./store.js";

const ANSWER_WITHIN = 1000;

export class Claim {
  #key;
  #tab = randomHex(8);
  #held = false;
  #lost;

  /** @param {string} seat @param {() => void} lost called if another tab has the seat */
  constructor(seat, lost) {
    this.#key = `seat.${seat}`;
    this.#lost = lost;
    window.addEventListener("storage", this.check);
  }

  async take() {
    // A seat that no tab has had needs no question.
    if (browserStore.recall(this.#key)) {
      browserStore.remember(this.#key, { asker: this.#tab });
      await new Promise((resolve) => setTimeout(resolve, ANSWER_WITHIN));
      if (browserStore.recall(this.#key)?.holder) return this.#lost();
    }
    if (!this.#tab) return;
    this.#held = true;
    browserStore.remember(this.#key, { holder: this.#tab });
  }

  /** A tab that slept through the question gives way when it wakes. */
  check = () => {
    if (!this.#held) return;
    const { asker, holder } = browserStore.recall(this.#key) ?? {};
    if (asker) browserStore.remember(this.#key, { holder: this.#tab });
    else if (holder && holder !== this.#tab) this.#lost();
  };

  release() {
    window.removeEventListener("storage", this.check);
    const { holder } = browserStore.recall(this.#key) ?? {};
    if (holder === this.#tab) browserStore.remember(this.#key, null);
    [this.#held, this.#tab] = [false, ""];
  }
}
