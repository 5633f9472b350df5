// The list of unfinished games and open rooms, on the first screen.

import { spacedCode } from "./link.js";
import { LEVELS, levelName, unpackMatch } from "./match.js";
import { ask, element, namesOf, shortened, show } from "./page.js";
import { MoveError } from "./rules.js";
import { isUnfinished } from "./saves.js";

/** @typedef {import("./saves.js").Save} Save */

/** @param {Save} save */
function describe({ match, online, level }) {
  try {
    const { board, players, moves } = unpackMatch(match);
    const lines = `${moves.length} ${moves.length === 1 ? "line" : "lines"}`;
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

/** @param {import("./saves.js").Saves} saves @param {(save: Save) => void} resume */
export function showShelf(saves, resume) {
  const listed = saves.shelf.filter(isUnfinished);
  const texts = listed.map(describe);
  const rows = listed.flatMap((save, n) => {
    const twin = texts.indexOf(texts[n]) !== texts.lastIndexOf(texts[n]);
    const last = twin && /([a-z]\d+)([a-z]\d+)$/.exec(save.match?.moves);
    const text = last ? `${texts[n]}, ending ${last[1]}-${last[2]}` : texts[n];
    const [open, forget] = [0, 1].map(() => document.createElement("button"));
    open.textContent = `Resume ${text}`;
    open.onclick = () => resume(saves.latest(save));
    forget.textContent = "✕";
    forget.ariaLabel = `Forget ${text}`;
    forget.onclick = async () => {
      if (!(await ask(`Forget ${text}?`, "Forget", "Keep"))) return;
      saves.forget(saves.latest(save).id);
      showShelf(saves, resume);
    };
    return [open, forget];
  });
  element("shelf").replaceChildren(...rows);
  show("shelf", rows.length);
}
