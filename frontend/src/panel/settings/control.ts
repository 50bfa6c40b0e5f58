import { mdiCheck } from "@mdi/js";
import { css, html, nothing, type CSSResultGroup } from "lit";
import { property, state } from "lit/decorators.js";

import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import type { Field, SettingsView } from "./model";
import { setSetting } from "./saving";

const CONFIRMED_MS = 3000;

const t = texts({
  saved: ["Saved", "Gespeichert"],
  takes: ["Not saved. This takes {takes}.", "Nicht gespeichert. Hier braucht es {takes}."],
});

/** Beside its own field, a refusal need not name the setting. */
function problemOf(error: unknown): string {
  const refusal = error as { translation_placeholders?: { takes?: string } } | undefined;
  const takes = refusal?.translation_placeholders?.takes;
  return takes ? t("takes", { takes }) : reasonOf(error);
}

/** One setting. It saves each change at once, and shows how that went. Its input is `#input`. */
export class Control<Value> extends PanelElement {
  static override styles: CSSResultGroup = [
    PanelElement.styles,
    css`
      :host {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: center;
        gap: 8px 24px;
      }
      :host > * {
        grid-column: 1 / -1;
      }
      .heading {
        position: relative;
      }
      .label {
        font-size: 16px;
        overflow-wrap: anywhere;
      }
      /* In the gap above the label, so that nothing moves when it shows. */
      .saved {
        position: absolute;
        inset: auto 0 calc(100% - 2px) auto;
        display: flex;
        align-items: center;
        gap: 2px;
        color: var(--good);
        font-size: 13px;
        line-height: 16px;
        white-space: nowrap;
      }
      .saved svg {
        width: 16px;
        height: 16px;
      }
      #problem:empty {
        position: absolute;
      }
      :is(input, select, textarea)#input[aria-invalid="true"] {
        border-color: var(--danger);
      }
      @media (min-width: 641px) {
        :host {
          grid-template-columns: minmax(0, 1fr) auto;
        }
        .words:has(+ .beside) {
          grid-column: 1;
        }
        :host > .beside {
          grid-column: 2;
          width: 290px;
        }
      }
    `,
  ];

  @property({ attribute: false }) field!: Field;
  @property({ attribute: false }) view!: SettingsView;
  @state() protected problem = "";
  @state() private confirmed = false;
  /** What is on its way, or has been stored but not yet heard back. */
  @state() private ahead?: { value: Value; stored: boolean };
  private timer?: number;

  protected get value(): Value {
    return this.ahead ? this.ahead.value : (this.view.settings[this.field.key] as Value);
  }

  override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (changed.has("view") && this.ahead?.stored) this.ahead = undefined;
  }

  /** Store a value, or reject. */
  protected async store(value: Value): Promise<void> {
    const { key } = this.field;
    const mine = (this.ahead = { value, stored: false });
    try {
      const settings = await setSetting(this.session, this.field, value);
      if (this.ahead === mine) this.ahead = { value: settings[key] as Value, stored: true };
    } catch (error) {
      if (this.ahead === mine) this.ahead = undefined;
      throw error;
    }
  }

  /** Store a value, and say beside the field how it went. Return whether it was taken. */
  protected async save(value: Value): Promise<boolean> {
    window.clearTimeout(this.timer);
    this.confirmed = false;
    this.problem = "";
    try {
      await this.store(value);
    } catch (error) {
      this.problem = problemOf(error);
      return false;
    }
    this.confirmed = true;
    this.timer = window.setTimeout(() => (this.confirmed = false), CONFIRMED_MS);
    return true;
  }

  protected get invalid(): "true" | "false" {
    return this.problem ? "true" : "false";
  }

  /** Put the label and the help before the input, and what went wrong after it. */
  protected frame(input: unknown): unknown {
    return html`<div class="words">
        <div class="heading">
          <label id="label" class="label" for="input">${this.field.label}</label>
          <span class="saved" role="status">
            ${this.confirmed ? html`${icon(mdiCheck)}${t("saved")}` : nothing}
          </span>
        </div>
        <p id="help" class="muted">${this.field.help}</p>
      </div>
      ${input}
      <p id="problem" class="error" role="alert">${this.problem || nothing}</p>`;
  }
}
