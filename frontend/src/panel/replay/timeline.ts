import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { drawGaps } from "./gaps";
import { byDay, type Day, type Kind, type Timeline } from "./model";

const HOURS = [0, 6, 12, 18, 24];
const WORTH_TELLING_MS = 120_000;
const SPOKEN_MARKS = 12;

const t = texts({
  unmatched: ["Would have run", "Wäre gelaufen"],
  agreed: ["Would have run; somebody did the same", "Wäre gelaufen; jemand tat dasselbe"],
  contradicted: ["Would have run; somebody did otherwise", "Wäre gelaufen; jemand tat anderes"],
  lost: ["Would no longer run", "Liefe nicht mehr"],
  real: ["Really ran", "Wirklich gelaufen"],
  press: ["Done by hand", "Von Hand getan"],
  down: ["Home Assistant was not running: {times}.", "Home Assistant lief nicht: {times}."],
  nothing: ["Nothing", "Nichts"],
});

const KINDS: Kind[] = ["agreed", "contradicted", "unmatched", "lost", "real", "press"];

/** A line for each day. The replay stands above it, and what really happened below. */
@define("brain-timeline")
export class BrainTimeline extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .days {
        display: grid;
        grid-template-columns: max-content minmax(0, 1fr);
        align-items: center;
        gap: 3px 8px;
        padding-right: 8px;
        font-size: 13px;
      }
      .track,
      .hours {
        position: relative;
        height: 28px;
      }
      .hours {
        grid-column: 2;
        height: 18px;
      }
      .hours span,
      .track span {
        position: absolute;
        transform: translateX(-50%);
      }
      .track .covered {
        inset: 0;
        transform: none;
        border-radius: 4px;
        background: var(--wash);
      }
      .track .rule {
        inset-block: 0;
        border-left: 1px solid var(--line);
      }
      /* Each kind has a shape of its own, so none rests on its colour. */
      .mark {
        top: 3px;
        flex: none;
        width: 3px;
        height: 12px;
        background: var(--accent);
      }
      .agreed {
        width: 11px;
        background: var(--good);
        clip-path: polygon(0 0, 100% 0, 50% 100%);
      }
      .contradicted {
        width: 11px;
        background: var(--danger);
        clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
      }
      .lost {
        width: 8px;
        border: 2px solid var(--caution);
        background: none;
      }
      .real,
      .press {
        top: 18px;
        height: 7px;
        background: var(--text);
      }
      .press {
        width: 7px;
        border-radius: 50%;
      }
      ul.plain {
        gap: 2px 16px;
        font-size: 13px;
      }
    `,
  ];

  @property({ attribute: false }) timeline!: Timeline;

  override render(): unknown {
    const days = byDay(this.session.hass, this.timeline);
    const shown = new Set(days.flatMap(({ marks }) => marks.map(({ kind }) => kind)));
    return html`<div class="stack">
      <div class="days">
        <div class="hours muted" aria-hidden="true">
          ${HOURS.map((hour) => html`<span style=${left(hour / 24)}>${hour}</span>`)}
        </div>
        ${days.map((day) => this.drawDay(day))}
      </div>
      <ul class="plain row wrap" ?hidden=${!shown.size}>
        ${KINDS.filter((kind) => shown.has(kind)).map(
          (kind) => html`<li class="row"><span class="mark ${kind}"></span>${t(kind)}</li>`,
        )}
      </ul>
      ${this.drawDowntimes()} ${drawGaps(this.timeline.not_replayed)}
    </div>`;
  }

  private drawDowntimes(): unknown {
    const when = (at: string): string =>
      absolute(this.session.hass, at, { weekday: "short", hour: "numeric", minute: "2-digit" });
    const times = this.timeline.window.downtimes
      .filter(({ start, end }) => Date.parse(end) - Date.parse(start) >= WORTH_TELLING_MS)
      .map(({ start, end }) => `${when(start)} – ${when(end)}`);
    return times.length
      ? html`<p class="muted">${t("down", { times: times.join(", ") })}</p>`
      : nothing;
  }

  private drawDay({ day, from, to, marks }: Day): unknown {
    const weekday = new Date(day).toLocaleDateString(this.session.language, {
      weekday: "short",
      timeZone: "UTC",
    });
    const name = `${weekday} ${String(Number(day.slice(8)))}`;
    const said = marks.slice(0, SPOKEN_MARKS).map(({ kind, time }) => `${time} ${t(kind)}`);
    return html`<span class="muted">${name}</span>
      <div class="track" role="img" aria-label=${said.join(". ") || t("nothing")}>
        <span class="covered" style="${left(from)}; right: ${(1 - to) * 100}%"></span>
        ${HOURS.slice(1, -1).map((hour) => html`<span class="rule" style=${left(hour / 24)}></span>`)}
        ${marks.map(
          ({ kind, time, place }) =>
            html`<span
              class="mark ${kind}"
              style=${left(place)}
              title="${time} ${t(kind)}"
            ></span>`,
        )}
      </div>`;
  }
}

function left(share: number): string {
  return `left: ${String(share * 100)}%`;
}
