/** How each kind of item in a conversation is drawn. */
import {
  mdiAlertCircleOutline,
  mdiCancel,
  mdiCheck,
  mdiChevronRight,
  mdiInformationOutline,
  mdiLightbulbOutline,
  mdiLoading,
  mdiStop,
} from "@mdi/js";
import { html, nothing } from "lit";

import { language, texts } from "../../core/texts";
import { icon } from "../../ui/icon";
import "./answer";
import { duration } from "./model";
import type { ChoicesItem, FootnoteItem, Item, ToolItem } from "./wire";

/** How much of growing reasoning its folded line shows. */
const GLIMPSE = 40;

const t = texts({
  you: ["You:", "Du:"],
  thinking: ["Thinking", "Überlegung"],
  arguments: ["Arguments", "Argumente"],
  result: ["Result", "Ergebnis"],
  running: ["Running", "Läuft"],
  ok: ["Done", "Fertig"],
  error: ["Failed", "Fehlgeschlagen"],
  not_permitted: ["Not permitted", "Nicht erlaubt"],
  stopped: ["Stopped", "Gestoppt"],
  turns: [
    { one: "1 turn", other: "{count} turns" },
    { one: "1 Schritt", other: "{count} Schritte" },
  ],
});

const TOOL_ICONS: Record<ToolItem["state"], string> = {
  running: mdiLoading,
  ok: mdiCheck,
  error: mdiAlertCircleOutline,
  not_permitted: mdiCancel,
  stopped: mdiStop,
};

/** Without it, choices cannot be pressed. */
export type Choose = (item: ChoicesItem, index: number) => void;

export function drawItem(item: Item, growing: boolean, choose?: Choose): unknown {
  switch (item.kind) {
    case "user":
      return drawSaid(item.text);
    case "text":
      return html`<brain-answer .text=${item.text}></brain-answer>`;
    case "thinking":
      return html`<details class="step">
        <summary>
          ${icon(mdiLightbulbOutline)}<b>${t("thinking")}</b>
          <span class="gist">${growing ? glimpse(item.text) : nothing}</span>
          ${icon(mdiChevronRight)}
        </summary>
        <p class="inside verbatim">${item.text}</p>
      </details>`;
    case "output":
      return html`<pre tabindex="0" class=${item.failed ? "error" : ""}>${item.text}</pre>`;
    case "tool":
      return drawTool(item);
    case "notice":
      return html`<p class="notice ${item.level === "error" ? "serious" : item.level}">
        ${icon(item.level === "info" ? mdiInformationOutline : mdiAlertCircleOutline)}
        <span class="verbatim">${item.text}</span>
      </p>`;
    case "footnote":
      return html`<p class="footnote">${footnote(item)}</p>`;
    case "choices":
      return drawChoices(item, choose);
  }
}

export function drawSaid(text: string): unknown {
  return html`<p class="said">
    <span class="unseen">${t("you")}</span><span class="verbatim">${text}</span>
  </p>`;
}

function glimpse(text: string): string {
  return text.length > GLIMPSE ? `…${text.slice(-GLIMPSE)}` : text;
}

function drawTool({ name, summary, state, result, arguments: given }: ToolItem): unknown {
  const part = (title: string, text: string): unknown =>
    text
      ? html`<b>${title}</b>
          <pre tabindex="0">${text}</pre>`
      : nothing;
  return html`<details class="step is-${state}">
    <summary>
      ${icon(TOOL_ICONS[state])}<b>${name}</b><span class="gist">${summary}</span>
      <span class=${state === "ok" || state === "running" ? "unseen" : "outcome"}>${t(state)}</span>
      ${icon(mdiChevronRight)}
    </summary>
    <div class="inside">${part(t("arguments"), given)} ${part(t("result"), result)}</div>
  </details>`;
}

function footnote({ seconds, turns, cost_usd: cost }: FootnoteItem): string {
  const price = cost?.toLocaleString(language(), {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: cost < 0.1 ? 4 : 2,
  });
  const parts = [duration(Math.max(seconds, 1)), turns && t("turns", { count: turns }), price];
  return parts.filter(Boolean).join(" · ");
}

function drawChoices(item: ChoicesItem, choose?: Choose): unknown {
  return html`<div class="choices row wrap">
    ${item.labels.map(
      (label, index) =>
        html`<button
          class="tonal"
          ?disabled=${!choose || item.chosen !== null}
          aria-pressed=${item.chosen === index}
          @click=${() => choose?.(item, index)}
        >
          ${item.chosen === index ? icon(mdiCheck) : nothing} ${label}
        </button>`,
    )}
  </div>`;
}
