import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { Confirmation, drawUndoable } from "../../ui/confirmation";
import { define } from "../../ui/define";
import "../../ui/diff";
import { drawThings, thingStyles } from "../../ui/things";
import type { Toast } from "../../ui/toast";
import type { Finding } from "./model";
import { applyFix } from "./outcome";

const t = texts({
  heading: ["Claude's plan", "Claudes Plan"],
  calls: ["Calls {action}", "Ruft {action} auf"],
  may_call: ["May call {action}", "Darf {action} aufrufen"],
  by_claude: [
    "Claude works this step out. It can use only the actions and files listed here, with values of its choosing. Its task:",
    "Diesen Schritt erarbeitet Claude. Es kann nur die Aktionen und Dateien nutzen, die hier stehen, mit Werten seiner Wahl. Der Auftrag:",
  ],
  both: ["The edits can be undone.", "Die Änderungen lassen sich rückgängig machen."],
  may_edit: ["May edit", "Darf bearbeiten:"],
  no_undo: [
    "A call cannot be undone, but you can have most devices put back afterwards.",
    "Ein Aufruf lässt sich nicht rückgängig machen, aber die meisten Geräte kannst du danach zurückstellen.",
  ],
});

interface Step {
  kind: string;
  says: string;
  task: string | null;
  diff: string;
  calls: { action: string; entities: string[] }[];
  data: object | null;
  files: string[];
  notes: string[];
}

interface Plan {
  plan_id: string;
  summary: string;
  steps: Step[];
  undoable: boolean;
  caution: string | null;
}

/** A fix that Claude has planned. Under each of its sentences stands what the step really does. */
@define("brain-plan-dialog")
export class BrainPlanDialog extends Confirmation<Plan> {
  static override styles = [
    Confirmation.styles,
    thingStyles,
    css`
      section.stack {
        gap: 8px;
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  @property({ attribute: false }) finding!: Finding;

  protected override readonly repeatable = false;

  protected heading(): string {
    return t("heading");
  }

  protected about(): string {
    return this.finding.title;
  }

  protected fetch(): Promise<Plan> {
    return this.session.call<Plan>("plan/get", { finding_id: this.finding.id });
  }

  protected draw({ summary, steps, undoable, caution }: Plan): unknown {
    const calls = steps.some((step) => step.kind !== "reload" && step.calls.length);
    const edits = steps.some(({ diff, files }) => diff || files.length);
    return html`<p>${summary}</p>
      ${caution ? html`<p class="remark warning">${caution}</p>` : nothing}
      ${steps.map((step, index) => this.drawStep(step, index + 1))}
      ${edits && !(calls && undoable) ? drawUndoable(undoable) : nothing}
      ${calls ? html`<p>${edits && undoable ? t("both") : nothing} ${t("no_undo")}</p>` : nothing}`;
  }

  protected make({ plan_id }: Plan): Promise<Toast> {
    return applyFix(this.session, "plan/apply", this.finding.id, { plan_id });
  }

  protected override turnDown(): Promise<unknown> {
    return this.session.call("plan/discard", { finding_id: this.finding.id });
  }

  private drawStep({ says, task, diff, calls, data, files, notes }: Step, number: number): unknown {
    return html`<section class="stack">
      <h3>${number}. ${says}</h3>
      ${task ? html`<p><span class="muted">${t("by_claude")}</span> ${task}</p>` : nothing}
      ${diff ? html`<brain-diff .diff=${diff}></brain-diff>` : nothing}
      ${calls.map(({ action, entities }) => {
        const label = t(task ? "may_call" : "calls", { action });
        return entities.length
          ? drawThings(this.session.hass, label, entities)
          : html`<p class="muted">${label}</p>`;
      })}
      ${data ? html`<p><code>${JSON.stringify(data)}</code></p>` : nothing}
      ${files.map((file) => html`<p class="muted">${t("may_edit")} <code>${file}</code></p>`)}
      ${notes.map((note, index) => html`<p class="remark ${index ? "warning" : "info"}">${note}</p>`)}
    </section>`;
  }
}
