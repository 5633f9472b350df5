// Small helpers for the page. Text only ever goes in through textContent.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @type {{publicUrl: string, peerjs: {url: string, integrity: string}, peer: object}} */
export const settings = JSON.parse(element("settings").textContent ?? "");

/** Leaves unchanged text alone, as a screen reader would read it out again.
 * @param {string} id @param {string} text */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {string} id @param {unknown} visible */
export function show(id, visible) {
  element(id).hidden = !visible;
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

let fading = 0;

/** A message for everybody. In a game it lies over other words, so it goes after a while.
 * @param {string} text */
export function notify(text) {
  write("notice", text);
  clearTimeout(fading);
  if (text && !element("game").hidden) fading = setTimeout(() => notify(""), 8000);
}

/** For screen readers alone. @param {string} text */
export function announce(text) {
  element("announcer").textContent = text;
}

/** Opens a dialog. @param {string} id @returns {Promise<string>} the value of the button pressed */
export function answerTo(id) {
  const dialog = /** @type {HTMLDialogElement} */ (element(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** @param {string} question @param {string} yes */
export async function ask(question, yes, no = "Stay") {
  write("confirm-question", question);
  write("confirm-yes", yes);
  write("confirm-no", no);
  return (await answerTo("confirm")) === "yes";
}

/** @typedef {import("./match.js").Player} Player */

/** A name beside numbers, kept from reordering them if it is written right to left.
 * @param {Player} player */
export function nameOf({ name }) {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Two players with one name are told apart by their emoji. @param {Player[]} players */
export function namesOf(players) {
  const alike = players[0].name.toLowerCase() === players[1].name.toLowerCase();
  return players.map((player) => (alike ? `${player.emoji} ` : "") + nameOf(player));
}

/** For sentences that have little room. @param {Player[]} players */
export function shortened(players) {
  return players.map((player) => ({
    ...player,
    name: player.name.replace(/^(.{14}\p{M}*).{2,}$/u, "$1…"),
  }));
}
