// What goes in the boxes: the same fields for practice boards, a lesson and a round.

import { fieldsFor } from "./fields.js";
import { first } from "./first_screen.js";
import { html } from "./view.js";
import { AS_IT_COMES, WordList } from "./word_list.js";

/** @typedef {import("./boundary.js").TopicChoices} Topic */

const { menus, defaults } = first;

/** @type {Topic} */
export const USUAL_TOPIC = {
  topic: "times",
  tables: ["2", "5", "10"],
  other_tables: "",
  up_to: defaults.up_to,
  within: "20",
  missing: false,
  denominators: ["2", "4"],
  clocks: "half",
  words: "",
  word_file: null,
  reading: AS_IT_COMES,
  edited: null,
  roll: "add",
  dice: defaults.dice,
  ask: "",
  keys: false,
};

/** The fields that show at once, and the rarer ones.
 * @param {Topic} chosen @param {(changes: Partial<Topic>) => void} onChange
 * @param {{label?: string, none?: string}} [names] With `none`, there may be no topic. */
export function topicFields(chosen, onChange, { label = "What to practise", none } = {}) {
  const { menu, text, number, tick, several } = fieldsFor(chosen, onChange);

  const { topic } = chosen;
  const [tables, sums] = [/times|divide/.test(topic), /add|subtract/.test(topic)];
  const asked = topic !== "" && topic !== "dice";
  return {
    plain: [
      menu("topic", label, none ? [["", none], ...menus.topics] : menus.topics),
      tables && several("tables", "Tables", menus.tables),
      (sums || /bonds|doubles/.test(topic)) && number("within", "Numbers up to"),
      topic === "fractions" && several("denominators", "Fractions", menus.denominators),
      topic === "clocks" && menu("clocks", "The clocks show", menus.clocks),
      topic === "words" && html`<${WordList} key="words" chosen=${chosen} onChange=${onChange} />`,
      topic === "dice" &&
        html`<div class="two-fields">
          ${menu("roll", "The dice are", menus.rolls)}${menu("dice", "Each has", menus.dice)}
        </div>`,
    ],
    more: [
      tables &&
        html`<div class="two-fields">
          ${number("up_to", "Each table up to")}
          ${text("other_tables", "Other tables", { placeholder: "15, 20-25" })}
        </div>`,
      (tables || sums) && tick("missing", "Leave a number out, as in □ × 8 = 56"),
      asked && text("ask", "Your own task", { placeholder: "Use it in a sentence" }),
      asked && tick("keys", "A key for each board, to cut out"),
    ],
  };
}

/** A topic that may be left out, with its rarer choices folded away.
 * @param {{chosen: Topic, onChange: (chosen: Topic) => void, label: string, none: string}} props */
export function OptionalTopic({ chosen, onChange, label, none }) {
  const change = (/** @type {Partial<Topic>} */ changes) => onChange({ ...chosen, ...changes });
  const { plain, more } = topicFields(chosen, change, { label, none });
  return html`<div class="stack topic" role="group" aria-label="Topic: ${label}">
    ${plain}
    ${more.some(Boolean) && html`<details><summary>More about this topic</summary><div class="stack">${more}</div></details>`}
  </div>`;
}
