import { css, html, LitElement, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { define } from "../ui/define";
import { recolourStyles } from "../ui/recolour";
import { base } from "../ui/styles";
import { cleaned, framed } from "./confine";

const COLOURS = ["--text", "--muted", "--line", "--accent", "--good", "--caution", "--danger"];
const LOWEST = 24;
const HIGHEST = 900;

/** The one place where a model's HTML is shown. */
@define("brain-frame")
export class BrainFrame extends LitElement {
  static override styles = [
    base,
    recolourStyles,
    css`
      iframe {
        display: block;
        width: 100%;
        border: 0;
      }
      /* A frame knows none of our variables, so they are read from here, again when they change. */
      span {
        position: absolute;
      }
    `,
  ];

  @property() markup = "";
  @property() label = "";
  @state() private source?: string;
  @state() private height = 200;
  @state() private dark = false;
  @query("iframe") private frame?: HTMLIFrameElement | null;

  private shown = "";

  private readonly heard = ({ source, data }: MessageEvent<unknown>): void => {
    // Asking our frame for its child would throw while it is still loading.
    const parent = (source as Window | null)?.parent;
    if (!parent || parent !== this.frame?.contentWindow || !Number.isFinite(data)) return;
    this.height = Math.min(HIGHEST, Math.max(LOWEST, Math.ceil(Number(data)) + 1));
  };

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("message", this.heard);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("message", this.heard);
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("markup")) queueMicrotask(() => this.fill());
  }

  override render(): unknown {
    const { source, height, dark } = this;
    // A new frame each time, as loading into an old one would add to the browser's history.
    const frame = html`<iframe
      sandbox="allow-scripts"
      title=${this.label}
      style="height: ${height}px; color-scheme: ${dark ? "dark" : "light"}"
      .srcdoc=${source ?? ""}
    ></iframe>`;
    return html`<div @transitionend=${this.fill} @animationend=${this.fill}>
      ${COLOURS.map((name) => html`<span class="recoloured" style="color: var(${name})"></span>`)}
      ${source && keyed(source, frame)}
    </div>`;
  }

  private fill(): void {
    const probes = [...this.renderRoot.querySelectorAll("span")];
    const values = probes.map((probe) => getComputedStyle(probe).color);
    if (this.shown === (this.shown = `${values.join()} ${this.markup}`)) return;
    const [red = 0, green = 0, blue = 0] = values[0]?.match(/[\d.]+/g)?.map(Number) ?? [];
    this.dark = red + green + blue > 3 * 128;
    const colours = Object.fromEntries(COLOURS.map((name, at) => [name, values[at] ?? ""]));
    this.source = framed(cleaned(this.markup), { dark: this.dark, colours });
  }
}
