// The standings, the wall chart and the certificates.

import { desk, updateDesk } from "./class_desk_state.js";
import { print } from "./class_store.js";
import { Button, Menu } from "./controls.js";
import { Messages } from "./messages.js";
import { html } from "./view.js";

const AT = "class-table";
const TITLES = ["Rank", "Name", "Points", "Won", "Tied", "Lost", "Byes"];
const PLACES = [["", "Everybody"], ...["3", "5", "10"].map((n) => [n, `The top ${n}`])];

/** @param {{view: import("./boundary.js").ClassView}} props */
export function TableTab({ view: { standings, champions, knockout, pupils } }) {
  const table = (/** @type {string} */ name) => html`<table class="standings" key=${name}>
    ${name && html`<caption>${name}</caption>`}
    <thead><tr>${TITLES.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>
      ${standings
        .filter(({ group }) => group === name)
        .map(
          ({ cells }) => html`<tr>${cells.map((cell) => html`<td><bdi>${cell}</bdi></td>`)}</tr>`,
        )}
    </tbody>
  </table>`;
  const chart = () => print(AT, "show", { output: "chart.pdf", top: Number(desk.top) || null });
  const ownCopy = () => print(AT, "show", { output: "teachers-chart.pdf", teacher: true });
  return html`<div class="card stack">
    <div class="row">
      <${Menu} label="On the chart" choices=${PLACES} value=${desk.top}
        onChoose=${(/** @type {string} */ top) => updateDesk({ top })} />
      <${Button} class="primary" onPress=${chart}>Print the wall chart<//>
      <${Button} onPress=${() => print(AT, "awards", {})}>Print certificates<//>
      <${Button} onPress=${ownCopy}>Print every result<//>
      <${Button} onPress=${() => print(AT, "show", { output: "standings.csv" })}>Save as a spreadsheet<//>
      <${Messages} at=${AT} />
    </div>
    ${pupils
      .filter(({ name }) => champions.includes(name))
      .map(
        ({ name, group }) => html`<h3>Champion${group && ` of ${group}`}: <bdi>${name}</bdi></h3>`,
      )}
    ${[...new Set(standings.map(({ group }) => group))].map(table)}
    <p class="hint">
      Each board is a game: a win is 1 point, and a tie is ½. A bye counts once a board, so a round of
      ${" "}two boards gives 2 byes and 2 points. Pupils who are level go by their opponents' points, and
      ${" "}then by boxes.${knockout && " Those in the knockout come first, by how far they got."}
    </p>
  </div>`;
}
