// Pupils who join, leave or need something, and the class's settings.

import { askForTwo } from "./class_round.js";
import { settingsFields } from "./class_settings.js";
import { ask, button, field, fill, h, menu } from "./dom.js";
import { acceptDrops, chooser, read } from "./files.js";
import { deliver } from "./work.js";

/** @param {import("./class_store.js").OpenClass} opened */
export function pupilsTab(opened) {
  const list = h("ul", { class: "pupils" });
  const apart = h("ul", { class: "pupils" });
  /** A change may outdate sheets, whose new pages are then downloaded. @param {object} args */
  const change = async (args) => deliver(await opened.step("change", args));

  const join = async () => {
    const groups = [...new Set(opened.view.pupils.map(({ group }) => group))].filter(Boolean);
    const name = h("input", { required: true, dir: "auto" });
    const group = groups.length > 1 ? menu(groups.map((each) => [each, each])) : null;
    if (!(await ask("Add a pupil", [field("Name", name), group && field("Group", group)], ["Add"])))
      return;
    await change({ changes: { join: [(group ? `${group.value}: ` : "") + name.value] } });
  };
  const rename = async (/** @type {string} */ old) => {
    const name = h("input", { required: true, dir: "auto", value: old });
    if (await ask(`Rename ${old}`, [field("New name", name)], ["Rename"]))
      await change({ changes: { rename: [[old, name.value]] } });
  };
  const keepApart = async () => {
    const names = opened.view.pupils.filter(({ left }) => !left).map(({ name }) => name);
    const two = await askForTwo("Keep two pupils apart", names, "Keep them apart");
    if (two) await change({ changes: { apart: [two] } });
  };
  const settings = async () => {
    const { title, rest, values } = settingsFields(opened.view.settings);
    if (await ask("Settings", [title, ...rest], ["Save"])) await change({ settings: values() });
  };
  const newerList = async (/** @type {File[]} */ [file]) => {
    const roster = await read(file);
    if (roster) await change({ roster });
  };

  /** @param {string} label @param {string} who @param {() => unknown} action */
  const act = (label, who, action) =>
    button(label, action, { class: "quiet", "aria-label": `${label}: ${who}` });
  /** @param {import("./class_store.js").Pupil} pupil */
  const line = ({ name, group, left, large_print }) =>
    h(
      "li",
      { class: left && "left" },
      h(
        "span",
        {},
        h("bdi", {}, name),
        " ",
        h(
          "span",
          { class: "hint" },
          [group, left && "has left", large_print && "large print"].filter(Boolean).join(" · "),
        ),
      ),
      act("Rename", name, () => rename(name)),
      act(large_print ? "Usual print" : "Large print", name, () =>
        change({ changes: { [large_print ? "usual_print_for" : "large_print_for"]: [name] } }),
      ),
      act(left ? "Is back" : "Leaves", name, () =>
        change({ changes: { [left ? "join" : "leave"]: [name] } }),
      ),
    );

  let shown = "";
  opened.addEventListener("change", () => {
    const state = JSON.stringify([opened.view.pupils, opened.view.apart]);
    if (state === shown) return;
    shown = state;
    const focused = [...list.querySelectorAll("button")].indexOf(
      /** @type {HTMLButtonElement} */ (document.activeElement),
    );
    fill(list, opened.view.pupils.map(line));
    list.querySelectorAll("button")[focused]?.focus();
    fill(
      apart,
      opened.view.apart.map((two) =>
        h(
          "li",
          {},
          h("span", {}, `Kept apart: ${two.join(" and ")}`),
          act("Let them meet", two.join(" and "), () => change({ changes: { not_apart: [two] } })),
        ),
      ),
    );
  });
  const actions = h(
    "div",
    { class: "row" },
    button("Add a pupil", join, { class: "primary" }),
    button("Keep two apart", keepApart),
    chooser("Update from a newer list", newerList),
    button("Settings", settings),
  );
  return acceptDrops(h("div", { class: "card stack" }, actions, list, apart), newerList);
}
