// The line to the PeerJS broker, which introduces two browsers. Moves flow without it, but nobody
// can come into a room, or back to it.

import { settings } from "./page.js";
import { randomHex } from "./store.js";

/**
 * @typedef {{changed: () => void, failed: (absent: boolean) => void,
 *   called: (channel: any) => void}} Listener
 */

/** @returns {Promise<any>} */
function loadPeerJs() {
  return new Promise((resolve, reject) => {
    const loaded = () => /** @type {any} */ (window).Peer;
    if (loaded()) return resolve(loaded());
    const script = document.createElement("script");
    script.src = settings.peerjs.url;
    script.integrity = settings.peerjs.integrity;
    script.crossOrigin = "anonymous";
    script.onload = () => resolve(loaded());
    script.onerror = reject;
    document.head.append(script);
  });
}

export class Broker {
  /** @type {any} */
  #peer;
  #closed = false;

  /** @param {import("./room.js").Seat} seat @param {Listener} listener */
  constructor(seat, listener) {
    this.seat = seat;
    this.listener = listener;
  }

  get open() {
    return Boolean(this.#peer?.open);
  }

  /** Connects, or connects again. PeerJS does not do that by itself. */
  async connect() {
    const Peer = await loadPeerJs().catch(() => this.listener.failed(false));
    if (!Peer || this.#closed) return;
    if (this.#peer && !this.#peer.destroyed) {
      if (this.#peer.disconnected) this.#peer.reconnect();
      return;
    }
    const { code, host, secret } = this.seat;
    const id = `dots-and-boxes-${host ? code : randomHex(12)}`;
    // With the same token, the broker gives a reloaded host its ID back at once.
    const peer = new Peer(id, { ...settings.peer, token: host ? secret : randomHex(8) });
    this.#peer = peer;
    peer.on("error", (/** @type {{type: string}} */ { type }) => {
      this.listener.failed(type === "peer-unavailable");
    });
    for (const event of ["open", "disconnected"]) peer.on(event, this.listener.changed);
    peer.on("connection", (/** @type {any} */ channel) => {
      if (host) channel.on("open", () => this.listener.called(channel));
      else channel.close();
    });
  }

  /** A channel to the host. */
  call() {
    const options = { reliable: true, serialization: "json", metadata: this.seat.secret };
    return this.#peer.connect(`dots-and-boxes-${this.seat.code}`, options);
  }

  close() {
    this.#closed = true;
    setTimeout(() => this.#peer?.destroy(), 500); // A last message may still be on its way.
  }
}
