/** The record of why brAIn kept quiet. */
import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";

const TYPING_MS = 250;

const t = texts({
  hint: [
    "Each time that brAIn keeps quiet, it notes why. Search for a device, a room or an entity id.",
    "Wenn brAIn schweigt, notiert es den Grund. Suche nach einem Gerät, einem Raum oder einer Entitäts-ID.",
  ],
  findings: ["Findings about this", "Befunde dazu"],
  decisions: ["Decisions, the newest first", "Entscheidungen, die neueste zuerst"],
  times: ["{count} times", "{count}-mal"],
  more: ["There are {count} more. Search to find them.", "Es gibt {count} weitere. Suche danach."],
});

/** What `brain/findings/why` returns. */
interface Explanation {
  findings: { id: string; title: string; now: string }[];
  decisions: { at: string; about: string; why: string; times: number }[];
  total: number;
  notes: string[];
}

@define("brain-why")
export class BrainWhy extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      ul.card {
        padding: 4px 16px;
      }
      li {
        padding: 10px 0;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .title {
        font-weight: 500;
      }
      .when {
        font-size: 13px;
      }
    `,
  ];

  @property() about = "";
  @state() private told?: Explanation;
  private timer?: number;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("about")) return;
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.ask(), this.told ? TYPING_MS : 0);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearTimeout(this.timer);
  }

  override render(): unknown {
    const { findings = [], decisions = [], notes = [], total = 0 } = this.told ?? {};
    const count = total - decisions.length;
    return html`<div class="stack">
      <p class="muted">${t("hint")}</p>
      <div class="stack" role="status" ?hidden=${!notes.length}>
        ${notes.map((note) => html`<p class="remark info">${note}</p>`)}
      </div>
      <ul class="plain card" aria-label=${t("findings")} ?hidden=${!findings.length}>
        ${findings.map(
          ({ title, now }) =>
            html`<li>
              <p class="title">${title}</p>
              <p>${now}</p>
            </li>`,
        )}
      </ul>
      <ul class="plain card" aria-label=${t("decisions")} ?hidden=${!decisions.length}>
        ${decisions.map((one) => this.drawDecision(one))}
      </ul>
      ${count > 0 ? html`<p class="muted">${t("more", { count })}</p>` : nothing}
    </div>`;
  }

  private drawDecision({ at, about, why, times }: Explanation["decisions"][number]): unknown {
    const when = [absolute(this.session.hass, at), times > 1 && t("times", { count: times })];
    return html`<li>
      <p class="title">${about}</p>
      <p>${why}</p>
      <p class="when muted">${when.filter(Boolean).join(" · ")}</p>
    </li>`;
  }

  private async ask(): Promise<void> {
    const { about } = this;
    await this.attempt(async () => {
      const told = await this.session.call<Explanation>("findings/why", { about });
      if (about === this.about) this.told = told;
    });
  }
}
