import { css, html } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Control } from "./control";

const t = texts({
  stored: ["A token is stored", "Ein Token ist gespeichert"],
  none: ["No token is stored", "Kein Token gespeichert"],
  replace: ["Paste another to replace it", "Zum Ersetzen ein neues einfügen"],
  remove: ["Remove", "Entfernen"],
  removeOne: ["Remove: {label}", "Entfernen: {label}"],
});

/** A token. The field only ever holds what is being typed, and an empty one changes nothing. */
@define("brain-setting-secret")
export class SecretControl extends Control<string> {
  static override styles = [
    Control.styles,
    css`
      .beside {
        gap: 4px;
      }
      .row {
        min-height: 44px;
      }
    `,
  ];

  @state() private typed = "";

  private async commit(): Promise<void> {
    const { typed } = this;
    if (typed.trim() && (await this.save(typed)) && this.typed === typed) this.typed = "";
  }

  private async forget(): Promise<void> {
    this.renderRoot.querySelector("input")?.focus();
    await this.save("");
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    this.typed = "";
    this.problem = "";
  }

  override render(): unknown {
    const stored = Boolean(this.value);
    return this.frame(
      html`<div class="beside stack">
        <input
          id="input"
          type="password"
          autocomplete="new-password"
          placeholder=${stored ? t("replace") : ""}
          aria-describedby="help stored problem"
          aria-invalid=${this.invalid}
          .value=${live(this.typed)}
          @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
          @change=${this.commit}
          @keydown=${this.pressed}
        />
        <div class="row">
          <p id="stored" class="grow muted">${t(stored ? "stored" : "none")}</p>
          <button
            ?hidden=${!stored}
            aria-label=${t("removeOne", { label: this.field.label })}
            @click=${this.forget}
          >
            ${t("remove")}
          </button>
        </div>
      </div>`,
    );
  }
}
