// The connection between a host and one guest. It knows nothing of the game.
// PeerJS reports neither a killed tab nor a connection that never opens, so this keeps its own time.

import { Broker } from "./broker.js";
import { Claim } from "./claim.js";
import { seatId } from "./saves.js";

/**
 * @typedef {{code: string, host: boolean, secret: string, guestSecret?: string}} Seat
 * @typedef {"opening" | "waiting" | "knocking" | "connected" | "lost" | "left"
 *   | "full" | "absent" | "failed" | "elsewhere"} Link The last four close the room.
 * @typedef {{changed: () => void, received: (message: any) => void, turnedAway: () => void}} Listener
 */

/** Raise it when a message changes. Pages play together only if their "state" messages agree on it. */
const PROTOCOL = 2;
const BEAT = 1000;
const LOST_AFTER = 10_000;
const RETRY_AFTER = 6000;
const GIVE_UP_AFTER = 18_000;

/** Repeated, as a message sent the moment that a channel opens can be lost.
 * @param {any} channel @param {string} type */
function tell(channel, type) {
  for (const delay of [0, BEAT, 2 * BEAT]) {
    setTimeout(() => channel?.open && channel.send({ type, version: PROTOCOL }), delay);
  }
}

/** @param {any} message */
function isFromOtherVersion(message) {
  return message?.type === "state" && message.version !== PROTOCOL;
}

export class Room {
  /** @type {Link} */
  link = "opening";
  closed = false;
  /** Whether the broker knows of no such room, though this guest had a seat in it. */
  gone = false;
  /** Whether the last page to connect was another version of the game. */
  otherVersion = false;
  /** Whether the last try for the broker failed. */
  offline = false;
  #met = false;
  /** Whether a game has been shared in this room. */
  #played;
  /** Somebody who wants the guest's seat, and the last state that they sent.
   * @type {{channel: any, heard: number, state?: any} | undefined} */
  caller;
  /** @type {any} */
  #channel;
  #broker;
  #claim;
  #heard = Date.now();
  #tried = Date.now();
  #timer = setInterval(() => this.#beat(), BEAT);

  /** @param {Seat} seat @param {boolean} resuming @param {Listener} listener */
  constructor(seat, resuming, listener) {
    this.seat = seat;
    this.listener = listener;
    this.#played = resuming;
    if (resuming) this.link = "lost";
    this.#broker = new Broker(seat, {
      changed: () => this.#brokerChanged(),
      failed: (absent) => (absent ? this.#notFound() : this.#brokerFailed()),
      called: (channel) => this.#called(channel),
    });
    this.#claim = new Claim(seatId(seat), () => this.#become("elsewhere"));
    this.#claim.take().then(() => (this.closed ? undefined : this.#broker.connect()));
  }

  /** Whether anybody new could find the room. */
  get reachable() {
    return this.#broker.open;
  }

  /** @param {object} message */
  send(message) {
    if (!this.closed && this.#channel?.open) this.#channel.send({ ...message, version: PROTOCOL });
  }

  /** The host's answer to the caller. @param {boolean} welcome */
  admit(welcome) {
    const channel = this.caller?.channel;
    if (!channel) return;
    this.caller = undefined;
    tell(welcome ? this.#channel : channel, "full");
    if (welcome) {
      this.#channel = undefined; // Left open, so that the last guest hears why.
      this.#seatGuest(channel);
    }
    this.listener.changed();
  }

  /** The guest has gone, and the room stays open. */
  vacate() {
    this.#channel = undefined;
    this.#become("left");
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.caller = undefined;
    clearInterval(this.#timer);
    this.#claim.release();
    this.#broker.close();
  }

  get #talking() {
    return this.link === "connected" || this.link === "knocking";
  }

  /** @param {Link} link */
  #become(link) {
    if (this.closed || link === this.link) return;
    this.link = link;
    this.gone = false;
    this.otherVersion = false;
    this.#met ||= link === "connected";
    if (["full", "absent", "failed", "elsewhere"].includes(link)) this.close();
    this.listener.changed();
  }

  /** Only a first attempt gives up. A game in progress keeps trying. @param {Link} link */
  #fail(link) {
    if (this.link === "opening") this.#become(link);
  }

  /** It keeps trying, as the host may yet come back. One who is only reloading gets some time. */
  #notFound() {
    this.#fail("absent");
    const reloading = this.#met && Date.now() - this.#heard < GIVE_UP_AFTER;
    if (this.link !== "lost" || this.gone || reloading) return;
    this.gone = true;
    this.listener.changed();
  }

  #brokerFailed() {
    this.#fail("failed");
    if (this.closed || this.reachable || this.offline) return;
    this.offline = true;
    this.listener.changed();
  }

  #brokerChanged() {
    if (this.closed) return;
    if (this.reachable) this.offline = false;
    if (this.reachable && !this.seat.host && !this.#talking) this.#adopt(this.#broker.call());
    if (this.reachable && this.seat.host && this.link === "opening") this.#become("waiting");
    else this.listener.changed();
  }

  /** @param {any} channel */
  async #called(channel) {
    if (this.closed) return;
    const secret = String(channel.metadata);
    if (secret !== (this.seat.guestSecret ?? secret)) return this.#keepWaiting(channel);
    if (this.link === "connected") {
      // The guest's own browser: a reload if the old tab has fallen silent, or else a second tab.
      await new Promise((resolve) => setTimeout(resolve, 3 * BEAT));
      const taken = this.#channel?.open && Date.now() - this.#heard <= 2 * BEAT;
      if (taken || secret !== this.seat.guestSecret) return tell(channel, "full");
    }
    this.#seatGuest(channel);
  }

  /** @param {any} channel */
  #keepWaiting(channel) {
    const busy = this.caller && this.caller.channel.metadata !== channel.metadata;
    if (busy) return tell(channel, "full");
    /** @type {NonNullable<Room["caller"]>} */
    const caller = { channel, heard: Date.now() };
    this.caller = caller;
    channel.on("close", () => {
      caller.heard = 0;
    });
    channel.on("data", (/** @type {any} */ message) => {
      if (caller !== this.caller) return;
      caller.heard = message?.type === "leave" ? 0 : Date.now();
      // An answer needs no timer, and a background tab's timers are slow.
      if (message?.type === "ping") channel.send({ type: "wait" });
      if (message?.type !== "state") return;
      if (isFromOtherVersion(message)) {
        tell(channel, "state");
        this.caller = undefined;
        return this.listener.turnedAway();
      }
      caller.state = message;
      this.listener.changed();
    });
  }

  /** @param {any} channel */
  #seatGuest(channel) {
    this.seat.guestSecret = String(channel.metadata);
    this.#adopt(channel);
    this.#become("lost");
    tell(channel, "ping");
  }

  /** @param {any} channel */
  #adopt(channel) {
    const old = this.#channel;
    this.#channel = channel;
    this.#tried = Date.now();
    old?.close();
    channel.on("close", () => {
      if (channel === this.#channel && this.#talking) this.#become("lost");
    });
    channel.on("data", (/** @type {any} */ message) => {
      this.#claim.check();
      if (channel !== this.#channel || this.closed) return;
      const verdict = this.seat.host ? undefined : message?.type;
      if (verdict === "full") return this.#become("full");
      if (isFromOtherVersion(message)) return this.#part(channel);
      this.#played ||= message?.type === "state";
      this.#heard = Date.now();
      if (message?.type === "ping") this.send({ type: "pong" });
      this.#become(verdict === "wait" ? "knocking" : "connected");
      if (!this.closed) this.listener.received(message);
    });
  }

  /** Shows a page of another version which one this is. A host's room stays open.
   * @param {any} channel */
  #part(channel) {
    tell(channel, "state");
    this.#channel = undefined;
    if (!this.#played) this.seat.guestSecret = undefined;
    this.#become(this.seat.host ? "waiting" : "failed");
    this.otherVersion = true;
    this.listener.changed();
  }

  #beat() {
    this.#claim.check();
    const silence = Date.now() - this.#heard;
    this.send({ type: "ping" });
    if (this.caller && Date.now() - this.caller.heard > LOST_AFTER) this.admit(false);
    if (this.#talking && silence > LOST_AFTER) this.#become("lost");
    if (silence > GIVE_UP_AFTER) this.#fail("failed");
    if (this.closed || this.link === "opening" || Date.now() - this.#tried < RETRY_AFTER) return;
    this.#tried = Date.now();
    if (!this.reachable) this.#broker.connect();
    else if (this.link === "lost" && !this.seat.host) this.#adopt(this.#broker.call());
  }
}
