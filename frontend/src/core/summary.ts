/** What `brain/summary/subscribe` sends. Anyone who is signed in may have it. */

export const SEVERITIES = ["critical", "serious", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];
export type Answer = "fixed" | "add_to_list" | "dismiss" | "not_a_problem" | "got_it";

export interface Brief {
  id: string;
  severity: Severity;
  title: string;
  /** Empty for someone who is no administrator. */
  answers: Answer[];
  fix: string | null;
}

export interface Summary {
  ever_checked: boolean;
  checking: boolean;
  checked_at: string | null;
  counts: Record<Severity, number>;
  waiting: number;
  /** The gravest of those that wait. */
  findings: Brief[];
  guesses: number;
  todo: number;
  proposals: number;
  held: number;
  health: { state: "ok" | "degraded" | "failed"; problems: string[] };
  paused: boolean;
  onboarded: boolean;
  /** The setting `enable_terminal`. */
  ask: boolean;
  /** The setting `enable_insights`. */
  insights: boolean;
}
