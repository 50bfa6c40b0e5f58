/** What `brain/settings/subscribe` sends. */

export type ControlKind =
  | "switch"
  | "number"
  | "choice"
  | "hour"
  | "model"
  | "notifier"
  | "entities"
  | "patterns"
  | "folders"
  | "address"
  | "secret"
  | "rules";

export interface Option {
  value: string;
  label: string;
}

export interface Field {
  key: string;
  control: ControlKind;
  label: string;
  help: string;
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
  options?: Option[];
  domains?: string[];
  max_length?: number;
}

export interface Section {
  name: string;
  title: string;
  fields: Field[];
}

export interface SettingsView {
  sections: Section[];
  settings: Record<string, unknown>;
  uncompiled_rules: string[];
  tripwire: string | null;
}

export function fieldOf(view: SettingsView, key: string): Field | undefined {
  return view.sections.flatMap((section) => section.fields).find((field) => field.key === key);
}
