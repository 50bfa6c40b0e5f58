import { mdiChevronLeft, mdiChevronRight, mdiRefresh, mdiTimelineClockOutline } from "@mdi/js";
import { css, html } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { dayName, wallClock, type Place } from "../../core/clock";
import { navigate } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { Fetched } from "../../ui/fetched";
import { icon } from "../../ui/icon";
import { listStyles } from "../../ui/list-styles";
import { notice } from "../../ui/states";
import { ROOT } from "../routes";
import { drawEpisode, episodeStyles } from "./episode";
import { CAUSES, dayAfter, filtered, KINDS, type Day } from "./model";
import { causeName, kindName } from "./words";

const t = texts({
  earlier: ["The day before", "Tag davor"],
  later: ["The day after", "Tag danach"],
  refresh: ["Refresh", "Aktualisieren"],
  kind: ["Kind", "Art"],
  cause: ["Cause", "Ursache"],
  any_kind: ["Everything", "Alles"],
  any_cause: ["Any cause", "Jede Ursache"],
  empty: ["Nothing on record", "Nichts verzeichnet"],
  empty_text: [
    "Nothing happened that day, or it is further back than Home Assistant and brAIn keep.",
    "An diesem Tag ist nichts geschehen, oder er liegt weiter zurück, als Home Assistant und brAIn aufbewahren.",
  ],
  no_match: ["Nothing of that kind on this day", "Nichts dergleichen an diesem Tag"],
});

/** Its path is a day of the house's clock, or empty for today. */
@define("brain-activity-pane")
export class ActivityPane extends Pane {
  static override styles = [
    Pane.styles,
    listStyles,
    episodeStyles,
    css`
      .card.rows {
        padding: 0;
        overflow: hidden;
      }
      h2 {
        text-align: center;
      }
      select {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  @state() private kind = "";
  @state() private cause = "";
  @state() private refreshed = 0;
  private readonly fetched = new Fetched<Day>(this);

  override render(): unknown {
    const { session } = this;
    const { hass } = session;
    const house: Place = { config: hass.config, locale: { ...hass.locale, time_zone: "server" } };
    const [today] = wallClock(house, Date.now());
    const day = /^\d{4}-\d\d-\d\d$/.test(this.path) && Date.parse(this.path) ? this.path : today;
    const go = (days: number): void =>
      navigate(`${ROOT}/activity/${dayAfter(day, days)}`, { replace: true });
    const isPast = day < today;
    return html`<div class="stack">
      <div class="row">
        <button class="icon" aria-label=${t("earlier")} @click=${() => go(-1)}>
          ${icon(mdiChevronLeft)}
        </button>
        <h2 class="grow" aria-live="polite">
          ${dayName({ ...house, language: hass.language }, day)}
        </h2>
        <button
          class="icon"
          aria-label=${t(isPast ? "later" : "refresh")}
          @click=${() => (isPast ? go(1) : (this.refreshed += 1))}
        >
          ${icon(isPast ? mdiChevronRight : mdiRefresh)}
        </button>
      </div>
      <div class="row">
        <select aria-label=${t("kind")} @change=${(event: Event) => (this.kind = chosen(event))}>
          <option value="">${t("any_kind")}</option>
          ${KINDS.map((one) => html`<option value=${one}>${kindName(one)}</option>`)}
        </select>
        <select aria-label=${t("cause")} @change=${(event: Event) => (this.cause = chosen(event))}>
          <option value="">${t("any_cause")}</option>
          ${[...CAUSES, "overrides" as const].map((one) => html`<option value=${one}>${causeName(one)}</option>`)}
        </select>
      </div>
      ${this.fetched.draw(
        `${day}/${this.refreshed}`,
        () => session.call("activity/day", { day }),
        (found) => this.drawDay(found),
      )}
    </div>`;
  }

  private drawDay({ episodes }: Day): unknown {
    const shown = filtered(episodes, this.kind, this.cause);
    if (!shown.length) {
      const words = episodes.length
        ? { title: t("no_match") }
        : { title: t("empty"), text: t("empty_text") };
      return notice({ icon: mdiTimelineClockOutline, ...words });
    }
    return html`<ul class="plain card rows">
      ${repeat(
        shown,
        (one) => one,
        (one) => drawEpisode(this.session.hass, one),
      )}
    </ul>`;
  }
}

function chosen(event: Event): string {
  return (event.target as HTMLSelectElement).value;
}
