/** The front end's own sentences. Each module keeps its own, in both languages. */

export type Language = "en" | "de";
type Sentence = string | { one: string; other: string };
type Values = Record<string, string | number>;

let current: Language = "en";

export function setLanguage(tag: string): void {
  current = tag.split("-")[0] === "de" ? "de" : "en";
}

export function language(): Language {
  return current;
}

/** Return what puts a key into words. A sentence with `one` and `other` goes by `count`. */
export function texts<Key extends string>(
  table: Record<Key, readonly [english: Sentence, german: Sentence]>,
): (key: Key, values?: Values) => string {
  return (key, values = {}) => {
    const sentence = table[key][current === "de" ? 1 : 0];
    const text =
      typeof sentence === "string" ? sentence : sentence[values.count === 1 ? "one" : "other"];
    return text.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? value.toLocaleString(current) : value;
    });
  };
}
