import { mdiChartBoxOutline } from "@mdi/js";
import { css, html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";

import type { Hass } from "../core/hass";
import { Live } from "../core/live";
import { Session } from "../core/session";
import { language, texts } from "../core/texts";
import type { Version } from "../insight/wire";
import { define } from "../ui/define";
import { notice, stateStyles, whenReady } from "../ui/states";
import { base } from "../ui/styles";
import { APP, INSIGHT_CARD } from "./catalogue";
import { configForm, readConfig, text, toggle, type Options } from "./options";

const t = texts({
  card: ["Insight card", "Einblick-Karte"],
  chart_only: ["Show only the chart", "Nur das Diagramm zeigen"],
  none: ["No insight card is chosen", "Keine Einblick-Karte gewählt"],
  none_text: ["Make one under brAIn → Insights.", "Erstelle eine unter brAIn → Einblicke."],
  gone: ["This insight card is not available", "Diese Einblick-Karte ist nicht verfügbar"],
  gone_text: ["It may have been deleted.", "Vielleicht wurde sie gelöscht."],
  early: ["This insight card has not been made yet", "Diese Einblick-Karte ist noch nicht fertig"],
});

interface Config {
  card: string;
  chart_only: boolean;
}

interface Shown {
  found: boolean;
  version: Version | null;
}

const OPTIONS: Options<Config> = { card: text(), chart_only: toggle(false) };

/** Return the cards that an editor can choose from. */
async function choices(): Promise<{ value: string; label: string }[]> {
  const hass = document.querySelector<Element & { hass?: Hass }>(APP)?.hass;
  const listed = await (hass && new Session(hass))
    ?.call<{ cards: { id: string; title: string }[] }>("cards/list")
    .catch(() => undefined);
  return listed?.cards.map(({ id, title }) => ({ value: id, label: title })) ?? [];
}

/** Every page loads this, so what draws a card is loaded only where there is one. */
@define(INSIGHT_CARD)
export class BrainInsightCard extends LitElement {
  static override styles = [
    base,
    stateStyles,
    css`
      :host,
      ha-card {
        height: 100%;
      }
      ha-card {
        display: block;
        padding: 16px;
        overflow-y: auto;
        line-height: 1.45;
      }
      .state {
        padding: 8px;
      }
      .state h2 {
        font-size: 16px;
      }
    `,
  ];

  @state() session?: Session;
  @state() private config?: Config;

  private readonly shown = new Live<Shown>(this, "card", undefined, () =>
    this.config?.card ? { card_id: this.config.card } : undefined,
  );

  static async getStubConfig(): Promise<object> {
    return { card: (await choices())[0]?.value ?? "" };
  }

  static async getConfigForm(): Promise<object> {
    const options = await choices();
    const selector = (): object => ({ select: { mode: "dropdown", options } });
    return configForm<Config>({ ...OPTIONS, card: { ...OPTIONS.card, selector } }, t);
  }

  set hass(hass: Hass) {
    this.session = Session.following(this.session, hass);
  }

  setConfig(given: object): void {
    this.config = readConfig(OPTIONS, given);
  }

  getCardSize(): number {
    return this.config?.chart_only ? 6 : 10;
  }

  getGridOptions(): object {
    return { columns: 12, min_columns: 9, rows: "auto" };
  }

  override render(): unknown {
    const { config, session } = this;
    if (!config || !session) return nothing;
    const none = { icon: mdiChartBoxOutline, title: t("none"), text: t("none_text") };
    return html`<ha-card lang=${language()} tabindex="-1">
      ${config.card ? whenReady(this.shown, (shown) => this.draw(shown, config), 2) : notice(none)}
    </ha-card>`;
  }

  private draw({ found, version }: Shown, { card, chart_only }: Config): unknown {
    const icon = mdiChartBoxOutline;
    if (!found) return notice({ icon, title: t("gone"), text: t("gone_text") });
    if (!version) return notice({ icon, title: t("early") });
    void import("../insight/current");
    return html`<brain-current-insight
      .session=${this.session}
      .card=${card}
      .version=${version}
      ?bare=${chart_only && Boolean(version.caption)}
    ></brain-current-insight>`;
  }
}
