import { html, nothing, type ReactiveControllerHost } from "lit";

import type { Session } from "../../core/session";
import { texts } from "../../core/texts";
import { callsPalette, command, matching } from "./model";
import type { PaletteEntry } from "./wire";

const t = texts({
  commands: ["Commands", "Befehle"],
  terminal_only: ["Only in the Classic terminal", "Nur im klassischen Terminal"],
});

/** The commands that fit what is being typed, and which of them is chosen. */
export class Palette {
  offered: PaletteEntry[] = [];
  index = 0;

  private entries: PaletteEntry[] = [];
  private typed = "";

  constructor(
    private readonly host: ReactiveControllerHost & { session: Session },
    private readonly pick: (text: string) => void,
  ) {}

  /** The list is asked for anew at each opening, since anyone may add a command. */
  follow(typed: string): void {
    if (callsPalette(typed) && !callsPalette(this.typed)) void this.fetch();
    this.typed = typed;
    this.index = 0;
    this.offer();
  }

  /** Return whether the key was the palette's. */
  takes({ key, shiftKey }: KeyboardEvent): boolean {
    const { length } = this.offered;
    const chosen = this.offered[this.index];
    if (!chosen || shiftKey) return false;
    if (key === "ArrowDown") this.index = (this.index + 1) % length;
    else if (key === "ArrowUp") this.index = (this.index + length - 1) % length;
    else if (key === "Escape") this.follow("");
    else if (key === "Tab" || (key === "Enter" && chosen.name !== this.typed)) this.take(chosen);
    else return false;
    this.host.requestUpdate();
    return true;
  }

  draw(): unknown {
    if (!this.offered.length) return nothing;
    return html`<ul id="palette" role="listbox" tabindex="0" aria-label=${t("commands")}>
      ${this.offered.map(
        (entry, index) =>
          html`<li
            id="command-${index}"
            role="option"
            aria-selected=${index === this.index}
            @click=${() => this.take(entry)}
          >
            <span><b>${entry.name}</b> <span class="muted">${entry.hint}</span></span>
            <span class="muted"
              >${entry.terminal_only ? t("terminal_only") : entry.description}</span
            >
          </li>`,
      )}
    </ul>`;
  }

  private take({ name }: PaletteEntry): void {
    this.pick(`${name} `);
  }

  private offer(): void {
    this.offered = matching(this.entries, this.typed);
    this.index = Math.min(this.index, Math.max(this.offered.length - 1, 0));
    this.host.requestUpdate();
  }

  /** Without the list, a command can still be typed out. */
  private async fetch(): Promise<void> {
    const found = await command(this.host.session, "chat/palette", {}).catch(() => undefined);
    this.entries = found?.commands ?? this.entries;
    this.offer();
  }
}
