// Print a round: who is away, a final, and then changes on the day.

import {
  capital,
  count,
  desk,
  roundInHand,
  tableName,
  takesLatecomers,
  updateDesk,
} from "./class_desk_state.js";
import { doubtsIn } from "./class_photos.js";
import { addPupil, askForTwo } from "./class_pupils.js";
import { print, step } from "./class_store.js";
import { ask, Button, Menu, Tick } from "./controls.js";
import { Messages, tell } from "./messages.js";
import { Projector } from "./projector.js";
import { OptionalTopic } from "./topic_fields.js";
import { html, stateOf } from "./view.js";
import { deliver } from "./work.js";

/**
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {import("./boundary.js").ClassRound} Round
 * @typedef {import("./boundary.js").ClassPupil} Pupil
 */

const AT = "class-round";
const NEXT = "class-next";
const FINALS = [2, 4, 8, 16, 32];

/** @param {{view: ClassView}} props */
export function RoundTab({ view }) {
  const last = view.rounds.at(-1);
  const over = html`<div class="card stack">
    <h3>The tournament is over. Well done, <bdi>${view.champions.join(" and ")}</bdi>!</h3>
    <div><${Button} class="primary" onPress=${() => updateDesk({ tab: "table" })}>On to the prizes<//></div>
  </div>`;
  // A round stays after its last score, as a bye may have been away, and friendlies go on.
  return html`
    ${!last?.open && (view.next ? html`<${NextRound} view=${view} />` : over)}
    ${last && html`<${InHand} view=${view} round=${last} />`}`;
}

/** Whether those who are out of the knockout are to be paired too: yes, unless its last round
 * left some with no game. @param {ClassView} view */
function wantsFriendlies({ rounds, pupils }) {
  const last = rounds.at(-1);
  const named = last?.knockout &&
    !last.friendlies && [...namesAt(last, last.tables), ...last.absent];
  return (
    desk.friendlies ?? (!named || pupils.every(({ name, left }) => left || named.includes(name)))
  );
}

/** @param {ClassView} view @param {number | null} knockout How many begin one now. */
async function draw(view, knockout = null) {
  const absent = view.pupils.filter(({ id, left }) => desk.away.includes(id) && !left);
  const reply = await step(
    "draw",
    {
      absent: absent.map(({ name }) => name),
      knockout,
      topic: desk.topic,
      unplayed: !!roundInHand(view),
      friendlies: (view.knockout || !!knockout) && wantsFriendlies(view),
    },
    { at: roundInHand(view) ? AT : NEXT },
  );
  deliver(AT, reply);
  updateDesk(
    reply.ok
      ? { tab: "round", away: [], round: null, topic: { ...desk.topic, topic: "" } }
      : { tab: "round" },
  );
}

/** @param {{pupils: Pupil[], ticked: number[], onChange: (ticked: number[]) => void, legend: string}} props */
export function Ticks({ pupils, ticked, onChange, legend }) {
  const tick = (/** @type {Pupil} */ { id, name }) => html`
    <${Tick} key=${id} label=${name} checked=${ticked.includes(id)}
      onTick=${(/** @type {boolean} */ on) => onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id))} />`;
  return html`<fieldset><legend>${legend}</legend><div class="ticks">${pupils.map(tick)}</div></fieldset>`;
}

/** Who plays in the next round. @param {{view: ClassView, knockout?: boolean}} props */
function WhoPlays({ view, knockout = view.knockout }) {
  const friendlies = wantsFriendlies(view);
  return html`
    ${
      knockout &&
      html`<${Tick} label="Everybody else plays a friendly" checked=${friendlies}
        onTick=${(/** @type {boolean} */ on) => updateDesk({ friendlies: on })} />`
    }
    <${Ticks} legend="Tick anybody who is away" ticked=${desk.away}
      pupils=${view.pupils.filter(({ due, left }) => due || (friendlies && !left))}
      onChange=${(/** @type {number[]} */ away) => updateDesk({ away })} />
    <${OptionalTopic} label="In the boxes" none="Nothing: the ordinary game" chosen=${desk.topic}
      onChange=${(/** @type {typeof desk.topic} */ topic) => updateDesk({ topic })} />`;
}

/** @param {{view: ClassView}} props */
function NextRound({ view }) {
  return html`<div class="card stack next-round">
    <div class="row">
      <${Button} class="primary" onPress=${() => draw(view)}>Print ${view.next}<//>
      <${HoldAFinal} view=${view} />
      <${Messages} at=${NEXT} />
    </div>
    <${WhoPlays} view=${view} />
  </div>`;
}

/** @param {{view: ClassView}} props */
function Missing({ view }) {
  const round = roundInHand(view);
  if (!round) return null;
  const doubts = doubtsIn(round).length;
  const rule = round.knockout
    ? "Those matches go by the scores that are in, and then to the better seed."
    : "A game with no score counts for nobody, until you enter it.";
  return html`<p><b>${capital(round.name)} lacks ${count(round.open, "score")}.</b> ${rule}
    ${doubts > 0 && ` There ${doubts > 1 ? "are" : "is"} ${count(doubts, "photo")} in doubt.`}</p>`;
}

/** @param {{view: ClassView}} props */
function HoldAFinal({ view }) {
  if (view.knockout || !view.rounds.length) return null;
  const groups = [...new Set(view.pupils.map(({ group }) => group))];
  const sizes = () => {
    const here = view.pupils.filter(({ id, left }) => !left && !desk.away.includes(id));
    const most = Math.max(...groups.map((name) => here.filter((p) => p.group === name).length));
    return FINALS.filter((size) => size <= Math.max(most, FINALS[0]));
  };
  const hold = async () => {
    const [form, set] = stateOf({ top: 4 });
    const top = () => Math.min(form.top, Math.max(...sizes()));
    const each = groups.length > 1 ? " of each group" : "";
    const content = () => html`
      <p>The leaders play a knockout, one round at a time. Anybody who is away is passed over.</p>
      <${Missing} view=${view} />
      <${Menu} label="Who takes part" value=${String(top())}
        choices=${sizes().map((size) => [String(size), `The top ${size}${each}`])}
        onChoose=${(/** @type {string} */ size) => set({ top: Number(size) })} />
      <${WhoPlays} view=${view} knockout />`;
    if (await ask("Hold a final", content, ["Print its first round"])) await draw(view, top());
  };
  return html`<${Button} onPress=${hold}>Hold a final<//>`;
}

/** @param {ClassView} view */
export async function goOn(view) {
  const content = () => html`<${Missing} view=${view} /><${WhoPlays} view=${view} />`;
  if (await ask("Go on without the missing scores?", content, [`Print ${view.next}`]))
    await draw(view);
}

/** @param {Round} round @param {import("./boundary.js").ClassTable[]} tables */
function namesAt({ byes }, tables) {
  return [...tables.flatMap(({ names }) => names), ...byes.map(({ name }) => name)];
}

/** @param {Round} round */
async function swap(round) {
  const tables = round.tables.filter(
    ({ begun, friendly }) => !begun && friendly === round.knockout,
  );
  const free = namesAt(round, tables);
  if (free.length < 2) return tell(AT, "Every table has a score, so nobody can swap.", "note");
  const two = await askForTwo("Swap places", free, "Swap and print");
  if (two) await print(AT, "change", { changes: { swap: [two] } });
}

/** @param {ClassView} view @param {Round} round */
async function mendAttendance(view, round) {
  const placed = new Set(namesAt(round, round.tables));
  const live = round.open > 0 || round.friendlies;
  const mayCome = live && takesLatecomers(round);
  const forfeited = round.absent.filter((name) => placed.has(name));
  const pupils = view.pupils.filter(
    ({ name, left }) =>
      !forfeited.includes(name) &&
      (live ? placed.has(name) || (mayCome && !left) : round.byes.some((bye) => bye.name === name)),
  );
  const before = pupils.filter(({ name }) => !placed.has(name));
  const [form, set] = stateOf({ away: before.map(({ id }) => id) });
  const content = () => html`
    <${Ticks} legend="Tick who is away, and untick who has come. Only their tables change."
      pupils=${pupils} ticked=${form.away} onChange=${(/** @type {number[]} */ away) => set({ away })} />
    ${
      forfeited.length > 0 &&
      html`<p>To let ${forfeited.join(" or ")} play after all, type over the forfeits under “Enter scores”.</p>`
    }`;
  if (!(await ask("Away or late", content, ["Mend the round"]))) return;
  const changed = pupils.filter((pupil) => form.away.includes(pupil.id) !== before.includes(pupil));
  const now = (/** @type {boolean} */ away) =>
    changed.filter(({ id }) => form.away.includes(id) === away).map(({ name }) => name);
  if (changed.length)
    await print(AT, "change", { changes: { absent: now(true), present: now(false) } });
}

/** @param {{view: ClassView, round: Round}} props */
function InHand({ view, round }) {
  const live = round.open > 0 || round.friendlies;
  const flexible = live && takesLatecomers(round);
  const pairing = (/** @type {Round["tables"][0]} */ table) => {
    const again = () =>
      print(AT, "reprint", { tables: [table.number], group: table.group || null });
    return html`<li key=${table.games[0].id}>
      <span>
        <b>${tableName(table)}: </b>${table.names.map((name, n) => html`${n > 0 && " v "}<bdi>${name}</bdi>`)}
        ${table.forfeited && html`<span class="hint"> · forfeited</span>`}
        ${table.friendly && html`<span class="hint"> · friendly</span>`}
      </span>
      <${Button} class="quiet" aria-label="Print ${tableName(table)}" onPress=${again}>Print<//>
    </li>`;
  };
  const toScores = () => updateDesk({ tab: "scores", round: null });
  return html`<div class="card stack">
    <h3 class="printed">${capital(round.name)}: ${round.open ? "printed and ready to play" : "every score is in"}</h3>
    <div class="row">
      ${round.open > 0 && html`<${Button} class="primary" onPress=${toScores}>Enter the scores<//>`}
      <${Button} onPress=${() => updateDesk({ projecting: true })}>Show on a projector<//>
      ${(live || round.byes.length > 0) && html`<${Button} onPress=${() => mendAttendance(view, round)}>Away or late<//>`}
      ${flexible && round.open > 0 && html`<${Button} onPress=${() => addPupil(AT, view)}>Add a pupil<//>`}
      ${flexible && html`<${Button} onPress=${() => swap(round)}>Swap partners<//>`}
      <${Button} onPress=${() => print(AT, "reprint", {})}>Print again<//>
      <${Messages} at=${AT} />
    </div>
    <ul class="pairings">${round.tables.map(pairing)}</ul>
    ${round.byes.length > 0 && html`<p>Bye: ${round.byes.map(({ name }) => name).join(", ")}</p>`}
    ${round.absent.length > 0 && html`<p>Marked as away: ${round.absent.join(", ")}</p>`}
    ${
      round.open > 0 &&
      html`<div class="row">
      ${view.next && html`<${Button} onPress=${() => goOn(view)}>Go on without the missing scores<//>`}
      <${HoldAFinal} view=${view} />
    </div>`
    }
    ${desk.projecting && html`<${Projector} round=${round} onClose=${() => updateDesk({ projecting: false })} />`}
  </div>`;
}
