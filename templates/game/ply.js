// One position on the search's stack. Cutting a link is worked out from the few links beside it,
// and the position that is left is built only if the search goes into it.

import { endsOf, GROUND, lengthOf, linkOf, NOWHERE, otherEnd } from "./coins.js";

export const MOST_LINKS = 160;
const CHAIN = linkOf(0, GROUND, GROUND);

/** Two independent hashes of a link. A position's are the sums, which no order changes.
 * @param {number} link */
function hashA(link) {
  const mixed = Math.imul(link ^ (link >>> 13) ^ 0x2545f491, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) ^ (mixed >>> 11);
}
/** @param {number} link */
function hashB(link) {
  const mixed = Math.imul(link + 0x6d2b79f5, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  return again ^ (again >>> 15);
}

export class Ply {
  links = new Int32Array(MOST_LINKS + 4); // A cut puts the links that it makes after the last.
  count = 0;
  safe = 0; // Links with no coins, which give nothing away.
  a = 0;
  b = 0;

  // What the latest cut would leave.
  offered = 0;
  nextCount = 0;
  nextSafe = 0;
  nextA = 0;
  nextB = 0;

  #degree = new Uint8Array(1024); // By joint.
  #meeting = new Uint8Array(4096); // Four places for each joint: its links' indexes.
  #shortChain = new Int32Array(3); // By length: its index, or -1.
  #gone = new Int32Array(MOST_LINKS + 4); // The number of the cut that took each link away.
  #cuts = 0;
  #end = 0;

  /** @param {number[]} links */
  load(links) {
    this.links.set(links);
    this.count = links.length;
    this.safe = links.filter((link) => !lengthOf(link)).length;
    this.a = links.reduce((sum, link) => (sum + hashA(link)) | 0, 0);
    this.b = links.reduce((sum, link) => (sum + hashB(link)) | 0, 1); // An empty slot has 0.
  }

  /** Becomes what the parent's latest cut leaves. @param {Ply} parent */
  follow(parent) {
    let count = 0;
    for (let at = 0; at < parent.#end; at++) {
      if (parent.#gone[at] !== parent.#cuts) this.links[count++] = parent.links[at];
    }
    this.count = count;
    this.safe = parent.nextSafe;
    this.a = parent.nextA;
    this.b = parent.nextB;
  }

  /** Once, before any cut. */
  index() {
    const { links, count } = this;
    const degree = this.#degree;
    const meeting = this.#meeting;
    for (let at = 0; at < count; at++)
      degree[links[at] & 1023] = degree[(links[at] >> 10) & 1023] = 0;
    this.#shortChain[1] = this.#shortChain[2] = -1;
    for (let at = 0; at < count; at++) {
      const one = (links[at] >> 10) & 1023;
      const other = links[at] & 1023;
      if (one < GROUND) meeting[4 * one + degree[one]++] = at;
      else if (one === GROUND && lengthOf(links[at]) < 3)
        this.#shortChain[lengthOf(links[at])] = at;
      if (other < GROUND) meeting[4 * other + degree[other]++] = at;
    }
  }

  /** @param {number} at */
  cut(at) {
    const link = this.links[at];
    const one = (link >> 10) & 1023;
    const other = link & 1023;
    this.#cuts = (this.#cuts + 1) | 0;
    this.#end = this.nextCount = this.count;
    this.nextSafe = this.safe;
    this.nextA = this.a;
    this.nextB = this.b;
    this.offered = lengthOf(link);
    this.#remove(at);
    if (one >= GROUND) return;
    if (one === other || this.#degree[one] === 3) this.#loosen(one);
    if (other < GROUND && other !== one && this.#degree[other] === 3) this.#loosen(other);
  }

  /** A joint with two strings left is a coin of a link. One with a single string falls.
   * @param {number} joint */
  #loosen(joint) {
    const { links } = this;
    let first = -1;
    let last = -1;
    for (let place = 4 * joint, stop = place + this.#degree[joint]; place < stop; place++) {
      const at = this.#meeting[place];
      if (this.#gone[at] !== this.#cuts) {
        first = last;
        last = at;
      }
    }
    for (let at = this.count; at < this.#end; at++) {
      const ends =
        Number((links[at] & 1023) === joint) + Number(((links[at] >> 10) & 1023) === joint);
      if (ends) {
        first = ends === 2 ? at : last;
        last = at;
      }
    }
    const link = links[last];
    this.#remove(last);
    if (first < 0) {
      // The cut link was a noose, and its stem falls with it.
      this.offered += 1 + lengthOf(link);
      const far = otherEnd(link, joint);
      if (far < GROUND && this.#degree[far] === 3) this.#loosen(far);
    } else if (first === last) {
      this.#add(linkOf(lengthOf(link) + 1, NOWHERE, NOWHERE));
    } else {
      this.#remove(first);
      const length = lengthOf(links[first]) + lengthOf(link) + 1;
      this.#add(linkOf(length, otherEnd(links[first], joint), otherEnd(link, joint)));
    }
  }

  /** @param {number} at */
  #remove(at) {
    const link = this.links[at];
    this.#gone[at] = this.#cuts;
    this.nextCount--;
    if (!lengthOf(link)) this.nextSafe--;
    this.nextA = (this.nextA - hashA(link)) | 0;
    this.nextB = (this.nextB - hashB(link)) | 0;
  }

  /** Two like chains of one or two cancel: one is handed back for the other. @param {number} link */
  #add(link) {
    if (lengthOf(link) < 3 && endsOf(link) === CHAIN) {
      const twin = this.#shortChain[lengthOf(link)];
      if (twin >= 0 && this.#gone[twin] !== this.#cuts) return this.#remove(twin);
    }
    this.#gone[this.#end] = this.#cuts - 1;
    this.links[this.#end++] = link;
    this.nextCount++;
    this.nextA = (this.nextA + hashA(link)) | 0;
    this.nextB = (this.nextB + hashB(link)) | 0;
  }
}
