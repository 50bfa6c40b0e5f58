import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";

import { navigate } from "../../core/hass";
import { Live } from "../../core/live";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { whenReady } from "../../ui/states";
import "../account/card";
import type { Account } from "../account/model";
import { ROOT } from "../routes";
import { nameOf, suggestions } from "../settings/entity-search";
import { drawField, fieldsStyles } from "../settings/fields";
import type { SettingsView } from "../settings/model";
import { STEPS, stepText, stepTitle, t, type Step } from "./words";

const TERMS = "https://code.claude.com/docs/en/legal-and-compliance";
const PROTECTED = "protected_entities";
const FIELDS: Record<Step, string[]> = {
  claude: [],
  notify: ["findings_notify_service", "findings_notify_min_severity", "morning_brief"],
  quiet: ["notify_quiet_start", "notify_quiet_end"],
  protect: [PROTECTED],
};

/** The first run. Its step is in the address, so that a reload and the browser's Back keep to it. */
@define("brain-welcome-pane")
export class WelcomePane extends Pane {
  static override styles = [
    Pane.styles,
    fieldsStyles,
    css`
      :host {
        max-width: 680px;
        margin: auto;
      }
      .progress {
        gap: 4px;
        margin-bottom: 8px;
      }
      .progress span {
        flex: 1;
        height: 4px;
        border-radius: 2px;
        background: var(--line);
      }
      .progress .done {
        background: var(--primary-color);
      }
      h2 {
        font-size: 24px;
      }
      .lead,
      legend {
        font-size: 16px;
      }
      small {
        display: block;
      }
      .onward {
        position: sticky;
        bottom: 0;
        padding: 8px 0 max(8px, var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
    `,
  ];

  /** The suggestions that the person has ticked or unticked. They are stored at the end. */
  @state() private ticks: Record<string, boolean> = {};
  private readonly settings = new Live<SettingsView>(this, "settings");
  private readonly account = new Live<Account>(this, "account");
  private announced?: Step;

  private get step(): Step {
    return STEPS.find((step) => step === this.path) ?? STEPS[0];
  }

  override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>("#title");
    if (!heading || this.announced === this.step) return;
    this.announced = this.step;
    heading.focus();
  }

  private offered(view: SettingsView): string[] {
    return suggestions(this.session.hass.states, view.settings[PROTECTED] as string[]);
  }

  /** Someone who comes back has already decided against what is not protected. */
  private isTicked(view: SettingsView, id: string): boolean {
    return this.ticks[id] ?? !view.settings.onboarded;
  }

  private async end(values: object = {}): Promise<void> {
    const settings = { ...values, onboarded: true };
    if (await this.attempt(() => this.session.call("settings/set", { settings }))) {
      navigate(`${ROOT}/findings`, { replace: true });
    }
  }

  private finish(view: SettingsView): void {
    const ticked = this.offered(view).filter((id) => this.isTicked(view, id));
    const all = [...(view.settings[PROTECTED] as string[]), ...ticked];
    void this.end(ticked.length ? { [PROTECTED]: all } : {});
  }

  override render(): unknown {
    const { step } = this;
    const at = STEPS.indexOf(step);
    const [before, after] = [STEPS[at - 1], STEPS[at + 1]];
    const alone = step === "claude" && this.account.value?.standing === "unpaired";
    const go = (to?: Step): void => navigate(`${ROOT}/welcome/${to ?? ""}`);
    return whenReady(
      this.settings,
      (view) =>
        html`<div class="stack">
          <div>
            <div class="row">
              <p class="muted grow">${t("progress", { step: at + 1, count: STEPS.length })}</p>
              <button @click=${() => this.end()}>${t("skip")}</button>
            </div>
            <div class="progress row">
              ${STEPS.map((_, n) => html`<span class=${n <= at ? "done" : ""}></span>`)}
            </div>
          </div>
          <h2 id="title" tabindex="-1">${stepTitle(step)}</h2>
          <p class="lead">${stepText(step)}</p>
          <div class="card fields">${keyed(step, this.drawStep(view, step))}</div>
          <div class="onward row">
            <button ?hidden=${!before} @click=${() => go(before)}>${t("back")}</button>
            <span class="grow"></span>
            <button
              class=${alone ? "tonal" : "primary"}
              @click=${() => (after ? go(after) : this.finish(view))}
            >
              ${after ? t(alone ? "without" : "next") : t("finish")}
            </button>
          </div>
        </div>`,
    );
  }

  private drawStep(view: SettingsView, step: Step): unknown {
    if (step === "claude") return this.drawClaude();
    return html`${step === "protect" ? this.drawOffered(view) : nothing}
    ${FIELDS[step].map((key) => drawField(this.session, view, key))}`;
  }

  private drawClaude(): unknown {
    return html`<brain-account .session=${this.session}></brain-account>
      <div>
        <h3>${t("sent_title")}</h3>
        <div class="stack muted">
          <p>
            ${t("sent")} <a href="${ROOT}/help/ask#what-is-sent-to-anthropic">${t("sent_more")}</a>
          </p>
          <p>
            ${t("terms")} <a href=${TERMS} target="_blank" rel="noreferrer">${t("terms_more")}</a>
          </p>
        </div>
      </div>`;
  }

  private drawOffered(view: SettingsView): unknown {
    const ids = this.offered(view);
    if (!ids.length) return nothing;
    return html`<fieldset>
      <legend>${t("suggested")}</legend>
      ${ids.map((id) => {
        const ticked = this.isTicked(view, id);
        return html`<label class="choice">
          <input
            type="checkbox"
            .checked=${live(ticked)}
            @change=${() => (this.ticks = { ...this.ticks, [id]: !ticked })}
          />
          <span class="grow">
            ${nameOf(this.session.hass.states, id)} <small class="muted">${id}</small>
          </span>
        </label>`;
      })}
    </fieldset>`;
  }
}
