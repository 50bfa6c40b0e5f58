/** The findings card's options, and which findings they let through. */
import { SEVERITIES, type Brief, type Severity, type Summary } from "../core/summary";
import { texts } from "../core/texts";
import { choice, text, toggle, whole, type Options } from "./options";

/** A summary holds no more findings than this. */
const MOST = 50;

export interface FindingsConfig {
  title: string;
  min_severity: Severity;
  max_findings: number;
  show_answers: boolean;
  hide_empty: boolean;
}

const threshold = texts({
  critical: ["Critical only", "Nur Kritisches"],
  serious: ["Serious and critical", "Ernstes und Kritisches"],
  warning: ["Warnings and graver", "Warnungen und Schwereres"],
  info: ["Everything", "Alles"],
});

export const findingsLabel = texts({
  title: ["Title", "Titel"],
  min_severity: ["Minimum severity", "Mindestschweregrad"],
  max_findings: ["How many to show", "Wie viele zu sehen sind"],
  show_answers: ["Show the answers to administrators", "Administratoren die Antworten zeigen"],
  hide_empty: ["Hide when empty", "Ausblenden, wenn leer"],
});

export const FINDINGS_OPTIONS: Options<FindingsConfig> = {
  title: text(),
  min_severity: choice<Severity>("info", SEVERITIES, threshold),
  max_findings: whole(5, 1, MOST),
  show_answers: toggle(true),
  hide_empty: toggle(false),
};

export interface Selection {
  shown: Brief[];
  /** How many are grave enough, but have no room. */
  more: number;
  /** How many are not grave enough. */
  lesser: number;
}

export function select(summary: Summary, config: FindingsConfig): Selection {
  const wanted = SEVERITIES.slice(0, SEVERITIES.indexOf(config.min_severity) + 1);
  const total = wanted.reduce((sum, severity) => sum + summary.counts[severity], 0);
  const shown = summary.findings
    .filter(({ severity }) => wanted.includes(severity))
    .slice(0, config.max_findings);
  return { shown, more: total - shown.length, lesser: summary.waiting - total };
}
