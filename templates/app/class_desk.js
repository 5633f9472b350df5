// The open class: its name, undoing and saving, and its four tabs.

import { count, desk, gamesOf, setDesk, updateDesk } from "./class_desk_state.js";
import { LessonTab } from "./class_lesson.js";
import { confirmForget, offerToKeep, titleOf } from "./class_list.js";
import { doubtsIn, finishPhotos, forgetUndonePiles } from "./class_photos.js";
import { PupilsTab } from "./class_pupils.js";
import { RoundTab } from "./class_round.js";
import { ScoresTab, showScore } from "./class_scores.js";
import {
  atRisk,
  BAR,
  closeClass,
  keptClasses,
  open,
  saveToFile,
  settled,
  step,
} from "./class_store.js";
import { TableTab } from "./class_table.js";
import { ask, Button } from "./controls.js";
import { Messages } from "./messages.js";
import { html, useLayoutEffect } from "./view.js";

/** @typedef {{record: import("./class_store.js").Kept, view: import("./boundary.js").ClassView}} Props */

const FORGET = "class-forget";
const TABS = /** @type {const} */ ([
  ["round", "Print a round", RoundTab],
  ["lesson", "Print a lesson", LessonTab],
  ["scores", "Enter scores", ScoresTab],
  ["table", "Table and prizes", TableTab],
  ["pupils", "Pupils and settings", PupilsTab],
]);

async function close() {
  if (!(await finishPhotos())) return;
  await settled();
  const unfinished = Object.keys(desk.faults).length || open.view?.rounds.flatMap(doubtsIn).length;
  const lost = () =>
    html`<p>A refused score or a doubtful photo would be forgotten, as this class is not kept in the browser.</p>`;
  if (
    unfinished &&
    !open.kept &&
    !(await ask("Close the class?", lost, ["Close it anyway"], "Stay here"))
  )
    return;
  if (atRisk()) {
    const why = () =>
      html`<p>This class is not kept in the browser, and its latest changes are in no file.</p>`;
    const save = "Save to a file";
    const answer = await ask("Save the class first?", why, [save, "Close without saving"]);
    if (!answer) return;
    if (answer === save) await saveToFile();
  }
  await closeClass();
}

/** @param {Props} props */
export function ClassDesk({ record, view }) {
  useLayoutEffect(() => setDesk(record.id, view), [record.id]);
  useLayoutEffect(() => void scrollTo(0, 0), [desk.tab]);
  const forget = async () =>
    (await finishPhotos()) && (await confirmForget(FORGET, record)) && closeClass();
  const [, , tab] = TABS.find(([id]) => id === desk.tab) ?? TABS[0];
  // Below the scores, so that nothing moves under a finger when the last one is taken.
  const [reminders, scoring] = [html`<${Reminders} view=${view} />`, desk.tab === "scores"];
  return html`<div class="stack">
    <${Bar} record=${record} view=${view} />
    <div class="class-tabs" role="group" aria-label="Steps">
      ${TABS.map(
        ([id, label]) =>
          html`<${Button} aria-pressed=${id === desk.tab} onPress=${() => updateDesk({ tab: id, round: null })}>${label}<//>`,
      )}
    </div>
    ${!scoring && reminders}
    <${tab} view=${view} />
    ${scoring && reminders}
    <div class="row">
      <${Button} class="quiet" onPress=${forget}>Forget this class<//>
      <${Messages} at=${FORGET} />
    </div>
  </div>`;
}

function whereKept() {
  if (open.kept) return `Kept in this browser${keptClasses.lasting ? "" : ", which may clear it"}`;
  return open.inAFile
    ? "Saved in a file"
    : "Not saved: save it to a file before you close this page";
}

/** @param {Props} props */
function Bar({ record, view: { last_step } }) {
  const [next] = open.undone;
  const go = async (/** @type {"undo" | "redo"} */ job) => {
    await step(job, {}, { at: BAR, prints: false });
    forgetUndonePiles(job === "redo");
  };
  return html`<div class="class-bar">
    <div>
      <h2><bdi>${titleOf(record)}</bdi></h2>
      <span class=${open.kept || open.inAFile ? "hint" : "hint unsaved"}>${whereKept()}</span>
      ${!open.kept && html`<${Button} class="quiet" onPress=${offerToKeep}>Keep in this browser<//>`}
    </div>
    <div class="row">
      <${Button} off=${!last_step} aria-describedby="steps" onPress=${() => go("undo")}>Undo<//>
      <${Button} off=${!next} aria-describedby="steps" onPress=${() => go("redo")}>Redo<//>
      <${Button} onPress=${saveToFile}>Save to a file<//>
      <${Button} onPress=${close}>All classes<//>
    </div>
    <p class="hint steps" id="steps">
      ${last_step ? `Undo takes back: ${last_step}.` : "There is nothing to undo."}${next && ` Redo brings back: ${next.step}.`}
    </p>
    <${Messages} at=${BAR} />
  </div>`;
}

/** Scores that were refused, and the need to save. @param {{view: Props["view"]}} props */
function Reminders({ view: { rounds } }) {
  const safe = open.inAFile || (open.kept && keptClasses.lasting);
  const refusals = rounds.flatMap((round) =>
    gamesOf(round)
      .filter(({ id }) => id in desk.faults)
      .map(
        ({ id, players }) => html`<div class="reminder" role="status" key=${id}>
          <span>The score typed for <bdi>${players.join(" v ")}</bdi> in ${round.name} was not taken.</span>
          <${Button} onPress=${() => showScore(round.number, id)}>Correct it<//>
        </div>`,
      ),
  );
  const doubtful = rounds
    .filter((round) => desk.tab !== "scores" && doubtsIn(round).length)
    .map(
      (round) => html`<div class="reminder" role="status" key=${round.number}>
        <span>In ${round.name}, ${count(doubtsIn(round).length, "photo")} could not be read for sure.</span>
        <${Button} onPress=${() => showScore(round.number, doubtsIn(round)[0].game ?? "")}>Look at it<//>
      </div>`,
    );
  return html`${refusals}${doubtful}${
    !safe &&
    rounds.at(-1)?.open === 0 &&
    html`<div class="reminder">
      <span>The scores are in. A browser can clear a class after a week away, but a file stays.</span>
      <${Button} onPress=${saveToFile}>Save a file now<//>
    </div>`
  }`;
}
