/** Draws a plot with Chart.js. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type Scale,
} from "chart.js";

import { wallClock } from "../core/clock";
import { absolute, type Locale } from "../core/time";
import { exactly, partsOf, roundMoments, type Line, type Plot } from "./plot-model";

Chart.register(
  ...[BarController, BarElement, CategoryScale, Filler, LinearScale],
  ...[LineController, LineElement, PointElement, Tooltip],
);

const PIXELS_PER_MARK = 70;
const BY_DAY_FROM = 3 * 86_400;

export interface Look {
  text: string;
  grid: string;
  font: string;
  lines: string[];
  band?: string;
}

export interface Painted {
  destroy(): void;
}

/** By the calendar, `x` is its number. */
interface Point {
  x: number;
  y: number | null;
}

/** Days, weeks and months differ in length, so they are counted off and not placed by time. */
function isByCalendar({ bucket }: Plot): boolean {
  return bucket === "day" || bucket === "week" || bucket === "month";
}

/** A point between two gaps is on no line, so it needs a dot to be seen. */
function dots({ points }: Line): number[] {
  const isGap = (at: number): boolean => (points[at]?.[1] ?? null) === null;
  return points.map((_, at) => (isGap(at - 1) && isGap(at + 1) ? 3 : 0));
}

function datasetsOf(plot: Plot, look: Look): ChartDataset<"line" | "bar", Point[]>[] {
  const { lines, band, bars } = plot;
  const drawn = lines.map((line, at) => ({
    label: line.label,
    data: line.points.map(([x, y], number) => ({ x: isByCalendar(plot) ? number : x, y })),
    yAxisID: (line.unit ?? plot.unit) === plot.unit ? "y" : "right",
    borderColor: look.lines[at],
    backgroundColor: look.lines[at],
    borderWidth: bars ? 0 : 2,
    borderDash: line.dashed ? [6, 4] : [],
    pointRadius: dots(line),
    maxBarThickness: 48,
  }));
  if (!band) return drawn;
  const edge = (side: 1 | 2): ChartDataset<"line", Point[]> => ({
    label: band.label,
    data: band.points.map((point) => ({ x: point[0], y: point[side] })),
    backgroundColor: look.band,
    borderWidth: 0,
    pointRadius: 0,
    fill: side === 2 && "-1",
  });
  return [...drawn, edge(1), edge(2)];
}

export function paint(canvas: HTMLCanvasElement, locale: Locale, plot: Plot, look: Look): Painted {
  const moment = (x: number, parts: Intl.DateTimeFormatOptions): string =>
    absolute(locale, new Date(x * 1000).toISOString(), parts);
  const mark = (axis: Scale): void => {
    const from = Math.floor(axis.min / 60) * 60;
    const offset = Date.parse(`${wallClock(locale, from * 1000).join("T")}Z`) / 1000 - from;
    const most = Math.max(3, canvas.clientWidth / PIXELS_PER_MARK + 1);
    axis.ticks = roundMoments(axis.min, axis.max, most, offset).map((value) => ({ value }));
  };
  const ticks = { color: look.text, font: { family: look.font } };
  const stacked = plot.bars === "stacked";
  const moments = plot.lines[0]?.points.map(([x]) => x) ?? [];
  const inShort = (x: number, span: number): string => {
    if (plot.bucket === "month") return moment(x, { month: "short" });
    const byDay = span >= BY_DAY_FROM || wallClock(locale, x * 1000)[1] === "00:00";
    return moment(x, byDay ? { day: "numeric", month: "short" } : { hour: "numeric" });
  };
  const byTime = {
    type: "linear",
    bounds: "data",
    stacked,
    grid: { color: look.grid, offset: false },
    afterBuildTicks: mark,
    ticks: {
      ...ticks,
      maxRotation: 0,
      callback(this: Scale, x: number | string): string {
        return inShort(Number(x), this.max - this.min);
      },
    },
  } as const;
  const byCalendar = {
    type: "category",
    labels: moments.map((x) => inShort(x, (moments.at(-1) ?? x) - (moments[0] ?? x))),
    stacked,
    grid: { display: false },
    ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 12 },
  } as const;
  const isWhole = (unit: string): boolean =>
    !plot.band &&
    plot.lines.every(
      (line) =>
        (line.unit ?? plot.unit) !== unit || line.points.every(([, y]) => Number.isInteger(y ?? 0)),
    );
  const upright = (unit: string): object => ({
    grid: { color: look.grid },
    ticks: {
      ...ticks,
      maxTicksLimit: 6,
      precision: isWhole(unit) ? 0 : undefined,
      // Chart.js chooses round values, so none needs rounding.
      callback: (y: number | string) =>
        `${Number(y).toLocaleString(locale.language, { maximumFractionDigits: 6 })} ${unit}`.trim(),
    },
  });
  const second = plot.lines.find(({ unit = plot.unit }) => unit !== plot.unit)?.unit;
  return new Chart(canvas, {
    type: plot.bars ? "bar" : "line",
    data: { datasets: datasetsOf(plot, look) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: plot.bars ? "index" : "nearest", axis: "x", intersect: false },
      scales: {
        x: isByCalendar(plot) ? byCalendar : byTime,
        y: { ...upright(plot.unit), stacked },
        ...(second !== undefined && {
          right: { ...upright(second), position: "right", grid: { display: false } },
        }),
      },
      plugins: {
        tooltip: {
          filter: ({ parsed }) => parsed.y !== null,
          callbacks: {
            title([item]): string {
              const x = isByCalendar(plot) ? moments[item?.dataIndex ?? 0] : item?.parsed.x;
              return moment(x ?? 0, partsOf(plot.bucket));
            },
            label({ dataset, datasetIndex, parsed }): string {
              const unit = plot.lines[datasetIndex]?.unit ?? plot.unit;
              return `${dataset.label ?? ""}: ${exactly(parsed.y ?? 0, unit, locale.language)}`;
            },
          },
        },
      },
    },
  });
}
