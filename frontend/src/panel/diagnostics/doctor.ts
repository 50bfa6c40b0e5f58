import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";

import { Live } from "../../core/live";
import { reasonOf } from "../../core/session";
import { texts } from "../../core/texts";
import { relative } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { whenReady } from "../../ui/states";
import { drawLines, linesStyles } from "./lines";
import "./rehearse-dialog";
import type { Examination, Last } from "./wire";

const t = texts({
  free: ["Is everything connected?", "Ist alles verbunden?"],
  free_text: [
    "This costs nothing, as it never runs Claude.",
    "Das kostet nichts, denn Claude läuft dabei nie.",
  ],
  free_press: ["Check again", "Erneut prüfen"],
  deep: ["Does each part work?", "Funktioniert jeder Teil?"],
  deep_text: [
    "One real request through each of eight parts. It takes a few minutes and about seven short runs of Claude.",
    "Eine echte Anfrage durch jeden von acht Teilen. Das braucht ein paar Minuten und etwa sieben kurze Läufe von Claude.",
  ],
  deep_press: ["Run deep check", "Tiefenprüfung starten"],
  rehearsal: ["Is a fault in this house found?", "Wird ein Fehler in diesem Haus gefunden?"],
  rehearsal_text: [
    "Plants two faults, scores the checks and Claude on them, and removes them. It takes one run of Claude.",
    "Baut zwei Fehler ein, bewertet daran die Prüfungen und Claude und entfernt sie wieder. Das braucht einen Lauf von Claude.",
  ],
  rehearsal_press: ["Rehearse…", "Probe …"],
  never: ["Not run yet", "Noch nicht gelaufen"],
  running: ["Under way…", "Läuft …"],
  ok: ["All is well · {when}", "Alles in Ordnung · {when}"],
  skipped: ["Nothing failed · {when}", "Nichts fehlgeschlagen · {when}"],
  warning: ["Needs attention · {when}", "Braucht Aufmerksamkeit · {when}"],
  failed: ["Failed · {when}", "Fehlgeschlagen · {when}"],
  rest: [
    { one: "One more line", other: "{count} more lines" },
    { one: "Eine weitere Zeile", other: "{count} weitere Zeilen" },
  ],
  all: ["Every line", "Alle Zeilen"],
});

type Kind = "free" | "deep" | "rehearsal";

/** The three examinations. The free one runs when it first comes into view. */
@define("brain-doctor")
export class BrainDoctor extends PanelElement {
  static override styles = [
    PanelElement.styles,
    linesStyles,
    css`
      :host {
        display: block;
      }
      article + article {
        margin-top: 16px;
        padding-top: 16px;
        border-top: 1px solid var(--line);
      }
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      button[aria-disabled="true"] {
        opacity: 0.5;
        cursor: default;
      }
      summary {
        min-height: 44px;
        margin-bottom: -8px;
        align-content: center;
        color: var(--accent);
        cursor: pointer;
      }
    `,
  ];

  @state() private free?: Examination;
  @state() private error?: string;
  @state() private looking = false;
  @state() private asking = false;
  /** What was seen under way stays unfolded when it ends. */
  private readonly watched = new Set<Kind>();
  private readonly live = new Live<Last>(this, "doctor");
  private readonly sight = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting) && !this.free) void this.examine();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.sight.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.sight.disconnect();
  }

  override render(): unknown {
    return whenReady(this.live, ({ deep, rehearsal }) => {
      const busy = Boolean(deep?.running) || Boolean(rehearsal?.running);
      const beginDeep = (): unknown => this.attempt(() => this.session.call("doctor/deep"));
      return html`${this.drawOne("free", this.free ?? null, this.looking, () => this.examine())}
      ${this.drawOne("deep", deep, busy, beginDeep)}
      ${this.drawOne("rehearsal", rehearsal, busy, () => (this.asking = true))}
      ${
        this.asking
          ? html`<brain-rehearse-dialog
              .session=${this.session}
              @dismissed=${() => (this.asking = false)}
            ></brain-rehearse-dialog>`
          : nothing
      }`;
    });
  }

  private async examine(): Promise<void> {
    if (this.looking) return;
    this.looking = true;
    this.error = undefined;
    try {
      this.free = await this.session.call<Examination>("doctor/examine");
    } catch (error) {
      this.error = reasonOf(error);
    }
    this.looking = false;
  }

  private drawOne(
    kind: Kind,
    last: Examination | null,
    busy: boolean,
    press: () => unknown,
  ): unknown {
    const error = kind === "free" && this.error;
    const verdict = kind === "free" && busy ? null : last?.verdict;
    const when = last ? relative(this.session.hass, last.at) : "";
    if (last?.running) this.watched.add(kind);
    return html`<article class=${kind}>
      <h3>${t(kind)}</h3>
      <p class="muted">${t(`${kind}_text`)}</p>
      <div class="row">
        <p class="grow" role="status">
          ${t(verdict === undefined ? "never" : (verdict ?? "running"), { when })}
        </p>
        <button class="tonal" aria-disabled=${busy} @click=${() => busy || press()}>
          ${t(`${kind}_press`)}
        </button>
      </div>
      ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
      ${last && (this.watched.has(kind) ? drawLines(last.lines) : drawFolded(last))}
    </article>`;
  }
}

/** Show what needs a person, and fold the rest away. */
function drawFolded({ lines }: Examination): unknown {
  const bad = lines.filter(({ state }) => state === "failed" || state === "warning");
  const rest = lines.filter((line) => !bad.includes(line));
  return html`${bad.length ? drawLines(bad) : nothing}
    <details ?hidden=${!rest.length}>
      <summary>${bad.length ? t("rest", { count: rest.length }) : t("all")}</summary>
      ${drawLines(rest)}
    </details>`;
}
