// Enter and correct the scores of any round, down a list: one number a game.

import { capital, count, desk, tableName, updateDesk } from "./class_desk_state.js";
import { Doubts, doubtsIn, LeftOut, PhotoButtons, takePhotos } from "./class_photos.js";
import { goOn } from "./class_round.js";
import { open, print, SCORES, settled, step } from "./class_store.js";
import { Button, DropArea, FileButton, Menu } from "./controls.js";
import { read } from "./files.js";
import { clearMessages, Messages, show } from "./messages.js";
import { isPicture } from "./photo_reading.js";
import { html, useEffect } from "./view.js";

/**
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {import("./boundary.js").ClassRound} Round
 * @typedef {import("./boundary.js").ClassGame} Game
 * @typedef {{currentTarget: HTMLInputElement}} FieldEvent
 */

const AT = "class-scores";
const NO_RESULT = "-";

/** @type {Map<string, string>} By game: the text that is on its way to Python. */
const sent = new Map();

/** @param {Record<string, string>} all @param {string} id @param {string} [text] None removes it. */
function having(all, id, text) {
  const { [id]: _, ...others } = all;
  return text === undefined ? others : { ...others, [id]: text };
}

/** @param {string} id @param {string} [text] @param {string} [fault] */
function setRow(id, text, fault) {
  updateDesk({ typed: having(desk.typed, id, text), faults: having(desk.faults, id, fault) });
}

/** @param {string} id */
function fieldOf(id) {
  return document.getElementById(`score-${id}`);
}

/** Goes to a game's field. @param {number} round @param {string} id */
export function showScore(round, id) {
  updateDesk({ tab: "scores", round });
  setTimeout(() => fieldOf(id)?.focus());
}

/** Enters what was typed for a game. An empty field takes its result away. @param {Game} game */
async function commit({ id, result }) {
  const text = desk.typed[id];
  if (text === undefined || text === sent.get(id)) return;
  // Only a score that this tab has shown, or sent, may be typed over.
  const replace = !!result || sent.has(id);
  if (!sent.has(id) && text.trim() === (result?.[0] ?? "")) return setRow(id);
  sent.set(id, text);
  const [at, typed] = [SCORES + id, text.trim() || NO_RESULT];
  const reply = await step(
    "enter",
    { typed: [[id, typed]], replace },
    { at, quiet: true, prints: false },
  );
  if (sent.get(id) === text) sent.delete(id);
  const taken = reply.ok && !reply.status;
  if (taken) clearMessages(at.replace(/[^-]+$/, "")); // What was said of its table may be untrue now.
  show(at, taken ? reply.notes : []);
  if (desk.typed[id] !== text) return;
  if (taken) return setRow(id);
  setRow(id, text, capital(reply.data?.refused[0] ?? reply.notes[0]?.text ?? ""));
  // The focus stays where it is: the next sheet's score may be on its way to the next field.
}

/** Goes to the next field that is empty or refused, or else to the button that goes on. @param {Element} [after] */
function focusNext(after) {
  /** @type {HTMLInputElement[]} */
  const fields = [...document.querySelectorAll(/** @type {"input"} */ (".game input"))];
  const later = fields.slice(after instanceof HTMLInputElement ? fields.indexOf(after) + 1 : 0);
  const wanted = (/** @type {HTMLInputElement} */ { value, ariaInvalid }) =>
    !value || ariaInvalid === "true";
  (later.find(wanted) ?? (after && document.getElementById("onwards")))?.focus();
}

/** @param {{game: Game, table: string}} props The table is named by its first game alone. */
function ScoreRow({ game, table }) {
  const { id, board, players, result } = game;
  const [typed, fault] = [desk.typed[id], desk.faults[id]];
  const taken = typed === undefined ? result : null;
  const forfeits = [
    ["F-W", `${players[0]} did not play`],
    ["W-F", `${players[1]} did not play`],
    ["F-F", "Neither played"],
  ];
  const [forfeit = ""] = forfeits.find(([value]) => value === (typed ?? result?.join("-"))) ?? [];
  const choose = (/** @type {FieldEvent} */ { currentTarget: { value } }) => {
    setRow(id, value);
    commit(game);
    if (!value) fieldOf(id)?.focus();
  };
  const key = (/** @type {KeyboardEvent & FieldEvent} */ event) => {
    if (event.key === "Escape") setRow(id);
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the key would press the button that gets the focus.
    commit(game);
    focusNext(event.currentTarget);
  };
  const kept = open.kept || open.inAFile;
  // Tab goes down the scores, and so passes the menu. F-W can be typed instead.
  return html`<div class=${table ? "game starts" : "game"}>
    <span class="where"><b>${table}</b><span class="hint">${board} · ${id}</span></span>
    <bdi class="first">${players[0]}</bdi>
    <input id="score-${id}" value=${typed ?? result?.[0] ?? ""} inputmode="numeric" enterkeyhint="next"
      autocomplete="off" aria-label="${players[0]}'s boxes in game ${id}" aria-invalid=${!!fault}
      onInput=${(/** @type {FieldEvent} */ event) => setRow(id, event.currentTarget.value, fault)}
      onFocus=${(/** @type {FieldEvent} */ event) => event.currentTarget.select()}
      onChange=${() => commit(game)} onKeyDown=${key} />
    <span class="other">${taken?.[1]}</span>
    <bdi>${players[1]}</bdi>
    ${taken && !kept ? html`<span class="state unsaved" title="Not saved">!</span>` : html`<span class="state">${taken && "✓"}</span>`}
    <select aria-label="Who played game ${id}" tabindex="-1" value=${forfeit} onChange=${choose}>
      ${[["", "Played"], ...forfeits].map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
    ${fault && html`<div class="messages"><p class="error" role="alert">${fault}</p></div>`}
    <${Messages} at=${SCORES + id} />
    <${Doubts} game=${game} />
  </div>`;
}

/** @param {File[]} files */
async function takeFiles(files) {
  const pictures = await Promise.all(files.map(isPicture));
  if (pictures.some(Boolean)) return takePhotos(files); // It lists any that is no picture.
  const results = (await Promise.all(files.map((file) => read(AT, file)))).filter((each) => !!each);
  if (results.length === files.length) await step("enter", { results }, { at: AT, prints: false });
}

/** @param {Round} round */
function roundChoice(round) {
  const doubts = doubtsIn(round).length;
  const facts = [
    round.open && `${count(round.open, "score")} missing`,
    doubts && `${count(doubts, "photo")} in doubt`,
  ].filter(Boolean);
  return [String(round.number), [capital(round.name), ...facts].join(" · ")];
}

async function onwards() {
  await settled(); // The last score may still be on its way.
  const { view } = open;
  const missing = view?.rounds.at(-1)?.open;
  if (view?.next && missing) await goOn(view);
  else updateDesk({ tab: view?.next || missing ? "round" : "table" });
}

/** @param {{view: ClassView}} props */
export function ScoresTab({ view }) {
  const latest = view.rounds.at(-1);
  const round = view.rounds.find(({ number }) => number === desk.round) ?? latest;
  // On a tablet, the focus would raise the keyboard.
  useEffect(() => void (matchMedia("(pointer: fine)").matches && focusNext()), []);
  if (!round) return html`<div class="card stack"><h3>Print a round first.</h3></div>`;
  const earlier = round !== latest;
  const friendlies = round.tables.filter(({ friendly }) => friendly);
  const over = !view.next && !latest?.open;
  const rows = (/** @type {Round["tables"][0]} */ table) =>
    table.games.map(
      (game, n) =>
        html`<${ScoreRow} key=${game.id} game=${game} table=${n ? "" : tableName(table)} />`,
    );
  const choose = (/** @type {string} */ number) =>
    updateDesk({ round: Number(number) === latest?.number ? null : Number(number) });
  return html`<${DropArea} class="card stack" onFiles=${takeFiles}>
    <div class="scores-head">
      <h3>${capital(round.name)}: ${round.games - round.open} of ${round.games} scores are in</h3>
      ${
        view.rounds.length > 1 &&
        html`<${Menu} label="Show the scores of" choices=${view.rounds.map(roundChoice)}
          value=${String(round.number)} onChoose=${choose} />`
      }
    </div>
    <p class="hint">
      Type the first player's boxes and press Enter. The other total appears: check it against the sheet.
      ${" "}To correct a score, type over it. To take it away, rub it out.
      ${round.friendlies && " Friendlies need no score."}
    </p>
    <${PhotoButtons} offered=${view.settings.scannable} />
    <div>${round.tables.filter(({ friendly }) => !friendly).flatMap(rows)}</div>
    ${
      friendlies.length > 0 &&
      html`<ul class="pairings" aria-label="Friendlies">
        ${friendlies.map((table) => html`<li><span><b>${tableName(table)}: </b>${table.names.join(" v ")}<span class="hint"> · friendly</span></span></li>`)}
      </ul>`
    }
    <div class="row">
      <${Button} id="onwards" class="primary" onPress=${earlier ? () => updateDesk({ round: null }) : onwards}>
        ${earlier ? `Back to ${latest?.name}` : over ? "On to the prizes" : "On to the next round"}
      <//>
      <${FileButton} multiple onFiles=${takeFiles}>Read scores from a file<//>
      <${Button} onPress=${() => print(AT, "reprint", { round: round.number })}>Print this round again<//>
      <${Messages} at=${AT} />
    </div>
    <${LeftOut} />
  <//>`;
}
