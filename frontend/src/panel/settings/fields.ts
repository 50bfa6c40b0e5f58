/** Which element draws which kind of setting. */
import { css, nothing } from "lit";
import { html, literal, type StaticValue } from "lit/static-html.js";

import type { Session } from "../../core/session";
import "./choice";
import "./entities";
import "./folders";
import { fieldOf, type ControlKind, type SettingsView } from "./model";
import "./notifier";
import "./rules";
import "./secret";
import "./switch";
import "./typed";

const TAGS: Record<ControlKind, StaticValue> = {
  switch: literal`brain-setting-switch`,
  number: literal`brain-setting-typed`,
  model: literal`brain-setting-typed`,
  address: literal`brain-setting-typed`,
  secret: literal`brain-setting-secret`,
  choice: literal`brain-setting-choice`,
  hour: literal`brain-setting-choice`,
  notifier: literal`brain-setting-notifier`,
  entities: literal`brain-setting-entities`,
  patterns: literal`brain-setting-entities`,
  folders: literal`brain-setting-folders`,
  rules: literal`brain-setting-rules`,
};

/** For what holds several fields. */
export const fieldsStyles = css`
  .fields > * + * {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
`;

export function drawField(
  session: Session,
  view: SettingsView,
  key: string,
  { suggest = false } = {},
): unknown {
  const field = fieldOf(view, key);
  if (!field) return nothing;
  const tag = TAGS[field.control];
  // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- a static tag
  return html`<${tag} .session=${session} .view=${view} .field=${field} ?suggest=${suggest}></${tag}>`;
}
