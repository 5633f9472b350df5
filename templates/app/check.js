// Check a game: what was written, the board that it makes, and the verdict.

import { Badge, Board } from "./check_board.js";
import {
  canLookFurther,
  canUndo,
  change,
  checking,
  clear,
  downloadReview,
  markBox,
  nothingGiven,
  openFiles,
  outline,
  review,
  take,
  tap,
  trySample,
  typeRecord,
  typeTotal,
  whyClosed,
} from "./check_state.js";
import { ask, Button, DropArea, FileButton, Menu, TextField } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages } from "./messages.js";
import { PaperAndLanguage } from "./preferences.js";
import { html, stateOf } from "./view.js";
import { run } from "./work.js";

const OTHER = "other";
const SIGNS = { good: "✓", open: "…", bad: "✕" };
const MODES = /** @type {const} */ ([
  ["moves", "The moves"],
  ["boxes", "The initials"],
  ["lines", "Numbered lines"],
  ["totals", "Just the totals"],
]);
const EXAMPLE =
  "Type the moves in order, like\na1-b1 a2-b2 a1-a2\n\nOr drop a file here, or tap the lines on the board.";
const PROMPTS = {
  moves:
    "Give the moves of a game, to see who won, whether the score is right, and which move decided it. A file may hold many games, such as a round’s results.",
  boxes: "Type or tap the initial in each box, to count them and see who won.",
  lines: "Type the number beside each line, row by row from the top, to replay the game.",
  totals: "Type each player’s boxes, to see whether they add up to the board’s.",
};

const [otherSize, setOtherSize] = stateOf({ typed: "" });

/** @param {string} size */
async function chooseSize(size) {
  if (size !== OTHER) return change({ size, found: null });
  const content = () => html`<${TextField} label="Rows and columns of boxes, like 4x6" required
    value=${otherSize.typed} onType=${(/** @type {string} */ typed) => setOtherSize({ typed })} />`;
  if (!(await ask("Another size", content, ["Use this size"]))) return;
  const options = { at: "check.size", prints: false };
  const reply = await run("games.size", { size: otherSize.typed }, options);
  if (reply.ok) change(reply.data);
}

function Record() {
  const names = checking.draft.files.map(({ name }) => name).join(", ");
  const opened = `Checking ${names}.\n\nAfter a correction, open it again. Or type another game here.`;
  return html`
    <${TextField} label="The record" rows="9" autocapitalize="off" placeholder=${names ? opened : EXAMPLE}
      value=${checking.draft.text} onType=${typeRecord} />
    <div class="check-buttons">
      <${FileButton} multiple onFiles=${openFiles}>Open a file<//>
      <${Button} onPress=${trySample}>Try a sample<//>
    </div>`;
}

function Totals() {
  return checking.totals.slice(0, checking.players).map(
    (total, n) => html`<${TextField} label="${first.seats[n]} player’s boxes" inputmode="numeric"
      value=${total} onType=${(/** @type {string} */ typed) => typeTotal(n, typed)} />`,
  );
}

function Rows() {
  const mode = checking.mode === "boxes" ? "boxes" : "lines";
  const [label, example, hint] =
    mode === "boxes"
      ? ["The initials, row by row", "AAB\nABB\nBAA", "Write ? for a box with none."]
      : [
          "The numbers, row by row",
          "1 5\n3 4 7\n2 6",
          "A row of lines across, then a row of lines down, by turns. Write ? for one that you cannot read.",
        ];
  return html`<${TextField} key=${mode} label=${label} rows="7" placeholder=${example} hint=${hint}
    value=${checking[mode]} onType=${(/** @type {string} */ text) => change({ [mode]: text }, 350)} />`;
}

function Form() {
  const { size } = checking;
  const usual = first.menus.played_boards;
  const typed = size && !usual.some(([each]) => each === size);
  const choices = [
    ["", "Work it out for me"],
    ...usual,
    ...(typed ? [[size, `${size.replace("x", " × ")} boxes`]] : []),
    [OTHER, "Another size…"],
  ];
  return html`<div class="card stack">
    <h2>What do you have?</h2>
    <div class="check-buttons modes">
      ${MODES.map(
        ([mode, label]) => html`<${Button} aria-pressed=${mode === checking.mode}
          onPress=${() => mode === checking.mode || change({ mode, found: null })}>${label}<//>`,
      )}
    </div>
    <${Menu} label="Board size" choices=${choices} value=${checking.size} onChoose=${chooseSize} />
    <${Messages} at="check.size" />
    <${Menu} label="Players" value=${`${checking.players}`} choices=${first.menus.players}
      onChoose=${(/** @type {string} */ count) => change({ players: Number(count) })} />
    <${{ moves: Record, totals: Totals, boxes: Rows, lines: Rows }[checking.mode]} />
    <${Messages} at="check.form" />
  </div>`;
}

function Table() {
  const { mode, draft, totals, found, tapped, undone, steps } = checking;
  const game = found?.game;
  const moves = mode === "moves";
  const full = game?.owners.length && !game.owners.includes(null);
  const advice = full
    ? "The numbers give the order of the moves."
    : "Tap each line in the order it was drawn.";
  const given = moves
    ? draft.text || draft.files.length || steps.length
    : mode === "totals"
      ? totals.join("")
      : checking[mode];
  return html`<div class="card stack">
    <div class="check-caption">
      ${
        found?.games.length
          ? html`<${Menu} label=${found.summary} choices=${found.games} value=${`${checking.chosen ?? found.chosen}`}
              onChoose=${(/** @type {string} */ index) => change({ chosen: Number(index) })} />`
          : html`<p class="hint">${whyClosed() || advice}</p>`
      }
    </div>
    <${Board} ...${outline()} onBox=${mode === "boxes" ? markBox : undefined} game=${game}
      tapped=${moves ? tapped : []} turning=${checking.review?.turning} open=${!whyClosed()} onPress=${tap} />
    <div class="check-buttons">
      <${Button} repeats off=${!moves || !canUndo()} onPress=${() => take("undo")}>Undo<//>
      <${Button} repeats off=${!moves || !undone.length} onPress=${() => take("redo")}>Redo<//>
      <${Button} off=${!given} onPress=${clear}>Clear<//>
    </div>
    <${Messages} at="check.board" />
  </div>`;
}

/** @param {{found: import("./boundary.js").CheckedGames}} props */
function Verdict({ found: { game, games } }) {
  const problems = game.problems.map((text) => html`<p class="problem ${game.tone}">${text}</p>`);
  const totals = game.players.map(
    ({ name, initial, boxes }, seat) => html`<li>
      <svg viewBox="-17 -17 34 34" aria-hidden="true"><${Badge} seat=${seat} text=${initial} /></svg>
      <bdi>${name}</bdi><b>${boxes}</b>
    </li>`,
  );
  return html`
    <h2 class="verdict ${game.tone}"><span aria-hidden="true">${SIGNS[game.tone]}</span>${game.headline}</h2>
    ${game.tone === "bad" && problems}
    ${game.result && html`<p class=${game.fault ? "hint" : "result"}>${game.result}</p>`}
    ${game.sum && html`<ul class="totals" aria-label="Boxes won">${totals}</ul><p class="hint">${game.sum}</p>`}
    ${game.tone !== "bad" && problems}
    ${games.length > 0 && game.place && html`<p class="hint">${game.place}.</p>`}`;
}

function NoVerdict() {
  if (nothingGiven())
    return html`<h2>The verdict will appear here</h2><p>${PROMPTS[checking.mode]}</p>`;
  return html`<h2>${checking.stale ? "Checking…" : "Not checked"}</h2>`;
}

function Review() {
  const { review: told, stale } = checking;
  const further = canLookFurther() ? "Look further back" : "The review is complete";
  const sentence = (/** @type {string} */ text, /** @type {number} */ n) =>
    html`<p class=${told?.turning && !n ? "problem turning" : ""}>${text}</p>`;
  const spent = told?.goes_further && !canLookFurther();
  return html`
    <${Button} class=${told ? "" : "primary"} off=${stale || !canLookFurther()} onPress=${review}>
      ${spent ? "It can look no further" : told ? further : "Review the game"}
    <//>
    <${Messages} at="check.review" />
    <${PaperAndLanguage} />
    <${Button} class=${told ? "primary" : ""} off=${stale} onPress=${downloadReview}>Download the review (PDF)<//>
    <${Messages} at="check.pdf" />
    <div class="stack story" aria-live="polite">
      ${told && html`<h3>What happened</h3>${told.story.map(sentence)}`}
    </div>`;
}

export function CheckScreen() {
  const { found, stale } = checking;
  const forTwo = html`<p class="hint">A review is only for two players on a rectangle.</p>`;
  return html`<${DropArea} class="check" onFiles=${openFiles}>
    <${Form} />
    <${Table} />
    <div class="card stack check-result">
      <section class="stack" aria-label="Verdict" aria-live="polite" aria-busy=${stale}>
        ${found ? html`<${Verdict} found=${found} />` : html`<${NoVerdict} />`}
        <${Messages} at="check.verdict" />
      </section>
      ${!found && !nothingGiven() && html`<${Button} off=${stale} onPress=${() => change({})}>Check again<//>`}
      ${found?.game.playable && (found.game.plain ? html`<${Review} />` : forTwo)}
    </div>
  <//>`;
}
