// Print: the first pages as they will print, and anything to know about them.

import { Button } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages } from "./messages.js";
import { Picture } from "./picture.js";
import { printing, refresh } from "./print_state.js";
import { html } from "./view.js";

function again() {
  const progress = document.querySelector('[data-at="print.preview"]');
  if (progress instanceof HTMLElement) progress.focus(); // The button is about to go.
  refresh();
}

/** Its notes are not a place's messages, which would scroll away from a half-typed field. */
export function Preview() {
  const { kind, preview, stale, notes, told } = printing;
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
              <${Picture} class="ink" svg=${first.gallery[kind]} />
              ${!stale && !refused && html`<${Button} onPress=${again}>Show the preview<//>`}
            </div>`
      }
      <${Messages} at="print.preview" />
    </div>
  </section>`;
}
