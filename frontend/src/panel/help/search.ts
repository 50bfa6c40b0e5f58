/** Finds words in the manual, section by section. */
import MiniSearch from "minisearch";

import { addressOf } from "./links";
import { renderPage } from "./markdown";
import type { Page } from "./model";

const MOST_HITS = 30;
const SNIPPET_LENGTH = 180;
const LEAD_IN = 40;
const WORD = /[\p{L}\p{N}]+/gu;

interface Section {
  /** Its address. */
  id: string;
  page: string;
  heading: string;
  text: string;
}

/** Text in pieces. Every second piece, from the second on, is a word that was looked for. */
export type Marked = string[];

export interface Hit {
  address: string;
  /** Empty where the heading is the page's title. */
  page: string;
  heading: Marked;
  snippet: Marked;
}

export type Search = (query: string) => Hit[];

function sectionsOf({ name, title }: Page, markdown: string): Section[] {
  const page = renderPage(name, markdown);
  for (const cell of page.querySelectorAll("td:not(:empty), th:not(:empty)")) cell.append(" · ");
  const sections: Section[] = [];
  for (const element of page.children) {
    const last = sections.at(-1);
    const words = element.textContent.replace(/\s+/g, " ").trim();
    if (element.id) {
      const id = addressOf(name, last ? element.id : "");
      sections.push({ id, page: last ? title : "", heading: words, text: "" });
    } else if (last) last.text = `${last.text} ${words}`.trim();
  }
  return sections;
}

function occurrences(text: string, terms: string[]): RegExpExecArray[] {
  return [...text.matchAll(WORD)].filter(([word]) => terms.includes(word.toLowerCase()));
}

export function mark(text: string, terms: string[]): Marked {
  const pieces = [];
  let end = 0;
  for (const { 0: word, index } of occurrences(text, terms)) {
    pieces.push(text.slice(end, index), word);
    end = index + word.length;
  }
  return [...pieces, text.slice(end)];
}

/** Return the stretch of whole words that has the most of the terms. */
export function snippet(text: string, terms: string[]): string {
  const found = occurrences(text, terms);
  let best = { at: 0, count: 0 };
  for (const { index: at } of found) {
    const near = found.filter(({ index }) => index >= at && index < at + SNIPPET_LENGTH - LEAD_IN);
    const count = new Set(near.map(([word]) => word.toLowerCase())).size;
    if (count > best.count) best = { at, count };
  }
  const start = best.at > LEAD_IN ? text.lastIndexOf(" ", best.at - LEAD_IN) + 1 : 0;
  const end = text.indexOf(" ", start + SNIPPET_LENGTH);
  return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

export function indexPages(pages: (readonly [Page, markdown: string])[]): Search {
  const index = new MiniSearch<Section>({
    fields: ["page", "heading", "text"],
    storeFields: ["page", "heading", "text"],
    tokenize: (text) => text.match(WORD) ?? [],
    searchOptions: { combineWith: "AND", prefix: true, boost: { heading: 4, page: 1.5 } },
  });
  index.addAll(pages.flatMap(([page, markdown]) => sectionsOf(page, markdown)));
  return (query) => {
    const exact = index.search(query);
    const results = exact.length ? exact : index.search(query, { fuzzy: 0.2 });
    return results.slice(0, MOST_HITS).map(({ terms, ...stored }) => {
      const { id, page, heading, text } = stored as unknown as Section;
      const shown = mark(snippet(text, terms), terms);
      return { address: id, page, heading: mark(heading, terms), snippet: shown };
    });
  };
}
