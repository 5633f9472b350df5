// The buttons, fields and dialogs that every screen is made of. They show what they are given.

import { html, stateOf, useId, useLayoutEffect, useRef } from "./view.js";

/** @typedef {import("./view.js").Content} Content */
/** @typedef {Record<string, any>} Attributes Any others go to the element. */

/** A press is ignored while the last is at work, and so is the second of a double click.
 * One that is `off` keeps the focus, which a disabled button would lose.
 * @param {{onPress: () => unknown, off?: boolean, repeats?: boolean} & Attributes} props
 * With `repeats`, such as for Undo, every click counts. */
export function Button({ onPress, off = false, repeats = false, ...rest }) {
  const busy = useRef(false);
  const press = async (/** @type {MouseEvent} */ event) => {
    if (off || (!repeats && (busy.current || event.detail > 1))) return;
    busy.current = true;
    try {
      await onPress();
    } finally {
      busy.current = false;
    }
  };
  return html`<button type="button" aria-disabled=${off || undefined} onClick=${press} ...${rest} />`;
}

/** @param {{label: string, hint?: string, control: (id: string) => Content}} props */
function Field({ label, hint, control }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>${control(id)}${hint && html`<p class="hint">${hint}</p>`}
  </div>`;
}

/** @param {{label: string, hint?: string, choices: string[][], value: string,
 *   onChoose: (value: string) => void} & Attributes} props Each choice is a value and its label. */
export function Menu({ label, hint, choices, value, onChoose, ...rest }) {
  const control = (/** @type {string} */ id) => html`
    <select id=${id} value=${value} onChange=${valueTo(onChoose)} ...${rest}>
      ${choices.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
    </select>`;
  return html`<${Field} label=${label} hint=${hint} control=${control} />`;
}

/** With `rows` it is a text area.
 * @param {{label: string, hint?: string, value: string, onType: (value: string) => void} & Attributes} props */
export function TextField({ label, hint, onType, ...rest }) {
  const control = (/** @type {string} */ id) => html`
    <${rest.rows ? "textarea" : "input"} id=${id} dir="auto" autocomplete="off"
      spellcheck=${false} onInput=${valueTo(onType)} ...${rest} />`;
  return html`<${Field} label=${label} hint=${hint} control=${control} />`;
}

/** @param {{label: string, checked: boolean, onTick: (checked: boolean) => void} & Attributes} props */
export function Tick({ label, onTick, ...rest }) {
  const change = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    onTick(event.currentTarget.checked);
  return html`<label class="tick">
    <input type="checkbox" onChange=${change} ...${rest} /><bdi>${label}</bdi>
  </label>`;
}

/** @param {(value: string) => void} take */
function valueTo(take) {
  return (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    take(event.currentTarget.value);
}

/** A button that opens the file chooser.
 * @param {{onFiles: (files: File[]) => unknown, children: Content, look?: string} & Attributes} props */
export function FileButton({ onFiles, children, look, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const change = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // So that the same file can be chosen again.
    if (files.length) onFiles(files);
  };
  return html`<span>
    <${Button} class=${look} onPress=${() => input.current?.click()}>${children}<//>
    <input type="file" hidden ref=${input} onChange=${change} ...${rest} />
  </span>`;
}

/** An area that takes dropped files. @param {{onFiles: (files: File[]) => unknown} & Attributes} props */
export function DropArea({ onFiles, ...rest }) {
  const over = (/** @type {DragEvent} */ event) => {
    const lit = event.type === "dragover" && event.dataTransfer?.types.includes("Files");
    /** @type {HTMLElement} */ (event.currentTarget).toggleAttribute("data-dropping", !!lit);
  };
  const drop = (/** @type {DragEvent} */ event) => {
    over(event);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    onFiles(files);
  };
  return html`<div onDragOver=${over} onDragLeave=${over} onDrop=${drop} ...${rest} />`;
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {() => Content} content It is drawn again as states change, so it may hold fields.
 * @property {string[]} answers The first is the usual one.
 * @property {string} dismiss
 * @property {(answer: string | null) => void} resolve
 */

const [asking, update] = stateOf({ questions: /** @type {Question[]} */ ([]) });

/** Resolves to the label of the answer that was pressed, or null if it was dismissed.
 * @param {string} title @param {() => Content} content @param {string[]} answers
 * @returns {Promise<string | null>} */
export function ask(title, content, answers, dismiss = "Cancel") {
  return new Promise((resolve) =>
    update({ questions: [...asking.questions, { title, content, answers, dismiss, resolve }] }),
  );
}

/** The question that is waiting, if there is one. */
export function Questions() {
  const [question] = asking.questions;
  return question && html`<${Dialog} key=${question} question=${question} />`;
}

/** @param {{question: Question}} props */
function Dialog({ question: { title, content, answers, dismiss, resolve } }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => {
    resolve(dialog.current?.returnValue || null);
    update({ questions: asking.questions.slice(1) });
  };
  return html`<dialog ref=${dialog} aria-label=${title} onClose=${close}>
    <form method="dialog" class="stack">
      <h2>${title}</h2>
      ${content()}
      <div class="row">
        ${answers.map((text, n) => html`<button value=${text} class=${n ? "" : "primary"}>${text}</button>`)}
        ${dismiss && html`<button value="" formnovalidate>${dismiss}</button>`}
      </div>
    </form>
  </dialog>`;
}
