import { css } from "lit";

/** A row opens to its answers. Where there is room for them, they are always there. */
export const findingsStyles = css`
  li {
    padding: 2px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .line:has(.toggle) {
    padding-inline-end: 4px;
  }
  button.toggle {
    margin-inline-start: -10px;
    color: var(--muted);
  }
  .open .toggle svg {
    rotate: 180deg;
  }
  .answers {
    display: none;
    flex-wrap: wrap;
    gap: 6px;
    padding: 2px 12px 8px;
  }
  .open .answers {
    display: flex;
  }
  .answers > * {
    flex: 1 0 40%;
  }
  .answers[aria-busy="true"] {
    opacity: 0.5;
  }
  .more {
    padding-inline-start: 58px;
    border-top: 1px solid var(--line);
    margin-bottom: -6px;
    color: var(--muted);
  }
  .more a {
    color: var(--accent);
    font-weight: 500;
  }
  @container (max-width: 260px) {
    li .disc {
      display: none;
    }
    li .line {
      background: linear-gradient(var(--tone), var(--tone)) 0 50% / 4px calc(100% - 12px) no-repeat;
    }
    .answers > * {
      flex-basis: 100%;
    }
    li .words {
      font-size: 13px;
    }
    .more {
      padding-inline-start: 12px;
    }
  }
  @container (min-width: 680px) {
    button.toggle {
      display: none;
    }
    .answers {
      display: flex;
      padding-inline-start: 58px;
    }
    .answers > * {
      flex: none;
    }
  }
  @container (min-width: 1000px) {
    li {
      display: flex;
      align-items: center;
    }
    li .line {
      flex: 1;
    }
    .answers {
      padding: 4px 12px;
    }
  }
`;
