/** The tabs and their panes. A tab shows only while it has a pane. */
import { mdiChatOutline, mdiHelpCircleOutline, mdiHomeAnalytics, mdiHomeOutline } from "@mdi/js";

import type { Summary } from "../core/summary";
import { texts } from "../core/texts";

export const ROOT = "/brain";

export const routeName = texts({
  home: ["Home", "Start"],
  ask: ["Ask", "Fragen"],
  house: ["House", "Haus"],
  help: ["Help", "Hilfe"],
  findings: ["Findings", "Befunde"],
  insights: ["Insights", "Einblicke"],
  ideas: ["Ideas", "Ideen"],
  todo: ["To-do", "To-do"],
  proposals: ["Proposals", "Vorschläge"],
  changes: ["Changes", "Änderungen"],
  knowledge: ["Knowledge", "Wissen"],
  activity: ["Activity", "Aktivität"],
  upkeep: ["Upkeep", "Pflege"],
  settings: ["Settings", "Einstellungen"],
  welcome: ["Welcome", "Willkommen"],
});

type Name = Parameters<typeof routeName>[0];

export interface Route {
  /** Its address under the panel's. Its element is `brain-<name>-pane`. */
  name: Name;
  tab?: Name;
  load: () => Promise<unknown>;
  /** It takes all the room and scrolls by itself, and the bar can fold away for it. */
  fills?: boolean;
  offered?: (summary: Summary) => boolean;
  count?: (summary: Summary) => number;
}

export interface Tab {
  name: Name;
  icon: string;
  offered?: (summary: Summary) => boolean;
  count?: (summary: Summary) => number;
}

export const TABS: Tab[] = [
  {
    name: "home",
    icon: mdiHomeOutline,
    count: (summary) => summary.waiting + summary.guesses + summary.held,
  },
  { name: "ask", icon: mdiChatOutline, offered: (summary) => summary.ask },
  { name: "house", icon: mdiHomeAnalytics },
  { name: "help", icon: mdiHelpCircleOutline },
];

const FINDINGS: Route = {
  name: "findings",
  tab: "home",
  load: () => import("./findings/pane"),
  count: (summary) => summary.waiting + summary.guesses,
};
export const WELCOME: Route = { name: "welcome", load: () => import("./welcome/pane") };

const withInsights = (summary: Summary): boolean => summary.insights;

export const ROUTES: Route[] = [
  FINDINGS,
  { name: "insights", tab: "home", load: () => import("./insights/pane"), offered: withInsights },
  {
    name: "ideas",
    tab: "home",
    load: () => import("./insights/ideas-pane"),
    offered: withInsights,
  },
  {
    name: "proposals",
    tab: "home",
    load: () => import("./proposals/pane"),
    count: ({ proposals }) => proposals,
  },
  { name: "todo", tab: "home", load: () => import("./todo/pane"), count: ({ todo }) => todo },
  { name: "changes", tab: "home", load: () => import("./changes/pane"), count: ({ held }) => held },
  { name: "ask", tab: "ask", load: () => import("./ask/pane"), fills: true },
  { name: "knowledge", tab: "house", load: () => import("./knowledge/pane") },
  { name: "activity", tab: "house", load: () => import("./activity/pane") },
  { name: "upkeep", tab: "house", load: () => import("./upkeep/pane") },
  { name: "help", tab: "help", load: () => import("./help/pane") },
  { name: "settings", load: () => import("./settings/pane") },
  WELCOME,
];

/** Return the route of a path under the panel's, and what follows it. */
export function resolve(path: string, onboarded: boolean): [Route, string] {
  const [, name = "", ...rest] = path.split("/");
  const route = ROUTES.find((one) => one.name === name);
  return route ? [route, rest.join("/")] : [onboarded ? FINDINGS : WELCOME, ""];
}
