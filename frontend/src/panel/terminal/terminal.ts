import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { copy, pasted } from "../../core/clipboard";
import { isTouch } from "../../core/keyboard";
import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { loading, whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import type { SettingsView } from "../settings/model";
import { drawAbsent, drawNotFetched } from "./absent";
import { drawOffer, drawPhase, drawRefusal } from "./notes";
import type { TerminalScreen } from "./screen";
import "./sheets";
import type { Sheet } from "./sheets";
import { terminalStyles } from "./styles";
import "./toolbar";
import type { Button } from "./toolbar";
import type { TerminalStatus } from "./wire";

const t = texts({
  label: ["Terminal. Shift+Esc leaves it.", "Terminal. Umschalt+Esc verlässt es."],
  leave: ["Shift+Esc leaves the terminal", "Umschalt+Esc verlässt das Terminal"],
  keys: ["Keys", "Tasten"],
  paste: ["Paste", "Einfügen"],
  copy: ["Copy", "Kopieren"],
  text: ["Select text", "Text wählen"],
  restart: ["Restart", "Neustart"],
  copied: ["Copied", "Kopiert"],
});

/** The Classic terminal. It fills its box, which must have a height of its own. */
@define("brain-terminal")
export class BrainTerminal extends PanelElement {
  static override styles = [PanelElement.styles, terminalStyles];

  @state() private fetched?: boolean;
  @state() private keysHidden = false;
  @state() private sheet?: { kind: Sheet; text: string };
  @state() private offer?: string;
  /** A screen does not outlive its time on the page. */
  @state() private visits = 0;
  @query("brain-terminal-screen") private screen?: TerminalScreen | null;

  private readonly status = new Live<TerminalStatus>(this, "terminal");
  private readonly settings = new Live<SettingsView>(this, "settings");
  private readonly touch = matchMedia("(pointer: coarse)");
  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.visits += 1;
    this.touch.addEventListener("change", this.redraw);
    import("./screen").then(
      () => (this.fetched = true),
      () => (this.fetched = false),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.touch.removeEventListener("change", this.redraw);
  }

  private open(kind: Sheet, text = ""): void {
    this.sheet = { kind, text };
  }

  private showText(): void {
    this.open("text", this.screen?.text);
  }

  private pressed({ detail: button }: CustomEvent<Button>): void {
    const { screen } = this;
    if (button === "hide") this.keysHidden = true;
    else if (button === "paste") void this.paste();
    else if (button !== "keyboard") screen?.press(button);
    else if (screen?.focused) screen.blur();
    else screen?.focus();
  }

  private async paste(): Promise<void> {
    const text = await pasted();
    if (text) this.send(text);
    else this.open("paste");
  }

  /** While the terminal is away, the text waits in the box. */
  private send(text: string): void {
    if (this.screen?.attachment?.phase !== "open") {
      this.open("paste", text);
      return;
    }
    this.screen.paste(text);
    this.sheet = undefined;
    void this.updateComplete.then(() => this.refocus());
  }

  private async copy(text: string, byPress = false): Promise<void> {
    const done = await copy(text, byPress ? this.renderRoot : undefined);
    this.offer = done || byPress ? undefined : text;
    if (done) toast({ text: t("copied") });
    else if (byPress) this.open("text", text);
    if (byPress) this.refocus();
  }

  /** Take the focus, but not on a touch screen, where that would open the keyboard. */
  refocus(): void {
    if (!isTouch()) this.screen?.focus();
  }

  private leave(): void {
    this.renderRoot.querySelector<HTMLElement>("brain-terminal-toolbar, footer button")?.focus();
  }

  private again(): void {
    void this.screen?.attachment?.attach();
    this.refocus();
  }

  override render(): unknown {
    return whenReady(this.status, (status) => this.draw(status), 1);
  }

  private draw(status: TerminalStatus): unknown {
    const { availability, reason } = status;
    const { offer, sheet, screen } = this;
    // What was on the screen stays to be read while the shim restarts.
    if (availability !== "ready" && !(availability === "unreachable" && screen)) {
      return drawAbsent(availability, reason);
    }
    if (this.fetched === false) return drawNotFetched();
    if (!this.fetched) return loading(1);
    return html`${drawRefusal(status, this.redraw)}
      <div class="stage">
        ${keyed(
          this.visits,
          html`<brain-terminal-screen
            .session=${this.session}
            .available=${availability === "ready" && this.status.status === "ready"}
            label=${t("label")}
            @changed=${this.redraw}
            @offered=${({ detail }: CustomEvent<string>) => this.copy(detail)}
            @held=${this.showText}
            @left=${this.leave}
          ></brain-terminal-screen>`,
        )}
        <div class="over" role="status">
          ${drawPhase(screen?.attachment, reason, () => this.again())}
          ${
            offer
              ? drawOffer(
                  offer,
                  () => void this.copy(offer, true),
                  () => (this.offer = undefined),
                )
              : nothing
          }
        </div>
      </div>
      ${this.drawControls()}
      ${
        sheet
          ? html`<brain-terminal-sheet
              .session=${this.session}
              .kind=${sheet.kind}
              .text=${sheet.text}
              @pasted=${({ detail }: CustomEvent<string>) => this.send(detail)}
              @dismissed=${() => (this.sheet = undefined)}
            ></brain-terminal-sheet>`
          : nothing
      }`;
  }

  private drawControls(): unknown {
    const hasKeys = isTouch() && this.settings.value?.settings.enable_mobile_ui;
    if (hasKeys && !this.keysHidden) {
      return html`<brain-terminal-toolbar @pressed=${this.pressed}></brain-terminal-toolbar>`;
    }
    const selection = this.screen?.selection;
    return html`<footer class="row">
      <p class="grow muted">${isTouch() ? nothing : t("leave")}</p>
      ${
        hasKeys
          ? html`<button @click=${() => (this.keysHidden = false)}>${t("keys")}</button>`
          : nothing
      }
      <button @click=${() => (selection ? this.copy(selection, true) : this.showText())}>
        ${t(selection ? "copy" : "text")}
      </button>
      <button @click=${this.paste}>${t("paste")}</button>
      <button @click=${() => this.open("restart")}>${t("restart")}</button>
    </footer>`;
  }
}
