import { mdiSendOutline } from "@mdi/js";
import { css, html } from "lit";
import { state } from "lit/decorators.js";

import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { ChoiceControl } from "./choice";
import type { Option } from "./model";
import { notifiers } from "./notifiers";

const t = texts({
  nobody: ["Nobody", "Niemand"],
  gone: ["{id} (no longer exists)", "{id} (gibt es nicht mehr)"],
  test: ["Send a test", "Test senden"],
  sending: ["Sending…", "Wird gesendet …"],
  sent: ["Test notification sent", "Testbenachrichtigung gesendet"],
});

@define("brain-setting-notifier")
export class NotifierControl extends ChoiceControl {
  static override styles = [
    ChoiceControl.styles,
    css`
      .beside {
        justify-items: start;
        gap: 8px;
      }
    `,
  ];

  @state() private sending = false;

  protected override options(): Option[] {
    const options = [{ value: "", label: t("nobody") }, ...notifiers(this.session.hass)];
    const { value } = this;
    if (options.some((one) => one.value === value)) return options;
    return [...options, { value, label: t("gone", { id: value }) }];
  }

  private async test(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    this.problem = "";
    try {
      await this.session.call("settings/test_notifier");
      toast({ text: t("sent") });
    } catch (error) {
      this.problem = reasonOf(error);
    }
    this.sending = false;
  }

  override render(): unknown {
    return this.frame(
      html`<div class="beside stack">
        ${this.drawSelect()}
        <button class="tonal" ?hidden=${!this.value} @click=${this.test}>
          ${icon(mdiSendOutline)} ${t(this.sending ? "sending" : "test")}
        </button>
      </div>`,
    );
  }
}
