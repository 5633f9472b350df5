// One state a screen, and one render from them all to the page. Preact and htm are loaded first.

const libraries = /** @type {any} */ (globalThis);
/** @type {typeof import("preact")} */
const preact = libraries.preact;
/** @type {typeof import("preact/hooks")} */
const hooks = libraries.preactHooks;

/** @typedef {import("preact").ComponentChildren} Content */

/** Strings in it become text, so a name is never markup.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => Content} */
export const html = libraries.htm.bind(preact.h);
export const useEffect = hooks.useEffect;
export const useLayoutEffect = hooks.useLayoutEffect;
export const useState = hooks.useState;
export const useRef = hooks.useRef;

let ids = 0;
/** An ID for a field. Preact's own repeat when a part of the page is drawn afresh. */
export function useId() {
  return hooks.useMemo(() => `field-${++ids}`, []);
}

/** @type {() => Content} */
let page = () => null;
let due = false;

/** Shows this page now, and again whenever any state changes. @param {() => Content} root */
export function mount(root) {
  page = root;
  draw();
}

function draw() {
  due = false;
  /** @type {Element[]} */
  const focused = [];
  for (let each = document.activeElement; each; each = each.parentElement) focused.push(each);
  preact.render(preact.h(page, null), /** @type {HTMLElement} */ (document.getElementById("app")));
  // When a control goes, the keyboard carries on from where it was, and not from the top.
  const around = focused.find(({ isConnected }) => isConnected);
  if (
    around instanceof HTMLElement &&
    document.activeElement === document.body &&
    around !== focused[0]
  ) {
    if (around.tabIndex < 0) around.tabIndex = -1;
    around.focus({ preventScroll: true });
  }
}

/** A state, and the only way to change it. Changes that come together are drawn once.
 * @template {object} T @param {T} state
 * @returns {[Readonly<T>, (changes: Partial<T>) => void]} */
export function stateOf(state) {
  return [
    state,
    (changes) => {
      Object.assign(state, changes);
      if (!due) queueMicrotask(draw);
      due = true;
    },
  ];
}
