import { css } from "lit";

export const cardStyles = css`
  article.card {
    gap: 8px;
    padding: 12px 12px 8px;
  }
  header.row {
    align-items: flex-start;
    gap: 12px;
  }
  .title {
    font-size: 16px;
    font-weight: 500;
  }
  header .muted {
    font-size: 13px;
  }
  header .icon {
    margin: -2px -4px 0 -8px;
  }
  label.choice {
    justify-content: center;
    margin: -2px;
  }
  .body {
    gap: 4px;
    padding: 0 4px 4px;
  }
  .body .button,
  .more button:not(.chip) {
    justify-self: start;
    padding: 0 10px;
  }
  .body > .button,
  .more .row:not(.things) {
    margin: 0 0 -8px -10px;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .brief {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
  }
  footer.row {
    gap: 0 2px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  footer button {
    padding: 0 9px;
  }
  footer button.primary {
    padding: 0 14px;
  }
  @media (min-width: 641px) {
    article.card {
      padding: 16px 16px 8px;
    }
    .body {
      padding-left: 52px;
    }
    footer.row {
      gap: 8px;
      padding-left: 42px;
    }
  }
`;
