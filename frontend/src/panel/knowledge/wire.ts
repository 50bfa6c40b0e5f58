/** What the commands for memory and measurements send. Times are ISO 8601. */
import type { Plot } from "../../ui/plot-model";

export const SECTIONS = ["preferences", "nicknames", "patterns", "devices"] as const;

export interface Fact {
  id: string;
  text: string;
  section: (typeof SECTIONS)[number];
  /** The name of its subject, unless that is the house. */
  about: string | null;
  source: string;
  at: string;
  confidence: "high" | "medium" | "low";
  confirmed: boolean;
  expires: string | null;
  pending: boolean;
  /** The entities that keep it from voice. */
  unexposed: string[];
}

export interface Pass {
  id: string;
  at: string;
  kind: "filed" | "cleared" | "vanished";
  by_model: boolean;
  added: string[];
  removed: string[];
  undone: boolean;
}

export interface Memory {
  facts: Fact[];
  passes: Pass[];
  consolidating: boolean;
  /** The topic of the study that is under way. */
  studying: string | null;
  topics: string[];
  /** Whether Claude may be asked to study. */
  learns: boolean;
  /** A sentence on what last went wrong. */
  problem: string | null;
}

export interface Document {
  text: string;
  version: string;
}

export interface Subject {
  id: string;
  name: string;
  /** Its main figures, in a few words. */
  summary: string;
}

export interface Measurement {
  name: string;
  title: string;
  progress: "ready" | "collecting" | "stale" | "not_available";
  reason: string | null;
  ready: number;
  waiting: number;
  days: number;
  needs_days: number;
  measured_at: string | null;
}

export interface Measurements {
  measuring: boolean;
  measurements: Measurement[];
}

export interface Heat {
  title: string;
  unit: string;
  /** One for each hour of the week, from Monday's first. */
  values: (number | null)[];
}

export interface Detail extends Subject {
  entity_id: string | null;
  lines: string[];
  plot: (Plot & { title: string }) | null;
  heat: Heat | null;
}
