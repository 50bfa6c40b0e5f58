import { expect, it } from "vitest";

import { patch, renderAnswer } from "./markdown";

it("shows HTML as text", () => {
  const markup = `<img src=x onerror="f()"> and <script>f()</script> for <entity_id>`;

  const answer = renderAnswer(`Use ${markup}\n\n<iframe src="https://example.com"></iframe>`);

  expect([...answer.querySelectorAll("*")].map((one) => one.localName)).toEqual(["p", "p"]);
  expect(answer.textContent).toContain(markup);
});

it("links only to the web, apart, and loads no picture", () => {
  const answer = renderAnswer(
    "![plan](https://example.com/a.png) [b](javascript:f()) [c](/api/webhook/x) [d](//example.com)",
  );

  expect([...answer.querySelectorAll("p *")].map((one) => one.outerHTML)).toEqual([
    '<a href="https://example.com/a.png" target="_blank" rel="noreferrer" title="https://example.com/a.png">plan</a>',
  ]);
  expect(answer.textContent.trim()).toBe("plan b c d");
});

it("keeps the ticks of a task list", () => {
  expect(renderAnswer("- [x] done\n- [ ] open").textContent).toMatch(/☑ done\s+☐ open/);
});

it("leaves finished blocks alone while an answer grows", () => {
  const shown = document.createElement("article");
  patch(shown, renderAnswer("First.\n\n```yaml\na:"));
  const first = shown.firstChild;

  patch(shown, renderAnswer("First.\n\n```yaml\na: 1\n```\nLast."));

  expect(shown.firstChild).toBe(first);
  expect([...shown.children].map((one) => one.textContent.trim())).toEqual([
    "First.",
    "a: 1",
    "Last.",
  ]);
});
