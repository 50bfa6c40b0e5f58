/** A card's options are declared once, which gives their defaults, their check and their editor. */
import { texts } from "../core/texts";
import { followPageLanguage } from "./catalogue";

/** Home Assistant keeps these beside a card's own options. */
const FOREIGN = ["type", "disabled", "visibility"];

const t = texts({
  unknown: [
    'This card has no option "{name}". Its options are: {known}.',
    "Diese Karte hat keine Option „{name}“. Ihre Optionen sind: {known}.",
  ],
  wrong: ['"{name}" must be {expected}.', "„{name}“ muss {expected} sein."],
  text: ["text", "Text"],
  toggle: ["true or false", "true oder false"],
  whole: ["a whole number from {min} to {max}", "eine ganze Zahl von {min} bis {max}"],
  choice: ["one of {values}", "einer der Werte {values}"],
});

interface Option<Value> {
  default: Value;
  accepts: (value: unknown) => boolean;
  expected: () => string;
  /** Home Assistant's selector for it. */
  selector: () => object;
}

export type Options<Config> = { [Name in keyof Config]: Option<Config[Name]> };

export const text = (): Option<string> => ({
  default: "",
  accepts: (value) => typeof value === "string",
  expected: () => t("text"),
  selector: () => ({ text: {} }),
});

export const toggle = (initially: boolean): Option<boolean> => ({
  default: initially,
  accepts: (value) => typeof value === "boolean",
  expected: () => t("toggle"),
  selector: () => ({ boolean: {} }),
});

export const whole = (initially: number, min: number, max: number): Option<number> => ({
  default: initially,
  accepts: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  expected: () => t("whole", { min, max }),
  selector: () => ({ number: { min, max, mode: "box" } }),
});

export const choice = <Value extends string>(
  initially: Value,
  values: readonly Value[],
  label: (value: Value) => string,
): Option<Value> => ({
  default: initially,
  accepts: (value) => values.includes(value as Value),
  expected: () => t("choice", { values: values.join(", ") }),
  selector: () => ({
    select: { mode: "dropdown", options: values.map((value) => ({ value, label: label(value) })) },
  }),
});

/** Return a card's YAML with its defaults filled in, or throw a sentence that says what is wrong. */
export function readConfig<Config>(options: Options<Config>, given: object): Config {
  followPageLanguage();
  const known = new Map(Object.entries<Option<unknown>>(options));
  const config = new Map([...known].map(([name, option]) => [name, option.default]));
  for (const [name, value] of Object.entries(given) as [string, unknown][]) {
    const option = known.get(name);
    if (value === undefined || value === null) continue;
    if (option) {
      if (!option.accepts(value)) throw Error(t("wrong", { name, expected: option.expected() }));
      config.set(name, value);
    } else if (!isForeign(name, value)) {
      throw Error(t("unknown", { name, known: [...known.keys()].join(", ") }));
    }
  }
  return Object.fromEntries(config) as Config;
}

/** No option of ours is a mapping, as `grid_options`, `view_layout` and `card_mod` are. */
function isForeign(name: string, value: unknown): boolean {
  return FOREIGN.includes(name) || (typeof value === "object" && !Array.isArray(value));
}

/** Return what Home Assistant builds a visual editor from. */
export function configForm<Config>(
  options: Options<Config>,
  label: (name: keyof Config) => string,
): object {
  followPageLanguage();
  return {
    schema: Object.entries<Option<unknown>>(options).map(([name, option]) => ({
      name,
      default: option.default,
      selector: option.selector(),
    })),
    computeLabel: ({ name }: { name: keyof Config }) => label(name),
  };
}
