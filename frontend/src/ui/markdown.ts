/** Turns Markdown into elements that run nothing and load nothing. */
import DOMPurify from "dompurify";
import { Marked } from "marked";

const WORDY_ROW = 120;
const SLIM_ROW = 34;
const LONG_NAME = 24;
const HEADINGS = "h1 h2 h3 h4 h5 h6".split(" ");
const TAGS = "a blockquote br code del em hr kbd li ol p pre strong table tbody td th thead tr ul";

/** Return where a link leads, or nothing to leave it as text. */
type Rewrite = (href: string) => string | undefined;

export function renderMarkdown(
  markdown: string,
  rewrite: Rewrite,
  parser = new Marked(),
): DocumentFragment {
  const clean = DOMPurify.sanitize(parser.parse(markdown, { async: false }), {
    ALLOWED_TAGS: [...HEADINGS, ...TAGS.split(" ")],
    ALLOWED_ATTR: ["href", "start"],
    RETURN_DOM_FRAGMENT: true,
  });
  const page = clean ?? new DocumentFragment();
  lowerHeadings(page);
  for (const link of page.querySelectorAll("a")) redirect(link, rewrite);
  for (const table of page.querySelectorAll("table")) labelCells(table);
  for (const block of page.querySelectorAll("pre")) block.tabIndex = 0;
  for (const code of page.querySelectorAll("td code")) allowBreaks(code);
  return page;
}

/** The panel has the first level. */
function lowerHeadings(page: DocumentFragment): void {
  for (const old of page.querySelectorAll(HEADINGS.join())) {
    const heading = document.createElement(HEADINGS[Number(old.localName[1])] ?? old.localName);
    heading.append(...old.childNodes);
    old.replaceWith(heading);
  }
}

function redirect(link: HTMLAnchorElement, rewrite: Rewrite): void {
  const href = link.getAttribute("href");
  const address = href && rewrite(href);
  if (!address || !link.textContent.trim()) {
    link.replaceWith(...link.childNodes);
    return;
  }
  link.setAttribute("href", address);
  if (!address.startsWith("/")) {
    link.target = "_blank";
    link.rel = "noreferrer";
  }
  if (link.closest("td, th, li, p")?.textContent.trim() === link.textContent.trim()) {
    link.className = "alone";
  }
}

/** Give each cell its column's heading, for where the rows are stacked as cards. */
function labelCells(table: HTMLTableElement): void {
  const labels = [...table.querySelectorAll("th")].map((cell) => cell.textContent);
  const longest = Math.max(...[...table.rows].map((row) => row.textContent.length));
  table.classList.toggle("wide", labels.length > 3 && longest > WORDY_ROW);
  table.classList.toggle("slim", labels.length <= 3 && longest <= SLIM_ROW);
  for (const cell of table.querySelectorAll("td")) {
    if (labels[cell.cellIndex]) cell.dataset.label = labels[cell.cellIndex];
  }
}

/** Let a long name wrap after its dots and underscores, so that it leaves other columns room. */
function allowBreaks(code: Element): void {
  if (code.textContent.length < LONG_NAME) return;
  const parts = code.textContent.match(/[^._/]*[._/]+|[^._/]+/g) ?? [];
  code.replaceChildren(...parts.flatMap((part) => [part, document.createElement("wbr")]));
}
