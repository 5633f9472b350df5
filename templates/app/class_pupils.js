// Pupils who join, leave or need something, and the class's settings.

import { roundInHand, takesLatecomers } from "./class_desk_state.js";
import { ClassSettingsFields } from "./class_settings.js";
import { print } from "./class_store.js";
import { ask, Button, DropArea, FileButton, Menu, TextField, Tick } from "./controls.js";
import { read } from "./files.js";
import { Messages } from "./messages.js";
import { html, stateOf } from "./view.js";

/**
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {import("./boundary.js").ClassPupil} Pupil
 */

const AT = "class-pupils";
const NAME = { required: true, pattern: ".*\\S.*" };

/** A change may outdate sheets, whose new pages are then downloaded.
 * @param {string} at @param {import("./boundary.js").PupilChanges} changes */
function change(at, changes) {
  return print(at, "change", { changes });
}

/** @param {string[]} texts */
function asChoices(texts) {
  return texts.map((text) => [text, text]);
}

/** Resolves to two of the names, or null. @param {string} title @param {string[]} names @param {string} action */
export async function askForTwo(title, names, action) {
  // The first two are often partners already.
  const [form, set] = stateOf({ one: names[0], other: names[2] ?? names[1] });
  const content = () => html`
    <${Menu} label="This pupil" choices=${asChoices(names)} value=${form.one}
      onChoose=${(/** @type {string} */ one) => set({ one, other: one === form.other ? form.one : form.other })} />
    <${Menu} label="And this pupil" choices=${asChoices(names.filter((name) => name !== form.one))} value=${form.other}
      onChoose=${(/** @type {string} */ other) => set({ other })} />`;
  return (await ask(title, content, [action])) ? [form.one, form.other] : null;
}

/** The round in hand, if a latecomer can have a seat in it. @param {ClassView} view */
function roundToJoin(view) {
  const round = roundInHand(view);
  return round && takesLatecomers(round) ? round : undefined;
}

/** @param {string} at @param {ClassView} view */
export async function addPupil(at, view) {
  const groups = [...new Set(view.pupils.map(({ group }) => group))];
  const round = roundToJoin(view);
  const [form, set] = stateOf({ name: "", group: groups[0], now: false }); // A seat may be a bye, with points.
  const content = () => html`
    <${TextField} label="Name" ...${NAME} value=${form.name} onType=${(/** @type {string} */ name) => set({ name })} />
    ${
      groups.length > 1 &&
      html`<${Menu} label="Group" choices=${groups.map((name) => [name, name || "No group"])}
        value=${form.group} onChoose=${(/** @type {string} */ group) => set({ group })} />`
    }
    ${
      round &&
      html`<${Tick} label="Give them a seat in ${round.name} now" checked=${form.now}
        onTick=${(/** @type {boolean} */ now) => set({ now })} />`
    }`;
  if (!(await ask("Add a pupil", content, ["Add"]))) return;
  const group = groups.length > 1 ? `${form.group}: ` : "";
  await change(at, { join: [group + form.name], now: form.now });
}

/** Has a pupil leave or come back, and asks from when if that matters.
 * @param {string} at @param {ClassView} view @param {Pupil} pupil */
async function leaveOrReturn(at, view, { name, left }) {
  const round = left ? roundToJoin(view) : roundInHand(view);
  const [today, later] = [`From ${round?.name}`, "From the next round"];
  const why = () => html`<p>A change to the round that is printed touches only their table.</p>`;
  const title = `${name} ${left ? "is back" : "leaves"}`;
  const when = round ? await ask(title, why, [later, today]) : later;
  if (when) await change(at, { [left ? "join" : "leave"]: [name], now: when === today });
}

/** @param {string} at @param {string} old */
async function rename(at, old) {
  const [form, set] = stateOf({ name: old });
  const content = () =>
    html`<${TextField} label="New name" ...${NAME} value=${form.name} onType=${(/** @type {string} */ name) => set({ name })} />`;
  if ((await ask(`Rename ${old}`, content, ["Rename"])) && form.name !== old)
    await change(at, { rename: [[old, form.name]] });
}

/** @param {ClassView} view */
async function keepApart({ pupils }) {
  const names = pupils.filter(({ left }) => !left).map(({ name }) => name);
  const two = await askForTwo("Keep two pupils apart", names, "Keep them apart");
  if (two) await change(AT, { apart: [two] });
}

/** Only what was touched is sent. If that is refused, the dialog comes back as it was.
 * @param {ClassView} view */
async function changeSettings({ settings }) {
  const [changes, set] = stateOf(/** @type {Partial<typeof settings>} */ ({}));
  let refusal = "";
  const content = () => html`
    ${refusal && html`<div class="messages"><p class="error" role="alert">${refusal}</p></div>`}
    <${ClassSettingsFields} settings=${{ ...settings, ...changes }} onChange=${set} />`;
  while ((await ask("Settings", content, ["Save"])) && Object.keys(changes).length) {
    const { ok, notes } = await print(AT, "change", { settings: changes });
    if (ok) return;
    refusal = notes.map(({ text }) => text).join(" ");
  }
}

/** @param {File[]} files */
async function readNewerList([file]) {
  const roster = await read(AT, file);
  if (roster) await print(AT, "change", { roster });
}

/** @param {{label: string, who: string, onPress: () => unknown}} props */
function Action({ label, who, onPress }) {
  return html`<${Button} class="quiet" aria-label="${label}: ${who}" onPress=${onPress}>${label}<//>`;
}

/** @param {{view: ClassView, pupil: Pupil}} props */
function PupilLine({ view, pupil }) {
  const { id, name, group, left, large_print } = pupil;
  const at = `class-pupil-${id}`;
  const facts = [group, left && "has left", large_print && "large print"].filter(Boolean);
  const resize = () =>
    change(at, { [large_print ? "usual_print_for" : "large_print_for"]: [name] });
  return html`<li class=${left ? "left" : ""}>
    <span><bdi>${name}</bdi> <span class="hint">${facts.join(" · ")}</span></span>
    <div>
      <${Action} label="Rename" who=${name} onPress=${() => rename(at, name)} />
      ${!left && html`<${Action} label=${large_print ? "Usual print" : "Large print"} who=${name} onPress=${resize} />`}
      <${Action} label=${left ? "Is back" : "Leaves"} who=${name} onPress=${() => leaveOrReturn(at, view, pupil)} />
    </div>
    <${Messages} at=${at} />
  </li>`;
}

/** @param {{view: ClassView}} props */
export function PupilsTab({ view }) {
  const apart = (/** @type {string[]} */ two) => html`<li key=${two.join()}>
    <span>Kept apart: ${two.join(" and ")}</span>
    <${Action} label="Let them meet" who=${two.join(" and ")} onPress=${() => change(AT, { not_apart: [two] })} />
  </li>`;
  return html`<${DropArea} class="card stack" onFiles=${readNewerList}>
    <div class="row">
      <${Button} class="primary" onPress=${() => addPupil(AT, view)}>Add a pupil<//>
      <${Button} onPress=${() => keepApart(view)}>Keep two apart<//>
      <${FileButton} onFiles=${readNewerList}>Update from a newer list<//>
      <${Button} onPress=${() => changeSettings(view)}>Settings<//>
      <${Messages} at=${AT} />
    </div>
    <ul class="pupils">
      ${view.apart.map(apart)}
      ${view.pupils.map((pupil) => html`<${PupilLine} key=${pupil.id} view=${view} pupil=${pupil} />`)}
    </ul>
  <//>`;
}
