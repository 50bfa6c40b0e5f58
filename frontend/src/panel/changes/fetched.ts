import { html, type ReactiveControllerHost } from "lit";

import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import "../../ui/diff";
import { loading } from "../../ui/states";

const t = texts({
  again: ["Try again", "Erneut versuchen"],
  nothing: ["Nothing differs: it was so already.", "Kein Unterschied: Es war schon so."],
});

/** A diff that is asked for when it is first drawn. */
export class FetchedDiff<Reply extends { diff: string }> {
  reply?: Reply;
  private error?: string;
  private asked = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly ask: () => Promise<Reply>,
  ) {}

  draw({ whole = false } = {}): unknown {
    if (!this.asked) void this.fetch();
    if (this.reply) {
      const { diff } = this.reply;
      return diff
        ? html`<brain-diff .diff=${diff} ?whole=${whole}></brain-diff>`
        : html`<p class="muted">${t("nothing")}</p>`;
    }
    if (this.error === undefined) return loading(1);
    return html`<div class="row wrap">
      <p class="error grow" role="alert">${this.error}</p>
      <button @click=${() => this.fetch()}>${t("again")}</button>
    </div>`;
  }

  private async fetch(): Promise<void> {
    this.asked = true;
    try {
      this.reply = await this.ask();
    } catch (error) {
      this.error = reasonOf(error);
    }
    this.host.requestUpdate();
  }
}
