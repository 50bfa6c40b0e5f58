import { expect, test } from "vitest";

import { setLanguage, texts } from "./texts";

const t = texts({
  lamps: [
    { one: "One lamp in {room}", other: "{count} lamps in {room}" },
    { one: "Eine Lampe in {room}", other: "{count} Lampen in {room}" },
  ],
});

test.each([
  ["en-GB", 1, "One lamp in {count} $&"],
  ["de-CH", 1200, "1.200 Lampen in {count} $&"],
  ["fr", 0, "0 lamps in {count} $&"],
])("%s with %d, and a name stays as it is", (language, count, sentence) => {
  setLanguage(language);

  expect(t("lamps", { count, room: "{count} $&" })).toBe(sentence);
});
