import { LitElement, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";

import { Live } from "../../core/live";
import type { Session } from "../../core/session";
import { define } from "../../ui/define";

/** Has brAIn check the account again and again, while this is on a page that can be seen. */
@define("brain-account-watch")
export class AccountWatch extends LitElement {
  @property({ attribute: false }) on?: Session;
  /** `Live` subscribes for as long as there is one. */
  @state() session?: Session;

  readonly live = new Live(this, "account/watch");

  private readonly look = (): void => {
    this.session = document.hidden ? undefined : this.on;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.look);
    this.look();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.look);
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("on")) this.look();
  }
}
