// Starts the page, moves between its screens, and wires its buttons to the game in progress.

import { BoardControl } from "./controls.js";
import { LocalGame, OnlineGame, restore } from "./games.js";
import { parseLink } from "./link.js";
import { checkedPlayers, positionOf } from "./match.js";
import { announce, ask, element, field, notify, onClick, show } from "./page.js";
import { prefers, watchPreferences } from "./preferences.js";
import { randomHex } from "./room.js";
import { MoveError, parseMoves } from "./rules.js";
import { chosenMatch, chosenMode, prepareSetup } from "./setup.js";
import { cardText, copy, copyGameLink, downloadRecord, shareCard } from "./share.js";
import { soundMove } from "./sound.js";
import { recall, remember } from "./store.js";
import { describeMoves, showGame } from "./view.js";

/** @typedef {import("./games.js").Game} Game */

/** @type {Game | undefined} */
let game;
let movesShown = 0;
let lastSaved = "";
let invitedTo = "";
const board = new BoardControl(draw);

/** @param {"setup" | "join" | "game"} screen */
function turnTo(screen) {
  for (const id of ["setup", "join", "game"]) show(id, id === screen);
  show("resume", recall("game"));
}

/** @param {() => Game} create */
function begin(create) {
  const fromButton = document.activeElement !== document.body;
  quit();
  game = create();
  movesShown = game.match.moves.length;
  turnTo("game");
  refresh();
  if (fromButton) element("board").focus({ preventScroll: true });
}

function quit() {
  game?.close();
  game = undefined;
  lastSaved = "";
  remember("game", null, "sessionStorage");
  notify("");
}

function refresh() {
  if (!game) return;
  const position = positionOf(game.match);
  const { length } = position.moves;
  if (length !== movesShown) notify("");
  if (length > movesShown) {
    const { won, words } = describeMoves(game, movesShown);
    announce(words);
    if (!prefers("mute")) soundMove(won > 0);
  } else if (length < movesShown) {
    announce(length ? `Back to move ${length}.` : "The board is empty.");
  }
  showGame(game);
  const emoji = game.match.players.map((player) => player.emoji);
  board.show(position, emoji, game.canMove);
  if (position.over && length > movesShown) element("result-heading").focus();
  movesShown = length;
  save(game, position.over);
}

/** Each tab keeps its own game through a reload. The latest unfinished one outlives its tab.
 * @param {Game} current @param {boolean} over */
function save({ saved, match }, over) {
  if (JSON.stringify(saved) === lastSaved) return;
  remember("game", saved, "sessionStorage");
  // Only once something has happened, so that looking at a link does not displace a game.
  if (lastSaved && match.moves.length) remember("game", over ? null : saved);
  lastSaved = JSON.stringify(saved);
}

/** @param {number} line */
function draw(line) {
  if (!game) return;
  if (game.match.moves.includes(line)) announce(`${game.match.board.lines[line].name} is taken.`);
  else if (game.canMove) game.play(line);
  else announce("You cannot move just now.");
}

/** @param {() => void} action @param {(why: string) => void} explain */
function attempt(action, explain) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    explain(error.message);
  }
}

/** @param {string} what @returns {(why: string) => void} */
function startAfresh(what) {
  return (why) => {
    quit();
    turnTo("setup");
    notify(`${what} is damaged: ${why}. You can start a new game here.`);
  };
}

/** @param {unknown} saved */
function resume(saved) {
  attempt(() => begin(() => restore(saved, refresh)), startAfresh("The saved game"));
}

/** @param {string} text */
function openLink(text) {
  attempt(() => {
    const link = parseLink(text);
    if ("match" in link) return begin(() => new LocalGame(link.match, undefined, refresh));
    if (game instanceof OnlineGame && game.room.seat.code === link.room) return;
    quit();
    invitedTo = link.room;
    turnTo("join");
    element("guest-name").focus();
  }, startAfresh("That link or code"));
}

function openAddress() {
  if (location.hash.length < 2) return;
  const { hash } = location;
  // Left in the address, it would put the game back to that point on every reload.
  history.replaceState(null, "", location.href.split("#")[0]);
  openLink(hash);
}

/** @param {string} id @param {() => void} action */
function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

async function leave() {
  if (game instanceof OnlineGame && game.accord.terms.joined && !game.ended) {
    if (!(await ask(`Leave the room? Your game with ${game.friend} will end.`, "Leave"))) return;
    if (game && recall("game")?.online) remember("game", { ...game.saved, online: undefined });
  }
  quit();
  turnTo("setup");
  element("start").focus();
}

onSubmit("setup-form", () => {
  const mode = chosenMode();
  const level = mode === "computer" ? field("level").value : undefined;
  const seat = { code: randomHex(6), host: true, secret: randomHex(8) };
  if (mode === "online") begin(() => new OnlineGame(chosenMatch(), seat, refresh));
  else begin(() => new LocalGame(chosenMatch(), level, refresh));
});
onSubmit("code-form", () => openLink(field("code").value));
onSubmit("join-form", () => {
  // Kept by the browser, so that the guest's seat is still theirs after a closed tab.
  const last = recall("guest");
  const secret = last?.code === invitedTo ? String(last.secret) : randomHex(8);
  const seat = { code: invitedTo, host: false, secret };
  remember("guest", seat);
  const me = {
    name: field("guest-name").value.trim() || "Player two",
    emoji: field("guest-emoji").value,
  };
  const players = checkedPlayers([me, { name: "Your friend" }]).reverse();
  const match = { ...chosenMatch(), players };
  begin(() => new OnlineGame(match, seat, refresh));
});
onSubmit("line-form", () => {
  attempt(
    () => {
      const lines = game ? parseMoves(game.match.board, field("line").value) : [];
      if (lines.length !== 1) throw new MoveError("type one line, like a1-b1");
      if (game) positionOf({ ...game.match, moves: [...game.match.moves, ...lines] });
      field("line").value = "";
      draw(lines[0]);
    },
    (why) => notify(`That cannot be drawn: ${why}.`),
  );
});
onClick("resume", () => resume(recall("game")));
onClick("undo", () => game?.undo());
onClick("rematch", () => {
  game?.rematch();
  element("board").focus();
});
for (const id of ["leave", "cancel", "not-now"]) onClick(id, leave);
onClick("agree", () => game instanceof OnlineGame && game.answer(true));
onClick("refuse", () => game instanceof OnlineGame && game.answer(false));
onClick("by-link", () => {
  const match = game?.match ?? chosenMatch();
  begin(() => new LocalGame(match, undefined, refresh));
  notify("Draw your lines, press “Copy link” and send it. Your friend plays and sends one back.");
});
onClick("copy-invitation", () => copy(field("room-link").value, "Link copied."));
onClick("copy-link", () => game && copyGameLink(game.match));
onClick("download", () => game && downloadRecord(game.match));
onClick("copy-result", () => game && copy(cardText(game.match), "Result copied."));
onClick("share", () => game && shareCard(game.match));
window.addEventListener("hashchange", openAddress);

prepareSetup();
watchPreferences(() => board.draw());
turnTo("setup");
const [ownGame, lastGame] = [recall("game", "sessionStorage"), recall("game")];
if (location.hash.length > 1) openAddress();
else if (ownGame) resume(ownGame);
// A room is never re-entered unasked: that uses the network, and another tab may be in it.
else if (lastGame && !lastGame.online) resume(lastGame);
