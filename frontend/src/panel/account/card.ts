import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { whenReady } from "../../ui/states";
import { detailsStyles, drawGetting } from "./getting";
import type { Account } from "./model";
import "./pair-dialog";
import "./sign-in-dialog";
import { drawStanding, isReady } from "./standing";
import "./watch";

const t = texts({
  connect: ["Connect Claude", "Claude verbinden"],
  key: ["Enter an API key", "API-Schlüssel eingeben"],
  change: ["Change connection", "Verbindung ändern"],
  sign_in: ["Sign in with a Claude subscription", "Mit einem Claude-Abo anmelden"],
  sign_in_again: ["Sign in again", "Neu anmelden"],
  drop: ["Disconnect", "Trennen"],
});

/** How the Claude account stands, and the way to change that. */
@define("brain-account")
export class AccountCard extends PanelElement {
  static override styles = [PanelElement.styles, detailsStyles];

  /** Called once the shim was paired or dropped. */
  @property({ attribute: false }) paired?: () => void;
  @state() private asking?: "pair" | "drop" | "sign_in";
  private readonly account = new Live<Account>(this, "account");

  override render(): unknown {
    return html`${whenReady(this.account, (account) => this.draw(account), 1)}
      <brain-account-watch .on=${this.session}></brain-account-watch>`;
  }

  private drawSignIn(account: Account): unknown {
    const { standing } = account;
    if (!["signed_out", "api_key", "subscription"].includes(standing)) return nothing;
    return html`<button
      class=${isReady(account) ? "" : "tonal"}
      @click=${() => (this.asking = "sign_in")}
    >
      ${t(standing === "subscription" ? "sign_in_again" : "sign_in")}
    </button>`;
  }

  private draw(account: Account): unknown {
    const unpaired = account.standing === "unpaired";
    const change = account.standing === "signed_out" ? "key" : "change";
    return html`<div class="stack">
        ${drawStanding(account)}
        <div class="row wrap">
          <button
            class=${isReady(account) ? "tonal" : "primary"}
            @click=${() => (this.asking = "pair")}
          >
            ${t(unpaired ? "connect" : change)}
          </button>
          ${isReady(account) ? nothing : this.drawSignIn(account)}
          <button ?hidden=${unpaired} @click=${() => (this.asking = "drop")}>${t("drop")}</button>
          ${isReady(account) ? this.drawSignIn(account) : nothing}
        </div>
        ${isReady(account) || account.standing === "signed_out" ? nothing : drawGetting()}
      </div>
      ${
        this.asking === "sign_in"
          ? html`<brain-sign-in-dialog
              .session=${this.session}
              .account=${account}
              @dismissed=${() => (this.asking = undefined)}
            ></brain-sign-in-dialog>`
          : nothing
      }
      ${
        this.asking === "pair" || this.asking === "drop"
          ? html`<brain-pair-dialog
              .session=${this.session}
              .account=${account}
              .paired=${this.paired}
              ?dropping=${this.asking === "drop"}
              @dismissed=${() => (this.asking = undefined)}
            ></brain-pair-dialog>`
          : nothing
      }`;
  }
}
