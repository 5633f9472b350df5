// The switches that are remembered: mute, the dark theme and coordinates.

import { element, onClick } from "./page.js";
import { browserStore } from "./store.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {{mute?: boolean, dark?: boolean, coordinates?: boolean}} */
const chosen = { ...browserStore.recall("preferences") };

/** @param {keyof typeof chosen} name */
export function prefers(name) {
  return Boolean(chosen[name] ?? (name === "dark" && systemDark.matches));
}

/** @param {() => void} changed */
export function watchPreferences(changed) {
  const names = /** @type {const} */ (["mute", "dark", "coordinates"]);
  const apply = () => {
    for (const name of names) element(name).setAttribute("aria-pressed", String(prefers(name)));
    document.documentElement.dataset.theme = prefers("dark") ? "dark" : "light";
    changed();
  };
  for (const name of names) {
    onClick(name, () => {
      chosen[name] = !prefers(name);
      browserStore.remember("preferences", chosen);
      apply();
    });
  }
  // Otherwise a second tab would write its older choices back.
  window.addEventListener("storage", () => {
    Object.assign(chosen, browserStore.recall("preferences"));
    apply();
  });
  systemDark.addEventListener("change", apply);
  apply();
}
