// The set-up form.

import { checkedPlayers, EMOJI } from "./match.js";
import { element, field, show, write } from "./page.js";
import { parseSize } from "./rules.js";

export function chosenMode() {
  return String(new FormData(/** @type {HTMLFormElement} */ (element("setup-form"))).get("mode"));
}

/** @param {number} seat */
function chosenPlayer(seat) {
  return { name: field(`name-${seat}`).value, emoji: field(`emoji-${seat}`).value };
}

/** @returns {import("./match.js").Match} */
export function chosenMatch() {
  const others = { computer: { name: "Computer", emoji: "🤖" }, online: { name: "Your friend" } };
  const other = Object.entries(others).find(([mode]) => mode === chosenMode())?.[1];
  return {
    board: parseSize(field("size").value),
    players: checkedPlayers([chosenPlayer(0), other ?? chosenPlayer(1)]),
    starter: Number(field("starter").value),
    moves: [],
  };
}

function refresh() {
  const mode = chosenMode();
  show("seat-1", mode === "local");
  show("level-field", mode === "computer");
  show("online-note", mode === "online");
  write("start", mode === "online" ? "Create a room" : "Start the game");
  for (const [seat, { name, emoji }] of chosenMatch().players.entries()) {
    element("starter").children[seat].textContent = name;
    if (mode === "local") field(`emoji-${seat}`).value = emoji; // The two never match.
  }
}

export function prepareSetup() {
  for (const id of ["emoji-0", "emoji-1", "guest-emoji"]) {
    element(id).append(...[...EMOJI].map(([emoji, name]) => new Option(`${emoji} ${name}`, emoji)));
  }
  field("guest-emoji").value = [...EMOJI.keys()][1];
  for (let side = 3; side <= 10; side++) {
    element("size").append(new Option(`${side} × ${side} boxes`, `${side}x${side}`));
  }
  element("setup-form").addEventListener("input", refresh);
  refresh();
}
