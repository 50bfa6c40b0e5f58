import { css } from "lit";

export const cardStyles = css`
  article.card {
    border-color: color-mix(in srgb, var(--tone) 60%, var(--line));
  }
  header.row {
    gap: 12px;
  }
  .small {
    font-size: 13px;
    line-height: 1.4;
  }
  pre {
    margin: 0;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--wash);
    font: 13px / 1.5 var(--ha-font-family-code, monospace);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .doubt {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 14%, transparent);
  }
  .targets {
    max-height: 250px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .targets li {
    padding: 6px 12px;
  }
  .targets li + li {
    border-top: 1px solid var(--line);
  }
  .reading {
    max-width: 40%;
    text-align: end;
  }
  .buttons {
    justify-content: flex-end;
  }
  .lasting {
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
  .lasting .row {
    justify-content: space-between;
    margin: 0 -14px;
  }
  legend {
    margin-bottom: 4px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  label.choice {
    padding: 4px 0;
  }
  label.choice .small {
    display: block;
  }
  label.field {
    margin-top: 4px;
  }
`;
