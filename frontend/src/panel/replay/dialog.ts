import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { wallClock } from "../../core/clock";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { loading } from "../../ui/states";
import { nameOf } from "../../ui/things";
import type { Timeline, WhyNot } from "./model";
import { drawReplay, drawWhyNot } from "./results";

const DAYS = [7, 1, 14, 30];

const t = texts({
  replay: ["Replay an automation", "Automation nachspielen"],
  why_not: ["Why didn't it run?", "Warum lief sie nicht?"],
  replay_go: ["Replay", "Nachspielen"],
  why_not_go: ["Find out", "Herausfinden"],
  replay_text: [
    "It runs against the recorded history. Nothing in the house is switched.",
    "Sie läuft gegen den aufgezeichneten Verlauf. Im Haus wird nichts geschaltet.",
  ],
  why_not_text: [
    "brAIn looks 15 minutes either side of the time.",
    "brAIn sucht 15 Minuten vor und nach dem Zeitpunkt.",
  ],
  automation: ["Automation", "Automation"],
  period: ["Period", "Zeitraum"],
  days: [
    { one: "The last day", other: "The last {count} days" },
    { one: "Der letzte Tag", other: "Die letzten {count} Tage" },
  ],
  at: ["When it should have run ({zone})", "Wann sie laufen sollte ({zone})"],
  none: ["This house has no automation yet.", "Dieses Haus hat noch keine Automation."],
});

/** Replays any automation, or says why it did not run. */
@define("brain-replay-dialog")
export class BrainReplayDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      pre {
        margin: 0;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--wash);
        font-size: 13px;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property() question: "replay" | "why_not" = "replay";
  @state() private answer: unknown = nothing;
  private asked = 0;

  override render(): unknown {
    const { hass } = this.session;
    const automations = Object.keys(hass.states)
      .filter((id) => id.startsWith("automation."))
      .map((id) => ({ id, name: nameOf(hass, id) }))
      .sort((a, b) => a.name.localeCompare(b.name, hass.language));
    return html`<brain-dialog heading=${t(this.question)}>
      <div class="stack">
        <form id="question" class="stack" @submit=${this.ask} @input=${this.forget}>
          <p class="muted">${t(automations.length ? `${this.question}_text` : "none")}</p>
          <label class="field">
            ${t("automation")}
            <select name="entity_id" required>
              ${automations.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
            </select>
          </label>
          ${this.question === "replay" ? drawPeriod() : this.drawMoment()}
        </form>
        ${this.answer}
      </div>
      <button slot="actions" class="primary" form="question">${t(`${this.question}_go`)}</button>
    </brain-dialog>`;
  }

  private drawMoment(): unknown {
    const { locale, config } = this.session.hass;
    const house = { locale: { ...locale, time_zone: "server" }, config };
    return html`<label class="field">
      ${t("at", { zone: config.time_zone })}
      <input
        name="at"
        type="datetime-local"
        required
        value=${wallClock(house, Date.now()).join("T")}
      />
    </label>`;
  }

  private forget(): void {
    this.asked += 1;
    this.answer = nothing;
  }

  private async ask(event: Event): Promise<void> {
    event.preventDefault();
    const { session } = this;
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    const mine = (this.asked += 1);
    let answer: unknown;
    this.answer = loading(1);
    try {
      answer =
        this.question === "replay"
          ? drawReplay(
              session,
              await session.call<Timeline>("replay/run", fields),
              Number(fields.days),
            )
          : drawWhyNot(session, await session.call<WhyNot>("replay/why_not", fields));
    } catch (error) {
      answer = html`<p class="error" role="alert">${reasonOf(error)}</p>`;
    }
    if (mine !== this.asked) return;
    this.answer = answer;
    await this.updateComplete;
    this.renderRoot.querySelector("[role=status], [role=alert]")?.scrollIntoView();
  }
}

function drawPeriod(): unknown {
  return html`<label class="field">
    ${t("period")}
    <select name="days">
      ${DAYS.map((count) => html`<option value=${count}>${t("days", { count })}</option>`)}
    </select>
  </label>`;
}
