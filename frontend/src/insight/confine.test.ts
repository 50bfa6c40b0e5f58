import { expect, test } from "vitest";

import { cleaned } from "./confine";

test("what draws is kept", () => {
  const html = cleaned(`<style>td:hover { color: var(--accent) }</style>
    <details><summary>More</summary><img src="data:image/png;base64,AA=="></details>
    <svg viewBox="0 0 9 9"><rect id="a" width="9"><title>Hall</title></rect><use href="#a"/></svg>`);

  for (const part of ["td:hover", "<summary>", "data:image", "viewBox", "<title>Hall", '"#a"']) {
    expect(html).toContain(part);
  }
});

test("a height that follows the frame's is dropped", () => {
  expect(cleaned('<p style="min-height: calc(100vh - 8px); top: 0">a</p>')).toContain(
    '"min-height: auto; top: 0"',
  );
});

test.each([
  '<a href="//x.test">x</a>',
  '<svg><a href="//x.test"><image href="//x.test"/></a><use xlink:href="//x.test#a"/></svg>',
  '<img src="//x.test" srcset="//x.test 2x"><input type="image" src="//x.test">',
  '<link rel="dns-prefetch" href="//x.test"><base href="//x.test">',
  '<meta http-equiv="refresh" content="0; url=//x.test">',
  '<form action="//x.test"><button formaction="//x.test">x</button></form>',
  '<iframe src="//x.test"></iframe><embed src="//x.test"><table background="//x.test"></table>',
  '<script>fetch("//x.test")</script><p onclick="fetch(`//x.test`)">x</p>',
])("no address is left of %s", (html) => {
  expect(cleaned(html)).not.toContain("x.test");
});
