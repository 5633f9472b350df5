// Print: fields that show one of a kind's choices, and change it.

import { Button, Menu, TextField, Tick } from "./controls.js";
import { first } from "./first_screen.js";
import { Picture } from "./picture.js";
import { choose, printing } from "./print_state.js";
import { Several } from "./topic_fields.js";
import { html } from "./view.js";

/** @typedef {import("./print_state.js").Choices} Choices */
/** @typedef {import("./print_state.js").Shared} Shared */

/** @template {import("./print_state.js").Kind} K @param {K} kind */
export function fieldsOf(kind) {
  /** @typedef {keyof Choices[K] | keyof Shared} Key */
  const chosen = /** @type {Choices[K] & Shared} */ (printing.choices[kind]);
  const to = (/** @type {Key} */ key) => (/** @type {unknown} */ value) =>
    choose(kind, /** @type {Partial<Choices[K]>} */ ({ [key]: value }));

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

  function players() {
    const { names } = chosen;
    const seat = (/** @type {string} */ count) => {
      const all = [...names, ...chosen.benched, "", ""];
      const seated = { names: all.splice(0, Number(count)), benched: all.slice(0, 2) };
      choose(kind, /** @type {any} */ (seated));
    };
    const name = (/** @type {string} */ typed, /** @type {number} */ n) => html`
      <${TextField} label="${first.seats[n]} player" placeholder="Optional" value=${typed}
        onType=${(/** @type {string} */ now) => to("names")(names.map((old, m) => (m === n ? now : old)))} />`;
    return {
      count: html`<${Menu} label="Players" choices=${first.menus.players} value=${`${names.length}`} onChoose=${seat} />`,
      names: pair(...names.map(name)),
    };
  }

  /** Steps to the next set, and back to any earlier one. @param {string} label */
  const another = (label, off = false) => html`<div class="row another">
    <${Button} repeats off=${off} onPress=${() => to("seed")(chosen.seed + 1)}>${label}<//>
    ${
      chosen.seed > 0 &&
      !off &&
      html`<${Button} repeats class="quiet" onPress=${back}>Back to set ${chosen.seed}<//>`
    }
  </div>`;

  function back() {
    // At the first set, this button goes.
    if (chosen.seed === 1) document.querySelector(".another")?.querySelector("button")?.focus();
    to("seed")(chosen.seed - 1);
  }

  const title = text("title", "Title", { placeholder: "Optional" });
  const large = tick("large_print", "Large print");
  const duplex = tick("duplex", "For printing on both sides");
  return {
    chosen,
    menu,
    text,
    number,
    tick,
    several,
    players: players(),
    another,
    title,
    large,
    duplex,
  };
}

/** @param {import("./view.js").Content[]} fields */
export function pair(...fields) {
  return html`<div class="two-fields">${fields}</div>`;
}
