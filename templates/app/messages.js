// Messages and progress, each shown in full beside what caused it. A place is any name for that.

import { Button } from "./controls.js";
import { html, stateOf, useEffect, useRef } from "./view.js";

/** @typedef {{kind: string, text: string}} Note */
/** @typedef {{label: string, done?: number, total?: number | null, cancel: () => void}} Progress */

const ORDER = ["error", "warning", "note", "report"];

const [said, update] = stateOf({
  notes: /** @type {Record<string, Note[] | undefined>} */ ({}),
  work: /** @type {Record<string, Progress | undefined>} */ ({}),
});

/** Replaces a place's messages. The gravest come first, and none is said twice.
 * @param {string} place @param {Note[]} notes */
export function show(place, notes) {
  const distinct = [...new Map(notes.map((note) => [note.text, note])).values()];
  distinct.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  update({ notes: { ...said.notes, [place]: distinct.filter((note) => note.text) } });
}

/** @param {string} place @param {string} text */
export function tell(place, text, kind = "report") {
  show(place, [{ kind, text }]);
}

/** Clears the messages of every place whose name starts like this. */
export function clearMessages(start = "") {
  const others = Object.entries(said.notes).filter(([place]) => !place.startsWith(start));
  update({ notes: Object.fromEntries(others) });
}

/** @param {string} place @param {Progress} [progress] None, once the work has ended. */
export function showProgress(place, progress) {
  update({ work: { ...said.work, [place]: progress } });
}

/** @param {{at: string}} props */
export function Messages({ at }) {
  const [notes, work] = [said.notes[at], said.work[at]];
  const area = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (notes?.[0]?.kind === "error") area.current?.scrollIntoView({ block: "nearest" });
  }, [notes]);
  const cancel = () => {
    area.current?.focus(); // The button is about to go.
    work?.cancel();
  };
  return html`<div class="messages" ref=${area} tabindex="-1" data-at=${at}>
    <div role="status">${notes?.map(({ kind, text }) => html`<p class=${kind}>${text}</p>`)}</div>
    ${
      work &&
      html`<div class="work">
        <label>
          ${work.total || !work.done ? work.label : `${work.label} ${work.done}`}
          ${work.total ? html`<progress key="part" value=${(work.done ?? 0) / work.total} />` : html`<progress />`}
        </label>
        <${Button} onPress=${cancel}>Cancel<//>
      </div>`
    }
  </div>`;
}
