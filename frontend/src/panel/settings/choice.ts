import { html } from "lit";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { Control } from "./control";
import type { Option } from "./model";

const t = texts({ none: ["None", "Keine"] });

/** One of a few values, or an hour of the day. */
@define("brain-setting-choice")
export class ChoiceControl extends Control<string> {
  protected options(): Option[] {
    if (this.field.options) return this.field.options;
    const { hass } = this.session;
    // An hour of the home's clock is the same hour wherever it is read.
    const local = { ...hass, locale: { ...hass.locale, time_zone: "local" } };
    const hours = Array.from({ length: 24 }, (_, hour) => ({
      value: String(hour),
      label: absolute(local, new Date(2001, 0, 15, hour).toISOString(), { timeStyle: "short" }),
    }));
    return [{ value: "", label: t("none") }, ...hours];
  }

  protected drawSelect(): unknown {
    return html`<select
      id="input"
      aria-describedby="help problem"
      aria-invalid=${this.invalid}
      @focus=${() => this.requestUpdate()}
      @change=${(event: Event) => this.save((event.target as HTMLSelectElement).value)}
    >
      ${this.options().map(
        ({ value, label }) =>
          html`<option value=${value} .selected=${live(value === this.value)}>${label}</option>`,
      )}
    </select>`;
  }

  override render(): unknown {
    return this.frame(html`<div class="beside">${this.drawSelect()}</div>`);
  }
}
