import { html, type ReactiveControllerHost } from "lit";

import { texts } from "../../core/texts";
import "../../ui/diff";
import { Fetched } from "../../ui/fetched";

const t = texts({
  nothing: ["Nothing differs: it was so already.", "Kein Unterschied: Es war schon so."],
});

/** A diff that is asked for when it is first drawn. */
export class FetchedDiff<Reply extends { diff: string }> {
  private readonly fetched: Fetched<Reply>;

  constructor(
    host: ReactiveControllerHost,
    private readonly ask: () => Promise<Reply>,
  ) {
    this.fetched = new Fetched(host, 1);
  }

  get reply(): Reply | undefined {
    return this.fetched.value;
  }

  draw({ whole = false } = {}): unknown {
    return this.fetched.draw("", this.ask, ({ diff }) =>
      diff
        ? html`<brain-diff .diff=${diff} ?whole=${whole}></brain-diff>`
        : html`<p class="muted">${t("nothing")}</p>`,
    );
  }
}
