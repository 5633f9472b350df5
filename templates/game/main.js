// Starts the page, moves between its screens, and wires its buttons to the game in progress.

import { prefersLink } from "./choice.js";
import { BoardControl } from "./controls.js";
import { LocalGame } from "./games.js";
import { parseLink } from "./link.js";
import { positionOf } from "./match.js";
import { OnlineGame } from "./online_game.js";
import { announce, ask, element, field, notify, onClick, onSubmit, show } from "./page.js";
import { prefers, watchPreferences } from "./preferences.js";
import { MoveError, parseMoves } from "./rules.js";
import { seatId } from "./saves.js";
import { chosenMatch, chosenMode, prepareSetup, rememberSetup } from "./setup.js";
import { cardText, copy, copyGameLink, downloadRecord, shareCard } from "./share.js";
import { showShelf } from "./shelf.js";
import { soundMove } from "./sound.js";
import { tabStore } from "./store.js";
import { Table } from "./table.js";
import { guardDoubleTaps } from "./taps.js";
import { describeMoves, showGame, whyNot } from "./view.js";

/** @type {import("./games.js").Game | undefined} */
let gameShown;
let movesShown = 0;
let invitedTo = "";
const table = new Table(refresh);
const board = new BoardControl(draw);
const online = () => (table.game instanceof OnlineGame ? table.game : undefined);

/** @param {"setup" | "join" | "game"} screen @param {string} room the code, if invited to one */
function turnTo(screen, room = "") {
  const playing = screen === "game";
  for (const id of ["setup", "join", "game"]) show(id, id === screen);
  invitedTo = room;
  tabStore.remember("invitation", room || null);
  notify("");
  // A small screen has no room for the header during a game.
  document.body.classList.toggle("playing", playing);
  element(playing ? "dock" : "main").append(element("notice"));
  element(playing ? "extras" : "header").append(element("switches"));
  window.scrollTo(0, 0);
  if (screen === "setup") showShelf(table.saves, resume);
  if (screen === "join") element("guest-name").focus();
}

function refresh() {
  const { game } = table;
  if (!game) return;
  const position = positionOf(game.match);
  const { length } = position.moves;
  const fromButton = game !== gameShown && document.activeElement !== document.body;
  if (game !== gameShown) {
    [gameShown, movesShown] = [game, length];
    turnTo("game");
  }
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
  if (fromButton) element("board").focus({ preventScroll: true });
  if (position.over && length > movesShown) {
    element("result-heading").focus({ preventScroll: true });
  }
  movesShown = length;
}

/** @param {number} line */
function draw(line) {
  const { game } = table;
  if (!game) return;
  if (game.match.moves.includes(line)) announce(`${game.match.board.lines[line].name} is taken.`);
  else if (game.canMove) game.play(line);
  else notify(whyNot(game));
}

function drawTyped() {
  const { game } = table;
  if (!game) return;
  const lines = parseMoves(game.match.board, field("line").value);
  if (lines.length !== 1) throw new MoveError("type one line, like a1-b1");
  positionOf({ ...game.match, moves: [...game.match.moves, ...lines] });
  if (game.canMove) field("line").value = "";
  draw(lines[0]);
}

/** @template T @param {() => T} action @param {string} trouble how its message starts */
function attempt(action, trouble) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    if (!table.game) turnTo("setup");
    notify(`${trouble}: ${error.message}.`);
    return undefined;
  }
}

/** @param {import("./saves.js").Save | undefined} save */
function resume(save) {
  if (save) attempt(() => table.resume(save), "The saved game is damaged");
}

/** @param {import("./match.js").Match} match @param {string} [level] */
async function play(match, level) {
  const copies = attempt(() => table.play(match, level), "The saved game is damaged");
  if (copies && (await prefersLink(copies))) resume(table.saves.latest(copies.linked));
}

/** @param {string} question */
async function mayLeave(question) {
  const game = online();
  if (!game?.live) return true;
  const { joined } = game.accord.terms;
  const cost = joined ? `Your game with ${game.friend} will end.` : "Its link will stop working.";
  return ask(`${question} ${cost}`, "Leave");
}

/** @param {string} text */
async function openLink(text) {
  const link = attempt(() => parseLink(text), "That link or code is damaged");
  if (!link) return;
  const room = online()?.room;
  if ("room" in link && room?.seat.code === link.room && !room.closed) {
    return notify("That is the link to this room. You are in it already.");
  }
  const code = "room" in link ? link.room : "";
  const hosted = table.saves.find(seatId({ code, host: true }));
  if (!hosted?.online && table.seatIn(code)?.host) {
    return notify("That is the link to a room of your own, which you have closed.");
  }
  if (!(await mayLeave("Leave this room to open the link?"))) return;
  if ("match" in link) return play(link.match, link.level);
  table.leave();
  if (hosted?.online) return resume(hosted);
  turnTo("join", link.room);
}

function openAddress() {
  if (location.hash.length < 2) return;
  const { hash } = location;
  // Left in the address, it would put the game back to that point on every reload.
  history.replaceState(null, "", location.href.split("#")[0]);
  openLink(hash);
}

async function playByLink() {
  const game = online();
  if (!game || !(await mayLeave("Leave the room, and play by link?"))) return;
  const { match, accord, friend } = game;
  // A room that was never reached has no game, so this one is new.
  await play(accord.terms.joined || game.room.seat.host ? match : { ...match, id: "" });
  const ours = positionOf(table.game?.match ?? match).turn === accord.seat;
  const send = "“Copy link” and send it. Your friend plays and sends one back.";
  notify(ours ? `Draw your lines, press ${send}` : `${friend} is to move. Press ${send}`);
}

async function leave() {
  if (!(await mayLeave("Leave the room?"))) return;
  table.leave();
  turnTo("setup");
  element("start").focus({ preventScroll: true });
}

onSubmit("setup-form", () => {
  rememberSetup();
  const mode = chosenMode();
  if (mode === "online") table.host(chosenMatch());
  else table.play(chosenMatch(), mode === "computer" ? field("level").value : undefined);
});
onSubmit("code-form", () => openLink(field("code").value));
onSubmit("join-form", () => {
  rememberSetup();
  const name = field("guest-name").value.trim() || "Player two";
  table.join(invitedTo, { name, emoji: field("guest-emoji").value });
});
onSubmit("line-form", () => attempt(drawTyped, "That cannot be drawn"));
onClick("undo", () => table.game?.undo());
onClick("rematch", () => {
  table.game?.rematch();
  element("board").focus({ preventScroll: true });
});
for (const id of ["leave", "cancel", "not-now"]) onClick(id, leave);
onClick("agree", () => online()?.answer(true));
onClick("refuse", () => online()?.answer(false));
onClick("withdraw", () => online()?.withdraw());
onClick("let-in", () => online()?.admit(true));
onClick("keep-out", () => online()?.admit(false));
onClick("retry", () => resume(table.saves.current));
onClick("by-link", playByLink);
for (const id of ["copy-invitation", "invite"]) {
  onClick(id, () => copy(field("room-link").value, "Link copied."));
}
onClick("copy-link", () => {
  const { game } = table;
  if (game) copyGameLink(game.match, game instanceof LocalGame ? game.level : undefined);
});
onClick("download", () => table.game && downloadRecord(table.game.match));
onClick("copy-result", () => table.game && copy(cardText(table.game.match), "Result copied."));
onClick("share", () => table.game && shareCard(table.game.match));
element("setup").addEventListener("input", () => notify(""));
window.addEventListener("hashchange", openAddress);
for (const event of ["focus", "visibilitychange"]) {
  window.addEventListener(event, () => {
    if (document.hidden) return;
    showShelf(table.saves, resume);
    attempt(() => table.catchUp(), "The saved game is damaged");
  });
}
window.addEventListener("storage", () => table.game || showShelf(table.saves, resume));

guardDoubleTaps();
prepareSetup();
watchPreferences(() => board.draw());
const invitation = tabStore.recall("invitation");
turnTo(invitation ? "join" : "setup", invitation ?? "");
// A link waits for this tab's room, so that it cannot end a game unasked.
if (location.hash.length > 1) resume(table.saves.current?.online && table.saves.current);
else if (!invitation) resume(table.opening);
openAddress();
