// A teacher's list as it was read: a table to correct, what was left out, and how to read it.

import { Button, FileButton, Menu, TextField, Tick } from "./controls.js";
import { read } from "./files.js";
import { Messages } from "./messages.js";
import { html, useEffect, useId, useState } from "./view.js";
import { abandon, run } from "./work.js";

/**
 * @typedef {import("./boundary.js").TopicChoices} Topic
 * @typedef {import("./boundary.js").ListAsRead} Found
 * @typedef {import("./boundary.js").ListReading} Reading
 * @typedef {{chosen: Topic, onChange: (changes: Partial<Topic>) => void}} Props
 */

/** @type {Reading} */
export const AS_IT_COMES = { columns: [], where: [], header: null, split: null, reverse: false };

const PAUSE = 200; // Milliseconds after a key.
const FEW = 8; // Rows that show at first.
const SEPARATORS = [
  ["none", "Nothing"],
  ["\t", "A tab"],
  [",", "A comma"],
  [";", "A semicolon"],
  [" - ", "A dash"],
  [": ", "A colon"],
  [" = ", "An equals sign"],
  [" ", "A space"],
];
const HEADERS = [
  ["null", "Work it out"],
  ["true", "Titles"],
  ["false", "An entry"],
];

/** The changes that put a file's words in the boxes, or none if it cannot be opened.
 * @param {string} at @param {File} file @returns {Promise<Partial<Topic>>} */
export async function wordsFrom(at, file) {
  const word_file = await read(at, file);
  return word_file ? { topic: "words", word_file, reading: AS_IT_COMES, edited: null } : {};
}

/** @param {Props} props */
export function WordList({ chosen, onChange }) {
  const { words, word_file, reading, edited } = chosen;
  const at = `words.${useId()}`;
  const [found, setFound] = useState(/** @type {Found | null} */ (null));
  useEffect(() => {
    if (!word_file && !words.trim()) return setFound(null);
    const timer = setTimeout(async () => {
      const options = { at, prints: false, quiet: true, replaces: true };
      const reply = await run("topics.read", { words, word_file, reading }, options);
      if (reply.ok || !reply.replaced) setFound(reply.data ?? null); // The preview says what is wrong.
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      abandon(at);
    };
  }, [words, word_file, reading]);
  const rows = edited ?? found?.entries ?? [];
  const table = html`<${Entries} key="table" rows=${rows} onEdit=${(/** @type {string[][]} */ edited) => onChange({ edited })} />`;
  const again = () => onChange({ edited: null });
  const open = async (/** @type {File[]} */ [file]) => onChange(await wordsFrom(at, file));
  const type = (/** @type {string} */ words) =>
    onChange(words.trim() ? { words } : { words, reading: AS_IT_COMES });
  const given = word_file
    ? html`<p class="hint">The words come from <bdi>${word_file.name}</bdi>.</p>`
    : html`<${TextField} label="Your words" rows="4" value=${words} onType=${type}
        placeholder=${"Type or paste them,\none on each line."} />`;
  return html`<div class="stack word-list">
    ${!edited && given}
    <div class="row files">
      ${edited ? html`<${Button} class="quiet" onPress=${again}>Drop my corrections<//>` : html`<${FileButton} onFiles=${open}>Choose a file<//>`}
      ${
        word_file &&
        !edited &&
        html`<${Button} class="quiet" onPress=${() => onChange({ word_file: null, reading: AS_IT_COMES })}>Remove the file<//>`
      }
      <${Messages} at=${at} />
    </div>
    ${!edited && found?.question && html`<${Question} found=${found} onChange=${onChange} />`}
    ${(edited || rows.length > 0) && table}
    ${
      !!found?.left_out.length &&
      html`<div><b>Left out</b><ul class="hint">${found.left_out.map((text) => html`<li>${text}</li>`)}</ul></div>`
    }
    ${!edited && (word_file || words.trim()) && html`<${HowToRead} reading=${reading} found=${found} onChange=${onChange} />`}
  </div>`;
}

/** @param {{found: Found, onChange: Props["onChange"]}} props */
function Question({ found: { question, ways }, onChange }) {
  const way = (/** @type {Found["ways"][0]} */ { reading, entries }) => html`
    <${Button} onPress=${() => onChange({ reading })}>
      ${entries.map(([text, answer]) => html`<span><bdi>${text}</bdi>${answer && html` → <i><bdi>${answer}</bdi></i>`} </span>`)}
    <//>`;
  return html`<div class="stack ways" role="group" aria-label="Ways to read the list">
    <p role="status">${question} ${ways.length > 0 && html`<b>Which is right?</b>`}</p>
    ${ways.map(way)}
  </div>`;
}

/** @param {{rows: string[][], onEdit: (rows: string[][]) => void}} props */
function Entries({ rows, onEdit }) {
  const [all, setAll] = useState(false);
  const whole = all || rows.length <= FEW;
  const shown = whole ? [...rows, ["", ""]] : rows.slice(0, FEW);
  /** @param {number} row @param {number} column */
  const cell = (row, column) => {
    const type = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
      const next = rows.map((each) => [...each]);
      next[row] ??= ["", ""];
      next[row][column] = currentTarget.value;
      setAll(whole);
      onEdit(next);
    };
    return html`<td><input dir="auto" value=${shown[row][column]} onInput=${type}
      aria-label="${column ? "Answer" : "Box"} ${row + 1}" /></td>`;
  };
  return html`<div>
    <table class="entries">
      <thead><tr><th scope="col">In the box</th><th scope="col">On the key</th></tr></thead>
      <tbody>${shown.map((_, row) => html`<tr>${cell(row, 0)}${cell(row, 1)}</tr>`)}</tbody>
    </table>
    ${!whole && html`<${Button} class="quiet" onPress=${() => setAll(true)}>Show all ${rows.length}<//>`}
  </div>`;
}

/** @param {{reading: Reading, found: Found | null, onChange: Props["onChange"]}} props */
function HowToRead({ reading, found, onChange }) {
  const set = (/** @type {Partial<Reading>} */ changes) =>
    onChange({ reading: { ...reading, ...changes } });
  /** @param {string} label @param {string[][]} known @param {string} value @param {(value: string) => void} onChoose */
  const menu = (label, known, value, onChoose) => {
    const choices = known.some(([each]) => each === value) ? known : [...known, [value, value]];
    return html`<${Menu} ...${{ label, choices, value, onChoose }} />`;
  };
  const columns = (found?.titles ?? []).map((title, n) => [
    `${n + 1}`,
    `${n + 1}: ${title.slice(0, 12)}`,
  ]);
  const [words = "", answers = ""] = reading.columns;
  const pick = (/** @type {string[]} */ ...both) =>
    set({ columns: both[0] === "all" ? ["all"] : both[0] ? both.filter(Boolean) : [] });
  const several = columns.length > 1 || words;
  return html`<div class="two-fields">
      ${menu("Between cells", [["", "Work it out"], ...SEPARATORS], reading.split ?? "", (split) => set({ split: split || null, columns: [], where: [] }))}
      ${menu("The first row is", HEADERS, `${reading.header}`, (header) => set({ header: JSON.parse(header) }))}
      ${
        several && [
          menu("Boxes from", [["", "Work it out"], ...columns, ["all", "Every cell"]], words, (n) =>
            pick(n, answers),
          ),
          menu("Answers from", [["", words ? "None" : "Work it out"], ...columns], answers, (n) =>
            pick(words && words !== "all" ? words : "1", n),
          ),
        ]
      }
    </div>
    ${
      (columns.length > 2 || reading.where.length > 0) &&
      html`<${TextField} label="Only rows where" placeholder="Week=3" value=${reading.where[0] ?? ""}
        onType=${(/** @type {string} */ text) => set({ where: text ? [text] : [] })} />`
    }
    ${
      several &&
      html`<${Tick} label="Swap the boxes and the key" checked=${reading.reverse}
        onTick=${(/** @type {boolean} */ reverse) => set({ reverse })} />`
    }`;
}
