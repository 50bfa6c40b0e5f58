import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import "../../insight/view";
import type { Drawing, Version } from "../../insight/wire";
import { define } from "../../ui/define";
import { Fetched } from "../../ui/fetched";
import { CardDialog } from "./card-dialog";

const t = texts({
  heading: ["Earlier versions", "Frühere Fassungen"],
  version: ["Version", "Fassung"],
  refined: ["Refined: {wish}", "Angepasst: {wish}"],
  use: ["Use this one", "Diese verwenden"],
});

interface History {
  versions: { id: string; made_at: string; wish: string }[];
}

@define("brain-history-dialog")
export class BrainHistoryDialog extends CardDialog {
  @state() private picked?: string;

  private readonly history = new Fetched<History>(this, 1);
  private readonly shown = new Fetched<{ version: Version; drawing: Drawing | null }>(this, 2);

  private get chosen(): History["versions"][number] | undefined {
    const earlier = this.history.value?.versions.slice(1);
    return earlier?.find(({ id }) => id === this.picked) ?? earlier?.[0];
  }

  override render(): unknown {
    return html`<brain-dialog heading=${t("heading")}>
      <div class="stack">
        ${this.history.draw(
          this.card.version?.id ?? "",
          () => this.call("history"),
          (history) => this.drawHistory(history),
        )}
        ${this.drawError()}
      </div>
      <button slot="actions" class="tonal" ?disabled=${!this.chosen} @click=${this.use}>
        ${t("use")}
      </button>
    </brain-dialog>`;
  }

  private drawHistory({ versions }: History): unknown {
    const { chosen, session } = this;
    if (!chosen) return nothing;
    return html`<select
        aria-label=${t("version")}
        @change=${(event: Event) => (this.picked = (event.target as HTMLSelectElement).value)}
      >
        ${versions
          .slice(1)
          .map(
            ({ id, made_at }) =>
              html`<option value=${id}>${absolute(session.hass, made_at)}</option>`,
          )}
      </select>
      ${chosen.wish ? html`<p class="muted">${t("refined", { wish: chosen.wish })}</p>` : nothing}
      ${this.shown.draw(
        chosen.id,
        () => this.call("version", { version_id: chosen.id }),
        ({ version, drawing }) =>
          html`<brain-insight
            .version=${version}
            .drawing=${drawing ?? undefined}
            .locale=${session.hass}
          ></brain-insight>`,
      )}`;
  }

  private async use(): Promise<void> {
    if (await this.send("go_back", { version_id: this.chosen?.id })) fire(this, "dismissed");
  }
}
