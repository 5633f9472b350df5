// The list of unfinished games and open rooms, on the first screen.

import { spacedCode } from "./link.js";
import { LEVELS, levelName, unpackMatch } from "./match.js";
import { ask, element, namesOf, shortened, show } from "./page.js";
import { MoveError } from "./rules.js";
import { listed } from "./saves.js";

/** @typedef {import("./saves.js").Save} Save */

/** @param {Save} save */
function describe({ match, online, level, over }) {
  try {
    const { board, players, moves } = unpackMatch(match);
    const lines = `${moves.length} ${moves.length === 1 ? "line" : "lines"}${over ? ", finished" : ""}`;
    const room = online ? `, room ${spacedCode(String(online.seat?.code))}` : "";
    const names = namesOf(shortened(players));
    if (level && LEVELS.includes(level)) names[1] += ` (${levelName(level)})`;
    if (online) names[online.seat?.host ? 0 : 1] += " (you)";
    return `${names.join(" and ")}, ${board.rows} × ${board.columns}, ${lines}${room}`;
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    return "a damaged game";
  }
}

/** @param {import("./saves.js").Saves} saves @param {string} id */
async function forget(saves, id) {
  // Another tab may play on while the question is open, and then it is asked again.
  for (let asked = "", save = saves.find(id); save; save = saves.find(id)) {
    if (asked === JSON.stringify(save.match)) return saves.forget(id);
    asked = JSON.stringify(save.match);
    if (!(await ask(`Forget ${describe(save)}?`, "Forget", "Keep"))) return;
  }
}

let shown = "";

/** Shows what is stored now. @param {import("./saves.js").Saves} saves @param {(save: Save) => void} resume */
export function showShelf(saves, resume) {
  const offered = listed(saves.shelf);
  // A button that is replaced as its tab gets the focus would miss the click.
  if (shown === JSON.stringify(offered)) return;
  shown = JSON.stringify(offered);
  const texts = offered.map(describe);
  const rows = offered.flatMap((save, n) => {
    const twin = texts.indexOf(texts[n]) !== texts.lastIndexOf(texts[n]);
    const last = twin && /([a-z]\d+)([a-z]\d+)$/.exec(save.match?.moves);
    const text = last ? `${texts[n]}, ending ${last[1]}-${last[2]}` : texts[n];
    const [open, cross] = [0, 1].map(() => document.createElement("button"));
    open.textContent = `Resume ${text}`;
    open.onclick = () => resume(saves.latest(save));
    cross.textContent = "✕";
    cross.ariaLabel = `Forget ${text}`;
    cross.onclick = () => forget(saves, saves.latest(save).id).then(() => showShelf(saves, resume));
    return [open, cross];
  });
  element("shelf").replaceChildren(...rows);
  show("shelf", rows.length);
}
