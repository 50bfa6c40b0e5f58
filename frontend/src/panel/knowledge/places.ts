import { ROOT } from "../routes";

/** Return the address of a view of the pane. */
export function addressOf(...parts: string[]): string {
  return [ROOT, "knowledge", ...parts.filter(Boolean).map(encodeURIComponent)].join("/");
}
