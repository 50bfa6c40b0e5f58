/** The answers of the replay dialog. */
import { html, nothing } from "lit";

import type { Session } from "../../core/session";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { nameOf, stateName } from "../../ui/things";
import { drawGaps } from "./gaps";
import type { Run, Timeline, WhyNot } from "./model";
import "./timeline";

const t = texts({
  runs: [
    { one: "It would have run once", other: "It would have run {count} times" },
    { one: "Sie wäre einmal gelaufen", other: "Sie wäre {count}-mal gelaufen" },
  ],
  window: ["The history covers {days} days of that.", "Der Verlauf deckt davon {days} Tage ab."],
  real: ["Runs that are on record: {count}.", "Aufgezeichnete Läufe: {count}."],
  stopped: ["Stopped by a condition: {count}.", "Von einer Bedingung gestoppt: {count}."],
  last: ["The last runs", "Die letzten Läufe"],
  no_calls: ["No call", "Kein Aufruf"],
  trace: ["From Home Assistant's trace.", "Laut der Ablaufverfolgung von Home Assistant."],
  history: ["From the history.", "Laut dem Verlauf."],
  replay: ["From a replay: no trace is kept.", "Nachgespielt, da keine Ablaufverfolgung vorliegt."],
  was: ["was: {state}", "war: {state}"],
  unchanged: ["No change around that time", "Keine Änderung um diese Zeit"],
});

export function drawReplay(session: Session, timeline: Timeline, asked: number): unknown {
  const { runs, really_ran, window, stopped, last_runs } = timeline;
  const figures = [
    t("real", { count: really_ran?.length ?? 0 }),
    stopped.failed_conditions && t("stopped", { count: stopped.failed_conditions }),
    window.days < asked && t("window", { days: window.days }),
  ];
  return html`<div role="status">
      <h3>${t("runs", { count: runs.length })}</h3>
      <p class="muted">${figures.filter(Boolean).join(" ")}</p>
    </div>
    <brain-timeline .session=${session} .timeline=${timeline}></brain-timeline>
    <h3 ?hidden=${!last_runs.length}>${t("last")}</h3>
    <ul class="plain stack">
      ${last_runs.map((run) => drawRun(session, run)).reverse()}
    </ul>`;
}

function drawRun({ hass }: Session, { at, calls, error }: Run): unknown {
  return html`<li>
    <p>${absolute(hass, at, { dateStyle: "medium", timeStyle: "medium" })}</p>
    ${calls.map(({ action, target }) => {
      const names = Object.values(target).flatMap((ids) => ids.map((id) => nameOf(hass, id)));
      return html`<p class="muted"><code>${action}</code> ${names.join(", ")}</p>`;
    })}
    ${calls.length ? nothing : html`<p class="muted">${t("no_calls")}</p>`}
    ${error ? html`<p class="error">${error}</p>` : nothing}
  </li>`;
}

export function drawWhyNot({ hass }: Session, told: WhyNot): unknown {
  const change = (id: string, { at, state }: { at: string; state: string }): string =>
    `${absolute(hass, at, { timeStyle: "medium" })} → ${stateName(hass, id, state)}`;
  return html`<div role="status">
      <h3>${told.answer}</h3>
      <p class="muted">${t(told.source)}</p>
    </div>
    ${told.condition ? html`<pre>${JSON.stringify(told.condition.config, null, 2)}</pre>` : nothing}
    ${told.entities.map(
      ({ entity_id, state, changes }) =>
        html`<div>
          <p>
            ${nameOf(hass, entity_id)}
            <strong>${t("was", { state: stateName(hass, entity_id, state) })}</strong>
          </p>
          <p class="muted">
            ${changes.map((one) => change(entity_id, one)).join(" · ") || t("unchanged")}
          </p>
        </div>`,
    )}
    ${drawGaps(told.not_replayed)}`;
}
