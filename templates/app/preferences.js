// The paper, language and fonts, which every screen shares and the browser remembers.

import { menu } from "./dom.js";
import { chooser, read } from "./files.js";
import { tell } from "./messages.js";
import { inStore } from "./storage.js";

const KEY = "dots-and-boxes-printables.preferences";
const MOST_FONT_BYTES = 300_000_000;
// The countries for which the Unicode CLDR gives US Letter.
const LETTER = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;

export const CHOICES = {
  paper: [
    ["a4", "A4"],
    ["letter", "Letter"],
    ["legal", "Legal"],
    ["a3", "A3"],
    ["a5", "A5"],
  ],
  language: [
    ["en", "English"],
    ["es", "Español"],
    ["fr", "Français"],
    ["de", "Deutsch"],
  ],
};

export const preferences = {
  paper: LETTER.test(navigator.language) ? "letter" : "a4",
  language: "en",
};

/** Fires "change" when the paper, the language or the fonts do. */
export const changes = new EventTarget();

/** @type {Promise<import("./files.js").Named[]>} */
let added = inStore("fonts", "readonly", (store) => store.getAll()).catch(() => []);

try {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  for (const key of /** @type {const} */ (["paper", "language"])) {
    if (CHOICES[key].some(([value]) => value === stored[key])) preferences[key] = stored[key];
  }
} catch {
  // With no storage, the defaults will do.
}

export function fonts() {
  return added;
}

/** A menu that keeps in step with the others of its kind. @param {"paper" | "language"} key */
export function preferenceMenu(key) {
  const control = menu(CHOICES[key], preferences[key]);
  control.addEventListener("change", () => {
    preferences[key] = control.value;
    try {
      localStorage.setItem(KEY, JSON.stringify(preferences));
    } catch {
      // It then lasts as long as the page.
    }
    changes.dispatchEvent(new Event("change"));
  });
  changes.addEventListener("change", () => {
    control.value = preferences[key];
  });
  return control;
}

/** @param {(font: import("./files.js").Named) => Promise<boolean>} isUsable */
export function fontButton(isUsable) {
  const take = async (/** @type {File[]} */ [file]) => {
    const font = await read(file, MOST_FONT_BYTES);
    if (!font || !(await isUsable(font))) return;
    added = added.then((all) => [...all.filter((each) => each.name !== font.name), font]);
    const kept = await inStore("fonts", "readwrite", (store) => store.put(font)).catch(() => null);
    tell(
      `Added the font ${font.name}${kept ? "" : ", until you close this page"}. Make the PDF again to use it.`,
    );
    changes.dispatchEvent(new Event("change"));
  };
  return chooser("Add a font", take, { accept: ".ttf,.otf,.ttc,.otc" }, "quiet");
}
