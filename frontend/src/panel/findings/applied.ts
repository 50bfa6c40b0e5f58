import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { nameOf, stateName } from "../../ui/things";
import { toast } from "../../ui/toast";
import type { AppliedFix } from "./model";

const t = texts({
  minutes: ["After 3 minutes", "Nach 3 Minuten"],
  day: ["After a day", "Nach einem Tag"],
  week: ["After a week", "Nach einer Woche"],
  month: ["After a month", "Nach einem Monat"],
  held: ["held", "hat gehalten"],
  came_back: ["came back", "ist zurück"],
  unchecked: ["could not be checked", "nicht prüfbar"],
  next: ["Next check: {time}", "Nächste Prüfung: {time}"],
  undone: ["Its edits were undone", "Die Änderungen wurden rückgängig gemacht"],
  was: ["{name}: {now} now, {was} before.", "{name}: jetzt {now}, vorher {was}."],
  put_back: ["Put them back", "Zurückstellen"],
  is_back: ["Put back", "Zurückgestellt"],
  done: ["They are as they were", "Alles ist wie zuvor"],
  partly: ["Done, except for what has to stay", "Erledigt, bis auf das, was bleiben muss"],
});

/** How a fix has held, and the calls that it made, each of which can be put back. */
@define("brain-applied-fix")
export class BrainAppliedFix extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .stack {
        gap: 4px;
      }
    `,
  ];

  @property({ attribute: false }) fix!: AppliedFix;

  override render(): unknown {
    const { rechecks, next_check, undone, calls } = this.fix;
    const said = [
      ...(Object.keys(rechecks) as (keyof typeof rechecks)[]).map(
        (when) => `${t(when)}: ${t(rechecks[when] ?? "unchecked")}`,
      ),
      next_check && t("next", { time: absolute(this.session.hass, next_check) }),
      undone && t("undone"),
    ].filter(Boolean);
    return html`<div class="stack">
      <p class="muted" ?hidden=${!said.length}>${said.join(" · ")}</p>
      ${calls.map((call, index) => this.drawCall(call, index))}
    </div>`;
  }

  private drawCall(call: AppliedFix["calls"][number], index: number): unknown {
    const { hass } = this.session;
    const compare = (id: string, was: string): string => {
      const name = nameOf(hass, id);
      return t("was", { name, now: stateName(hass, id), was: stateName(hass, id, was) });
    };
    const can = !call.put_back && call.entities.some(({ stays }) => !stays);
    return html`<div class="row">
      <div class="grow">
        <p><code>${call.action}</code></p>
        ${call.entities.map(({ entity_id, was, stays }) => html`<p class="muted">${compare(entity_id, was)} ${stays}</p>`)}
      </div>
      ${can ? html`<button @click=${() => this.attempt(() => this.putBack(index))}>${t("put_back")}</button>` : nothing}
      ${call.put_back ? html`<span class="muted">${t("is_back")}</span>` : nothing}
    </div>`;
  }

  private async putBack(index: number): Promise<void> {
    const fields = { finding_id: this.fix.finding_id, index };
    const { left } = await this.session.call<{ left: object }>("fix/put_back", fields);
    toast({ text: t(Object.keys(left).length ? "partly" : "done") });
  }
}
