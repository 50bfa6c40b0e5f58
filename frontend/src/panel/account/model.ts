/** What `brain/account/subscribe` sends, and the few words that sum it up. */
import { language, texts } from "../../core/texts";

export type Standing =
  "unpaired" | "connecting" | "unreachable" | "signed_out" | "api_key" | "subscription";

export interface UsageWindow {
  percent: number;
  resets_at: string | null;
  estimated: boolean;
}

export interface Account {
  entry_id: string;
  standing: Standing;
  shim_url: string | null;
  failure: "shim_down" | "shim_token" | "shim_version" | null;
  /** Anthropic refused the credential at the last run. */
  refused: boolean;
  session: UsageWindow | null;
  week: UsageWindow | null;
  cost: { total_usd: number; scheduled_usd: number } | null;
  paused: boolean;
  budget_spent: boolean;
  budget_percent: number;
  daily_budget_usd: number;
}

const t = texts({
  paused: ["Paused", "Pausiert"],
  connect: ["Connect Claude", "Claude verbinden"],
  connecting: ["Connecting…", "Verbinde …"],
  unreachable: ["Claude is offline", "Claude ist offline"],
  refused: ["Sign-in refused", "Anmeldung abgelehnt"],
  session: ["Session {used}", "Sitzung {used}"],
  estimate: ["Session ~{used} (estimate)", "Sitzung ~{used} (geschätzt)"],
  rough: ["Session ~{used}", "Sitzung ~{used}"],
  week: ["Week {used}", "Woche {used}"],
  today: ["Today {cost}", "Heute {cost}"],
});

export function percent(value: number): string {
  return `${Math.round(value)}%`;
}

export function dollars(value: number): string {
  return value.toLocaleString(language(), { style: "currency", currency: "USD" });
}

/** Return what the pill says, and whether that calls for attention. */
export function glance(account: Account): [text: string, warns: boolean] {
  const { standing, session, week, cost, budget_spent: spent } = account;
  if (account.paused) return [t("paused"), true];
  if (standing === "unpaired" || standing === "signed_out") return [t("connect"), false];
  if (standing === "unreachable") return [t("unreachable"), true];
  if (standing === "connecting") return [t("connecting"), false];
  if (account.refused) return [t("refused"), true];
  if (!session) return [t("today", { cost: dollars(cost?.total_usd ?? 0) }), spent];
  const used = percent(session.percent);
  if (!week) return [t(session.estimated ? "estimate" : "session", { used }), spent];
  const first = t(session.estimated ? "rough" : "session", { used });
  return [`${first} · ${t("week", { used: percent(week.percent) })}`, spent];
}
