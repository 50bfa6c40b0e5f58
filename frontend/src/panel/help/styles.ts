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
  h3.group {
    margin: 8px 4px;
  }
  ul + h3.group {
    margin-top: 24px;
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
