/** Puts docs/ into the build, under names that stay, so that editing a page changes no script. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

import type { Chapter } from "../src/panel/help/model.ts";

const ROOT = join(import.meta.dirname, "../..");
const LINK = /\]\((?:docs\/)?([\w-]+)\.md[#)]/g;

/** Return the Markdown of each page of docs/ by its name, and the README's. */
export function readManual(): { pages: Map<string, string>; readme: string } {
  const read = (file: string) => readFileSync(join(ROOT, file), "utf8").replaceAll("\r\n", "\n");
  const files = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
  return {
    pages: new Map(files.sort().map((file) => [file.slice(0, -3), read(`docs/${file}`)])),
    readme: read("README.md"),
  };
}

/**
 * Make a chapter of each row of the README's tables, in the group that its heading names. A page
 * that the tables leave out joins the first chapter that links to it.
 */
export function chaptersOf(readme: string, pages: Map<string, string>): Chapter[] {
  const left = new Set(pages.keys());
  const page = (name: string) => {
    const title = /^# (.+)/m.exec(pages.get(name) ?? "")?.[1] ?? name;
    return { name, title: title.replaceAll("`", "") };
  };
  const claim = (markdown = "") =>
    [...markdown.matchAll(LINK)].flatMap(([, name = ""]) =>
      left.delete(name) ? [page(name)] : [],
    );

  const tables = readme.split(/^## /m).find((section) => section.startsWith("Manual\n")) ?? "";
  const chapters = tables.split(/^(?=### )/m).flatMap((table) => {
    const group = /^### (.+)/.exec(table)?.[1] ?? "";
    return [...table.matchAll(/^\|(.+?)\|(.+)\|$/gm)].flatMap(([, links, about = ""]) => {
      const [first, ...more] = claim(links);
      const words = about.replace(/\[(.+?)\]\(.+?\)/g, "$1").replaceAll("`", "");
      return first ? [{ ...first, group, about: words.trim(), more }] : [];
    });
  });
  for (const chapter of chapters) chapter.more.push(...claim(pages.get(chapter.name)));
  const rest = [...left].map((name) => ({ ...page(name), group: "", about: "", more: [] }));
  return [...chapters, ...rest];
}

export const manual: Plugin = {
  name: "manual",
  generateBundle() {
    const { pages, readme } = readManual();
    for (const [name, source] of pages) {
      this.emitFile({ type: "asset", fileName: `manual/${name}.md`, source });
    }
    const source = `${JSON.stringify(chaptersOf(readme, pages), null, 2)}\n`;
    this.emitFile({ type: "asset", fileName: "manual/contents.json", source });
  },
};
