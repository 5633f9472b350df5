// The way in to a class: paste or drop a list, open a file, or choose one that the browser keeps.

import { beginDraft, draft } from "./class_new.js";
import {
  BAR,
  forget,
  keep,
  keptClasses,
  listKept,
  open,
  openKept,
  openNew,
} from "./class_store.js";
import { ask, Button, DropArea, FileButton, TextField } from "./controls.js";
import { read, textFile } from "./files.js";
import { Messages, show, tell } from "./messages.js";
import { html, stateOf } from "./view.js";
import { run } from "./work.js";

/**
 * @typedef {import("./class_store.js").Kept} Kept
 * @typedef {import("./boundary.js").NamedBytes} NamedBytes
 * @typedef {import("./boundary.js").ClassView} ClassView
 */

const START = "class-list-start";
const LIST = "class-list-kept";
const FEW = 6; // Differences between two copies that are listed.
const FROM_DISK = location.protocol === "file:";
const SAMPLE =
  "Amara Okonwell\nBo Ekwall\nFen Ardley\nIsla McTavern\nKai Welbeck\nNoor Haddam\nPriya Nandrel\nRuben Ashcombe\nTomás Quilla\nWren Halloway\nZoë O'Farrow";

const [state, update] = stateOf({ names: "" });
export const pasted = state;

/** What a class is called on the screen. @param {Kept} record */
export function titleOf({ title, name, copy }) {
  const stem = name.replace(/( \(\d+\))?\.json$/i, "");
  return (title || (stem === "class" ? "" : stem) || "My class") + (copy ? ` (${copy})` : "");
}

export function ClassList() {
  const check = () =>
    pasted.names.trim()
      ? beginDraft(START, textFile("The list", pasted.names))
      : tell(START, "Paste or type the names first, one on each line.", "note");
  const sample = () => beginDraft(START, textFile("The sample", SAMPLE), "Sample class");
  const { records, readable, lasting } = keptClasses;
  const none = readable
    ? "None is kept in this browser yet."
    : "This browser's storage cannot be read just now.";
  return html`<${DropArea} class="class-list" onFiles=${takeAt(START)}>
    <div class="card stack">
      <h2>Start a class</h2>
      <${TextField} label="Paste your pupils' names, or drop any class list or export here." rows="8"
        placeholder="One name on each line" value=${pasted.names}
        onType=${(/** @type {string} */ names) => update({ names })} />
      <div class="row">
        <${Button} class="primary" onPress=${check}>Check the names<//>
        <${FileButton} onFiles=${takeAt(START)}>Choose a file<//>
        <${Button} class="quiet" onPress=${sample}>Try a sample class<//>
      </div>
      <${Messages} at=${START} />
    </div>
    <div class="card stack ${records?.length ? "has-classes" : ""}">
      <h2>Your classes</h2>
      ${records?.length ? records.map(KeptClass) : records && html`<p class="hint">${none}</p>`}
      ${
        !!records?.length &&
        !lasting &&
        html`<p class="hint">This browser may clear them after a week or more away, so save each to a file.</p>`
      }
      <${FileButton} accept=".json" onFiles=${takeAt(LIST)}>Open a saved class<//>
      <${Messages} at=${LIST} />
      <p class="hint">
        On an iPad or iPhone, use the app from a web site: it does not run from a file there.
      </p>
    </div>
  <//>`;
}

/** @param {Kept} record */
function KeptClass(record) {
  return html`<div class="kept-class" key=${record.id}>
    <${Button} onPress=${() => reopen(record)}><bdi>${titleOf(record)}</bdi><//>
    <span class="hint">${when(record.changed)}</span>
    <${Button} class="quiet" aria-label="Forget ${titleOf(record)}"
      onPress=${() => confirmForget(LIST, record)}>Forget<//>
  </div>`;
}

/** @param {number} time */
function when(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Kept} record */
export async function reopen(record, inAFile = false) {
  const { name, bytes } = record;
  const reply = await run("classes.show", { class: { name, bytes } }, { at: LIST, prints: false });
  if (!reply.ok || open.record || draft.roster) return;
  openKept(record, reply.data.view, inAFile);
}

/** Takes a saved class or a class list, told apart by how it starts. @param {string} at */
function takeAt(at) {
  return async (/** @type {File[]} */ files) => {
    if (files.length > 1) return tell(at, "Give one file at a time.", "error");
    const file = await read(at, files[0]);
    if (!file) return;
    const saved =
      /\.json$/i.test(file.name) ||
      /^\s*\{/.test(new TextDecoder().decode(file.bytes.subarray(0, 100)));
    return saved ? openFile(at, file) : beginDraft(at, file);
  };
}

/** @param {string} at @param {NamedBytes} file */
async function openFile(at, file) {
  const records = await listKept();
  const twin = records.find(({ bytes }) => indexedDB.cmp(bytes, file.bytes) === 0);
  if (twin) return reopen(twin, true);
  const shown = await run("classes.show", { class: file }, { at, prints: false });
  if (!shown.ok) return;
  const kept = records.map(({ name, bytes }) => ({ name, bytes }));
  const copies = await run("copies.kept_copies", { file, kept }, { at, prints: false });
  if (!copies.ok || open.record || draft.roster) return;
  const [copy] = copies.data;
  const choice = copy ? await whichCopy(records[copy.place], copy) : "both";
  if (choice === "here") return reopen(records[copy.place]);
  if (!choice) return;
  const replaces = choice === "file" ? records[copy.place] : undefined;
  openNew(file, shown.data.view, {
    inAFile: true,
    replaces,
    copy: copy && `from a file, copy ${copies.data.length + 1}`,
  });
  await (replaces ? keep() : offerToKeep());
}

/** Asks which to go on with. The usual answer is one that loses nothing.
 * @param {Kept} record @param {import("./boundary.js").KeptCopy} copy */
async function whichCopy(record, { only_here, only_in_file }) {
  /** @param {string} where @param {string[]} facts */
  const only = (where, facts) => html`<div>
    <b>Only ${where}${facts.length ? ":" : ": nothing."}</b>
    <ul>
      ${facts.slice(0, FEW).map((fact) => html`<li>${fact}</li>`)}
      ${facts.length > FEW && html`<li>and ${facts.length - FEW} more</li>`}
    </ul>
  </div>`;
  const content = () => [only("in the file", only_in_file), only("in this browser", only_here)];
  const [replace, stay, both] = [
    "Replace it with the file",
    "Open the one that is here",
    "Keep both",
  ];
  const safest = only_in_file.length ? (only_here.length ? both : replace) : stay;
  const answers = [...new Set([safest, both, stay, replace])];
  const answer = await ask(`${titleOf(record)} is here already`, content, answers);
  return answer && ({ [replace]: "file", [stay]: "here" }[answer] ?? "both");
}

/** @param {NamedBytes} file @param {ClassView} view @param {import("./messages.js").Note[]} warnings */
export async function started(file, view, warnings) {
  update({ names: "" });
  openNew(file, view);
  show(BAR, warnings);
  await offerToKeep();
}

/** On a web site that needs no asking. From a disk, other pages there could read it. */
export async function offerToKeep() {
  const why = () => html`<p>
    This page was opened from a disk, so other pages opened from this computer's disks could read
    ${" "}what it keeps. If you do not keep the class here, save it to a file before you close the page.
  </p>`;
  const question = "Keep this class in the browser?";
  if (!FROM_DISK || (await ask(question, why, ["Keep it in this browser"], "Do not keep it")))
    await keep();
}

/** Resolves to whether the class is gone. @param {string} at @param {Kept} record */
export async function confirmForget(at, record) {
  const what = () => html`<p>
    Its names and scores are removed from this browser, and that cannot be undone.
    ${" "}Files that you have saved are not touched.
  </p>`;
  if (!(await ask(`Forget ${titleOf(record)}?`, what, ["Forget it"], "Keep it"))) return false;
  const gone = await forget(record.id);
  if (gone) tell(LIST, "The class is forgotten.");
  else
    tell(at, "The browser would not remove it. Clear this site's data in its settings.", "error");
  return gone;
}
