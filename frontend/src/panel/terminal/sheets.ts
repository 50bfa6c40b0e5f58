import { css, html } from "lit";
import { property, query, state } from "lit/decorators.js";

import { copy } from "../../core/clipboard";
import { fire } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import "../../ui/dialog";
import { PanelElement } from "../../ui/element";

export type Sheet = "paste" | "text" | "restart";

const t = texts({
  paste: ["Paste", "Einfügen"],
  paste_help: [
    "This browser keeps its clipboard to itself. Press and hold in the box, and choose Paste.",
    "Dieser Browser gibt die Zwischenablage nicht heraus. Drücke lange in das Feld und wähle Einfügen.",
  ],
  paste_do: ["Paste into terminal", "Ins Terminal einfügen"],
  text: ["Select text", "Text auswählen"],
  text_do: ["Copy all", "Alles kopieren"],
  copied: ["Copied", "Kopiert"],
  not_copied: [
    "The browser refused. Select the text and copy it yourself.",
    "Der Browser hat abgelehnt. Wähle den Text aus und kopiere ihn selbst.",
  ],
  restart: ["Restart the terminal?", "Terminal neu starten?"],
  restart_text: [
    "This ends every shell and Claude Code session in it, and whatever they are running. Conversations are kept.",
    "Das beendet jede Shell und jede Claude-Code-Sitzung darin, und alles, was dort läuft. Unterhaltungen bleiben erhalten.",
  ],
  restart_do: ["Restart", "Neu starten"],
  cancel: ["Cancel", "Abbrechen"],
});

/**
 * The terminal's dialogs: a box to paste into, which fires `pasted`; text that a finger can
 * select; and the question before a restart.
 */
@define("brain-terminal-sheet")
export class TerminalSheet extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      :host {
        display: contents;
      }
      label.field {
        gap: 12px;
      }
      textarea {
        resize: vertical;
      }
      pre {
        margin: 0;
        font: 13px/1.4 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  @property() kind: Sheet = "paste";
  @property() text = "";
  @state() private outcome?: "copied" | "not_copied";
  @query("textarea") private box?: HTMLTextAreaElement | null;

  override firstUpdated(): void {
    // Once the dialog has opened, and put the focus on its heading.
    requestAnimationFrame(() => this.box?.focus());
  }

  private close(): void {
    fire(this, "dismissed");
  }

  private async act(event: Event): Promise<void> {
    if (this.kind === "text") {
      const near = (event.currentTarget as Element).parentElement?.querySelector("div") ?? this;
      this.outcome = (await copy(this.text, near)) ? "copied" : "not_copied";
    } else if (this.kind === "paste") {
      fire(this, "pasted", this.box?.value ?? "");
    } else {
      this.close();
      await this.attempt(() => this.session.call("terminal/restart"));
    }
  }

  override render(): unknown {
    const { kind, outcome } = this;
    return html`<brain-dialog heading=${t(kind)}>
      <div>${this.drawBody()}</div>
      ${
        kind === "text"
          ? html`<p slot="actions" class="grow muted" role="status">${outcome && t(outcome)}</p>`
          : html`<button slot="actions" @click=${this.close}>${t("cancel")}</button>`
      }
      <button
        slot="actions"
        class=${kind === "restart" ? "tonal danger" : "primary"}
        @click=${this.act}
      >
        ${t(`${kind}_do`)}
      </button>
    </brain-dialog>`;
  }

  private drawBody(): unknown {
    if (this.kind === "text") return html`<pre>${this.text}</pre>`;
    if (this.kind === "restart") return html`<p>${t("restart_text")}</p>`;
    return html`<label class="field">
      ${t("paste_help")}
      <textarea
        rows="4"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        .defaultValue=${this.text}
      ></textarea>
    </label>`;
  }
}
