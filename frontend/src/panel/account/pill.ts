import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { navigate } from "../../core/hass";
import { Live } from "../../core/live";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { ROOT } from "../routes";
import { glance, type Account } from "./model";

/** How much of the account is used. It is in the first load, and its dialog is not. */
@define("brain-usage-pill")
export class UsagePill extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      button {
        max-width: 190px;
        padding: 0;
        color: var(--text);
        font-size: 13px;
      }
      span {
        padding: 6px 10px;
        border-radius: 16px;
        background: var(--wash);
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .warning {
        background: color-mix(in srgb, var(--tone) 28%, transparent);
      }
    `,
  ];

  @state() private open = false;
  private readonly account = new Live<Account>(this, "account");

  private async show(): Promise<void> {
    const account = this.account.value;
    if (account?.standing === "unpaired" && !account.paused) {
      navigate(`${ROOT}/settings/account`);
      return;
    }
    this.open = await this.attempt(() => import("./usage-dialog"));
  }

  override render(): unknown {
    const account = this.account.value;
    if (!account) return nothing;
    const [text, warns] = glance(account);
    return html`<button @click=${this.show}>
        <span class=${warns ? "warning" : ""}>${text}</span>
      </button>
      ${
        this.open
          ? html`<brain-usage-dialog
              .session=${this.session}
              .account=${account}
              @dismissed=${() => (this.open = false)}
            ></brain-usage-dialog>`
          : nothing
      }`;
  }
}
