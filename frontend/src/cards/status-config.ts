/** The status card's options. */
import { texts } from "../core/texts";
import { text, toggle, type Options } from "./options";

export interface StatusConfig {
  title: string;
  show_counts: boolean;
  show_checked: boolean;
  show_check_button: boolean;
  show_health: boolean;
  show_todo: boolean;
  show_held: boolean;
}

export const statusLabel = texts({
  title: ["Title", "Titel"],
  show_counts: ["Show the counts by severity", "Anzahl je Schweregrad zeigen"],
  show_checked: ["Show when the house was last checked", "Letzte Prüfung zeigen"],
  show_check_button: ["Show the button that runs the checks", "Schaltfläche zum Prüfen zeigen"],
  show_health: ["Show when brAIn is unwell or paused", "Störungen und Pause von brAIn zeigen"],
  show_todo: ["Show open to-dos", "Offene To-dos zeigen"],
  show_held: [
    "Show held changes to administrators",
    "Administratoren zurückgehaltene Änderungen zeigen",
  ],
});

export const STATUS_OPTIONS: Options<StatusConfig> = {
  title: text(),
  show_counts: toggle(true),
  show_checked: toggle(true),
  show_check_button: toggle(true),
  show_health: toggle(true),
  show_todo: toggle(true),
  show_held: toggle(true),
};
