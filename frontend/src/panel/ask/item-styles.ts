import { css } from "lit";

export const itemStyles = css`
  .verbatim {
    white-space: pre-wrap;
  }
  .said {
    position: relative;
    width: fit-content;
    max-width: 86%;
    margin: 20px 0 12px auto;
    padding: 10px 16px;
    border-radius: 20px 20px 6px;
    background: var(--accent-wash);
  }
  .queued .said {
    margin-block: 8px 2px;
    border: 1px dashed var(--muted);
    background: none;
  }
  .queued .footnote {
    text-align: end;
  }
  brain-answer {
    margin-block: 8px;
  }
  pre {
    max-height: 320px;
    margin: 4px 0 8px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
    font: 13px/1.4 var(--ha-font-family-code, monospace);
    overflow: auto;
  }
  .step {
    color: var(--muted);
    font-size: 14px;
  }
  .step b {
    font-weight: 500;
  }
  summary {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    border-radius: 8px;
    white-space: nowrap;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary b,
  .gist {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .gist {
    flex: 1;
    max-width: max-content;
  }
  :is(summary, .notice) svg {
    width: 18px;
    height: 18px;
  }
  [open] summary svg:last-child {
    rotate: 90deg;
  }
  .inside {
    margin: 0 0 8px 8px;
    padding-left: 16px;
    border-left: 2px solid var(--line);
  }
  pre.error,
  .inside pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .gist:empty {
    display: none;
  }
  .is-ok svg:first-child {
    color: var(--good);
  }
  .is-error :is(svg:first-child, .outcome) {
    color: var(--danger);
  }
  .is-not_permitted :is(svg:first-child, .outcome) {
    color: var(--caution);
  }
  .is-not_permitted .outcome {
    padding: 1px 8px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 18%, transparent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .is-running svg:first-child {
      animation: spin 1s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 360deg;
    }
  }
  .notice {
    display: flex;
    gap: 8px;
    margin-block: 8px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: 14px;
  }
  .notice svg {
    margin-top: 1px;
    color: var(--tone);
  }
  .footnote {
    color: var(--muted);
    font-size: 12px;
  }
  .choices {
    margin-block: 8px;
  }
  .choices button {
    padding-block: 8px;
    font-size: 14px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .choices [aria-pressed="true"]:disabled {
    opacity: 1;
  }
`;
