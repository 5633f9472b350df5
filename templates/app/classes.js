// Run a class: choose one, start one, or work on the one that is open.

import { classDesk } from "./class_desk.js";
import { newClass } from "./class_new.js";
import { forget, keptClasses, OpenClass, onChangeElsewhere } from "./class_store.js";
import { ask, button, fill, h } from "./dom.js";
import { acceptDrops, chooser, read, textFile } from "./files.js";
import { tell } from "./messages.js";
import { run } from "./work.js";

const SAMPLE =
  "Amara Okonwell\nBo Ekwall\nFen Ardley\nIsla McTavern\nKai Welbeck\nNoor Haddam\nPriya Nandrel\nRuben Ashcombe\nTomás Quilla\nWren Halloway\nZoë O'Farrow";
const OPEN = "dots-and-boxes-printables.open"; // The ID of this tab's class, for a reload.

const screen = h("div");
const names = h("textarea", {
  rows: 9,
  id: "pasted-names",
  placeholder: "One name on each line",
  spellcheck: "false",
});
const kept = h("div", { class: "stack" });
/** @type {OpenClass | null} */
let current = null;
let drafting = false;

export function classScreen() {
  addEventListener("beforeunload", (event) => {
    if (
      current
        ? current.atRisk || screen.querySelector("[data-unsent]")
        : drafting || names.value.trim()
    )
      event.preventDefault();
  });
  onChangeElsewhere((id) => {
    if (current?.record.id === id) current.step("show", {}, { quiet: true, prints: false });
    else listKept();
  });
  keptClasses().then((all) => {
    const last = all.find(({ id }) => id === remembered());
    home();
    if (last) openKept(last);
  });
  return screen;
}

/** @param {string} [id] */
function remembered(id) {
  try {
    if (id !== undefined) sessionStorage.setItem(OPEN, id);
    return sessionStorage.getItem(OPEN);
  } catch {
    return null;
  }
}

function home() {
  current = null;
  drafting = false;
  const pasted = () => {
    if (names.value.trim()) return draft(textFile("The list", names.value));
    names.focus();
    return tell("Paste or type the names first, one on each line.", "note");
  };
  const start = h(
    "div",
    { class: "card stack" },
    h("h2", {}, "Start a class"),
    h(
      "label",
      { for: names.id },
      "Paste your pupils' names, or drop any class list or export here.",
    ),
    names,
    h(
      "div",
      { class: "row" },
      button("Check the names", pasted, { class: "primary" }),
      chooser("Choose a file", take),
      button("Try a sample class", () => draft(textFile("The sample", SAMPLE), "Sample class"), {
        class: "quiet",
      }),
    ),
  );
  const mine = h(
    "div",
    { class: "card stack" },
    h("h2", {}, "Your classes"),
    kept,
    chooser("Open a saved class", take, { accept: ".json" }),
  );
  fill(screen, acceptDrops(h("div", { class: "halves" }, start, mine), take));
  listKept();
}

async function listKept() {
  const rows = (await keptClasses()).map((record) =>
    h(
      "div",
      { class: "kept" },
      button(record.title || record.name, () => openKept(record)),
      h("span", { class: "hint" }, new Date(record.changed).toLocaleDateString()),
      button("Forget", () => confirmForget(record).then(listKept), {
        class: "quiet",
        "aria-label": `Forget ${record.title || record.name}`,
      }),
    ),
  );
  fill(kept, rows.length ? rows : h("p", { class: "hint" }, "None is kept in this browser yet."));
}

/** A saved class or a class list, told apart by how it starts. @param {File[]} files */
async function take(files) {
  if (files.length > 1) return tell("Give one file at a time.", "error");
  const file = await read(files[0]);
  if (!file) return;
  if (!/^\s*\{/.test(new TextDecoder().decode(file.bytes.subarray(0, 100)))) return draft(file);
  const reply = await run("classes.show", { class: file }, { prints: false });
  if (!reply.ok) return;
  const same = (/** @type {Uint8Array} */ bytes) =>
    bytes.length === file.bytes.length && bytes.every((byte, n) => byte === file.bytes[n]);
  const twin = (await keptClasses()).find(({ bytes }) => same(bytes));
  const opened = twin
    ? new OpenClass(twin, reply.data.view, true)
    : OpenClass.from(file, reply.data.view);
  opened.inAFile = true;
  await begin(opened);
}

/** @param {import("./files.js").Named} roster */
function draft(roster, title = "") {
  drafting = true;
  const started = (/** @type {OpenClass} */ opened) => {
    names.value = "";
    return begin(opened);
  };
  fill(screen, newClass(roster, title, started, home));
}

/** @param {import("./class_store.js").Kept} record */
async function openKept(record) {
  const reply = await run("classes.show", { class: record }, { prints: false });
  if (reply.ok && !current && !drafting) await begin(new OpenClass(record, reply.data.view, true));
}

/** @param {OpenClass} opened */
async function begin(opened) {
  current = opened;
  remembered(opened.record.id);
  const leave = () => {
    remembered("");
    home();
  };
  const close = async () => {
    await opened.queue;
    if (opened.atRisk) {
      const why = h(
        "p",
        {},
        "This class is not kept in the browser, and its latest changes are in no file.",
      );
      const answer = await ask(
        "Save the class first?",
        [why],
        ["Save to a file", "Close without saving"],
      );
      if (!answer) return;
      if (answer === "Save to a file") await opened.saveToFile();
    }
    leave();
  };
  const forgetIt = async () => {
    if (await confirmForget(opened.record)) leave();
  };
  fill(screen, classDesk(opened, close, forgetIt));
  if (!opened.kept) await opened.offerToKeep();
}

/** @param {import("./class_store.js").Kept} record */
async function confirmForget({ id, title, name }) {
  const what = h(
    "p",
    {},
    "Its names and scores are removed from this browser, and that cannot be undone. Files that you have saved are not touched.",
  );
  if (!(await ask(`Forget ${title || name}?`, [what], ["Forget it"], "Keep it"))) return false;
  await forget(id).catch(() => null);
  const gone = !(await keptClasses()).some((record) => record.id === id);
  tell(
    gone
      ? "The class is forgotten."
      : "The browser would not remove it. Clear this site's data in its settings.",
    gone ? "report" : "error",
  );
  return gone;
}
