import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import "./tidy-dialog";
import type { Row } from "./wire";

const t = texts({
  all: ["Tick all", "Alle wählen"],
  preview: ["Preview…", "Vorschau …"],
  some: ["Preview {count}…", "Vorschau für {count} …"],
  name: ["Name", "Name"],
  room: ["Room", "Raum"],
  aliases: ["Aliases", "Aliasse"],
  device: ["for the whole device {device}", "für das ganze Gerät {device}"],
  done: ["Applied", "Übernommen"],
  stale: ["Changed since, so it is left out", "Inzwischen geändert, entfällt daher"],
});

/** The rows to tick, and the way to apply them. */
@define("brain-tidy-table")
export class TidyTable extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .card {
        padding: 0;
        container-type: inline-size;
      }
      header {
        position: sticky;
        top: 0;
        z-index: 1;
        justify-content: space-between;
        padding: 8px 12px 8px 16px;
        border-bottom: 1px solid var(--line);
        border-radius: var(--radius) var(--radius) 0 0;
        background: var(--card-background-color, #fff);
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      li label.choice {
        padding: 10px 16px;
      }
      li label:has(:disabled) {
        cursor: default;
      }
      .cells {
        display: grid;
        gap: 4px 16px;
      }
      .proposed {
        display: grid;
        grid-template-columns: 56px minmax(0, 1fr);
        align-content: center;
        align-items: baseline;
        gap: 0 8px;
      }
      b {
        font-weight: 500;
      }
      small {
        display: block;
        color: var(--muted);
        font-size: 13px;
      }
      small.done {
        color: var(--good);
      }
      small.stale {
        color: var(--caution);
      }
      @container (min-width: 560px) {
        .cells {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
    `,
  ];

  @property({ attribute: false }) rows: Row[] = [];
  @state() private ticked: ReadonlySet<string> = new Set();
  @state() private previewed?: string[];

  override render(): unknown {
    const { session, previewed } = this;
    const open = this.rows.filter((row) => row.standing === "open").map((row) => row.id);
    const chosen = open.filter((id) => this.ticked.has(id));
    const isAll = chosen.length > 0 && chosen.length === open.length;
    return html`<div class="card">
        <header class="row">
          <label class="choice">
            <input
              type="checkbox"
              ?disabled=${!open.length}
              .checked=${live(isAll)}
              .indeterminate=${live(chosen.length > 0 && !isAll)}
              @change=${() => (this.ticked = new Set(isAll ? [] : open))}
            />
            ${t("all")}
          </label>
          <button
            class="primary"
            ?disabled=${!chosen.length}
            @click=${() => (this.previewed = chosen)}
          >
            ${t(chosen.length ? "some" : "preview", { count: chosen.length })}
          </button>
        </header>
        <ul class="plain">
          ${this.rows.map((row) => this.drawRow(row))}
        </ul>
      </div>
      <div @dismissed=${() => (this.previewed = undefined)}>
        ${previewed ? html`<brain-tidy-dialog .session=${session} .rows=${previewed}></brain-tidy-dialog>` : nothing}
      </div>`;
  }

  private drawRow(row: Row): unknown {
    const { id, standing, device } = row;
    const whole = device ? html`<small>${t("device", { device })}</small>` : nothing;
    return html`<li>
      <label class="choice">
        <input
          type="checkbox"
          ?disabled=${standing !== "open"}
          .checked=${live(standing === "done" || (standing === "open" && this.ticked.has(id)))}
          @change=${() => this.toggle(id)}
        />
        <span class="cells grow">
          <span>
            ${row.old_name} <small>${row.entity_id}</small>
            ${standing === "open" ? nothing : html`<small class=${standing}>${t(standing)}</small>`}
          </span>
          <span class="proposed">
            ${drawField(t("name"), row.name)} ${drawField(t("room"), row.room, whole)}
            ${drawField(t("aliases"), row.aliases.join(", "))}
          </span>
        </span>
      </label>
    </li>`;
  }

  private toggle(id: string): void {
    const ticked = new Set(this.ticked);
    if (!ticked.delete(id)) ticked.add(id);
    this.ticked = ticked;
  }
}

function drawField(label: string, value: string | null, more: unknown = nothing): unknown {
  return value ? html`<small>${label}</small> <span><b>${value}</b> ${more}</span>` : nothing;
}
