// Fields that each show one key of some choices, and change it.

import { Button, Menu, TextField, Tick } from "./controls.js";
import { Picture } from "./picture.js";
import { html } from "./view.js";

/** Any number of the choices, in the order that they were picked.
 * @param {{label: string, choices: string[][], picked: string[], onPick: (picked: string[]) => void,
 *   picture?: (value: string) => import("./view.js").Content}} props */
function Several({ label, choices, picked, onPick, picture }) {
  const chip = (/** @type {string[]} */ [value, name]) => {
    const on = picked.includes(value);
    const toggle = () => onPick(on ? picked.filter((p) => p !== value) : [...picked, value]);
    return html`<${Button} repeats class="tile" aria-pressed=${on} onPress=${toggle}>
      ${picture?.(value)}${name}
    <//>`;
  };
  return html`<fieldset class="several">
    <legend>${label}</legend>
    <div class=${picture ? "pictured" : ""}>${choices.map(chip)}</div>
  </fieldset>`;
}

/** @template C @param {C} chosen @param {(changes: Partial<C>) => void} onChange */
export function fieldsFor(chosen, onChange) {
  /** @typedef {keyof C} Key */
  const to = (/** @type {Key} */ key) => (/** @type {unknown} */ value) =>
    onChange(/** @type {Partial<C>} */ ({ [key]: value }));

  /** @param {Key} key @param {string} label @param {string[][]} choices */
  const menu = (key, label, choices) =>
    html`<${Menu} key=${key} label=${label} choices=${choices} value=${chosen[key]} onChoose=${to(key)} />`;

  /** @param {Key} key @param {string} label */
  const text = (key, label, more = {}) =>
    html`<${TextField} key=${key} label=${label} value=${chosen[key]} onType=${to(key)} ...${more} />`;

  /** @param {Key} key @param {string} label */
  const number = (key, label, more = {}) => text(key, label, { inputmode: "numeric", ...more });

  /** @param {Key} key @param {string} label */
  const tick = (key, label) =>
    html`<${Tick} key=${key} label=${label} checked=${chosen[key]} onTick=${to(key)} />`;

  /** @param {Key} key @param {string} label @param {string[][]} choices
   * @param {Record<string, string>} [pictures] */
  function several(key, label, choices, pictures) {
    const picture =
      pictures &&
      ((/** @type {string} */ value) => html`<${Picture} class="ink" svg=${pictures[value]} />`);
    return html`<${Several} key=${key} label=${label} choices=${choices} picked=${chosen[key]}
      picture=${picture} onPick=${to(key)} />`;
  }

  return { to, menu, text, number, tick, several };
}
