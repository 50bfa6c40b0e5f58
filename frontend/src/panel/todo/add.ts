import { mdiPlus } from "@mdi/js";
import { html } from "lit";
import { query } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";

const t = texts({
  field: ["Add a to-do", "Neues To-do"],
  add: ["Add", "Hinzufügen"],
  there: ["That is on the list already", "Das steht schon auf der Liste"],
});

/** The field for a new chore. It is free for the next one at once. */
@define("brain-chore-add")
export class ChoreAdd extends PanelElement {
  @query("input") private field!: HTMLInputElement;

  private async add(event: Event): Promise<void> {
    event.preventDefault();
    const text = this.field.value.trim();
    this.field.value = "";
    this.field.focus();
    if (!text) return;
    const sent = await this.attempt(async () => {
      const { added } = await this.session.call<{ added: boolean }>("todo/add", { text });
      if (!added) toast({ text: t("there") });
    });
    if (!sent) this.field.value ||= text;
  }

  override render(): unknown {
    return html`<form class="row" @submit=${this.add}>
      <input
        class="grow"
        maxlength="500"
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${t("field")}
        placeholder=${t("field")}
      />
      <button class="tonal">${icon(mdiPlus)} ${t("add")}</button>
    </form>`;
  }
}
