// The connection between a host and one guest, over PeerJS. It knows nothing of the game.
// PeerJS reports neither a killed tab nor a connection that never opens, so this keeps its own time.

import { settings } from "./page.js";

/**
 * @typedef {{code: string, host: boolean, secret: string, guestSecret?: string}} Seat
 * @typedef {"opening" | "waiting" | "connected" | "lost" | "full" | "absent" | "failed"} Link
 * @typedef {{changed: (link: Link) => void, received: (message: any) => void}} Listener
 */

const BEAT = 1000;
const LOST_AFTER = 10_000;
const RETRY_AFTER = 6000;
const GIVE_UP_AFTER = 18_000;

/** Hex, as PeerJS allows few other characters in an ID. @param {number} bytes */
export function randomHex(bytes) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}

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

export class Room {
  /** @type {Link} */
  link = "opening";
  /** @type {any} */
  #peer;
  /** @type {any} */
  #channel;
  #heard = Date.now();
  #tried = Date.now();
  #closed = false;
  #timer = setInterval(() => this.#beat(), BEAT);

  /** @param {Seat} seat @param {boolean} resuming @param {Listener} listener */
  constructor(seat, resuming, listener) {
    this.seat = seat;
    this.listener = listener;
    if (resuming) this.link = "lost";
    this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.#channel?.open) this.#channel.send(message);
  }

  close() {
    this.#closed = true;
    clearInterval(this.#timer);
    const peer = this.#peer;
    setTimeout(() => peer?.destroy(), 500); // A last message may still be on its way.
  }

  /** @param {Link} link */
  #become(link) {
    if (this.#closed || link === this.link) return;
    this.link = link;
    if (["full", "absent", "failed"].includes(link)) this.close();
    this.listener.changed(link);
  }

  /** Only a first attempt gives up. A game in progress keeps trying. @param {Link} link */
  #fail(link) {
    if (this.link === "opening") this.#become(link);
  }

  async #open() {
    const Peer = await loadPeerJs().catch(() => this.#fail("failed"));
    if (!Peer || this.#closed) return;
    const { code, host, secret } = this.seat;
    const id = `dots-and-boxes-${host ? code : randomHex(12)}`;
    this.#peer?.destroy();
    // With the same token, the broker gives a reloaded host its ID back at once.
    const peer = new Peer(id, { ...settings.peer, token: host ? secret : randomHex(8) });
    this.#peer = peer;
    peer.on("error", (/** @type {{type: string}} */ { type }) => {
      this.#fail(type === "peer-unavailable" ? "absent" : "failed");
    });
    peer.on("open", () => {
      if (!host) this.#call();
      else if (this.link === "opening") this.#become("waiting");
    });
    peer.on("connection", (/** @type {any} */ channel) => {
      if (host) channel.on("open", () => this.#admit(channel));
      else channel.close();
    });
  }

  #call() {
    const options = { reliable: true, serialization: "json", metadata: this.seat.secret };
    this.#adopt(this.#peer.connect(`dots-and-boxes-${this.seat.code}`, options));
  }

  /** @param {any} channel */
  async #admit(channel) {
    this.seat.guestSecret ??= String(channel.metadata);
    let welcome = this.seat.guestSecret === String(channel.metadata);
    if (welcome && this.link === "connected") {
      // The guest's own browser: a reload if the old tab has fallen silent, or else a second tab.
      await new Promise((resolve) => setTimeout(resolve, 3 * BEAT));
      welcome = Date.now() - this.#heard > 2 * BEAT;
    }
    if (welcome) {
      this.#adopt(channel);
      this.#become("lost");
    }
    // Repeated, as a message sent the moment that a channel opens can be lost.
    for (const delay of [0, BEAT, 2 * BEAT]) {
      setTimeout(() => channel.open && channel.send({ type: welcome ? "ping" : "full" }), delay);
    }
  }

  /** @param {any} channel */
  #adopt(channel) {
    const old = this.#channel;
    this.#channel = channel;
    this.#tried = Date.now();
    old?.close();
    channel.on("close", () => {
      if (channel === this.#channel && this.link === "connected") this.#become("lost");
    });
    channel.on("data", (/** @type {any} */ message) => {
      if (channel !== this.#channel || this.#closed) return;
      if (message?.type === "full" && !this.seat.host) return this.#become("full");
      this.#heard = Date.now();
      // An answer needs no timer, and a background tab's timers are slow.
      if (message?.type === "ping") this.send({ type: "pong" });
      this.#become("connected");
      this.listener.received(message);
    });
  }

  #beat() {
    const silence = Date.now() - this.#heard;
    this.send({ type: "ping" });
    if (this.link === "connected" && silence > LOST_AFTER) this.#become("lost");
    if (silence > GIVE_UP_AFTER) this.#fail("failed");
    if (this.link === "opening" || Date.now() - this.#tried < RETRY_AFTER) return;
    this.#tried = Date.now();
    // Moves flow without the broker, but nobody can come back to the room without it.
    if (this.#peer?.disconnected && !this.#peer.destroyed) this.#peer.reconnect();
    else if (!this.#peer || this.#peer.destroyed) this.#open();
    else if (this.link === "lost" && !this.seat.host && this.#peer.open) this.#call();
  }
}
