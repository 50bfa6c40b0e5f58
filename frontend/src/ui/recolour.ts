import { css } from "lit";

/**
 * For what has to read the theme's colours, because it knows no variables. An element of the class
 * `recoloured` fires `transitionend` when its colours change. While it is hidden or being moved it
 * has no transitions, so it also fires `animationend` each time that it appears.
 */
export const recolourStyles = css`
  .recoloured {
    transition:
      color 1ms,
      background-color 1ms;
    animation: appear 1ms;
  }
  @keyframes appear {
    from {
      outline-offset: 0;
    }
  }
`;
