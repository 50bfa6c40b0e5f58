import { mdiShieldCheckOutline } from "@mdi/js";
import { css, html } from "lit";
import { property } from "lit/decorators.js";

import { showEntity } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";

const t = texts({
  title: ["Tripwire", "Stolperdraht"],
  text: [
    "A toggle that nothing has a reason to touch. If Claude ever tries to, it is refused and you get a critical finding: something may be steering it.",
    "Ein Schalter, den niemand anzufassen braucht. Versucht Claude es doch, wird das abgelehnt und du bekommst einen kritischen Befund: Vielleicht lenkt es jemand.",
  ],
  armed: ["Armed, as {id}", "Scharf, als {id}"],
  missing: ["Not created yet", "Noch nicht angelegt"],
  create: ["Create the tripwire", "Stolperdraht anlegen"],
  show: ["Show", "Zeigen"],
  created: ["Tripwire created", "Stolperdraht angelegt"],
});

@define("brain-tripwire")
export class BrainTripwire extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      svg {
        color: var(--good);
      }
    `,
  ];

  @property({ attribute: false }) entityId: string | null = null;
  private creating = false;

  private async create(): Promise<void> {
    if (this.creating) return;
    this.creating = true;
    await this.attempt(async () => {
      const { change_id } = await this.session.call<{ change_id: string | null }>(
        "settings/create_tripwire",
      );
      const undo = change_id ? () => this.session.call("changes/undo", { change_id }) : undefined;
      toast({ text: t("created"), undo });
    });
    this.creating = false;
  }

  override render(): unknown {
    const id = this.entityId;
    return html`<h3>${t("title")}</h3>
      <p class="muted">${t("text")}</p>
      <div class="row">
        ${id && icon(mdiShieldCheckOutline)}
        <p class="grow">${id ? t("armed", { id }) : t("missing")}</p>
        <button class="tonal" @click=${() => (id ? showEntity(this, id) : this.create())}>
          ${t(id ? "show" : "create")}
        </button>
      </div>`;
  }
}
