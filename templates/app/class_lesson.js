// Print a lesson: who is away, a topic for everybody or for each group, and its pages.

import { desk, updateDesk } from "./class_desk_state.js";
import { Ticks } from "./class_round.js";
import { open, print } from "./class_store.js";
import { Button, DropArea, Menu, Tick } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages } from "./messages.js";
import { Preview } from "./preview.js";
import { OptionalTopic, USUAL_TOPIC } from "./topic_fields.js";
import { html, useEffect, useState } from "./view.js";
import { wordsFrom } from "./word_list.js";
import { abandon, run } from "./work.js";

/**
 * @typedef {import("./boundary.js").LessonPlan} Plan
 * @typedef {import("./boundary.js").TopicChoices} Topic
 * @typedef {{preview: import("./boundary.js").Preview | null, notes: import("./messages.js").Note[], stale: boolean}} Shown
 */

const AT = "class-lesson";
const PREVIEW = "class-lesson-preview";
const PAUSE = 60; // Milliseconds without a change, after which the pages are drawn.
const DAY = 86_400_000;

/** The class's last lesson, with the usual value for any choice that it lacks. @param {string} kept @returns {Plan} */
function lastPlan(kept) {
  const usual = { everybody: USUAL_TOPIC, by_group: false, groups: {}, size: "" };
  try {
    const { everybody, groups, ...rest } = { ...usual, ...JSON.parse(kept) };
    const whole = Object.entries(groups).map(([name, own]) => [name, { ...USUAL_TOPIC, ...own }]);
    return {
      ...rest,
      everybody: { ...USUAL_TOPIC, ...everybody },
      groups: Object.fromEntries(whole),
    };
  } catch {
    return usual;
  }
}

/** @param {{view: import("./boundary.js").ClassView}} props */
export function LessonTab({ view }) {
  const plan = desk.lesson ?? lastPlan(view.lesson);
  const set = (/** @type {Partial<Plan>} */ changes) =>
    updateDesk({ lesson: { ...plan, ...changes } });
  const pupils = view.pupils.filter(({ left }) => !left);
  const groups = [...new Set(pupils.map(({ group }) => group))];
  // Another day gives other partners and boards.
  const args = { plan, away: desk.away, seed: Math.floor(Date.now() / DAY) * 100 + desk.shuffles };
  const [shown, setShown] = useState(
    /** @type {Shown} */ ({ preview: null, notes: [], stale: true }),
  );
  const draw = async () => {
    if (!open.record) return;
    const { name, bytes } = open.record;
    const options = { at: PREVIEW, quiet: true, replaces: true };
    const reply = await run(
      "classes.lesson",
      { ...args, class: { name, bytes }, preview: true },
      options,
    );
    const drawn = { preview: reply.data?.preview ?? null, notes: reply.notes, stale: false };
    if (reply.ok || !reply.replaced) setShown(drawn);
  };
  useEffect(() => {
    setShown((old) => ({ ...old, stale: true }));
    const timer = setTimeout(draw, PAUSE);
    return () => {
      clearTimeout(timer);
      abandon(PREVIEW);
    };
  }, [desk.lesson, desk.away, desk.shuffles, view]);
  /** @param {string} label @param {Topic} chosen @param {(chosen: Topic) => void} onChange */
  const topic = (label, chosen, onChange) => {
    const drop = async (/** @type {File[]} */ [file]) =>
      onChange({ ...chosen, ...(await wordsFrom(AT, file)) });
    return html`<${DropArea} key=${label} onFiles=${drop}>
      <${OptionalTopic} label=${label} none="Empty boxes" chosen=${chosen} onChange=${onChange} />
    <//>`;
  };
  const forGroup = (/** @type {string} */ name) =>
    topic(name || "Those with no group", plan.groups[name] ?? plan.everybody, (own) =>
      set({ groups: { ...plan.groups, [name]: own } }),
    );
  const away = pupils.filter(({ id }) => desk.away.includes(id)).length;
  return html`<div class="print lesson">
    <div class="print-result">
      <div class="print-bar">
        <div>
          <h3>Today’s lesson</h3>
          <p class="hint">${shown.stale ? "Drawing the pages…" : (shown.preview?.summary ?? "No preview")}</p>
        </div>
        <${Button} class="primary" onPress=${() => void print(AT, "lesson", args)}>Download the lesson<//>
        <${Messages} at=${AT} />
      </div>
      <${Preview} ...${shown} at=${PREVIEW} blank=${first.gallery.practice} onAgain=${draw} />
    </div>
    <div class="card stack print-choices">
      <p class="hint">Every table gets a board of its own, with the names on. Nothing is scored.</p>
      ${
        groups.length > 1 &&
        html`<${Tick} label="A topic for each group" checked=${plan.by_group}
          onTick=${(/** @type {boolean} */ by_group) => set({ by_group })} />`
      }
      ${
        plan.by_group && groups.length > 1
          ? groups.map(forGroup)
          : topic("Topic for everybody", plan.everybody, (everybody) => set({ everybody }))
      }
      <${Menu} label="Board" choices=${first.menus.practice_boards} value=${plan.size}
        onChoose=${(/** @type {string} */ size) => set({ size })} />
      <div><${Button} repeats onPress=${() => updateDesk({ shuffles: desk.shuffles + 1 })}>Other partners and boards<//></div>
      <details>
        <summary>Who is away: ${away || "nobody"}</summary>
        <${Ticks} legend="Tick anybody who is away" pupils=${pupils} ticked=${desk.away}
          onChange=${(/** @type {number[]} */ away) => updateDesk({ away })} />
      </details>
    </div>
  </div>`;
}
