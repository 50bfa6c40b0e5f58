import { css } from "lit";

/** Rows in a card, under small headings. */
export const listStyles = css`
  h2.group {
    margin: 8px 4px -4px;
    color: var(--muted);
    font-size: 14px;
    font-weight: 500;
  }
  .rows > li + li {
    border-top: 1px solid var(--line);
  }
  .more,
  .help {
    justify-self: center;
  }
  .help {
    max-width: 60ch;
    padding: 8px 4px;
    font-size: 13px;
    text-align: center;
  }
`;
