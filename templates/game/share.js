// Getting a game out of the page: links, the record, and the result card.

import { gameHash } from "./link.js";
import { positionOf, recordOf } from "./match.js";
import { element, field, nameOf, namesOf, notify, settings, show } from "./page.js";

/** @typedef {import("./match.js").Match} Match */

const ADDRESS = settings.publicUrl || location.href.split("#")[0];
export const LINKS_TRAVEL = ADDRESS.startsWith("http");

/** @param {string} hash */
export function linkTo(hash) {
  return ADDRESS + hash;
}

/** @param {string} text @param {string} done */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    // Pages on plain HTTP have no clipboard.
    field("copy-text").value = text;
    /** @type {HTMLDialogElement} */ (element("copy-by-hand")).showModal();
    field("copy-text").select();
  }
}

/** @param {Match} match @param {string} [level] */
export function copyGameLink(match, level) {
  const caveat = " This page is a file, so your friend needs a copy of it to paste the link into.";
  return copy(linkTo(gameHash(match, level)), `Link copied.${LINKS_TRAVEL ? "" : caveat}`);
}

/** @param {Match} match */
export function downloadRecord(match) {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(recordOf(match))}`;
  link.download = "dots-and-boxes.txt";
  link.click();
}

/** @param {Match} match */
export function outcomeOf(match) {
  const [one, other] = positionOf(match).score;
  return one === other ? "It’s a tie!" : `${namesOf(match.players)[one > other ? 0 : 1]} wins!`;
}

/** @param {Match} match */
export function cardLines(match) {
  const { board, players, moves } = match;
  const { score } = positionOf(match);
  return [
    ...players.map((player, seat) => `${player.emoji} ${nameOf(player)}: ${score[seat]}`),
    `${board.rows} × ${board.columns} board, ${moves.length} moves`,
  ];
}

/** @param {Match} match */
export function cardText(match) {
  const lines = [`Dots and Boxes: ${outcomeOf(match)}`, ...cardLines(match)];
  return [...lines, ...(LINKS_TRAVEL ? [ADDRESS] : [])].join("\n");
}

/** @param {Match} match */
export function offerSharing(match) {
  const text = encodeURIComponent(cardText(match));
  element("whatsapp").setAttribute("href", `https://wa.me/?text=${text}`);
  element("x").setAttribute("href", `https://x.com/intent/post?text=${text}`);
  show("share", "share" in navigator);
}

/** @param {Match} match */
export async function shareCard(match) {
  try {
    await navigator.share({ text: cardText(match) });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(cardText(match), "Sharing failed, so the result was copied.");
  }
}
