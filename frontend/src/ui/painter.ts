/** Draws a plot with Chart.js. */
import {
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
import type { Hass } from "../core/hass";
import { absolute } from "../core/time";
import { quantity, roundMoments, type Plot } from "./plot-model";

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement, Tooltip);

const PIXELS_PER_MARK = 70;
const BY_DAY_FROM = 3 * 86_400;

export interface Look {
  text: string;
  grid: string;
  font: string;
  lines: string[];
  band?: string;
}

interface Point {
  x: number;
  y: number | null;
}

function datasetsOf({ lines, band }: Plot, look: Look): ChartDataset<"line", Point[]>[] {
  const drawn = lines.map(({ label, points, dashed }, at) => ({
    label,
    data: points.map(([x, y]) => ({ x, y })),
    borderColor: look.lines[at],
    backgroundColor: look.lines[at],
    borderWidth: 2,
    borderDash: dashed ? [6, 4] : [],
    pointRadius: points.length > 1 ? 0 : 3,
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

/** Return what erases it again. */
export function paint(canvas: HTMLCanvasElement, hass: Hass, plot: Plot, look: Look): () => void {
  const moment = (x: number, parts: Intl.DateTimeFormatOptions): string =>
    absolute(hass, new Date(x * 1000).toISOString(), parts);
  const mark = (axis: Scale): void => {
    const from = Math.floor(axis.min / 60) * 60;
    const offset = Date.parse(`${wallClock(hass, from * 1000).join("T")}Z`) / 1000 - from;
    const most = Math.max(3, canvas.clientWidth / PIXELS_PER_MARK + 1);
    axis.ticks = roundMoments(axis.min, axis.max, most, offset).map((value) => ({ value }));
  };
  const ticks = { color: look.text, font: { family: look.font } };
  const chart = new Chart(canvas, {
    type: "line",
    data: { datasets: datasetsOf(plot, look) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", axis: "x", intersect: false },
      scales: {
        x: {
          type: "linear",
          bounds: "data",
          grid: { color: look.grid },
          afterBuildTicks: mark,
          ticks: {
            ...ticks,
            maxRotation: 0,
            callback(this: Scale, x): string {
              const byDay = this.max - this.min >= BY_DAY_FROM;
              return moment(
                Number(x),
                byDay ? { day: "numeric", month: "short" } : { hour: "numeric" },
              );
            },
          },
        },
        y: {
          grid: { color: look.grid },
          ticks: {
            ...ticks,
            maxTicksLimit: 6,
            callback: (y) => quantity(Number(y), plot.unit, hass.language),
          },
        },
      },
      plugins: {
        tooltip: {
          callbacks: {
            title: ([item]) =>
              moment(item?.parsed.x ?? 0, { dateStyle: "medium", timeStyle: "short" }),
            label: ({ dataset, parsed }) =>
              `${dataset.label ?? ""}: ${quantity(parsed.y ?? 0, plot.unit, hass.language)}`,
          },
        },
      },
    },
  });
  return () => chart.destroy();
}
