// Builds elements. Children that are strings become text, so a name is never markup.

/** @typedef {Node | string | null | undefined | false} Child */

let fields = 0;

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} attributes Those like `onclick` are handlers. False leaves one out.
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  element.replaceChildren(
    ...children.flat().filter((child) => typeof child === "string" || child instanceof Node),
  );
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** A second press is ignored while the first is at work.
 * @param {string} label @param {() => unknown} action @param {Record<string, any>} attributes */
export function button(label, action, attributes = {}) {
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  };
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  control.id ||= `field-${++fields}`;
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/** @param {string[][]} choices Each a value and its label. @param {string} [chosen] */
export function menu(choices, chosen) {
  return h(
    "select",
    {},
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** @param {string} label @param {boolean} checked */
export function tick(label, checked = false) {
  const box = h("input", { type: "checkbox", checked });
  return { box, label: h("label", { class: "tick" }, box, h("bdi", {}, label)) };
}

/** Resolves to the label of the answer that was pressed, or null if it was dismissed.
 * @param {string} title @param {Child[]} content @param {string[]} answers The first is the usual one.
 * @returns {Promise<string | null>} */
export function ask(title, content, answers, dismiss = "Cancel") {
  const buttons = answers.map((value, n) => h("button", { value, class: !n && "primary" }, value));
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("h2", {}, title),
      content,
      h(
        "div",
        { class: "row" },
        buttons,
        dismiss !== "" && h("button", { value: "", formnovalidate: true }, dismiss),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || null);
    });
  });
}
