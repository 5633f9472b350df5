// The pairings, as large as the screen allows.

import { capital } from "./class_desk_state.js";
import { html, useLayoutEffect, useRef } from "./view.js";

/** @param {string} name */
function longestWord(name) {
  return Math.max(...name.split(/[\s-]/).map(({ length }) => length));
}

/** @param {{round: import("./boundary.js").ClassRound, onClose: () => void}} props */
export function Projector({ round: { name, tables, byes, friendlies }, onClose }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const fit = () => {
    const list = dialog.current?.querySelector("ul");
    for (let size = 72; list && size >= 14; size -= 2) {
      list.style.fontSize = `${size}px`;
      if (list.scrollHeight <= list.clientHeight && list.scrollWidth <= list.clientWidth) return;
    }
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  useLayoutEffect(fit, [tables]);
  const seat = (/** @type {string} */ badge, /** @type {string[]} */ labels, counts = false) =>
    html`<li class=${counts ? "counts" : ""}><b>${badge}</b><span>${counts && html`<small>★ ${capital(name)}</small>`}${labels.map((label) => html`<bdi style="--letters: ${longestWord(label)}">${label}</bdi>`)}</span></li>`;
  const resting = byes.map(({ label }) => label);
  return html`<dialog class="projector" ref=${dialog} aria-label=${capital(name)} onClose=${onClose}>
    <form method="dialog"><h2>${capital(name)}: find your table</h2><button>Close</button></form>
    <ul tabindex="0">
      ${tables
        .filter(({ forfeited }) => !forfeited)
        .map(({ group, number, labels, friendly }) =>
          seat(`${group} ${number}`.trim(), labels, friendlies && !friendly),
        )}
      ${resting.length > 0 && seat("Bye", resting)}
    </ul>
  </dialog>`;
}
