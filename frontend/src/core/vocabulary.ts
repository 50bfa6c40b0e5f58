/** The words and icons for findings that the panel and the cards share. */
import { mdiAlarmLight, mdiAlert, mdiAlertCircle, mdiInformationOutline } from "@mdi/js";

import type { Severity } from "./summary";
import { texts } from "./texts";

export const SEVERITY_ICONS: Record<Severity, string> = {
  critical: mdiAlarmLight,
  serious: mdiAlertCircle,
  warning: mdiAlert,
  info: mdiInformationOutline,
};

export const severityName = texts({
  critical: ["Critical", "Kritisch"],
  serious: ["Serious", "Ernst"],
  warning: ["Warning", "Warnung"],
  info: ["Info", "Hinweis"],
});

export const answerName = texts({
  fix: ["Fix it", "Reparieren"],
  fixed: ["I've fixed it", "Ist behoben"],
  add_to_list: ["Add to list", "Auf die Liste"],
  dismiss: ["Dismiss", "Später"],
  not_a_problem: ["Not a problem", "Kein Problem"],
  got_it: ["Got it", "Verstanden"],
  undo: ["Undo", "Rückgängig"],
});

/** What a toast says once `count` findings were given the answer. */
export const answerTaken = texts({
  fixed: [
    { one: "Marked as fixed", other: "{count} marked as fixed" },
    { one: "Als behoben vermerkt", other: "{count} als behoben vermerkt" },
  ],
  add_to_list: [
    { one: "Added to the to-do list", other: "{count} added to the to-do list" },
    { one: "Auf die To-do-Liste gesetzt", other: "{count} auf die To-do-Liste gesetzt" },
  ],
  dismiss: [
    { one: "Dismissed for now", other: "{count} dismissed for now" },
    { one: "Zurückgestellt", other: "{count} zurückgestellt" },
  ],
  not_a_problem: [
    { one: "Marked as not a problem", other: "{count} marked as not a problem" },
    { one: "Als unproblematisch vermerkt", other: "{count} als unproblematisch vermerkt" },
  ],
  got_it: [
    { one: "Change kept", other: "{count} changes kept" },
    { one: "Änderung behalten", other: "{count} Änderungen behalten" },
  ],
});
