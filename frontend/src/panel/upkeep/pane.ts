import { css, html } from "lit";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { Pane } from "../../ui/element";
import { ROOT } from "../routes";
import "./book";
import "./overnight";
import "./tidy";
import "./updates";

const VIEWS = ["tidy", "updates", "overnight", "book"] as const;
type View = (typeof VIEWS)[number];

const t = texts({
  views: ["Kinds of upkeep", "Arten der Pflege"],
  tidy: ["Tidy", "Aufräumen"],
  updates: ["Updates", "Updates"],
  overnight: ["Overnight", "Nachts"],
  book: ["House book", "Hausbuch"],
});

/** Its path is a view's name, or empty for the first. */
@define("brain-upkeep-pane")
export class UpkeepPane extends Pane {
  static override styles = [
    Pane.styles,
    css`
      nav {
        display: flex;
        flex-wrap: wrap;
      }
      nav a.button {
        flex: auto;
        padding: 0 8px;
        color: var(--muted);
      }
      nav a.button[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
    `,
  ];

  override render(): unknown {
    const shown = VIEWS.find((view) => view === this.path) ?? "tidy";
    const link = (view: View): unknown =>
      html`<a
        class="button"
        href="${ROOT}/upkeep/${view}"
        aria-current=${view === shown ? "page" : "false"}
        >${t(view)}</a
      >`;
    return html`<div class="stack">
      <nav aria-label=${t("views")}>${VIEWS.map(link)}</nav>
      ${this.drawView(shown)}
    </div>`;
  }

  private drawView(view: View): unknown {
    const { session } = this;
    switch (view) {
      case "tidy":
        return html`<brain-tidy .session=${session}></brain-tidy>`;
      case "updates":
        return html`<brain-updates .session=${session}></brain-updates>`;
      case "overnight":
        return html`<brain-overnight .session=${session}></brain-overnight>`;
      case "book":
        return html`<brain-book .session=${session}></brain-book>`;
    }
  }
}
