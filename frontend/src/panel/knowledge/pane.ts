import { css, html } from "lit";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import "./measurements";
import "./memory";
import { addressOf } from "./places";
import "./subjects";

const t = texts({
  views: ["What brAIn knows", "Was brAIn weiß"],
  measured: ["Measured", "Gemessen"],
  memory: ["Memory", "Gedächtnis"],
});

/** Its path is empty, `memory`, a measurement's name, or that and a subject. */
@define("brain-knowledge-pane")
export class KnowledgePane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      nav {
        display: flex;
        gap: 4px;
      }
      nav a {
        flex: 1;
        color: var(--muted);
      }
      nav a[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
    `,
  ];

  override render(): unknown {
    const { session } = this;
    const [name = "", subject = ""] = this.path.split("/");
    if (name && name !== "memory") {
      return html`<brain-subjects
        .session=${session}
        .name=${name}
        .subject=${decodeURIComponent(subject)}
      ></brain-subjects>`;
    }
    const link = (to: string, label: string): unknown =>
      html`<a class="button" href=${addressOf(to)} aria-current=${to === name ? "page" : "false"}
        >${label}</a
      >`;
    return html`<div class="stack">
      <nav aria-label=${t("views")}>${link("", t("measured"))} ${link("memory", t("memory"))}</nav>
      ${
        name
          ? html`<brain-memory .session=${session}></brain-memory>`
          : html`<brain-measurements .session=${session}></brain-measurements>`
      }
    </div>`;
  }
}
