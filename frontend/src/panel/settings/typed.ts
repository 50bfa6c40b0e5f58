import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Control } from "./control";

const t = texts({ automatic: ["Automatic", "Automatisch"] });

/** A number, an address or a model's name. It is saved with Enter, or when the field is left. */
@define("brain-setting-typed")
export class TypedControl extends Control<number | string> {
  static override styles = [
    Control.styles,
    css`
      .unit {
        min-width: 32px;
      }
    `,
  ];

  /** It stays, whatever arrives meanwhile, until it has been saved or Escape drops it. */
  @state() private typed?: string;

  private async commit(): Promise<void> {
    const { typed } = this;
    if (typed === undefined) return;
    const isNumber = this.field.control === "number" && typed !== "";
    if ((await this.save(isNumber ? Number(typed) : typed)) && this.typed === typed) {
      this.typed = undefined;
    }
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    this.typed = undefined;
    this.problem = "";
  }

  override render(): unknown {
    const { control, min, max, step, unit, options } = this.field;
    return this.frame(
      html`<div class="beside row">
        <input
          id="input"
          type=${control === "number" ? "number" : "text"}
          min=${ifDefined(min)}
          max=${ifDefined(max)}
          step=${ifDefined(step)}
          list=${ifDefined(options && "options")}
          placeholder=${ifDefined(options && t("automatic"))}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-describedby="help problem"
          aria-invalid=${this.invalid}
          .value=${live(this.typed ?? String(this.value))}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
          @change=${this.commit}
          @keydown=${this.pressed}
        />
        ${unit ? html`<span class="unit muted">${unit}</span>` : nothing}
        <datalist id="options">
          ${options?.map(({ value }) => html`<option value=${value}></option>`)}
        </datalist>
      </div>`,
    );
  }
}
