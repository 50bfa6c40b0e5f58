/** The look that every element shares, made from the theme's own variables. */
import { css } from "lit";

/** Colours, type and buttons. A theme's accents are mixed with its text to be legible. */
export const base = css`
  :host {
    display: block;
    --text: var(--primary-text-color, #212121);
    --surface: var(--ha-card-background, var(--card-background-color, #fff));
    --line: var(--divider-color, #0000001f);
    --radius: var(--ha-card-border-radius, 12px);
    --muted: color-mix(in srgb, var(--secondary-text-color, #5e5e5e) 85%, var(--text));
    --accent: color-mix(in srgb, var(--primary-color, #009ac7) 62%, var(--text));
    --danger: color-mix(in srgb, var(--error-color, #db4437) 70%, var(--text));
    --caution: color-mix(in srgb, var(--warning-color, #ffa600) 45%, var(--text));
    --good: color-mix(in srgb, var(--success-color, #43a047) 62%, var(--text));
    --wash: color-mix(in srgb, var(--text) 6%, transparent);
    --accent-wash: color-mix(in srgb, var(--primary-color, #009ac7) 13%, transparent);
    color: var(--text);
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
  h1,
  h2,
  h3,
  p,
  ul {
    margin: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
    line-height: 1.3;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
    line-height: 1.35;
  }
  a {
    color: var(--accent);
  }
  code {
    font-family: var(--ha-font-family-code, monospace);
    font-size: 13px;
  }
  svg {
    width: 24px;
    height: 24px;
    flex: none;
    fill: currentColor;
  }
  ul.plain {
    padding: 0;
    list-style: none;
  }
  .muted {
    color: var(--muted);
  }
  .error {
    color: var(--danger);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .card {
    padding: 16px;
    background: var(--surface);
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
    border-radius: var(--radius);
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .remark {
    padding: 8px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 0;
    border-radius: 22px;
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  :is(button, .button):not(.icon) > svg {
    width: 20px;
    height: 20px;
  }
  :is(button, .button).tonal {
    background: var(--accent-wash);
  }
  :is(button, .button).primary {
    padding: 0 20px;
    background: var(--accent);
    color: var(--card-background-color, #fff);
  }
  :is(button, .button).danger {
    color: var(--danger);
  }
  :is(button, .button).icon {
    flex: none;
    padding: 0;
    color: inherit;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  @media (hover: hover) {
    :is(button:enabled, .button):hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }

  .critical,
  .serious {
    --tone: var(--error-color, #db4437);
  }
  .warning {
    --tone: var(--warning-color, #ffa600);
  }
  .info {
    --tone: var(--info-color, #039be5);
  }
  .ok {
    --tone: var(--success-color, #43a047);
  }
  /* An icon on a disc, in the tone of its severity. */
  .disc {
    display: grid;
    place-items: center;
    flex: none;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 16%, transparent);
    color: var(--tone, var(--primary-color));
  }
  .disc.critical {
    background: var(--tone);
    color: #fff;
  }
`;

/** Fields. Wrap a checkbox or a radio button in `label.choice`, which is then its target. */
export const forms = css`
  input:not([type="checkbox"], [type="radio"]),
  select,
  textarea {
    width: 100%;
    min-height: 44px;
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--text) 40%, transparent);
    border-radius: 8px;
    background: var(--card-background-color, #fff);
    color: var(--text);
    font: inherit;
    font-size: 16px;
  }
  select {
    --arrow: transparent 50%, var(--muted) 0;
    padding-right: 30px;
    appearance: none;
    background-image: linear-gradient(45deg, var(--arrow)), linear-gradient(-45deg, var(--arrow));
    background-position:
      right 17px center,
      right 12px center;
    background-size: 5px 5px;
    background-repeat: no-repeat;
    text-overflow: ellipsis;
  }
  ::placeholder {
    color: var(--muted);
  }
  label.field {
    display: grid;
    gap: 4px;
  }
  label.choice {
    display: flex;
    align-items: center;
    gap: 12px;
    min-width: 44px;
    min-height: 44px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  input:is([type="checkbox"], [type="radio"]) {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--accent);
    cursor: pointer;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  button.chip {
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
  }
  button.chip[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
`;
