import { mdiDeleteOutline, mdiPencilOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { ListControl } from "./list";

const t = texts({
  placeholder: ["A new rule", "Eine neue Regel"],
  add: ["Add rule", "Regel hinzufügen"],
  save: ["Save rule", "Regel speichern"],
  cancel: ["Cancel", "Abbrechen"],
  edit: ["Edit: {rule}", "Bearbeiten: {rule}"],
  remove: ["Remove: {rule}", "Entfernen: {rule}"],
  count: ["{count} of {max}", "{count} von {max}"],
  full: [
    "There is no room for another rule. Remove one first.",
    "Für eine weitere Regel ist kein Platz. Entferne zuerst eine.",
  ],
  uncompiled: ["Not compiled yet", "Noch nicht übersetzt"],
  uncompiled_text: [
    "brAIn compiles a rule into a fixed check when it reaches Claude, if the rule can be put that way. Until then the rule still holds: a model reads it before every action, which costs time and tokens.",
    "brAIn übersetzt eine Regel in eine feste Prüfung, sobald es Claude erreicht und sie sich so fassen lässt. Bis dahin gilt sie trotzdem: Ein Modell liest sie vor jeder Aktion, was Zeit und Tokens kostet.",
  ],
});

/** The house rules, a sentence each. */
@define("brain-setting-rules")
export class RulesControl extends ListControl {
  static override styles = [
    ListControl.styles,
    css`
      .stack {
        gap: 8px;
      }
      li.row {
        gap: 0;
        padding-left: 12px;
        border-radius: 12px;
        background: var(--wash);
      }
      li p {
        padding: 8px 0;
      }
      small {
        display: block;
        color: var(--caution);
        font-size: 12px;
      }
      textarea {
        resize: vertical;
      }
    `,
  ];

  @state() private typed = "";
  @state() private editing?: string;
  @query("#input") private input!: HTMLTextAreaElement;

  private edit(rule?: string): void {
    this.editing = rule;
    this.typed = rule ?? "";
    this.problem = "";
    this.input.focus();
  }

  private async submit(): Promise<void> {
    const { typed, editing, value } = this;
    this.input.focus();
    if (!typed.trim()) return;
    const replaces = editing !== undefined && value.includes(editing);
    if (!replaces && value.length >= (this.field.max ?? Infinity)) {
      this.problem = t("full");
      return;
    }
    const rules = replaces
      ? value.map((one) => (one === editing ? typed : one))
      : [...value, typed];
    if (!(await this.save(rules))) return;
    this.editing = undefined;
    // Whatever has been typed since belongs to the next rule.
    if (this.typed.startsWith(typed)) this.typed = this.typed.slice(typed.length);
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void this.submit();
  }

  override render(): unknown {
    const { value, field, editing } = this;
    const waiting = value.some((rule) => this.view.uncompiled_rules.includes(rule));
    return this.frame(
      html`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain stack" ?hidden=${!value.length}>
          ${value.map((rule) => this.drawRule(rule))}
        </ul>
        <p class="muted" ?hidden=${!waiting}>${t("uncompiled_text")}</p>
        <textarea
          id="input"
          rows="2"
          maxlength=${ifDefined(field.max_length)}
          placeholder=${t("placeholder")}
          aria-describedby="help problem"
          aria-invalid=${this.invalid}
          .value=${live(this.typed)}
          @input=${() => (this.typed = this.input.value)}
          @keydown=${this.pressed}
        ></textarea>
        <div class="row wrap">
          <span class="muted grow"
            >${t("count", { count: value.length, max: field.max ?? 0 })}</span
          >
          <button ?hidden=${!editing} @click=${() => this.edit()}>${t("cancel")}</button>
          <button class="tonal" @click=${this.submit}>${t(editing ? "save" : "add")}</button>
        </div>
      </div>`,
    );
  }

  private drawRule(rule: string): unknown {
    const waits = this.view.uncompiled_rules.includes(rule);
    return html`<li class="row">
      <p class="grow">${rule}${waits ? html`<small>${t("uncompiled")}</small>` : nothing}</p>
      <button class="icon" aria-label=${t("edit", { rule })} @click=${() => this.edit(rule)}>
        ${icon(mdiPencilOutline)}
      </button>
      <button class="icon" aria-label=${t("remove", { rule })} @click=${() => this.drop(rule)}>
        ${icon(mdiDeleteOutline)}
      </button>
    </li>`;
  }
}
