/** What an insight card shows, wherever it is. All of its text is a model's. */
import type { Bucket } from "../ui/plot-model";

export interface Version {
  id: string;
  made_at: string;
  title: string;
  summary: string;
  highlights: { label: string; value: string; note: string }[];
  caption: string;
  has_chart: boolean;
  /** Give it to nothing but `brain-frame`. */
  html: string | null;
}

export interface Drawing {
  kind: "line" | "bar" | "stacked" | "totals";
  bucket: Bucket;
  /** When each bucket begins, in seconds. */
  starts: number[];
  end: number;
  /** A value is null where nothing was recorded. `since` is when the records begin. */
  series: { label: string; unit: string; values: (number | null)[]; since: number | null }[];
}
