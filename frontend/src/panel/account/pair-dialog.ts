import { css, html, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import { toast } from "../../ui/toast";
import type { Account } from "./model";
import { detailsStyles, drawGetting } from "./getting";
import { pair, type PairingField, type Problems } from "./pairing";

const FIELDS: PairingField[] = ["shim_url", "shim_token", "api_key"];

const t = texts({
  heading: ["Connect Claude", "Claude verbinden"],
  shim_url: ["Shim address", "Adresse des Shims"],
  shim_url_help: ["Its host and port, as it prints them.", "Host und Port, wie er sie ausgibt."],
  shim_token: ["Shim token", "Token des Shims"],
  shim_token_help: ["The shim prints it when it starts.", "Der Shim gibt es beim Start aus."],
  shim_token_kept: [
    "Leave it empty to keep the present one. A new address needs it again.",
    "Lass es leer, um das bisherige zu behalten. Eine neue Adresse braucht es erneut.",
  ],
  api_key: ["Anthropic API key (optional)", "Anthropic-API-Schlüssel (optional)"],
  api_key_help: [
    "It is handed to the shim and kept only there. Left empty, the shim keeps the key or sign-in that it has.",
    "Er geht an den Shim und bleibt nur dort. Bleibt das Feld leer, behält der Shim seinen Schlüssel oder seine Anmeldung.",
  ],
  no_address: ["Enter the shim's address.", "Gib die Adresse des Shims ein."],
  connect: ["Connect", "Verbinden"],
  busy: ["One moment…", "Einen Moment …"],
  cancel: ["Cancel", "Abbrechen"],
  connected: ["Connected to the shim", "Mit dem Shim verbunden"],
  drop_heading: ["Disconnect Claude?", "Claude trennen?"],
  drop_text: [
    "Voice, tasks and insight jobs stop; checks and fixes go on. The shim forgets the API key, if it can be reached. To connect again you need its token.",
    "Sprache, Aufgaben und Berichte enden; Prüfungen und Reparaturen laufen weiter. Der Shim vergisst den API-Schlüssel, wenn er erreichbar ist. Zum erneuten Verbinden brauchst du sein Token.",
  ],
  drop: ["Disconnect", "Trennen"],
  dropped: ["Claude is disconnected", "Claude ist getrennt"],
});

/** Takes the shim's address, its token and an API key, or asks before dropping them. */
@define("brain-pair-dialog")
export class PairDialog extends PanelElement {
  static override styles = [
    PanelElement.styles,
    detailsStyles,
    css`
      :host {
        display: contents;
      }
      label {
        display: block;
        margin-bottom: 4px;
        font-weight: 500;
      }
      input + p {
        margin-top: 4px;
      }
    `,
  ];

  @property({ attribute: false }) account!: Account;
  @property({ type: Boolean }) dropping = false;
  /** Not an event: brAIn reloads after pairing, which may have taken this off the page. */
  @property({ attribute: false }) paired?: () => void;
  @state() private problems: Problems = {};
  @state() private busy = false;
  @query("form") private form?: HTMLFormElement;

  private input(name: string): HTMLInputElement | null | undefined {
    return this.form?.querySelector(`#${name}`);
  }

  private async submit(): Promise<void> {
    if (this.busy) return;
    const values = Object.fromEntries(FIELDS.map((name) => [name, this.input(name)?.value ?? ""]));
    this.busy = true;
    this.problems = {};
    const problems =
      this.dropping || values.shim_url?.trim()
        ? await pair(this.session, this.account.entry_id, values)
        : { shim_url: t("no_address") };
    this.busy = false;
    if (problems) {
      this.problems = problems;
      this.input(FIELDS.find((name) => name in problems) ?? "none")?.focus();
      return;
    }
    toast({ text: t(this.dropping ? "dropped" : "connected") });
    this.close();
    this.paired?.();
  }

  private close(): void {
    fire(this, "dismissed");
  }

  private pressed(event: KeyboardEvent): void {
    if (event.key === "Enter") void this.submit();
  }

  override render(): unknown {
    const { dropping } = this;
    return html`<brain-dialog heading=${t(dropping ? "drop_heading" : "heading")}>
      <div class="stack">
        ${
          dropping
            ? html`<p>${t("drop_text")}</p>`
            : html`<form class="stack" @keydown=${this.pressed}>
                  ${FIELDS.map((name) => this.drawField(name))}
                </form>
                ${this.account.shim_url ? nothing : drawGetting()}`
        }
        <p class="error" role="alert">${this.problems.base ?? nothing}</p>
      </div>
      <button slot="actions" @click=${this.close}>${t("cancel")}</button>
      <button slot="actions" class=${dropping ? "tonal danger" : "primary"} @click=${this.submit}>
        ${this.busy ? t("busy") : t(dropping ? "drop" : "connect")}
      </button>
    </brain-dialog>`;
  }

  private drawField(name: PairingField): unknown {
    const url = this.account.shim_url;
    const problem = this.problems[name];
    const help = name === "shim_token" && url ? t("shim_token_kept") : t(`${name}_help`);
    const isUrl = name === "shim_url";
    return html`<div>
      <label for=${name}>${t(name)}</label>
      <input
        id=${name}
        type=${isUrl ? "url" : "password"}
        autocomplete=${isUrl ? "off" : "new-password"}
        aria-describedby="${name}-help"
        aria-invalid=${problem ? "true" : "false"}
        .defaultValue=${isUrl ? (url ?? "") : ""}
      />
      <p id="${name}-help" aria-live="polite" class=${problem ? "error" : "muted"}>
        ${problem ?? help}
      </p>
    </div>`;
  }
}
