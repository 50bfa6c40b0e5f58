import { css } from "lit";

export const pickerStyles = css`
  [role="group"] {
    gap: 8px;
  }
  .picked {
    max-width: 100%;
    padding-left: 12px;
    border-radius: 12px;
    background: var(--wash);
    gap: 0;
  }
  .picked .grow {
    padding: 4px 0;
    line-height: 1.25;
  }
  .picked svg {
    width: 18px;
    height: 18px;
  }
  .gone {
    background: color-mix(in srgb, var(--warning-color, #ffa600) 18%, transparent);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 12px;
  }
  li,
  button.chip {
    overflow-wrap: anywhere;
  }
  .finder {
    position: relative;
  }
  .popup {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    z-index: 2;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    overflow: hidden;
    scroll-margin-bottom: 8px;
  }
  [role="option"],
  .popup p {
    align-content: center;
    min-height: 44px;
    padding: 4px 12px;
    line-height: 1.3;
  }
  [role="option"] {
    cursor: pointer;
  }
  [role="option"]:hover {
    background: var(--wash);
  }
  [role="option"][aria-selected="true"] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
`;
