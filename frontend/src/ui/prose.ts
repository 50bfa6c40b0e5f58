import { css } from "lit";

const stacked = (table: ReturnType<typeof css>) => css`
  ${table} thead,
  ${table} td:empty {
    display: none;
  }
  ${table} tr {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: 8px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  ${table} td {
    padding: 0;
    border: 0;
    overflow-wrap: anywhere;
  }
  ${table} td:first-child {
    font-weight: 500;
  }
  ${table} td + td[data-label]::before {
    content: attr(data-label) ": ";
    color: var(--muted);
  }
`;

/** An `article` that holds what `renderMarkdown` gave. */
export const prose = css`
  article {
    container: page / inline-size;
    line-height: 1.55;
  }
  article > * + *,
  article > * + :is(p, ul) {
    margin: 12px 0 0;
  }
  article h2 {
    font-size: 24px;
  }
  article > h3 {
    margin-top: 28px;
    font-size: 18px;
  }
  article [id] {
    scroll-margin-top: 16px;
  }
  article :is(ul, ol) {
    padding-left: 24px;
    overflow-wrap: anywhere;
  }
  article li + li {
    margin-top: 4px;
  }
  article blockquote {
    padding-left: 12px;
    border-left: 3px solid var(--line);
  }
  .alone {
    display: inline-flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
  }
  td > .alone {
    margin-block: -8px;
  }
  :not(pre) > code {
    padding: 1px 3px;
    border-radius: 4px;
    background: var(--wash);
  }
  pre {
    padding: 12px;
    border-radius: 8px;
    background: var(--wash);
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 8px 12px 8px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: baseline;
  }
  th {
    color: var(--muted);
    font-weight: 500;
  }
  ${stacked(css`.wide`)}
  @container page (max-width: 580px) {
    ${stacked(css`
      table: not(.slim);
    `)}
  }
`;
