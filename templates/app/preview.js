// The first pages as they will print, and anything to know about them.

import { Button } from "./controls.js";
import { Messages } from "./messages.js";
import { Picture } from "./picture.js";
import { html } from "./view.js";

/** @typedef {import("./messages.js").Note} Note */

/** Its notes are not a place's messages, which would scroll away from a half-typed field.
 * @param {{preview: import("./boundary.js").Preview | null, stale: boolean, notes: Note[], told?: Note[],
 *   at: string, blank: string, onAgain: () => void}} props */
export function Preview({ preview, stale, notes, told = [], at, blank, onAgain }) {
  const again = () => {
    const progress = document.querySelector(`[data-at="${at}"]`);
    if (progress instanceof HTMLElement) progress.focus(); // The button is about to go.
    onAgain();
  };
  const distinct = new Map(notes.map((note) => [note.text, note]));
  for (const { text } of told) distinct.delete(text);
  const refused = notes.some((note) => note.kind === "error");
  const pages = preview?.pages.map(
    ({ svg, description }) => html`<${Picture} svg=${svg} alt=${description} />`,
  );
  return html`<section class="preview" aria-label="Preview" aria-busy=${stale}>
    <div class="messages" aria-live="polite">
      ${[...distinct.values()].map((note) => html`<p class=${note.kind}>${note.text}</p>`)}
    </div>
    <div class="preview-desk">
      ${
        pages
          ? html`<div class="preview-pages" data-count=${Math.min(pages.length, 3)}>${pages}</div>`
          : html`<div class="preview-none">
              <${Picture} class="ink" svg=${blank} />
              ${!stale && !refused && html`<${Button} onPress=${again}>Show the preview<//>`}
            </div>`
      }
      <${Messages} at=${at} />
    </div>
  </section>`;
}
