import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { wallClock } from "../../core/clock";
import { joinDue, splitDue, type Chore } from "./model";

const t = texts({
  heading: ["Edit to-do", "To-do bearbeiten"],
  text: ["What is to be done", "Was zu tun ist"],
  description: ["Description", "Beschreibung"],
  day: ["Due date", "Fällig am"],
  time: ["Time", "Uhrzeit"],
  remove: ["Delete", "Löschen"],
  save: ["Save", "Speichern"],
});

/** Edits a chore. It fires `dismissed` or `delete`. */
@define("brain-chore-dialog")
export class ChoreDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      textarea {
        resize: vertical;
      }
      .when label {
        flex: 1 1 140px;
      }
      .danger {
        margin-inline-end: auto;
      }
    `,
  ];

  @property({ attribute: false }) chore!: Chore;
  @state() private error?: string;
  @query("form") private form!: HTMLFormElement;

  /** Send only what was edited, so that an edit made elsewhere meanwhile is kept. */
  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const { chore, session } = this;
    const typed = Object.fromEntries(new FormData(this.form)) as Record<string, string>;
    const { text, description, day = "", time = "" } = typed;
    const [oldDay, oldTime] = splitDue(session.hass, chore.due);
    const today = time ? wallClock(session.hass, Date.now())[0] : "";
    // A time alone means today, unless the day was taken away to have no due date.
    const due = joinDue(session.hass, day || (oldDay ? "" : today), time);
    try {
      await session.call("todo/update", {
        chore_id: chore.id,
        ...(text !== chore.text && { text }),
        ...(description !== (chore.description ?? "") && { description }),
        ...((day !== oldDay || time !== oldTime) && { due }),
      });
      fire(this, "dismissed");
    } catch (error) {
      this.error = reasonOf(error);
    }
  }

  override render(): unknown {
    const { chore, error } = this;
    const [day, time] = splitDue(this.session.hass, chore.due);
    return html`<brain-dialog .heading=${t("heading")}>
      <form id="chore" class="stack" @submit=${this.save}>
        <label class="field">
          ${t("text")}
          <input name="text" required maxlength="500" autocomplete="off" .value=${chore.text} />
        </label>
        <label class="field">
          ${t("description")}
          <textarea
            name="description"
            rows="4"
            maxlength="5000"
            .value=${chore.description ?? ""}
          ></textarea>
        </label>
        <div class="when row wrap">
          <label class="field">
            ${t("day")} <input name="day" type="date" max="9999-12-31" .value=${day} />
          </label>
          <label class="field">${t("time")} <input name="time" type="time" .value=${time} /></label>
        </div>
        ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      </form>
      <button slot="actions" class="danger" @click=${() => fire(this, "delete")}>
        ${t("remove")}
      </button>
      <button slot="actions" class="primary" form="chore">${t("save")}</button>
    </brain-dialog>`;
  }
}
