import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";

import { reasonOf } from "../../core/session";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";
import type { Card } from "./wire";

/** A dialog about one card. A toast would be behind it, so it shows a refusal itself. */
export class CardDialog extends PanelElement {
  @property({ attribute: false }) card!: Card;
  @state() private error?: string;

  protected call<Result>(name: string, fields: object = {}): Promise<Result> {
    return this.session.call<Result>(`cards/${name}`, { card_id: this.card.id, ...fields });
  }

  /** Return whether it went well. */
  protected async send(name: string, fields: object = {}): Promise<boolean> {
    this.error = await this.call(name, fields).then(() => undefined, reasonOf);
    return this.error === undefined;
  }

  protected drawError(): unknown {
    return this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing;
  }
}
