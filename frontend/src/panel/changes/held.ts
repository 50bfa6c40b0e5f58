import { mdiHandBackRightOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { FetchedDiff } from "./fetched";
import type { Change } from "./model";
import { touchedLine, whyFinal } from "./words";

const t = texts({
  why: ["Why it waits:", "Warum sie wartet:"],
  approve: ["Make the change", "Änderung ausführen"],
  reject: ["Don't change it", "Nicht ändern"],
});

/** A change that waits for an administrator. It cannot be approved before its diff is there. */
@define("brain-held-change")
export class HeldChange extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        scroll-margin: 48px;
      }
      header.row {
        gap: 12px;
      }
      footer {
        justify-content: flex-end;
      }
    `,
  ];

  @property({ attribute: false }) change!: Change;
  @property({ attribute: false }) decide!: (approve: boolean) => Promise<void>;
  @property({ type: Boolean }) busy = false;

  private readonly diff = new FetchedDiff(this, () =>
    this.session.call<{ diff: string }>("changes/diff", { change_id: this.change.id }),
  );

  async reveal(): Promise<void> {
    await this.updateComplete;
    this.scrollIntoView({ block: "start" });
    this.renderRoot.querySelector("h3")?.focus({ preventScroll: true });
  }

  override render(): unknown {
    const { change, busy } = this;
    return html`<article class="card stack" aria-busy=${busy}>
      <header class="row">
        <span class="disc warning">${icon(mdiHandBackRightOutline)}</span>
        <div class="grow">
          <h3 tabindex="-1">${change.title}</h3>
          <p>${touchedLine(change)}</p>
          <p class="muted">${absolute(this.session.hass, change.at)} · ${change.who}</p>
        </div>
      </header>
      <p><strong>${t("why")}</strong> ${change.hold}</p>
      ${this.diff.draw({ whole: true })}
      ${change.final ? html`<p class="error">${whyFinal(change.final)}</p>` : nothing}
      <footer class="row wrap">
        <button aria-disabled=${busy} @click=${() => this.decide(false)}>${t("reject")}</button>
        <button
          class="primary"
          aria-disabled=${busy}
          ?disabled=${!this.diff.reply}
          @click=${() => this.decide(true)}
        >
          ${t("approve")}
        </button>
      </footer>
    </article>`;
  }
}
