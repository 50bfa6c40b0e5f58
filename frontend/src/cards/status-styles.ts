import { css } from "lit";

export const statusStyles = css`
  .line:has(.check) {
    padding-inline-end: 4px;
  }
  .check span {
    display: none;
  }
  button.check {
    padding: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .check[aria-disabled="true"] svg {
      animation: turn 1s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 360deg;
    }
  }
  ul.counts {
    gap: 4px;
    padding: 4px 12px 8px;
  }
  .counts li {
    gap: 3px;
    padding: 4px 7px 4px 4px;
    border-radius: 14px;
    background: color-mix(in srgb, var(--tone) 14%, transparent);
    font-size: 12px;
  }
  .counts svg {
    width: 14px;
    height: 14px;
    color: var(--tone);
  }
  .note > svg {
    width: 36px;
    height: 22px;
    color: var(--tone, var(--muted));
  }
  @container (max-width: 260px) {
    .line.head {
      flex-wrap: wrap;
      gap: 0 8px;
      padding-inline: 10px;
    }
    button.check {
      flex: 100%;
      margin: 4px 0;
      background-color: var(--accent-wash);
    }
    .check span {
      display: inline;
    }
    ul.counts {
      padding-inline: 10px;
    }
    .note {
      gap: 8px;
      font-size: 13px;
    }
    .note > svg {
      width: 22px;
    }
  }
`;
