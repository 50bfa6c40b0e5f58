/** What a plot shows. Each x is a timestamp in seconds. */

export interface Line {
  label: string;
  /** A value of null leaves a gap. */
  points: [x: number, y: number | null][];
  /** Worked out, and not measured. */
  dashed: boolean;
  /** Another than the plot's, which gives it an axis on the right. */
  unit?: string;
}

/** The time that each point stands for. */
export type Bucket = "5minute" | "hour" | "day" | "week" | "month";

export interface Plot {
  unit: string;
  lines: Line[];
  band: { label: string; points: [x: number, low: number | null, high: number | null][] } | null;
  /** In place of lines. These then all have the same moments. */
  bars?: "beside" | "stacked";
  bucket?: Bucket;
}

const HOUR = 3600;
const STEPS = [1, 2, 3, 6, 12, 24, 48, 96, 168, 336].map((hours) => hours * HOUR);

/** Return how to word the moment at which a bucket begins. */
export function partsOf(bucket: Bucket = "hour"): Intl.DateTimeFormatOptions {
  if (bucket === "month") return { month: "short", year: "numeric" };
  if (bucket === "week") return { day: "numeric", month: "short" };
  if (bucket === "day") return { weekday: "short", day: "numeric", month: "short" };
  return { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
}

/** Return a value with its unit, to about three digits. */
export function quantity(value: number, unit: string, language: string): string {
  const size = Math.abs(value);
  const maximumFractionDigits = size >= 100 ? 0 : size >= 1 ? 1 : 2;
  return `${value.toLocaleString(language, { maximumFractionDigits })} ${unit}`.trim();
}

/** Return a value with its unit, to about four digits, so that close ones can be told apart. */
export function exactly(value: number, unit: string, language: string): string {
  const digits =
    Math.abs(value) >= 1
      ? { maximumFractionDigits: Math.abs(value) >= 1000 ? 0 : Math.abs(value) >= 10 ? 1 : 2 }
      : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString(language, digits)} ${unit}`.trim();
}

/** Return at most `most` round moments in a span, for a clock that is `offset` seconds ahead of UTC. */
export function roundMoments(from: number, to: number, most: number, offset: number): number[] {
  const step = STEPS.find((one) => (to - from) / one < most) ?? (to - from) / most;
  const grain = Math.min(step, 24 * HOUR);
  const first = Math.ceil((from + offset) / grain) * grain - offset;
  const count = Math.floor((to - first) / step) + 1;
  return Array.from({ length: count }, (_, at) => first + at * step);
}
