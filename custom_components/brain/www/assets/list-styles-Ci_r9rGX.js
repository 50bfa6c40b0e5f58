import{k as e}from"./decorate-DhPuIu3s.js";var t=e`
  h2.group {
    margin: 8px 4px -4px;
    color: var(--muted);
    font-size: 14px;
    font-weight: 500;
  }
  .rows > li + li {
    border-top: 1px solid var(--line);
  }
  .more,
  .help {
    justify-self: center;
  }
  .help {
    max-width: 60ch;
    padding: 8px 4px;
    font-size: 13px;
    text-align: center;
  }
`;export{t};