import { texts } from "../../core/texts";
import type { Approval } from "./wire";

export const t = texts({
  call: ["Do this in your home?", "Das in deinem Zuhause ausführen?"],
  change: ["Make this change?", "Diese Änderung ausführen?"],
  questions: ["Claude has a question", "Claude hat eine Frage"],
  Bash: ["Run this command?", "Diesen Befehl ausführen?"],
  Edit: ["Edit this file?", "Diese Datei ändern?"],
  Write: ["Write this file?", "Diese Datei schreiben?"],
  Read: ["Read this file?", "Diese Datei lesen?"],
  WebFetch: ["Fetch this page?", "Diese Seite abrufen?"],
  WebSearch: ["Search the web?", "Im Web suchen?"],
  tool: ["Use the tool {tool}?", "Das Werkzeug {tool} verwenden?"],
  waiting: ["Waiting for your OK", "Wartet auf dein OK"],
  lapses: ["Declines itself at {time}", "Wird um {time} von selbst abgelehnt"],
  purpose: ["Claude says: {purpose}", "Claude sagt: {purpose}"],
  targets: ["What it reaches", "Was es erreicht"],
  reaches: ["It reaches {count} entities:", "Es erreicht {count} Entitäten:"],
  possibly: ["possibly", "möglicherweise"],
  more: ["and {count} more", "und {count} weitere"],
  leadsTo: ["It leads to {actions}.", "Es führt zu {actions}."],
  unbounded: [
    "It runs code or a template that could reach anything.",
    "Es führt Code oder ein Template aus, das alles erreichen könnte.",
  ],
  final: ["This cannot be undone.", "Das lässt sich nicht rückgängig machen."],
  held: [
    "If you allow it, it still waits in Changes: {reason}",
    "Auch wenn du es erlaubst, wartet es noch unter Änderungen: {reason}",
  ],
  once: ["Allow once", "Einmal erlauben"],
  decline: ["Don't allow", "Nicht erlauben"],
  always: ["Always allow", "Immer erlauben"],
  stopAsking: ["Stop asking…", "Nicht mehr fragen …"],
  several: ["Pick any that apply.", "Wähle alles, was zutrifft."],
  own: ["Or in your own words", "Oder in eigenen Worten"],
  send: ["Answer", "Antworten"],
  skip: ["Don't answer", "Nicht antworten"],
});

const NAMED = ["Bash", "Edit", "Write", "Read", "WebFetch", "WebSearch"] as const;

/** Return a card's heading. */
export function titleOf(card: Approval): string {
  if (card.kind !== "tool") return t(card.kind);
  return t(NAMED.find((name) => name === card.tool) ?? "tool", { tool: card.tool });
}
