import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";

import { addressOf } from "../src/panel/help/links";
import { renderPage } from "../src/panel/help/markdown";
import { pagesOf } from "../src/panel/help/model";
import { chaptersOf, readManual } from "./manual";

const DOCS = join(import.meta.dirname, "../../docs");

/** Return each link that leads to no page, heading or file. */
function deadLinks(pages: Map<string, string>): string[] {
  const rendered = [...pages].map(([name, text]) => [name, renderPage(name, text)] as const);
  const places = rendered.flatMap(([name, page]) => [
    addressOf(name),
    ...[...page.querySelectorAll("[id]")].map(({ id }) => addressOf(name, id)),
  ]);
  const dead = rendered.flatMap(([name, page]) =>
    [...page.querySelectorAll("a[href^='/']")]
      .map((link) => decodeURI(link.getAttribute("href") ?? ""))
      .filter((address) => !places.includes(address))
      .map((address) => `${name}: ${address}`),
  );
  for (const [name, text] of pages) {
    void marked.walkTokens(marked.lexer(text), (token) => {
      const file = "href" in token ? (String(token.href).split("#")[0] ?? "") : "";
      if (!/^https?:/.test(file) && !existsSync(join(DOCS, file))) dead.push(`${name}: ${file}`);
    });
  }
  return dead;
}

describe("the manual", () => {
  const { pages, readme } = readManual();

  it("has no dead link, and neither have the README and CONTRIBUTING", () => {
    const outside = readme + readFileSync(join(DOCS, "../CONTRIBUTING.md"), "utf8");
    const intoIt = [...outside.matchAll(/\]\((?!#|https?:)(docs\/)?(.+?)\)/g)].map(
      ([, inside, to = ""]) => `[x](${inside ? "" : "../"}${to})`,
    );

    expect(intoIt.length).toBeGreaterThan(10);
    expect(deadLinks(new Map([...pages, ["README", intoIt.join(" ")]]))).toEqual([]);
  });

  it("would show a dead link", () => {
    const text = "# A\n## Here\n[1](#here) [2](#gone) [3](../LICENSE) [4](../gone.txt)";

    expect(deadLinks(new Map([["a", text]]))).toEqual(["a: /brain/help/a#gone", "a: ../gone.txt"]);
  });

  it("lists each page once", () => {
    const listed = pagesOf(chaptersOf(readme, pages)).map(({ name }) => name);

    expect(listed.sort()).toEqual([...pages.keys()].sort());
  });
});

it("takes chapters from the README's table, and loses no page that it leaves out", () => {
  const readme = `# X\n| [No](docs/a.md) | row |\n## Manual\n### Up\n| Page | About |\n|---|---|
| [Zed](docs/z.md), [more](docs/y.md) | Runs \`brain.z\` |\n### Down\n| [A](docs/a.md) | First |\n`;
  const pages = { a: "# Ay", b: "# Bee", c: "# `Sea`", y: "# Why", z: "# Z\n[](a.md) [](c.md#x)" };

  expect(chaptersOf(readme, new Map(Object.entries(pages)))).toEqual([
    {
      name: "z",
      title: "Z",
      group: "Up",
      about: "Runs brain.z",
      more: [
        { name: "y", title: "Why" },
        { name: "c", title: "Sea" },
      ],
    },
    { name: "a", title: "Ay", group: "Down", about: "First", more: [] },
    { name: "b", title: "Bee", group: "", about: "", more: [] },
  ]);
});
