import { mdiContentCopy, mdiOpenInNew } from "@mdi/js";
import { css, html, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";

import { copy } from "../../core/clipboard";
import { fire } from "../../core/hass";
import { reasonOf } from "../../core/session";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { icon } from "../../ui/icon";
import { loading } from "../../ui/states";
import { toast } from "../../ui/toast";
import type { SignIn } from "../terminal/wire";
import type { Account } from "./model";
import { codeOf, isAnthropic, TERMS } from "./sign-in";
import type { SignInScreen } from "./sign-in-screen";
import { t } from "./sign-in-words";

/** So long is the link waited for, and then the answer to a code. */
const PATIENCE_MS = 45_000;

/** Claude Code's own sign-in, as a link and a field. The code goes to it as keystrokes. */
@define("brain-sign-in-dialog")
export class SignInDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        display: contents;
      }
      .step {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      h3,
      label {
        font-size: 16px;
        font-weight: 500;
      }
      code {
        overflow-wrap: anywhere;
        -webkit-user-select: all;
        user-select: all;
      }
      p:empty {
        position: absolute;
      }
    `,
  ];

  @property({ attribute: false }) account!: Account;
  @state() private screen?: SignInScreen;
  @state() private given?: string | null;
  @state() private problem = "";
  @state() private sent = false;
  @state() private overdue = false;
  @state() private copied?: boolean;
  @query("input") private field?: HTMLInputElement | null;
  private starts = 0;
  private timer?: number;
  private finished = false;

  /** The screen's, should the sign-in have begun anew since the command answered. */
  private get link(): string | undefined {
    const seen = this.screen?.link;
    return isAnthropic(this.given) && this.given.startsWith(seen ?? "") ? this.given : seen;
  }

  private get ended(): boolean {
    return this.screen?.attachment.phase === "ended";
  }

  private get busy(): boolean {
    return this.sent && !this.screen?.answer && !this.overdue;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  override updated(changed: PropertyValues<this>): void {
    const was = changed.get("account")?.standing ?? "subscription";
    const landed = was !== "subscription" && this.account.standing === "subscription";
    // Where a key or an earlier sign-in is in use, the account does not change.
    const said = this.ended && /\bsuccessful/i.test(this.screen?.answer ?? "");
    if (this.finished || !(said || (landed && (this.sent || was === "signed_out")))) return;
    this.finished = true;
    toast({ text: t("done") });
    this.close();
  }

  private async start(): Promise<void> {
    this.stop();
    const mine = this.starts;
    this.problem = "";
    this.sent = false;
    this.given = this.copied = undefined;
    this.wait();
    try {
      const [{ link }, { SignInScreen }] = await Promise.all([
        this.session.call<SignIn>("terminal/sign_in"),
        import("./sign-in-screen"),
      ]);
      if (mine !== this.starts) return;
      this.given = link;
      this.screen = new SignInScreen(this.session, () => this.requestUpdate());
    } catch (error) {
      if (mine === this.starts) this.problem = reasonOf(error);
    }
  }

  private stop(): void {
    this.starts += 1;
    window.clearTimeout(this.timer);
    this.screen?.close();
    this.screen = undefined;
  }

  private wait(): void {
    window.clearTimeout(this.timer);
    this.overdue = false;
    this.timer = window.setTimeout(() => (this.overdue = true), PATIENCE_MS);
  }

  private submit(event: Event): void {
    event.preventDefault();
    if (this.busy) return;
    const code = codeOf(this.field?.value ?? "");
    const open = this.screen?.attachment.phase === "open";
    this.problem = code ? (open ? "" : t("away")) : t("no_code");
    this.field?.select();
    if (this.problem) return;
    this.screen?.enter(code);
    this.sent = true;
    this.wait();
    this.requestUpdate();
  }

  private async copy(event: Event): Promise<void> {
    const near = (event.currentTarget as Element).parentElement ?? this;
    this.copied = await copy(this.link ?? "", near);
  }

  private close(): void {
    fire(this, "dismissed");
  }

  /** Return what has gone wrong, in Claude Code's words if it has any. */
  private trouble(): string {
    const answer = this.screen?.answer;
    if (this.problem) return this.problem;
    if (answer) return /\bsuccessful/i.test(answer) ? "" : t("answer", { answer });
    if (this.ended) return t("ended");
    if (!this.overdue) return "";
    if (this.sent) return t("no_answer");
    return this.link ? "" : t("no_link");
  }

  override render(): unknown {
    const link = this.ended ? undefined : this.link;
    const trouble = this.trouble();
    return html`<brain-dialog heading=${t("heading")}>
      <div class="stack">
        <p class="muted">
          ${t("what")} <a href=${TERMS} target="_blank" rel="noopener noreferrer">${t("terms")}</a>.
        </p>
        ${this.account.standing === "api_key" ? html`<p>${t("key_first")}</p>` : nothing}
        ${link ? this.drawSteps(link) : trouble ? nothing : loading(2)}
        <p id="trouble" class="error" role="alert">${trouble || nothing}</p>
      </div>
      <button slot="actions" @click=${this.close}>${t("cancel")}</button>
      <button
        slot="actions"
        class=${link ? "" : "primary"}
        ?hidden=${!trouble}
        @click=${this.start}
      >
        ${t("again")}
      </button>
      <button slot="actions" class="primary" ?hidden=${!link} @click=${this.submit}>
        ${t(this.busy ? "busy" : "submit")}
      </button>
    </brain-dialog>`;
  }

  private drawSteps(link: string): unknown {
    return html`<div class="step">
        <h3>${t("first")}</h3>
        <div class="row wrap">
          <a class="button tonal" href=${link} target="_blank" rel="noopener noreferrer">
            ${icon(mdiOpenInNew)} ${t("open", { host: new URL(link).host })}
          </a>
          <button aria-live="polite" @click=${this.copy}>
            ${icon(mdiContentCopy)} ${t(this.copied ? "copied" : "copy")}
          </button>
        </div>
        ${this.copied === false ? html`<code>${link}</code>` : nothing}
      </div>
      <form class="step" @submit=${this.submit}>
        <label for="code">${t("second")}</label>
        <input
          id="code"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          maxlength="900"
          aria-describedby="trouble"
        />
      </form>`;
  }
}
