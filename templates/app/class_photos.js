// Scores from photos: the buttons, the progress, and each doubtful sheet beside its score.

import { capital, desk, gamesOf, updateDesk } from "./class_desk_state.js";
import { open, step } from "./class_store.js";
import { ask, Button, FileButton } from "./controls.js";
import { Messages, show, showProgress } from "./messages.js";
import { pictureOf, readFile } from "./photo_reading.js";
import { html } from "./view.js";
import { failure } from "./work.js";

/**
 * @typedef {import("./boundary.js").ClassGame} Game
 * @typedef {import("./boundary.js").ClassRound} Round
 * @typedef {import("./class_desk_state.js").Doubt} Doubt
 * @typedef {import("./photo_reading.js").Seen} Seen
 */

const AT = "class-photos";
const KEY =
  "A square is round each bubble that was read as coloured. Dashes are round what is unclear.";

/** @type {File[]} More may be taken while these are read. */
const waiting = [];
/** @type {Promise<void> | null} */
let reading = null;
let work = new AbortController();
/** @type {Doubt[]} Those of piles that were undone, which Redo brings back. */
let undone = [];

export function isReading() {
  return reading !== null;
}

/** @param {File[]} files */
export function takePhotos(files) {
  waiting.push(...files);
  reading ??= readAll();
  return reading;
}

async function readAll() {
  work = new AbortController();
  try {
    while (waiting.length) await enter(await readWaiting());
  } catch (error) {
    show(AT, [failure(/** @type {Error} */ (error))]);
  }
  waiting.length = 0;
  reading = null;
}

/** A pile belongs to the open class, which stays open until it is read. Resolves to whether it may close. */
export async function finishPhotos() {
  if (!reading) return true;
  const [wait, stop] = ["Finish them first", "Stop, and drop them"];
  const why = () => html`<p>Their scores are not entered until all of them have been read.</p>`;
  const answer = await ask("Photos are still being read", why, [wait, stop], "Stay here");
  if (answer === stop) work.abort();
  if (answer) await reading;
  return answer !== null;
}

/** Drops the doubts of a pile or a round that is no longer there. @param {boolean} redone */
export function forgetUndonePiles(redone) {
  const games = open.view?.rounds.flatMap(gamesOf) ?? [];
  const stands = (/** @type {Doubt} */ { step, game }) =>
    step <= (open.view?.steps ?? 0) && (!game || games.some(({ id }) => id === game));
  const earlier = redone || open.undone.length > 1 ? undone : [];
  const all = [...desk.doubts, ...earlier];
  undone = all.filter((doubt) => !stands(doubt));
  updateDesk({ doubts: all.filter(stands) });
}

async function readWaiting() {
  const seen = [];
  try {
    for (let files = 0; waiting.length; files += 1) {
      const [file] = waiting.splice(0, 1);
      const progress = (/** @type {number} */ part) =>
        showProgress(AT, {
          label: `Reading ${file.name}`,
          done: files + part,
          total: files + 1 + waiting.length,
          cancel: () => work.abort(),
        });
      progress(0);
      for await (const page of readFile(file, work.signal)) {
        seen.push(page);
        progress(page.page / page.pages);
      }
    }
  } finally {
    showProgress(AT);
  }
  return seen;
}

/** Enters what is sure, keeps the doubts, and shows the round that the photos are of. @param {Seen[]} seen */
async function enter(seen) {
  const pictures = seen.map(({ drawings: _, ...picture }) => picture);
  const reply = await step("enter_photos", { pictures }, { at: AT, prints: false });
  if (!reply.ok) return;
  const { sheets, view, saved } = reply.data;
  const games = view.rounds.flatMap(gamesOf);
  /** @type {Doubt[]} */
  const doubts = [];
  for (const sheet of sheets.filter(({ problem }) => problem)) {
    const drawing = sheet.verdict === "doubt" && seen[sheet.picture].drawings[sheet.index];
    const result = String(games.find(({ id }) => id === sheet.game)?.result);
    doubts.push({
      ...sheet,
      result,
      step: saved ? view.steps : 0,
      image: drawing ? await pictureOf(drawing) : undefined,
    });
  }
  const retaken = (/** @type {Doubt} */ old) =>
    sheets.some(({ game, place }) => (old.game ? game === old.game : place === old.place));
  const ofRound = (/** @type {Round} */ round) =>
    gamesOf(round).some(({ id }) => sheets.some(({ game }) => game === id));
  const round = view.rounds.filter(ofRound).at(-1);
  updateDesk({ doubts: [...doubts, ...desk.doubts.filter((old) => !retaken(old))] });
  if (round) updateDesk({ round: round === view.rounds.at(-1) ? null : round.number });
}

/** @param {Game} game */
function doubtsAbout({ id, result }) {
  return desk.doubts.filter((doubt) => doubt.game === id && doubt.result === String(result));
}

/** @param {Round} round */
export function doubtsIn(round) {
  return gamesOf(round).flatMap(doubtsAbout);
}

/** @param {Doubt[]} done */
function dismiss(done) {
  updateDesk({ doubts: desk.doubts.filter((doubt) => !done.includes(doubt)) });
}

/** @param {{offered?: boolean}} props */
export function PhotoButtons({ offered }) {
  if (!offered) return html`<${Messages} at=${AT} />`;
  return html`<div class="row">
    <${FileButton} look="camera" accept="image/*" capture="environment" onFiles=${takePhotos}>Take a photo<//>
    <${FileButton} accept="image/*,.heic,.pdf" multiple onFiles=${takePhotos}>Read photos or scans<//>
    <${Messages} at=${AT} />
  </div>`;
}

/** @param {{game: Game}} props */
export function Doubts({ game }) {
  const doubts = doubtsAbout(game);
  return doubts.length > 0 && html`<${DoubtButton} doubts=${doubts} scored=${!!game.result} />`;
}

/** Pictures that belong to no game. */
export function LeftOut() {
  const strays = desk.doubts.filter(({ game }) => !game);
  const line = (/** @type {Doubt} */ doubt) => html`<li>
    <bdi>${doubt.title}</bdi>: ${doubt.image ? html`<${DoubtButton} doubts=${[doubt]} />` : `${doubt.problem}.`}
  </li>`;
  if (!strays.length) return null;
  return html`<div class="other-photos">
    <h4>Left out</h4>
    <ul>${strays.map(line)}</ul>
    <${Button} class="quiet" onPress=${() => dismiss(strays)}>Clear this list<//>
  </div>`;
}

/** A thumbnail and the problem, which open large. @param {{doubts: Doubt[], scored?: boolean}} props */
function DoubtButton({ doubts, scored }) {
  const [{ title, problem, image }] = doubts;
  const large = (/** @type {Doubt} */ doubt) => html`<figure class="doubt-large" tabindex="0">
    <figcaption><b>${capital(doubt.problem)}. </b><bdi>${doubt.place}</bdi></figcaption>
    ${doubt.image && html`<img src=${doubt.image} alt="The sheet, with what was read" />`}
  </figure>`;
  const look = async () => {
    const content = () => html`${doubts.map(large)}<p class="hint">${KEY}</p>`;
    const stands = "The typed score is right";
    if ((await ask(title, content, scored ? ["Close", stands] : ["Close"], "")) === stands)
      dismiss(doubts);
  };
  return html`<${Button} class="doubt" onPress=${look}>
    ${image && html`<img src=${image} alt="" />`}<span>${capital(problem)}.</span>
  <//>`;
}
