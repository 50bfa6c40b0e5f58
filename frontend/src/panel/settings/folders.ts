import { mdiDeleteOutline } from "@mdi/js";
import { css, html } from "lit";
import { query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { ListControl } from "./list";

const t = texts({
  placeholder: ["A folder, such as themes", "Ein Ordner, etwa themes"],
  add: ["Add folder", "Ordner hinzufügen"],
  remove: ["Remove: {folder}", "Entfernen: {folder}"],
});

/** Folders below the config folder. */
@define("brain-setting-folders")
export class FoldersControl extends ListControl {
  static override styles = [
    ListControl.styles,
    css`
      .stack {
        gap: 8px;
      }
      li.row {
        padding-left: 12px;
        border-radius: 12px;
        background: var(--wash);
        overflow-wrap: anywhere;
      }
      #input {
        flex: 1 1 200px;
        width: auto;
        min-width: 0;
      }
    `,
  ];

  @state() private typed = "";
  @query("#input") private input!: HTMLInputElement;

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const { typed } = this;
    this.input.focus();
    if (!typed.trim() || !(await this.save([...this.value, typed]))) return;
    // Whatever has been typed since belongs to the next folder.
    if (this.typed.startsWith(typed)) this.typed = this.typed.slice(typed.length);
  }

  override render(): unknown {
    return this.frame(
      html`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain stack" ?hidden=${!this.value.length}>
          ${this.value.map((folder) => this.drawFolder(folder))}
        </ul>
        <form class="row wrap" @submit=${this.submit}>
          <input
            id="input"
            type="text"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            placeholder=${t("placeholder")}
            aria-describedby="help problem"
            aria-invalid=${this.invalid}
            .value=${live(this.typed)}
            @input=${() => (this.typed = this.input.value)}
          />
          <button class="tonal">${t("add")}</button>
        </form>
      </div>`,
    );
  }

  private drawFolder(folder: string): unknown {
    return html`<li class="row">
      <p class="grow">${folder}</p>
      <button class="icon" aria-label=${t("remove", { folder })} @click=${() => this.drop(folder)}>
        ${icon(mdiDeleteOutline)}
      </button>
    </li>`;
  }
}
