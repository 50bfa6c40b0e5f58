import { css } from "lit";

import { listStyles } from "../../ui/list-styles";

/** Rows that fill a card, each perhaps a link as a whole. */
export const knowledgeStyles = [
  listStyles,
  css`
    .card.rows {
      padding: 0;
      overflow: hidden;
    }
    .entry {
      display: flex;
      align-items: center;
      gap: 12px;
      min-height: 56px;
      padding: 10px 12px 10px 16px;
      color: inherit;
      text-decoration: none;
      outline-offset: -2px;
    }
    a.entry > svg {
      color: var(--muted);
    }
    @media (hover: hover) {
      a.entry:hover {
        background: var(--wash);
      }
    }
    .small {
      font-size: 13px;
    }
    .status {
      gap: 0 4px;
      margin: -4px 0 -4px 4px;
    }
    .back {
      justify-self: start;
    }
  `,
];
