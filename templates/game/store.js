// What outlives a reload. Storage may be switched off or full, and the game goes on without it.

const PREFIX = "dots-and-boxes.";

export class Store {
  #area;

  /** @param {() => Storage} area a function, as even naming a forbidden storage throws */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} key @returns {any} */
  recall(key) {
    try {
      return JSON.parse(this.#area().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value null to forget it */
  remember(key, value) {
    try {
      if (value === null) this.#area().removeItem(PREFIX + key);
      else this.#area().setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} start */
  keys(start) {
    try {
      const keys = Object.keys(this.#area()).filter((key) => key.startsWith(PREFIX + start));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);

/** Hex, as PeerJS allows few other characters in an ID. @param {number} bytes */
export function randomHex(bytes) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}
