import {
  mdiBookOpenVariant,
  mdiBroom,
  mdiHistory,
  mdiPencilOutline,
  mdiSchoolOutline,
} from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import "../../ui/entry";
import { icon } from "../../ui/icon";
import { notice, whenReady } from "../../ui/states";
import { toast } from "../../ui/toast";
import "./editor";
import "./facts";
import "./passes";
import { topicName } from "./study";
import { knowledgeStyles } from "./styles";
import type { Memory, Pass } from "./wire";

const MAX_FACT_LENGTH = 500;

const t = texts({
  teach: ["Teach brAIn a fact", "Bring brAIn etwas bei"],
  remember: ["Remember", "Merken"],
  known: ["brAIn knew that already", "Das wusste brAIn schon"],
  edit: ["Edit", "Bearbeiten"],
  tidy: ["File the inbox", "Eingang ablegen"],
  study: ["Study", "Erkunden"],
  history: ["History", "Verlauf"],
  consolidating: ["The inbox is being filed…", "Der Eingang wird abgelegt …"],
  studying: ["Claude is studying: {topic}", "Claude erkundet: {topic}"],
  filed: ["Filed", "Abgelegt"],
  empty: ["brAIn remembers nothing yet", "brAIn hat sich noch nichts gemerkt"],
  empty_text: [
    "Teach it what no sensor can tell, such as “The garage fridge is meant to run all the time”. It also learns from what you say by voice and in the chat.",
    "Bring ihm bei, was kein Sensor weiß, etwa „Der Kühlschrank in der Garage soll immer laufen“. Es lernt auch aus dem, was du per Sprache oder im Chat sagst.",
  ],
});

/** The facts, and what can be done with them as a whole. */
@define("brain-memory")
export class MemoryView extends PanelElement {
  static override styles = [PanelElement.styles, knowledgeStyles];

  @state() private open?: "editor" | "study" | "passes";
  private readonly memory = new Live<Memory>(this, "memory");

  override render(): unknown {
    return whenReady(
      this.memory,
      (memory) =>
        html`<div class="stack">
            <brain-entry
              .label=${t("teach")}
              .action=${t("remember")}
              .longest=${MAX_FACT_LENGTH}
              .take=${(text: string) => this.teach(text)}
            ></brain-entry>
            ${this.drawTools(memory)} ${this.drawStanding(memory)}
            ${
              memory.facts.length
                ? html`<brain-facts .session=${this.session} .facts=${memory.facts}></brain-facts>`
                : notice({ icon: mdiBookOpenVariant, title: t("empty"), text: t("empty_text") })
            }
          </div>
          <div @dismissed=${() => (this.open = undefined)}>${this.drawDialog(memory)}</div>`,
    );
  }

  private drawTools({ facts, passes, learns, studying, consolidating }: Memory): unknown {
    return html`<div class="status row wrap">
      <button @click=${() => (this.open = "editor")}>${icon(mdiPencilOutline)}${t("edit")}</button>
      <button
        ?hidden=${!learns}
        ?disabled=${Boolean(studying)}
        @click=${() => (this.open = "study")}
      >
        ${icon(mdiSchoolOutline)}${t("study")}
      </button>
      <button ?hidden=${!passes.length} @click=${() => (this.open = "passes")}>
        ${icon(mdiHistory)}${t("history")}
      </button>
      <button
        ?hidden=${!facts.some((one) => one.pending)}
        ?disabled=${consolidating}
        @click=${this.consolidate}
      >
        ${icon(mdiBroom)}${t("tidy")}
      </button>
    </div>`;
  }

  private drawStanding({ consolidating, studying, problem }: Memory): unknown {
    const doing = studying
      ? t("studying", { topic: topicName(studying) })
      : consolidating && t("consolidating");
    if (doing) return html`<p class="card muted" role="status">${doing}</p>`;
    return problem ? html`<p class="card error" role="status">${problem}</p>` : nothing;
  }

  private drawDialog({ topics, passes }: Memory): unknown {
    const { session } = this;
    switch (this.open) {
      case "editor":
        return html`<brain-memory-editor .session=${session}></brain-memory-editor>`;
      case "study":
        return html`<brain-study .session=${session} .topics=${topics}></brain-study>`;
      case "passes":
        return html`<brain-passes .session=${session} .passes=${passes}></brain-passes>`;
      default:
        return nothing;
    }
  }

  private teach(text: string): Promise<boolean> {
    return this.attempt(async () => {
      const { added } = await this.session.call<{ added: boolean }>("memory/teach", { text });
      if (!added) toast({ text: t("known") });
    });
  }

  private consolidate(): Promise<boolean> {
    const { session } = this;
    return this.attempt(async () => {
      const filed = await session.call<Pass | null>("memory/consolidate");
      if (filed)
        toast({ text: t("filed"), undo: () => session.call("memory/undo", { pass_id: filed.id }) });
    });
  }
}
