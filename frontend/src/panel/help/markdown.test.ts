import { expect, it } from "vitest";

import { renderPage } from "./markdown";

function all(markdown: string, selector: string): HTMLElement[] {
  return [...renderPage("this", markdown).querySelectorAll<HTMLElement>(selector)];
}

it("lowers headings, and gives them GitHub's anchors", () => {
  const found = all("# Claude's tools\n## `brain.ask` & more\n## Title\n## Title", "[id]");

  expect(found.map((one) => `${one.localName}#${one.id}`)).toEqual([
    "h2#claudes-tools",
    "h3#brainask--more",
    "h3#title",
    "h3#title-1",
  ]);
});

it("keeps links within the panel, opens the web apart, and leaves the rest as text", () => {
  const markdown = "[a](other.md#x) [b](#y) [c](https://example.com/#z) [d](../LICENSE)";

  expect(all(markdown, "a").map((a) => [a.getAttribute("href"), a.getAttribute("target")])).toEqual(
    [
      ["/brain/help/other#x", null],
      ["/brain/help/this#y", null],
      ["https://example.com/#z", "_blank"],
    ],
  );
  expect(renderPage("this", markdown).textContent.trim()).toBe("a b c d");
});

it("lets nothing through that runs or loads", () => {
  const markdown = `<img src=x onerror="f()"> ![shot](a.png) [go](javascript:f()) **kept**
<script>f()</script><p style="color: red" onclick="f()">too</p>`;

  const found = all(markdown, "*");

  expect(found.map((one) => one.localName)).toEqual(["p", "strong", "p"]);
  expect(found.flatMap((one) => one.getAttributeNames())).toEqual([]);
});

it("labels cells by their column, and leaves a long name whole", () => {
  const name = "sensor.brain_findings_open_findings";

  const cells = all(`| | Means |\n|---|---|\n| \`${name}\` | Count |`, "td");

  expect(cells.map((cell) => [cell.dataset.label, cell.textContent])).toEqual([
    [undefined, name],
    ["Means", "Count"],
  ]);
});
