// What a room has to say, and the buttons that go with it.

import { spacedCode } from "./link.js";
import { positionOf, undone } from "./match.js";
import { element, field, notify, show, write } from "./page.js";
import { LINKS_TRAVEL, linkTo } from "./share.js";

/** @typedef {import("./online_game.js").OnlineGame} OnlineGame */

export const ROOM_BUTTONS = "agree refuse withdraw let-in keep-out retry invite by-link".split(" ");

/** What an undo takes from the player who did not ask for it.
 * @param {import("./match.js").Match} match @param {number} asker @param {string} whose */
function alsoLost(match, asker, whose) {
  const before = undone(match, asker) ?? match;
  const lines = match.moves.length - before.moves.length - 1;
  const boxes = positionOf(match).score[1 - asker] - positionOf(before).score[1 - asker];
  const won = boxes ? ` that won ${boxes} ${boxes === 1 ? "box" : "boxes"}` : "";
  return lines > 0 ? `, and ${lines} of ${whose}${won}` : "";
}

/** @param {OnlineGame} game @returns {string[]} the words, and then the buttons */
function connected({ accord, friend, match }) {
  const { asked, terms, seat } = accord;
  if (asked) {
    const undo = `to take back their last line${alsoLost(match, 1 - seat, "yours")}`;
    const what = asked.kind === "undo" ? undo : "for a rematch";
    return [`${friend} asks ${what}.`, "agree", "refuse"];
  }
  if (!terms.wish) return [terms.joined ? `Connected to ${friend}.` : "Joining…"];
  const undo = `to take back your last line${alsoLost(match, seat, "theirs")}`;
  const words = `Waiting for ${friend} to agree ${terms.wish.kind === "undo" ? undo : "to a rematch"}.`;
  return terms.wish.withdrawn ? [words] : [words, "withdraw"];
}

/** @param {OnlineGame} game @returns {string[]} the words, and then the buttons */
function news(game) {
  const { friend, ended, caller, room, accord } = game;
  const { link, seat, reachable } = room;
  if (ended) return [ended, "by-link"];
  if (caller && !(accord.asked && link === "connected")) {
    const same = positionOf(game.match).over ? "play a new game" : "come back to the game";
    const wish = caller === friend ? same : `start a new game, in place of ${friend}`;
    return [`${caller} asks to ${wish}.`, "let-in", "keep-out"];
  }
  if (room.gone)
    return [`The room has gone: ${friend} has left it, or closed the page.`, "by-link"];
  if (!reachable && (link === "waiting" || link === "left")) {
    return ["Nobody can join just now: the network is down. Trying to get it back…", "by-link"];
  }
  if (room.offline && link === "lost") {
    return [`${friend} cannot be reached: the network is down. Trying to get it back…`, "by-link"];
  }
  const failed = ["retry", "by-link"];
  if (room.otherVersion) {
    const words = "Your friend has another version of this game. You both need the same file";
    return seat.host
      ? [`${words}, so send them yours. The room is still open.`, "by-link"]
      : [`${words}, so ask for theirs, or send them yours.`, ...failed];
  }
  return {
    opening: ["Connecting…"],
    waiting: ["The room is open. Send your friend the link or the code."],
    knocking: ["Somebody else has been playing here. Waiting for your friend to let you in…"],
    connected: connected(game),
    lost: [`The connection to ${friend} is lost. Trying to get it back…`, "by-link"],
    left: [`${friend} has left. Room ${spacedCode(seat.code)} is still open.`, "invite", "by-link"],
    full: ["That room is full: two people are playing in it already.", "retry"],
    elsewhere: [
      "This room is open in another tab. Play there, or close it and try again.",
      "retry",
    ],
    absent: ["Could not connect: no room with that code is open. Check the code.", ...failed],
    failed: ["Could not connect. The network may be down, or may block online play.", ...failed],
  }[link];
}

/** @param {OnlineGame} game @returns {string[]} the buttons to offer */
export function showRoom(game) {
  const { link, seat } = game.room;
  const [words, ...buttons] = news(game);
  // A notice lies over these words, and must not hide a new question.
  if (buttons.length && words !== element("room-state").textContent) notify("");
  write("room-state", words);
  show("invitation", seat.host && !game.accord.terms.joined && link === "waiting");
  write("room-code", spacedCode(seat.code));
  field("room-link").value = linkTo(`#room=${seat.code}`);
  show("file-note", !LINKS_TRAVEL);
  return buttons;
}
