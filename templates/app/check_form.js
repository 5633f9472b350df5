// The controls with which a game is given.

import { EMPTY, SAMPLE, withSize } from "./check_draft.js";
import { ask, button, field, h, menu } from "./dom.js";
import { chooser } from "./files.js";
import { run } from "./work.js";

/** @typedef {import("./check_draft.js").Draft} Draft */

const OTHER = "other";
const SIDES = [2, 3, 4, 5, 6, 7, 8];
const EXAMPLE =
  "Type the moves in order, like\na1-b1 a2-b2 a1-a2\n\nOr drop a file here, or tap the lines on the board.";

/** @param {string} size */
const sizeChoice = (size) => [size, `${size.replace("x", " × ")} boxes`];

/** Null if none is given. */
async function anotherSize() {
  const typed = h("input", { required: true, autocomplete: "off" });
  const content = [field("Rows and columns of boxes, like 4x6", typed)];
  if (!(await ask("Another size", content, ["Use this size"]))) return null;
  const reply = await run("games.size", { size: typed.value }, { prints: false });
  return reply.ok ? /** @type {string} */ (reply.data.size) : null;
}

/**
 * @param {() => Draft} now
 * @param {(changes: Partial<Draft>, field?: string) => void} change
 * @param {(files: File[]) => unknown} open
 */
export function gameForm(now, change, open) {
  const modes = /** @type {const} */ ([
    ["moves", "The moves"],
    ["totals", "Just the totals"],
  ]).map(([mode, label]) => ({
    mode,
    control: button(label, () => mode === now().mode || change({ mode })),
  }));
  const squares = SIDES.map((side) => sizeChoice(`${side}x${side}`));
  const size = menu([["", "Work it out for me"], ...squares, [OTHER, "Another size…"]]);
  size.addEventListener("change", async () => {
    const chosen = size.value === OTHER ? await anotherSize() : size.value;
    if (chosen === null) size.value = now().size;
    else change({ size: chosen, text: withSize(now().text, chosen) });
  });
  const plain = {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  };
  const record = h("textarea", {
    ...plain,
    oninput: () => change({ text: record.value, files: [] }, "record"),
  });
  const onTotal = () => change({ totals: totals.map((total) => total.value) }, "totals");
  /** @type {HTMLInputElement[]} */
  const totals = [0, 1].map(() => h("input", { ...plain, inputmode: "numeric", oninput: onTotal }));
  const panes = {
    moves: h(
      "div",
      { class: "check-moves" },
      field("The record", record),
      h(
        "div",
        { class: "check-pair" },
        chooser("Open a file", open, { multiple: true }),
        button("Try a sample", () => change({ ...EMPTY, text: SAMPLE })),
      ),
    ),
    totals: h(
      "div",
      { class: "stack" },
      field("First player’s boxes", totals[0]),
      field("Second player’s boxes", totals[1]),
    ),
  };
  const element = h(
    "div",
    { class: "card check-form" },
    h("h2", {}, "What do you have?"),
    h(
      "div",
      { class: "check-pair modes" },
      modes.map(({ control }) => control),
    ),
    field("Board size", size),
    panes.moves,
    panes.totals,
  );

  function update() {
    const draft = now();
    for (const { mode, control } of modes) {
      control.setAttribute("aria-pressed", `${mode === draft.mode}`);
      panes[mode].hidden = mode !== draft.mode;
    }
    if (![...size.options].some(({ value }) => value === draft.size)) {
      size.add(h("option", { value: draft.size }, sizeChoice(draft.size)[1]), size.length - 1);
    }
    size.value = draft.size;
    // Setting a value moves the caret, so it is left alone while it is right.
    if (record.value !== draft.text) {
      const grew = draft.text.startsWith(record.value) && record.value !== "";
      record.value = draft.text;
      record.scrollTop = grew ? record.scrollHeight : 0;
    }
    const names = draft.files.map(({ name }) => name).join(", ");
    record.placeholder = names
      ? `Checking ${names}.\n\nAfter a correction, open it again. Or type another game here.`
      : EXAMPLE;
    for (const [seat, total] of totals.entries()) {
      if (total.value !== draft.totals[seat]) total.value = draft.totals[seat];
    }
  }

  return { element, update };
}
