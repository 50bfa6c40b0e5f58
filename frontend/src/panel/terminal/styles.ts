import { css } from "lit";

export const terminalStyles = css`
  :host {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-width: 0;
    min-height: 0;
  }
  :host > .stack {
    padding: 16px;
  }
  .stage {
    position: relative;
    flex: 1;
    min-height: 48px;
    background: var(--card-background-color, #fff);
  }
  /* Over the screen and not beside it, so that the program is not resized for a word. */
  .over {
    position: absolute;
    inset: 8px 8px auto;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }
  brain-terminal-screen {
    isolation: isolate;
  }
  .note {
    max-width: min(100%, 560px);
    min-height: 44px;
    padding: 4px 4px 4px 16px;
    border: 1px solid var(--tone, var(--line));
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    pointer-events: auto;
  }
  .note p {
    padding: 6px 12px 6px 0;
  }
  .note code {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .note button {
    flex: none;
  }
  .refusal {
    align-items: start;
    padding: 4px 4px 4px 16px;
    background: color-mix(in srgb, var(--warning-color) 16%, var(--surface));
  }
  .refusal > svg {
    margin-top: 10px;
    color: var(--caution);
  }
  .refusal p {
    max-height: 22dvh;
    margin: 10px 0 8px;
    overflow-y: auto;
    white-space: pre-line;
  }
  footer.row {
    gap: 0;
    padding: 0 4px 0 12px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  @media (width < 500px) {
    footer p {
      visibility: hidden;
      height: 0;
    }
  }
  footer :focus-visible {
    outline-offset: -2px;
  }
`;
