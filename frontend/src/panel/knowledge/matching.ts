function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Return the items whose text has each of the words, whatever their case and accents. */
export function matching<Item>(
  items: Item[],
  words: string,
  textOf: (item: Item) => string,
): Item[] {
  const wanted = plain(words).split(/\s+/);
  return items.filter((item) => {
    const text = plain(textOf(item));
    return wanted.every((word) => text.includes(word));
  });
}
