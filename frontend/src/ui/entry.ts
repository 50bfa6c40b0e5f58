import { mdiPlus } from "@mdi/js";
import { html } from "lit";
import { property, query } from "lit/decorators.js";

import { define } from "./define";
import { PanelElement } from "./element";
import { icon } from "./icon";

/** A field that adds a line to a list. It is free for the next one at once. */
@define("brain-entry")
export class Entry extends PanelElement {
  @property() label = "";
  @property() action = "";
  @property({ type: Number }) longest = 0;
  /** Returns whether it took the text. One that it did not take is put back. */
  @property({ attribute: false }) take!: (text: string) => Promise<boolean>;
  @query("input") private field!: HTMLInputElement;

  private async add(event: Event): Promise<void> {
    event.preventDefault();
    const text = this.field.value.trim();
    this.field.value = "";
    this.field.focus();
    if (text && !(await this.take(text))) this.field.value ||= text;
  }

  override render(): unknown {
    return html`<form class="row" @submit=${this.add}>
      <input
        class="grow"
        maxlength=${this.longest}
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${this.label}
        placeholder=${this.label}
      />
      <button class="tonal">${icon(mdiPlus)} ${this.action}</button>
    </form>`;
  }
}
