import { css, html } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { navigate } from "../../core/hass";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { LINGER_MS } from "../../ui/ticks";
import { toast } from "../../ui/toast";
import { ROOT } from "../routes";
import type { Idea } from "./wire";

const t = texts({
  add: ["Add card", "Karte anlegen"],
  refuse: ["No thanks", "Nein danke"],
  added: ["The card is being made", "Die Karte wird erstellt"],
  show: ["Show", "Zeigen"],
  refused: ["It will not be suggested again", "Das wird nicht wieder vorgeschlagen"],
});

@define("brain-idea-list")
export class BrainIdeaList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      ul.plain {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
        gap: 12px;
      }
      li {
        display: flex;
        flex-direction: column;
        gap: 4px;
      }
      .muted {
        flex: 1;
        margin-bottom: 8px;
        font-size: 13px;
      }
    `,
  ];

  @property({ attribute: false }) ideas: Idea[] = [];

  private pressedAt = -Infinity;

  override render(): unknown {
    return html`<ul class="plain">
      ${repeat(
        this.ideas,
        ({ id }) => id,
        (idea) =>
          html`<li class="card">
            <h3>${idea.name}</h3>
            <p>${idea.question}</p>
            <p class="muted">${idea.evidence}</p>
            <div class="row wrap">
              <button class="tonal" @click=${() => this.accept(idea)}>${t("add")}</button>
              <button @click=${() => this.refuse(idea)}>${t("refuse")}</button>
            </div>
          </li>`,
      )}
    </ul>`;
  }

  /** The next idea slides under the pointer, and the second half of a double press would hit it. */
  private isTooSoon(): boolean {
    const before = this.pressedAt;
    this.pressedAt = performance.now();
    return this.pressedAt - before < LINGER_MS;
  }

  private async accept({ id, name }: Idea): Promise<void> {
    if (this.isTooSoon()) return;
    if (!(await this.attempt(() => this.session.call("ideas/accept", { idea_id: id })))) return;
    const action = { label: t("show"), run: (): void => navigate(`${ROOT}/insights`) };
    toast({ text: t("added"), about: name, action });
  }

  private async refuse({ id, name }: Idea): Promise<void> {
    if (this.isTooSoon()) return;
    const send = (answer: string): Promise<unknown> =>
      this.session.call(`ideas/${answer}`, { idea_id: id });
    if (await this.attempt(() => send("refuse"))) {
      toast({ text: t("refused"), about: name, undo: () => send("put_back") });
    }
  }
}
