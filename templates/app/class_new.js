// A new class: the names that were found, to be checked and corrected, and how they will be printed.

import { ClassSettingsFields } from "./class_settings.js";
import { fileName } from "./class_store.js";
import { ask, Button, Menu, Tick } from "./controls.js";
import { first } from "./first_screen.js";
import { clearMessages, Messages, show, tell } from "./messages.js";
import { preferences } from "./preferences.js";
import { html, stateOf, useEffect, useLayoutEffect, useRef } from "./view.js";
import { run } from "./work.js";

/**
 * @typedef {import("./boundary.js").NamedBytes} NamedBytes
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {import("./boundary.js").FoundRoster} FoundRoster
 * @typedef {import("./messages.js").Note} Note
 * @typedef {(file: NamedBytes, view: ClassView, warnings: Note[]) => unknown} OnStarted
 */

const NAMES = "new-class-names";
const START = "new-class-start";
const PAIRINGS = [
  ["swiss", "By results so far"],
  ["round-robin", "Everybody plays everybody"],
  ["knockout", "Knockout from the start"],
];

function blank(title = "") {
  return {
    roster: /** @type {NamedBytes | null} */ (null),
    name_columns: /** @type {string[]} */ ([]),
    group_by: "",
    sheets: /** @type {string[]} */ ([]),
    surname_first: false,
    typed: /** @type {Record<string, string>} */ ({}), // By row, so they outlast any other choice.
    added: /** @type {import("./boundary.js").AddedName[]} */ ([]),
    found: /** @type {FoundRoster | null} */ (null),
    columns: /** @type {string[]} */ ([]), // The last that were found.
    settings: /** @type {ClassView["settings"]} */ ({
      title,
      pairing: first.defaults.pairing,
      sizes: first.defaults.class_boards,
      paper: preferences.paper,
      language: preferences.language === "en" ? "" : preferences.language,
      one_page: false,
      short_names: false,
      record: false,
      scannable: false,
    }),
  };
}

const [state, update] = stateOf(blank());
export const draft = state;

let edition = 0; // Of the draft. A reading of an earlier one is not shown.
let reading = Promise.resolve();

/** Opens the screen, unless the file is no list at all: then this place says why.
 * @param {string} at @param {NamedBytes} roster */
export async function beginDraft(at, roster, title = "") {
  const fresh = { ...blank(title), roster };
  const reply = await read(fresh, roster, at);
  show(at, reply.ok ? [] : reply.notes);
  if (!reply.ok) return;
  edition += 1;
  clearMessages("new-class");
  update({ ...fresh, found: reply.data, columns: reply.data.columns });
  show(NAMES, reply.notes);
}

/** @param {typeof draft} from @param {NamedBytes} roster @param {string} at */
function read(
  { name_columns, group_by, sheets, surname_first, typed, added, settings },
  roster,
  at,
) {
  const args = { roster, name_columns, group_by, sheets, surname_first, typed, added };
  const options = { at, prints: false, quiet: true };
  return run("roster.read", { ...args, short_names: !!settings.short_names }, options);
}

/** Changes the draft, and reads the names again. @param {Partial<typeof draft>} changes */
function change(changes) {
  update(changes);
  const mine = ++edition;
  reading = reading.then(async () => {
    if (mine !== edition || !draft.roster) return;
    const reply = await read(draft, draft.roster, NAMES);
    if (mine !== edition) return;
    show(NAMES, reply.notes);
    const columns = reply.data?.columns.length ? reply.data.columns : draft.columns;
    update({ found: reply.data ?? null, columns });
  });
}

/** A column by its title where that is clear, which still holds if a newer export moves it.
 * @param {string} number */
function titled(number) {
  const text = draft.columns[Number(number) - 1] ?? "";
  const alike = draft.columns.filter((each) => each.toLowerCase() === text.toLowerCase());
  return /^\p{L}[\p{L} ]+$/u.test(text) && alike.length === 1 ? text : number;
}

/** @param {OnStarted} onStarted */
async function start(onStarted) {
  if (!draft.found) change({});
  await reading;
  const { roster, found, sheets } = draft;
  if (!roster || !found?.pupils.length)
    return tell(START, "There are no names yet. Choose their column, or go back.", "note");
  const title = draft.settings.title.trim();
  const name = fileName(title);
  const columns = {
    name_columns: draft.name_columns.map(titled),
    group_by: titled(draft.group_by),
  };
  const settings = { ...draft.settings, ...columns, title, sheets };
  const { corrections, extra } = found;
  const args = { class: { name, bytes: new Uint8Array() }, roster, settings, corrections, extra };
  const reply = await run("classes.start", args, { at: START, quiet: true });
  show(START, reply.ok ? [] : reply.notes.filter(({ kind }) => kind === "error"));
  if (!reply.data?.saved || draft.roster !== roster) return;
  update(blank());
  const warnings = reply.notes.filter(({ kind }) => kind === "warning");
  await onStarted({ name, bytes: reply.data.saved }, reply.data.view, warnings);
}

async function back() {
  const corrected = Object.keys(draft.typed).length || draft.added.length;
  const why = () => html`<p>The names that you have corrected or added here would be lost.</p>`;
  if (!corrected || (await ask("Go back?", why, ["Go back and lose them"], "Stay here")))
    update(blank());
}

/** @param {{onStarted: OnStarted}} props */
export function NewClass({ onStarted }) {
  const { settings, found } = draft;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  const set = (/** @type {Partial<typeof settings>} */ changes) =>
    change({ settings: { ...draft.settings, ...changes } });
  const pupils = found?.pupils.length;
  return html`<div class="new-class">
    <div class="card stack">
      <h2 ref=${heading} tabindex="-1">
        ${pupils ? `Found ${pupils} ${pupils === 1 ? "pupil" : "pupils"}` : "No names were found yet"}
      </h2>
      <p class="hint">Correct any name by typing over it.</p>
      <${Columns} />
      <${Tick} label="The surname comes first in this list" checked=${draft.surname_first}
        onTick=${(/** @type {boolean} */ surname_first) => change({ surname_first })} />
      ${draft.surname_first && html`<p class="hint">Where a surname has two words, type a comma after it.</p>`}
      <${Names} />
      <div><${Button} onPress=${() => add("")}>Add a name<//></div>
      <${Messages} at=${NAMES} />
      <${LeftOut} />
    </div>
    <div class="card stack">
      <div class="row">
        <${Button} class="primary" onPress=${() => start(onStarted)}>Start the class<//>
        <${Button} onPress=${back}>Back<//>
        <${Messages} at=${START} />
      </div>
      <${ClassSettingsFields} settings=${settings} onChange=${set} />
      <${Menu} label="Partners are chosen" choices=${PAIRINGS} value=${settings.pairing}
        onChoose=${(/** @type {typeof settings.pairing} */ pairing) => set({ pairing })} />
    </div>
  </div>`;
}

function Columns() {
  const sheets = draft.found?.sheets ?? [];
  const numbered = draft.columns.map((name, n) => [String(n + 1), name]);
  const used = draft.found?.name_columns.map((n) => String(n + 1)) ?? [];
  const [given = "", family = ""] = draft.name_columns.length ? draft.name_columns : used;
  const names = (/** @type {string[]} */ ...both) =>
    change({ name_columns: both[0] ? [...new Set(both)].filter(Boolean) : [] });
  /** @param {string} label @param {string[][]} choices @param {string} value
   * @param {(value: string) => void} onChoose */
  const menu = (label, choices, value, onChoose) =>
    html`<${Menu} ...${{ label, choices, value, onChoose }} />`;
  const sheetChoices = [
    ["[]", "The likeliest"],
    ...sheets.map((name) => [JSON.stringify([name]), name]),
    [JSON.stringify(sheets), "All, each as a group"],
  ];
  if (sheets.length < 2 && numbered.length < 2) return null;
  return html`<div class="columns">
    ${
      sheets.length > 1 &&
      menu("Sheet", sheetChoices, JSON.stringify(draft.sheets), (chosen) =>
        change({ sheets: JSON.parse(chosen), name_columns: [], group_by: "" }),
      )
    }
    ${
      numbered.length > 1 && [
        menu("Names are in", [["", "Choose…"], ...numbered], given, (n) => names(n, family)),
        menu("Surnames are in", [["", "The same column"], ...numbered], family, (n) =>
          names(given, n),
        ),
        menu("Groups are in", [["", "No groups"], ...numbered], draft.group_by, (group_by) =>
          change({ group_by }),
        ),
      ]
    }
  </div>`;
}

function groups() {
  return [...new Set(draft.found?.pupils.map(({ group }) => group))].filter(Boolean);
}

/** @param {string} name */
function add(name) {
  const [first = "", second] = groups();
  change({ added: [...draft.added, { name, group: second ? first : "" }] });
}

function Names() {
  const { pupils = [], added = [] } = draft.found ?? {};
  const choices = groups();
  const edit = (/** @type {number} */ n, /** @type {object} */ changes) =>
    change({ added: draft.added.map((each, at) => (at === n ? { ...each, ...changes } : each)) });
  return html`<div class="found-names">
    ${pupils.map(
      ({ row, name, group, printed }, n) => html`
        <${Name} key=${row} number=${n + 1} listed=${name} value=${draft.typed[row] ?? name} printed=${printed}
          onType=${(/** @type {string} */ text) => correct(row, text === name ? undefined : text)}>
          ${group && html`<bdi class="hint">${group}</bdi>`}
        <//>`,
    )}
    ${draft.added.map(({ name, group }, n) => {
      const number = pupils.length + n + 1;
      const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
        edit(n, { group: event.currentTarget.value });
      return html`
        <${Name} key=${n} number=${number} value=${name} printed=${added[n]}
          onType=${(/** @type {string} */ text) => edit(n, { name: text })}>
          ${
            (choices.length > 1 || group) &&
            html`<select aria-label="Group of pupil ${number}" value=${group} onChange=${choose}>
              ${[...new Set([...choices, group, ""])].map((each) => html`<option value=${each}>${each || "No group"}</option>`)}
            </select>`
          }
        <//>`;
    })}
  </div>`;
}

/** @param {string} row @param {string} [text] None, to go back to the list's own. */
function correct(row, text) {
  const { [row]: _, ...others } = draft.typed;
  change({ typed: text === undefined ? others : { ...others, [row]: text } });
}

/** @param {{number: number, listed?: string, value: string, printed?: string,
 *   onType: (text: string) => void, children: import("./view.js").Content}} props */
function Name({ number, listed, value, printed, onType, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => (listed ? undefined : input.current?.focus()), []);
  const out = listed && !value;
  const shown = value && printed && (printed !== value || draft.settings.short_names);
  return html`<div>
    <div>
      <input ref=${input} aria-label="Pupil ${number}" value=${value} dir="auto" autocomplete="off"
        spellcheck=${false} placeholder=${listed ? `Left out: ${listed}` : "Name"}
        onInput=${() => onType(input.current?.value ?? "")} />
      ${children}
      <${Button} aria-label=${out ? `Put back ${listed}` : `Leave out ${value || "this pupil"}`}
        onPress=${() => onType(out ? listed : "")}>${out ? "+" : "×"}<//>
    </div>
    ${shown && html`<p class="hint">Printed as <b><bdi>${printed}</bdi></b></p>`}
  </div>`;
}

function LeftOut() {
  if (!draft.found?.skipped.length) return null;
  const line = (/** @type {FoundRoster["skipped"][0]} */ { row, reason, text }) => html`<li>
    Row ${row}${text && `, “${text}”`}: ${reason}.${" "}
    ${
      text &&
      html`<${Button} class="quiet" off=${draft.added.some(({ name }) => name === text)}
        onPress=${() => add(text)}>Add as a pupil<//>`
    }
  </li>`;
  return html`<h3>Left out</h3><ul>${draft.found.skipped.map(line)}</ul>`;
}
