import { html, type TemplateResult } from "lit";

/** Draw a path of `@mdi/js`. It is decoration: its button or row has the words. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
