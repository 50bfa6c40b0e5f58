import { css } from "lit";

export const composerStyles = css`
  :host {
    position: relative;
  }
  .box {
    display: flex;
    align-items: end;
    gap: 4px;
    padding: 4px;
    border: 1px solid color-mix(in srgb, var(--text) 24%, transparent);
    border-radius: 27px;
    background: var(--card-background-color, #fff);
  }
  .box:has(textarea:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .box textarea {
    height: 44px;
    max-height: min(240px, 24dvh);
    padding: 11px 4px 11px 14px;
    border: 0;
    outline: 0;
    background: none;
    line-height: 22px;
    resize: none;
  }
  .box button.send {
    background: var(--accent);
    color: var(--card-background-color, #fff);
  }
  .box button.send:disabled {
    background: var(--wash);
    color: var(--muted);
  }
  .box button.stop {
    background: var(--text);
    color: var(--card-background-color, #fff);
  }
  p.error {
    padding: 0 16px 8px;
  }
  ul {
    position: absolute;
    inset: auto 0 calc(100% + 6px);
    z-index: 2;
    max-height: min(330px, 30dvh);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    overflow-y: auto;
  }
  li {
    display: grid;
    align-content: center;
    min-height: 48px;
    padding: 4px 12px;
    border-radius: 12px;
    cursor: pointer;
  }
  li:hover {
    background: var(--wash);
  }
  li[aria-selected="true"] {
    background: var(--accent-wash);
  }
  li > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li b {
    font-weight: 500;
  }
  li .muted {
    font-size: 13px;
  }
`;
