// Print: a gallery of things to print, the choices for one, and its preview.

import { Button, DropArea } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages } from "./messages.js";
import { Picture } from "./picture.js";
import { PaperAndLanguage, preferences } from "./preferences.js";
import { Preview } from "./preview.js";
import { KINDS } from "./print_kinds.js";
import {
  addGames,
  chooseKind,
  downloadPdf,
  openWords,
  printing,
  refresh,
  stopPreview,
} from "./print_state.js";
import { html, useLayoutEffect } from "./view.js";

function Gallery() {
  const kinds = /** @type {import("./print_state.js").Kind[]} */ (Object.keys(KINDS));
  return html`<div class="gallery" role="group" aria-label="What to print">
    ${kinds.map(
      (kind) => html`<${Button} class="tile" aria-pressed=${kind === printing.kind}
        onPress=${() => chooseKind(kind)}>
        <${Picture} class="ink" svg=${first.gallery[kind]} />${KINDS[kind].name}
      <//>`,
    )}
  </div>`;
}

function Choices() {
  const { about, form } = KINDS[printing.kind];
  const { plain, more } = form();
  return html`<div class="card stack print-choices" role="group" aria-label="Choices">
    <p class="hint">${about}</p>
    ${plain}
    <${PaperAndLanguage} />
    <details><summary>More choices</summary><div class="stack">${more}</div></details>
  </div>`;
}

export function PrintScreen() {
  const { kind, choices, preview, stale } = printing;
  const { paper, language, fonts } = preferences;
  useLayoutEffect(() => {
    refresh();
    return stopPreview;
  }, [choices[kind], paper, language, fonts]);
  return html`<${DropArea} class="print" onFiles=${kind === "puzzles" ? addGames : openWords}>
    <${Gallery} />
    <div class="print-result">
      <div class="print-bar">
        <div>
          <h2>${KINDS[kind].name}</h2>
          <p class="hint">${stale ? "Drawing the pages…" : (preview?.summary ?? "No preview")}</p>
        </div>
        <${Button} class="primary" onPress=${() => void downloadPdf()}>Download PDF<//>
        <${Messages} at="print.pdf" />
      </div>
      <${Preview} preview=${preview} stale=${stale} notes=${printing.notes} told=${printing.told}
        at="print.preview" blank=${first.gallery[kind]} onAgain=${refresh} />
    </div>
    <${Choices} key=${kind} />
  <//>`;
}
