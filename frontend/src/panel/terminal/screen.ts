import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import sheet from "@xterm/xterm/css/xterm.css?inline";
import { css, html, LitElement, unsafeCSS } from "lit";
import { property, query } from "lit/decorators.js";

import { fire } from "../../core/hass";
import { isTouch } from "../../core/keyboard";
import type { Session } from "../../core/session";
import { define } from "../../ui/define";
import { recolourStyles } from "../../ui/recolour";
import { Attachment } from "./attachment";
import { harmless, offered } from "./escapes";
import { hearGestures } from "./gestures";
import { sequenceOf, type Key } from "./keys";
import { cellsOf, findLinks, isWeb, linesOf } from "./links";
import { themeOf } from "./theme";
import { SoftKeyboard } from "./typing";

/** A keyboard slides in over many frames, and every resize has the program draw itself again. */
const SETTLED_MS = 200;
const DRAG_PX = 6;
const NARROW_PX = 500;
const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
const OSC_CLIPBOARD = 52;

/**
 * xterm.js, attached to the person's terminal. It fires `changed` when the attachment or the
 * selection has, `offered` with text for the clipboard, `held` for a long press, and `left` when
 * the keyboard wants out.
 */
@define("brain-terminal-screen")
export class TerminalScreen extends LitElement {
  static override styles = [
    unsafeCSS(sheet),
    recolourStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        overflow: clip;
      }
      #box {
        position: absolute;
        inset: 6px 4px 2px 8px;
        background: var(--card-background-color, #fff);
        color: var(--primary-text-color, #212121);
        touch-action: pinch-zoom;
        -webkit-touch-callout: none;
      }
      .xterm .xterm-viewport {
        overflow: hidden;
        background: none;
      }
      /* Half of the text's colour is too faint to read. */
      .xterm-rows .xterm-dim:not([class*="xterm-fg-"], [style*="color"], .xterm-cursor) {
        color: var(--muted) !important;
      }
      /* Unseen, but iOS would zoom in on smaller text. */
      .xterm .xterm-helper-textarea {
        min-width: 44px;
        min-height: 44px;
        font-size: 16px;
        pointer-events: none;
      }
    `,
  ];

  @property({ attribute: false }) session!: Session;
  /** Whether there is a terminal to attach to. */
  @property({ type: Boolean }) available = false;
  @property() label = "";
  @query("#box") private box!: HTMLElement;

  attachment?: Attachment;
  private readonly fitter = new FitAddon();
  private readonly sizes = new ResizeObserver(() => this.fitSoon());
  private readonly emulator = new Terminal({
    fontFamily: FONTS,
    minimumContrastRatio: 4.5,
    scrollback: 0,
    macOptionClickForcesSelection: true,
    logLevel: "off",
    linkHandler: {
      activate: (event, link) => this.visit(event, link),
      // The text of such a link need not say where it leads.
      hover: (_, link) => (this.box.title = link),
      leave: () => this.box.removeAttribute("title"),
    },
  });
  private keyboard?: SoftKeyboard;
  private pressed?: MouseEvent;
  private timer?: number;

  get selection(): string {
    return this.emulator.getSelection();
  }

  get text(): string {
    return linesOf(this.emulator.buffer.active).join("\n").trimEnd();
  }

  get focused(): boolean {
    return this.shadowRoot?.activeElement === this.emulator.textarea;
  }

  override focus(): void {
    this.emulator.focus();
  }

  override blur(): void {
    this.emulator.blur();
  }

  deselect(): void {
    this.emulator.clearSelection();
  }

  press(key: Key): void {
    this.keyboard?.forget();
    this.emulator.input(sequenceOf(key, this.emulator.modes.applicationCursorKeysMode));
  }

  paste(text: string): void {
    this.keyboard?.forget();
    if (text) this.emulator.paste(harmless(text));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sizes.disconnect();
    window.clearTimeout(this.timer);
    this.attachment?.want(false);
    // Its listeners on the window would keep it for ever. The owner makes a new element.
    this.emulator.dispose();
  }

  override render(): unknown {
    return html`<div
      id="box"
      class="recoloured"
      @transitionend=${this.paint}
      @animationend=${this.paint}
    ></div>`;
  }

  override firstUpdated(): void {
    if (!this.isConnected) return;
    const { emulator } = this;
    const changed = (): void => fire(this, "changed");
    const attachment = (this.attachment = new Attachment(this.session, "main", emulator, changed));
    this.paint();
    emulator.loadAddon(this.fitter);
    emulator.open(this.box);
    emulator.textarea?.setAttribute("aria-label", this.label);
    this.fit();
    emulator.onResize(() => attachment.resize());
    emulator.onData((keys) => attachment.type(keys));
    emulator.onBinary((keys) => attachment.type(Uint8Array.from(keys, (one) => one.charCodeAt(0))));
    emulator.onSelectionChange(changed);
    this.hearOutput();
    this.hearInput();
    if (!isTouch()) this.focus();
  }

  override updated(): void {
    this.attachment?.want(this.available && this.isConnected);
  }

  private readonly visit = (event: MouseEvent, link: string): void => {
    const { clientX = 0, clientY = 0 } = this.pressed ?? {};
    const selects = Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_PX;
    if (event.button !== 0 || selects || !isWeb(link)) return;
    window.open(link, "_blank", "noopener,noreferrer");
  };

  private hearOutput(): void {
    const { emulator } = this;
    emulator.parser.registerOscHandler(OSC_CLIPBOARD, (payload) => {
      const text = offered(payload);
      if (text) fire(this, "offered", text);
      return true;
    });
    emulator.registerLinkProvider({
      provideLinks: (y, found) => {
        const links = findLinks(cellsOf(emulator.buffer.active, emulator.cols), emulator.cols)
          .filter(({ range }) => range.start.y <= y && y <= range.end.y)
          .map((link) => ({ ...link, activate: this.visit }));
        found(links.length ? links : undefined);
      },
    });
  }

  private hearInput(): void {
    const { emulator, box } = this;
    if (emulator.textarea) {
      this.keyboard = new SoftKeyboard(box, emulator.textarea, (keys) => emulator.input(keys));
    }
    emulator.attachCustomKeyEventHandler((event) => !this.takes(event));
    const paste = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      this.paste(event.clipboardData?.getData("text/plain") ?? "");
    };
    box.addEventListener("paste", paste, true);
    box.addEventListener("mousedown", (event) => (this.pressed = event), true);
    hearGestures(box, {
      press: (key) => this.press(key),
      held: () => fire(this, "held"),
      wantsWheel: () => emulator.modes.mouseTrackingMode !== "none",
    });
  }

  /** Return whether a key is for the panel or the browser, and not for the program. */
  private takes(event: KeyboardEvent): boolean {
    if (event.type !== "keydown") return false;
    const control = event.ctrlKey && !event.altKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape" && event.shiftKey) {
      fire(this, "left");
    } else if (control === "c" && this.selection) {
      fire(this, "offered", this.selection);
      this.deselect();
    } else {
      return control === "v" && !/Mac|iP(ad|hone)/.test(navigator.userAgent);
    }
    event.preventDefault();
    return true;
  }

  private paint(): void {
    this.emulator.options.theme = themeOf(getComputedStyle(this.box));
  }

  private fitSoon(): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.fit(), SETTLED_MS);
  }

  private fit(): void {
    if (!this.box.clientHeight) return;
    this.emulator.options.fontSize = this.clientWidth < NARROW_PX ? 12 : 14;
    this.fitter.fit();
  }
}
