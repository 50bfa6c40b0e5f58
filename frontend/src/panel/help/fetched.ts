import { mdiCloudOffOutline } from "@mdi/js";
import { html, type ReactiveControllerHost } from "lit";

import { texts } from "../../core/texts";
import { loading, notice } from "../../ui/states";

const t = texts({
  failed: ["The manual could not be loaded", "Das Handbuch konnte nicht geladen werden"],
  failed_text: [
    "Home Assistant cannot be reached just now.",
    "Home Assistant ist gerade nicht erreichbar.",
  ],
  again: ["Try again", "Erneut versuchen"],
});

/** Something that is fetched when it is first drawn, and again when its key changes. */
export class Fetched<Value> {
  private latest?: { key: string; value?: Value; failed?: boolean };

  constructor(private readonly host: ReactiveControllerHost) {}

  draw(key: string, get: () => Promise<Value>, draw: (value: Value) => unknown): unknown {
    if (this.latest?.key !== key) void this.fetch(key, get);
    if (this.latest?.value !== undefined) return draw(this.latest.value);
    if (!this.latest?.failed) return loading();
    return notice({
      icon: mdiCloudOffOutline,
      tone: "warning",
      title: t("failed"),
      text: t("failed_text"),
      action: html`<button class="tonal" @click=${() => this.fetch(key, get)}>
        ${t("again")}
      </button>`,
    });
  }

  private async fetch(key: string, get: () => Promise<Value>): Promise<void> {
    const mine: typeof this.latest = { key, failed: this.latest?.key === key };
    this.latest = mine;
    try {
      mine.value = await get();
    } catch {
      mine.failed = true;
    }
    this.host.requestUpdate();
  }
}
