import { mdiHistory } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { notice, whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import { dayName, wallClock } from "../../core/clock";
import { listStyles } from "../../ui/list-styles";
import { LINGER_MS } from "../../ui/ticks";
import "./held";
import { byDay, merge, type Change, type ChangesEvent } from "./model";
import "./row";
import type { ChangeRow } from "./row";
import "./undo-dialog";

const PAGE = 40;

const t = texts({
  held: ["Waiting for you", "Wartet auf dich"],
  empty: ["No changes yet", "Noch keine Änderungen"],
  empty_text: [
    "When a fix, a Power Tool or Claude changes your configuration, you can see it and undo it here.",
    "Wenn eine Reparatur, ein Power Tool oder Claude deine Konfiguration ändert, kannst du es hier sehen und rückgängig machen.",
  ],
  help: [
    "Actions that Claude calls, such as switching a light, are not listed here. Home Assistant's Activity page shows what they did.",
    "Aktionen, die Claude aufruft, etwa ein Licht zu schalten, stehen nicht hier. Was sie bewirkt haben, zeigt Home Assistant unter Aktivität.",
  ],
  gone: [
    "The change that this link leads to is not in the journal. It was turned down, or is older than the journal keeps.",
    "Die Änderung, zu der dieser Link führt, steht nicht im Journal. Sie wurde abgelehnt oder ist älter, als das Journal zurückreicht.",
  ],
  older: ["Show older changes ({count})", "Ältere Änderungen zeigen ({count})"],
  approved: ["The change is made", "Die Änderung ist ausgeführt"],
  rejected: ["Nothing was changed", "Es wurde nichts geändert"],
});

@define("brain-changes-pane")
export class ChangesPane extends Pane {
  static override styles = [
    Pane.styles,
    listStyles,
    css`
      .gone {
        background: color-mix(in srgb, var(--warning-color) 16%, var(--surface));
      }
    `,
  ];

  @state() private count = PAGE;
  @state() private deciding = false;
  @state() private undoing?: Change;
  /** The change to go to, as soon as it is drawn. */
  @state() private wanted?: { id: string; open: boolean };

  private readonly changes = new Live<Change[], ChangesEvent>(this, "changes", merge);

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("path") && this.path) this.wanted = { id: this.path, open: true };
    const place = this.changes.value?.findIndex(({ id }) => id === this.wanted?.id) ?? -1;
    this.count = Math.max(this.count, place + 1);
  }

  override updated(): void {
    const { wanted } = this;
    const row = [...this.renderRoot.querySelectorAll<ChangeRow>(".change")].find(
      ({ change }) => change.id === wanted?.id,
    );
    if (!wanted || !row) return;
    this.wanted = undefined;
    void row.reveal(wanted);
  }

  override render(): unknown {
    return html`${whenReady(this.changes, (changes) => this.draw(changes))}
    ${
      this.undoing
        ? html`<brain-undo-dialog
            .session=${this.session}
            .change=${this.undoing}
            @dismissed=${this.dismissed}
          ></brain-undo-dialog>`
        : nothing
    }`;
  }

  private draw(changes: Change[]): unknown {
    const { hass } = this.session;
    const held = changes.filter(({ status }) => status === "held");
    const made = changes.filter(({ status }) => status !== "held");
    const days = byDay(made.slice(0, this.count), (at) => wallClock(hass, at)[0]);
    const next = made[this.count];
    const gone = this.path && !changes.some(({ id }) => id === this.path);
    return html`<div class="stack" tabindex="-1">
      ${gone ? html`<p class="card gone" role="status">${t("gone")}</p>` : nothing}
      ${held.length ? html`<h2 class="group">${t("held")}</h2>` : nothing}
      ${repeat(
        held,
        ({ id }) => id,
        (change) =>
          html`<brain-held-change
            class="change"
            .session=${this.session}
            .change=${change}
            .busy=${this.deciding}
            .decide=${(approve: boolean) => this.decide(change, approve)}
          ></brain-held-change>`,
      )}
      ${repeat(
        days,
        ([day]) => day,
        ([day, several]) => this.drawDay(dayName(hass, day), several),
      )}
      ${
        next
          ? html`<button class="tonal more" @click=${() => this.showOlder(next)}>
              ${t("older", { count: made.length - this.count })}
            </button>`
          : nothing
      }
      ${
        changes.length
          ? nothing
          : notice({ icon: mdiHistory, title: t("empty"), text: t("empty_text") })
      }
      <p class="muted help">${t("help")}</p>
    </div>`;
  }

  private drawDay(name: string, changes: Change[]): unknown {
    return html`<h2 class="group">${name}</h2>
      <ul class="plain card rows">
        ${repeat(
          changes,
          ({ id }) => id,
          (change) =>
            html`<li>
              <brain-change-row
                class="change"
                .session=${this.session}
                .change=${change}
                @undo=${() => (this.undoing = change)}
              ></brain-change-row>
            </li>`,
        )}
      </ul>`;
  }

  private showOlder({ id }: Change): void {
    this.count += PAGE;
    this.wanted = { id, open: false };
  }

  private dismissed({ detail: undo }: CustomEvent<string | null>): void {
    this.undoing = undefined;
    if (undo) this.wanted = { id: undo, open: false };
  }

  private async decide({ id, final }: Change, approve: boolean): Promise<void> {
    if (this.deciding) return;
    this.deciding = true;
    const send = (name: string): Promise<null> => this.session.call(name, { change_id: id });
    // The card is about to go, and would take the focus with it.
    this.renderRoot.querySelector<HTMLElement>(".stack")?.focus({ preventScroll: true });
    const decided = await this.attempt(() => send(approve ? "changes/approve" : "changes/reject"));
    // The next card slides under the finger, and half a double tap must not decide it.
    window.setTimeout(() => (this.deciding = false), LINGER_MS);
    if (!decided) return;
    const undo = approve && !final ? () => send("changes/undo") : undefined;
    toast({ text: t(approve ? "approved" : "rejected"), undo });
  }
}
