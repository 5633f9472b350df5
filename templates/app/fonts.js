// Fonts that the teacher adds, for names that the built-in one cannot print.

import { Button, FileButton } from "./controls.js";
import { read } from "./files.js";
import { Messages, tell } from "./messages.js";
import { preferences, setFonts } from "./preferences.js";
import { inStore } from "./storage.js";
import { html } from "./view.js";
import { run } from "./work.js";

const AT = "fonts";
const MOST_BYTES = 300_000_000;

/** @param {File[]} files */
async function add([file]) {
  const font = await read(AT, file, MOST_BYTES);
  if (!font || !(await run("fonts.check", { fonts: [font] }, { at: AT })).ok) return;
  setFonts([...preferences.fonts.filter(({ name }) => name !== font.name), font]);
  const kept = await inStore("fonts", "readwrite", (store) => store.put(font)).catch(() => null);
  const lasting = kept ? "" : ", until you close this page";
  tell(AT, `Added the font ${font.name}${lasting}. Make the PDF again to use it.`);
}

/** @param {string} name */
async function remove(name) {
  document.querySelector(`[data-at="${AT}"]`)?.parentElement?.querySelector("button")?.focus();
  setFonts(preferences.fonts.filter((font) => font.name !== name));
  await inStore("fonts", "readwrite", (store) => store.delete(name)).catch(() => null);
  tell(AT, `Removed the font ${name}.`);
}

export function Fonts() {
  return html`<div class="row">
    <${FileButton} look="quiet" accept=".ttf,.otf,.ttc,.otc" onFiles=${add}>Add a font<//>
    ${preferences.fonts.map(
      ({ name }) =>
        html`<${Button} key=${name} class="quiet" onPress=${() => remove(name)}>Remove ${name}<//>`,
    )}
    <${Messages} at=${AT} />
  </div>`;
}
