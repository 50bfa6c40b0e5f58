/** Turns a page of the manual into elements. Its pictures are not bundled. */
import { renderMarkdown } from "../../ui/markdown";
import { anchors, rewrite } from "./links";

export function renderPage(name: string, markdown: string): DocumentFragment {
  const page = renderMarkdown(markdown, (href) => rewrite(href, name));
  const anchor = anchors();
  for (const heading of page.querySelectorAll<HTMLElement>("h2, h3, h4, h5, h6")) {
    heading.id = anchor(heading.textContent);
    heading.tabIndex = -1;
  }
  return page;
}
