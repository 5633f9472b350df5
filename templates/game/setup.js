// The set-up form.

import { checkedPlayers, EMOJI, ROBOT } from "./match.js";
import { element, field, namesOf, show, write } from "./page.js";
import { parseSize } from "./rules.js";
import { browserStore } from "./store.js";

const REMEMBERED = "name-0 name-1 emoji-0 emoji-1 level size guest-name guest-emoji".split(" ");

export function chosenMode() {
  return String(new FormData(/** @type {HTMLFormElement} */ (element("setup-form"))).get("mode"));
}

/** @param {number} seat */
function chosenPlayer(seat) {
  return { name: field(`name-${seat}`).value, emoji: field(`emoji-${seat}`).value };
}

/** @returns {import("./match.js").Match} */
export function chosenMatch() {
  const others = { computer: ROBOT, online: { name: "Your friend" } };
  const other = Object.entries(others).find(([mode]) => mode === chosenMode())?.[1];
  return {
    id: "",
    past: "",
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
  const { players } = chosenMatch();
  for (const [seat, { emoji }] of players.entries()) {
    element("starter").children[seat].textContent = namesOf(players)[seat];
    if (mode === "local") field(`emoji-${seat}`).value = emoji; // The two never match.
  }
}

/** For the next new game, even after a reload. */
export function rememberSetup() {
  browserStore.remember("setup", Object.fromEntries(REMEMBERED.map((id) => [id, field(id).value])));
}

function recallSetup() {
  const values = browserStore.recall("setup") ?? {};
  for (const id of REMEMBERED) {
    const usual = field(id).value;
    field(id).value = values[id] ?? usual;
    field(id).value ||= usual; // A list has no value if it is given one that it lacks.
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
  recallSetup();
  element("setup-form").addEventListener("input", refresh);
  refresh();
}
