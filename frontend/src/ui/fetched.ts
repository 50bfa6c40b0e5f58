import { html, type ReactiveControllerHost } from "lit";

import { reasonOf } from "../core/session";
import { texts } from "../core/texts";
import { loading } from "./states";

const t = texts({ again: ["Try again", "Erneut versuchen"] });

/** Something that is fetched when it is first drawn, and again when its key changes. */
export class Fetched<Value> {
  private latest?: { key: string; value?: Value; error?: string };

  constructor(
    private readonly host: ReactiveControllerHost,
    /** How many rows stand in for it while it loads. */
    private readonly rows?: number,
  ) {}

  get value(): Value | undefined {
    return this.latest?.value;
  }

  draw(key: string, get: () => Promise<Value>, draw: (value: Value) => unknown): unknown {
    if (this.latest?.key !== key) void this.fetch(key, get);
    if (this.latest?.value !== undefined) return draw(this.latest.value);
    if (this.latest?.error === undefined) return loading(this.rows);
    return html`<div class="row wrap">
      <p class="error grow" role="alert">${this.latest.error}</p>
      <button @click=${() => this.fetch(key, get)}>${t("again")}</button>
    </div>`;
  }

  private async fetch(key: string, get: () => Promise<Value>): Promise<void> {
    const mine: typeof this.latest = this.latest?.key === key ? this.latest : { key };
    this.latest = mine;
    try {
      mine.value = await get();
    } catch (error) {
      mine.error = reasonOf(error);
    }
    this.host.requestUpdate();
  }
}
