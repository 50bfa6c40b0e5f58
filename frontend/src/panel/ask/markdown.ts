/** Turns what a model wrote into elements. */
import { Marked } from "marked";

import { renderMarkdown } from "../../ui/markdown";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const parser = new Marked({
  breaks: true,
  renderer: {
    // In an answer, `<entity_id>` is something to read.
    html: ({ text, block }) => (block ? `<p>${escaped(text)}</p>` : escaped(text)),
    image: ({ href, text }) => `<a href="${escaped(href)}">${escaped(text || href)}</a>`,
    checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
  },
});

/** A picture becomes a link to it, and only the web is linked to. */
export function renderAnswer(markdown: string): DocumentFragment {
  const web = (href: string): string | undefined => (/^https?:\/\//i.test(href) ? href : undefined);
  const answer = renderMarkdown(markdown, web, parser);
  for (const link of answer.querySelectorAll("a")) link.title = link.href;
  return answer;
}

/** Make `shown` hold `next`. Its unchanged beginning stays, with any selection and scrolling. */
export function patch(shown: Element, next: DocumentFragment): void {
  const [old, fresh] = [[...shown.childNodes], [...next.childNodes]];
  let same = 0;
  while (old[same]?.isEqualNode(fresh[same] ?? null)) same += 1;
  for (const node of old.slice(same)) node.remove();
  shown.append(...fresh.slice(same));
}
