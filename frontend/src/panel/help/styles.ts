import { css } from "lit";

/** The pane's frame and its lists. */
export const frame = css`
  :host {
    container: pane / inline-size;
  }
  .search {
    position: relative;
  }
  .search svg {
    position: absolute;
    inset: 10px auto auto 12px;
    color: var(--muted);
    pointer-events: none;
  }
  .search input[type="search"] {
    height: 44px;
    padding-left: 44px;
    border-radius: 22px;
  }
  ul.rows {
    overflow: hidden;
  }
  .rows li + li {
    border-top: 1px solid var(--line);
  }
  .entry {
    display: grid;
    min-height: 44px;
    padding: 12px 16px;
    text-decoration: none;
    outline-offset: -4px;
  }
  .entry b {
    font-size: 16px;
    font-weight: 500;
  }
  .more {
    padding: 0 16px 12px;
  }
  .more .button {
    background: var(--wash);
    font-weight: 400;
  }
  mark {
    border-radius: 3px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 28%, transparent);
    color: var(--text);
  }
  nav {
    display: none;
  }
  nav a {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding: 6px 14px;
    border-radius: 22px;
    color: var(--text);
    line-height: 1.25;
    text-decoration: none;
    outline-offset: -2px;
  }
  nav li li {
    margin-left: 14px;
    font-size: 13px;
  }
  nav a[aria-current="page"] {
    background-color: var(--accent-wash);
    color: var(--accent);
    font-weight: 500;
  }
  @media (hover: hover) {
    :is(.entry, nav a):hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  @container pane (min-width: 760px) {
    .reading {
      display: grid;
      grid-template-columns: 176px minmax(0, 1fr);
      align-items: start;
      gap: 12px;
    }
    nav {
      position: sticky;
      top: 8px;
      display: block;
      max-height: calc(100dvh - 164px);
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
`;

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

/** A page of the manual. */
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
    ${stacked(css`table`)}
  }
`;
