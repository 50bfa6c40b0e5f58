import{k as e}from"./decorate-DhPuIu3s.js";var t=e`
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
`;export{t};