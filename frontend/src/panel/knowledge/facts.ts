import { mdiDeleteOutline, mdiMagnify } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { texts } from "../../core/texts";
import { absolute } from "../../core/time";
import { define } from "../../ui/define";
import { PanelElement } from "../../ui/element";
import { KeepFocus } from "../../ui/focus";
import { icon } from "../../ui/icon";
import { notice } from "../../ui/states";
import { toast } from "../../ui/toast";
import { matching } from "./matching";
import { knowledgeStyles } from "./styles";
import { SECTIONS, type Fact } from "./wire";

const SEARCH_FROM = 9;

const t = texts({
  search: ["Search", "Suchen"],
  no_match: ["No fact matches", "Kein Fakt passt"],
  inbox: ["Inbox: in use, and not yet filed", "Eingang: in Gebrauch, noch nicht abgelegt"],
  preferences: ["Preferences", "Vorlieben"],
  nicknames: ["Entity nicknames", "Spitznamen"],
  patterns: ["Household patterns", "Abläufe im Haushalt"],
  devices: ["Device notes", "Notizen zu Geräten"],
  low: ["unsure", "unsicher"],
  until: ["until {day}", "bis {day}"],
  unconfirmed: ["Unconfirmed", "Unbestätigt"],
  withheld: [
    "Kept from voice: {entity} is not exposed",
    "Nicht per Sprache: {entity} ist nicht freigegeben",
  ],
  confirm: ["Confirm", "Bestätigen"],
  forget: ["Forget: {text}", "Vergessen: {text}"],
  forgotten: ["Forgotten", "Vergessen"],
});

const SOURCES = {
  person: ["Written by you", "Von dir geschrieben"],
  confirmed: ["A guess that you confirmed", "Von dir bestätigte Vermutung"],
  correction: ["Your correction", "Deine Korrektur"],
  service: ["From an action", "Aus einer Aktion"],
  voice: ["Said by voice", "Per Sprache gesagt"],
  chat: ["From the chat", "Aus dem Chat"],
  terminal: ["From the terminal", "Aus dem Terminal"],
  task: ["From a task", "Aus einer Aufgabe"],
  study: ["From a study", "Aus einer Erkundung"],
  card: ["From an insight card", "Aus einer Einblick-Karte"],
  why: ["Inferred from a press", "Aus einer Bedienung gefolgert"],
} as const;
const sourceName = texts(SOURCES);

/** The facts by section, each with where it came from. */
@define("brain-facts")
export class FactList extends PanelElement {
  static override styles = [
    PanelElement.styles,
    knowledgeStyles,
    css`
      .entry {
        gap: 0;
        padding-right: 4px;
      }
      .doubt {
        color: var(--caution);
        font-weight: 500;
      }
      button.icon {
        color: var(--muted);
      }
    `,
  ];

  @property({ attribute: false }) facts: Fact[] = [];
  @state() private words = "";

  constructor() {
    super();
    new KeepFocus(this);
  }

  override render(): unknown {
    const found = matching(this.facts, this.words, ({ text, about }) => `${text} ${about ?? ""}`);
    const filed = found.filter(({ pending }) => !pending);
    return html`<div class="stack" tabindex="-1">
      <input
        type="search"
        aria-label=${t("search")}
        placeholder=${t("search")}
        ?hidden=${this.facts.length < SEARCH_FROM && !this.words}
        @input=${(event: Event) => (this.words = (event.target as HTMLInputElement).value)}
      />
      ${this.drawGroup(
        t("inbox"),
        found.filter(({ pending }) => pending),
      )}
      ${SECTIONS.map((name) =>
        this.drawGroup(
          t(name),
          filed.filter(({ section }) => section === name),
        ),
      )}
      ${found.length ? nothing : notice({ icon: mdiMagnify, title: t("no_match") })}
    </div>`;
  }

  private drawGroup(heading: string, facts: Fact[]): unknown {
    if (!facts.length) return nothing;
    return html`<h2 class="group">${heading}</h2>
      <ul class="plain card rows">
        ${repeat(
          facts,
          ({ id }) => id,
          (fact) => this.drawFact(fact),
        )}
      </ul>`;
  }

  private drawFact(fact: Fact): unknown {
    const { id, text, confirmed, unexposed } = fact;
    const confirm = (): Promise<null> => this.session.call("memory/confirm", { fact_id: id });
    return html`<li class="entry">
      <div class="grow">
        <p>${text}</p>
        <p class="muted small">
          ${confirmed ? nothing : html`<span class="doubt">${t("unconfirmed")}</span> · `}${this.origin(fact)}
        </p>
        ${unexposed.length ? html`<p class="muted small">${this.withheld(unexposed)}</p>` : nothing}
      </div>
      ${confirmed ? nothing : html`<button @click=${() => this.attempt(confirm)}>${t("confirm")}</button>`}
      <button class="icon" aria-label=${t("forget", { text })} @click=${() => this.forget(fact)}>
        ${icon(mdiDeleteOutline)}
      </button>
    </li>`;
  }

  private withheld([first = "", ...others]: string[]): string {
    return t("withheld", { entity: others.length ? `${first} (+${others.length})` : first });
  }

  private origin({ source, at, about, confidence, expires }: Fact): string {
    const day = (moment: string): string =>
      absolute(this.session.hass, moment, { dateStyle: "medium" });
    return [
      Object.hasOwn(SOURCES, source) ? sourceName(source as keyof typeof SOURCES) : source,
      day(at),
      about,
      confidence === "low" && t("low"),
      expires && t("until", { day: day(expires) }),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  private async forget({ id, text }: Fact): Promise<void> {
    const { session } = this;
    const named = { fact_ids: [id] };
    if (!(await this.attempt(() => session.call("memory/forget", named)))) return;
    toast({
      text: t("forgotten"),
      about: text,
      undo: () => session.call("memory/put_back", named),
    });
  }
}
