import type { LitElement, ReactiveController } from "lit";

/** When what has the focus goes away, gives it to the first control of the row now in its place. */
export class KeepFocus implements ReactiveController {
  private focused?: Element | null;
  private place = 0;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    const focused = (this.focused = this.host.shadowRoot?.activeElement);
    if (focused) this.place = this.rows().findIndex((row) => row.contains(focused));
  }

  hostUpdated(): void {
    if (!this.focused || this.host.shadowRoot?.activeElement) return;
    const rows = this.rows();
    const next =
      (rows[this.place] ?? rows.at(-1))?.querySelector<HTMLElement>("input, button") ??
      this.host.renderRoot.querySelector<HTMLElement>("[tabindex='-1']");
    next?.focus({ preventScroll: true });
  }

  private rows(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll("li")];
  }
}
