/** Keeps the filter and the card in the browser's history, for whoever follows a link and returns. */
import { BrainFinding } from "./card";
import type { Filter } from "./model";

interface Place {
  filter: Filter;
  finding?: string;
}

type State = { brainFindings?: Place } | null;

/** Note the place, if this press is on a link. */
export function notePlace(press: Event, filter: Filter): void {
  const path = press.composedPath();
  if (!path.some((one) => one instanceof HTMLAnchorElement)) return;
  const finding = path.find((one) => one instanceof BrainFinding)?.finding.id;
  history.replaceState({ ...(history.state as State), brainFindings: { filter, finding } }, "");
}

export function recallPlace(): Place | undefined {
  return (history.state as State)?.brainFindings;
}
