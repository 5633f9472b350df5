// Shows a game in words: the scores, whose turn it is, the room and the result card.

import { COMPUTER, levelName, positionOf } from "./match.js";
import { OnlineGame } from "./online_game.js";
import { element, field, nameOf, namesOf, shortened, show, write } from "./page.js";
import { ROOM_BUTTONS, showRoom } from "./room_view.js";
import { cardLines, offerSharing, outcomeOf } from "./share.js";

/** @typedef {import("./games.js").Game} Game */

/** @param {Game} game */
export function showGame(game) {
  const { match } = game;
  const { score, turn, over } = positionOf(match);
  const online = game instanceof OnlineGame ? game : undefined;
  const names = namesOf(match.players);
  for (const [seat, { name, emoji }] of match.players.entries()) {
    write(`player-${seat}-emoji`, emoji);
    const level = !online && seat === COMPUTER && "level" in game && game.level;
    const aside = level ? levelName(level) : online?.accord.seat === seat && "you";
    write(`player-${seat}-name`, name);
    write(`player-${seat}-aside`, aside ? ` (${aside})` : "");
    write(`player-${seat}-score`, String(score[seat]));
    element(`player-${seat}`).classList.toggle("moving", !over && turn === seat);
  }
  const tie = over && score[0] === score[1];
  write("status-score", `${names[0]} ${score[0]}–${score[1]} ${names[1]}. `);
  write("status-name", tie ? "" : names[over ? Number(score[1] > score[0]) : turn]);
  write("status-state", tie ? outcomeOf(match) : over ? " wins!" : " to move.");
  field("undo").disabled = !game.canUndo;
  write("leave", online ? "Leave" : "New game");
  const lobby = Boolean(online && !online.accord.terms.joined);
  element("game").classList.toggle("lobby", lobby);
  element("game").classList.toggle("over", over);
  // The result gives way only to a question. It stays beside other news, such as a friend leaving.
  const business = online ? showRoom(online) : [];
  const quiet = !business.length && (!online || online.ready);
  const result = over && !["agree", "withdraw", "let-in"].some((id) => business.includes(id));
  const onward = quiet ? ["rematch"] : business.filter((id) => id !== "by-link");
  const buttons = result ? [...onward, "copy-result"] : business;
  for (const id of [...ROOM_BUTTONS, "rematch", "copy-result"]) show(id, buttons.includes(id));
  show("cancel", lobby);
  show("result", result);
  show("room-state", online && !(result && quiet));
  show("keys", !lobby && !over && quiet);
  if (!online) show("invitation", false);
  if (!over) return;
  const brief = { ...match, players: shortened(match.players) };
  write("result-heading", outcomeOf(brief));
  for (const [seat, player] of brief.players.entries()) {
    write(`result-${seat}-name`, `${player.emoji} ${nameOf(player)}`);
    write(`result-${seat}-score`, `: ${score[seat]}`);
  }
  write("result-2", cardLines(brief)[2]);
  offerSharing(match);
}

/** Why nobody here may draw a line. @param {Game} game */
export function whyNot(game) {
  const { over, turn } = positionOf(game.match);
  if (over) return "The game is over.";
  if (game instanceof OnlineGame && !game.ready) return "You cannot move just now.";
  return `Wait for your turn: ${namesOf(game.match.players)[turn]} is to move.`;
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
    words: `${namesOf(match.players)[movers[start]]} drew ${lines.join(", ")}${boxes}.`,
  };
}
