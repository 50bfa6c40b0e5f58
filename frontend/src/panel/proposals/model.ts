/** What `brain/proposals/subscribe` sends. */

export interface Proposal {
  id: string;
  kind: "rule" | "one_off" | "habit" | "condition" | "playbook" | "scenes";
  status: "thinking" | "impossible" | "open" | "trial" | "accepted" | "declined";
  at: string;
  title: string;
  evidence: string[];
  entities: string[];
  replayable: boolean;
  can_be_tried: boolean;
  trial_ends: string | null;
  trial: string | null;
  /** What has become of an accepted one-off. */
  standing: "armed" | "overdue" | "fired" | "off" | null;
  change_id: string | null;
}

export type Group = "waiting" | "one_offs" | "decided";

export function groupOf({ status, standing }: Proposal): Group {
  if (standing) return "one_offs";
  return status === "accepted" || status === "declined" ? "decided" : "waiting";
}

const HOUR_MS = 3_600_000;

/** Tell whether its trial is too young to have anything to show. */
export function hasJustBegun({ status, at }: Proposal): boolean {
  return status === "trial" && Date.now() - Date.parse(at) < HOUR_MS;
}
