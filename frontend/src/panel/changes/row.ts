import {
  mdiAlert,
  mdiCheck,
  mdiChevronDown,
  mdiChevronUp,
  mdiTimerSand,
  mdiUndoVariant,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { ROOT } from "../routes";
import { FetchedDiff } from "./fetched";
import { canUndo, type Change } from "./model";
import { touchedLine, whyFinal } from "./words";

const t = texts({
  applied: ["Applied", "Ausgeführt"],
  held: ["Waiting", "Wartet"],
  applying: ["Under way", "Läuft"],
  undone: ["Undone", "Rückgängig gemacht"],
  incomplete: ["Incomplete", "Unvollständig"],
  final: ["Cannot be undone", "Nicht umkehrbar"],
  incomplete_text: [
    "It failed part of the way, and not all of it could be put back. This is all that it set out to do.",
    "Sie ist unterwegs gescheitert, und nicht alles ließ sich zurücksetzen. Das alles hatte sie vor.",
  ],
  undo: ["Undo…", "Rückgängig …"],
  show_undo: ["Show the undo", "Zur Rücknahme"],
});

const LOOKS: Record<Change["status"], [icon: string, tone: string]> = {
  applied: [mdiCheck, "ok"],
  held: [mdiTimerSand, "info"],
  applying: [mdiTimerSand, "info"],
  undone: [mdiUndoVariant, "past"],
  incomplete: [mdiAlert, "warning"],
};

/** A change in the list, which opens to show its diff. It fires `undo`. */
@define("brain-change-row")
export class ChangeRow extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        scroll-margin: 48px;
      }
      .head {
        width: 100%;
        gap: 12px;
        padding: 12px 12px 12px 16px;
        border-radius: var(--radius);
        color: inherit;
        font-weight: inherit;
        text-align: start;
        outline-offset: -2px;
      }
      .lines {
        display: grid;
        overflow-wrap: anywhere;
      }
      .title {
        font-size: 16px;
        font-weight: 500;
      }
      .past {
        --tone: var(--muted);
      }
      .incomplete {
        color: var(--caution);
        font-weight: 500;
      }
      .body {
        padding: 4px 16px 16px;
      }
      .body > :is(button, a) {
        justify-self: end;
      }
    `,
  ];

  @property({ attribute: false }) change!: Change;
  @state() private open = false;

  private readonly diff = new FetchedDiff(this, () =>
    this.session.call<{ diff: string }>("changes/diff", { change_id: this.change.id }),
  );

  /** Bring it before the eyes and under the keyboard. */
  async reveal({ open }: { open: boolean }): Promise<void> {
    this.open ||= open;
    await this.updateComplete;
    this.scrollIntoView({ block: open ? "start" : "nearest" });
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
  }

  override render(): unknown {
    const { change, open } = this;
    const [path, tone] = LOOKS[change.status];
    const time = absolute(this.session.hass, change.at, { timeStyle: "short" });
    const stands = t(change.status === "applied" && change.final ? "final" : change.status);
    return html`<button class="head" aria-expanded=${open} @click=${() => (this.open = !open)}>
        <span class="disc ${tone}">${icon(path)}</span>
        <span class="lines grow">
          <span class="title">${change.title}</span>
          ${touchedLine(change)}
          <span class="muted">
            ${time} · ${change.who} · <span class=${change.status}>${stands}</span>
          </span>
        </span>
        ${icon(open ? mdiChevronUp : mdiChevronDown)}
      </button>
      ${open ? this.drawBody() : nothing}`;
  }

  private drawBody(): unknown {
    const { change } = this;
    return html`<div class="body stack">
      ${change.status === "incomplete" ? html`<p>${t("incomplete_text")}</p>` : nothing}
      ${change.has_diff ? this.diff.draw() : nothing}
      ${change.final ? html`<p class="muted">${whyFinal(change.final)}</p>` : nothing}
      ${
        change.undone_by
          ? html`<a class="button" href="${ROOT}/changes/${change.undone_by}">${t("show_undo")}</a>`
          : nothing
      }
      <button class="tonal" ?hidden=${!canUndo(change)} @click=${() => fire(this, "undo")}>
        ${icon(mdiUndoVariant)} ${t("undo")}
      </button>
    </div>`;
  }
}
