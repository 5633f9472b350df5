// Shows a game in words: the scores, whose turn it is, the room and the result card.

import { OnlineGame } from "./games.js";
import { spacedCode } from "./link.js";
import { positionOf } from "./match.js";
import { element, field, nameOf, show, write } from "./page.js";
import { cardLines, LINKS_TRAVEL, linkTo, offerSharing, outcomeOf } from "./share.js";

/** @typedef {import("./games.js").Game} Game */

/** @param {Game} game */
export function showGame(game) {
  const { match } = game;
  const { score, turn, over } = positionOf(match);
  const online = game instanceof OnlineGame ? game : undefined;
  const names = match.players.map(nameOf);
  for (const [seat, { name, emoji }] of match.players.entries()) {
    write(`player-${seat}-emoji`, emoji);
    write(`player-${seat}-name`, online?.accord.seat === seat ? `${name} (you)` : name);
    write(`player-${seat}-score`, String(score[seat]));
    element(`player-${seat}`).classList.toggle("moving", !over && turn === seat);
  }
  const state = over ? outcomeOf(match) : `${names[turn]} to move.`;
  write("status", `${names[0]} ${score[0]}–${score[1]} ${names[1]}. ${state}`);
  field("undo").disabled = !game.canUndo;
  write("leave", online ? "Leave" : "New game");
  show("result", over);
  if (over) {
    write("result-heading", outcomeOf(match));
    for (const [index, line] of cardLines(match).entries()) write(`result-${index}`, line);
    field("rematch").disabled = online ? !online.ready : false;
    offerSharing(match);
  }
  show("play", !online || online.accord.terms.joined);
  show("room", online);
  if (online) showRoom(online);
}

/** @param {OnlineGame} game */
function showRoom(game) {
  const { link, seat } = game.room;
  const { asked, terms } = game.accord;
  const { friend, ended } = game;
  const asking = { undo: "to take back their last move", rematch: "for a rematch" };
  const connected =
    (asked && `${friend} asks ${asking[asked.kind]}.`) ||
    (terms.wish && `Waiting for ${friend} to agree…`) ||
    (terms.joined ? `Connected to ${friend}.` : "Joining…");
  const words = {
    opening: "Connecting…",
    waiting: "The room is open. Send your friend the link or the code.",
    connected,
    lost: `The connection to ${friend} is lost. Trying to get it back…`,
    full: "That room is full: two people are playing in it already.",
    absent: "Could not connect: no room with that code is open. Check the code with your friend.",
    failed: "Could not connect. The network may be down, or may block online play.",
  };
  write("room-state", ended || words[link]);
  show("invitation", seat.host && !terms.joined && link === "waiting");
  write("room-code", spacedCode(seat.code));
  field("room-link").value = linkTo(`#room=${seat.code}`);
  show("file-note", !LINKS_TRAVEL);
  show("consent", asked && !ended && link === "connected");
  show("by-link", ended || ["lost", "absent", "failed"].includes(link));
  show("cancel", !terms.joined);
}

/** What a screen reader says of the moves from `start` on. @param {Game} game @param {number} start */
export function describeMoves({ match }, start) {
  const { board, moves, movers, score } = positionOf(match);
  const before = positionOf({ ...match, moves: moves.slice(0, start) }).score;
  const won = score[0] + score[1] - before[0] - before[1];
  const lines = moves.slice(start).map((line) => board.lines[line].name);
  const boxes = won ? ` and won ${won} ${won === 1 ? "box" : "boxes"}` : "";
  return {
    won,
    words: `${nameOf(match.players[movers[start]])} drew ${lines.join(", ")}${boxes}.`,
  };
}
