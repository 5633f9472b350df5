// The settings of a class, as fields.

import { Menu, TextField, Tick } from "./controls.js";
import { first } from "./first_screen.js";
import { html } from "./view.js";

/** @typedef {import("./boundary.js").TitledSettings} Settings */

const SWITCHES = /** @type {const} */ ([
  ["short_names", "Keep surnames off the paper"],
  ["junior", "Junior sheets, with lines to trace"],
  ["one_page", "All boards on one page"],
  ["no_rules", "Leave the rules off"],
  ["record", "Add a log for the moves"],
  ["number_lines", "Places to number the lines"],
  ["duplex", "For printing on both sides"],
  ["scannable", "Sheets that can be scored from photos"],
]);

/** @param {{settings: Settings, onChange: (changes: Partial<Settings>) => void}} props */
export function ClassSettingsFields({ settings, onChange }) {
  /** A file from the command line may have a value that is not among the choices.
   * @param {string} label @param {string[][]} known @param {string} value
   * @param {(value: string) => Partial<Settings>} changes */
  const menu = (label, known, value, changes) => html`
    <${Menu} label=${label} value=${value}
      choices=${known.some(([each]) => each === value) ? known : [[value, value], ...known]}
      onChoose=${(/** @type {string} */ chosen) => onChange(changes(chosen))} />`;
  return html`
    <${TextField} label="Name of the class" value=${settings.title} maxlength="200"
      placeholder="Such as Class 5" onType=${(/** @type {string} */ title) => onChange({ title })} />
    ${menu("Boards", first.menus.class_boards, settings.sizes?.join(" ") ?? "", (sizes) => ({ sizes: sizes.split(" ") }))}
    <div class="two-fields">
      ${menu("Paper", first.papers, settings.paper ?? "a4", (paper) => ({ paper }))}
      ${menu("Language", first.languages, settings.language || "en", (code) => ({
        language: code === "en" ? "" : code,
      }))}
    </div>
    <div>
      ${SWITCHES.map(
        ([key, label]) => html`<${Tick} label=${label} checked=${!!settings[key]}
          onTick=${(/** @type {boolean} */ on) => onChange({ [key]: on })} />`,
      )}
    </div>`;
}
