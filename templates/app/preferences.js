// The paper, language and fonts, which every screen shares and the browser remembers.

import { Menu } from "./controls.js";
import { first } from "./first_screen.js";
import { inStore } from "./storage.js";
import { html, stateOf } from "./view.js";

/** @typedef {import("./boundary.js").NamedBytes} NamedBytes */

const KEY = "dots-and-boxes-printables.preferences";
// The countries for which the Unicode CLDR gives US Letter.
const LETTER = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;
const CHOICES = { paper: first.papers, language: first.languages };

const [state, update] = stateOf({
  paper: LETTER.test(navigator.language) ? "letter" : "a4",
  language: "en",
  fonts: /** @type {NamedBytes[]} */ ([]),
});
export const preferences = state;

export const fontsLoaded = inStore("fonts", "readonly", (store) => store.getAll()).then(
  (fonts) => fonts.length && update({ fonts }),
  () => {},
);

try {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  for (const key of /** @type {const} */ (["paper", "language"])) {
    if (CHOICES[key].some(([value]) => value === stored[key])) update({ [key]: stored[key] });
  }
} catch {
  // With no storage, the defaults will do.
}

/** @param {NamedBytes[]} fonts */
export function setFonts(fonts) {
  update({ fonts });
}

/** The menus for paper and language. Any screen that prints shows them. */
export function PaperAndLanguage() {
  const menu = (/** @type {"paper" | "language"} */ key, /** @type {string} */ label) => html`
    <${Menu} label=${label} choices=${CHOICES[key]} value=${state[key]}
      onChoose=${(/** @type {string} */ value) => choose({ [key]: value })} />`;
  return html`<div class="two-fields">${menu("paper", "Paper")}${menu("language", "Language")}</div>`;
}

/** @param {{paper?: string, language?: string}} changes */
function choose(changes) {
  update(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ paper: state.paper, language: state.language }));
  } catch {
    // It then lasts as long as the page.
  }
}
