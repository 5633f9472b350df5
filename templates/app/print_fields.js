// Print: fields that show one of a kind's choices, and change it.

import { Button, Menu, TextField } from "./controls.js";
import { fieldsFor } from "./fields.js";
import { first } from "./first_screen.js";
import { choose, printing } from "./print_state.js";
import { html } from "./view.js";

/** @typedef {import("./print_state.js").Choices} Choices */
/** @typedef {import("./print_state.js").Shared} Shared */

/** @template {import("./print_state.js").Kind} K @param {K} kind */
export function fieldsOf(kind) {
  const chosen = /** @type {Choices[K] & Shared} */ (printing.choices[kind]);
  const { to, menu, text, number, tick, several } = fieldsFor(chosen, (changes) =>
    choose(kind, /** @type {Partial<Choices[K]>} */ (changes)),
  );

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
