import { css } from "lit";

export const conversationStyles = css`
  .tools {
    position: sticky;
    top: -4px;
    z-index: 1;
    gap: 0;
    padding: 8px 0;
    background: var(--card-background-color, #fff);
  }
  .tools a {
    margin-right: 4px;
  }
  .tools label {
    gap: 8px;
    padding-left: 12px;
    white-space: nowrap;
  }
  .tools .danger {
    padding: 0 8px;
  }
  .sources {
    gap: 4px;
    margin-bottom: 8px;
  }
  .sources button.chip {
    padding: 0 10px;
    font-size: 13px;
  }
  li {
    display: flex;
    align-items: center;
    border-radius: 12px;
  }
  li.current {
    background: var(--accent-wash);
  }
  li > :is(a, label.choice) {
    flex: 1;
    min-width: 0;
    min-height: 56px;
    padding: 8px 0 8px 12px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  .title,
  .about {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .about {
    font-size: 12px;
  }
  .mark {
    font-weight: 500;
  }
  .is-live {
    color: var(--good);
  }
  .is-answering {
    color: var(--accent);
  }
  .is-needs_ok {
    padding: 1px 6px;
    border-radius: 8px;
    background: var(--warning-color, #ffa600);
    color: #000;
  }
  li button svg {
    width: 18px;
    color: var(--muted);
  }
  @media (hover: hover) {
    li:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
    li:not(:hover, :focus-within, .current) button {
      opacity: 0;
    }
  }
  .none {
    padding: 24px 12px;
    text-align: center;
  }
`;
