import{E as e,S as t,k as n}from"./decorate-DhPuIu3s.js";import{r}from"./hass-ynGSP1YI.js";var i=n`
  .things {
    max-height: 248px;
    gap: 6px;
    margin-top: 4px;
    overflow-y: auto;
  }
  .things button.chip {
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
`;function a(e,t){return e.states[t]?.attributes.friendly_name??t}function o(e,t,n){let r=e.states[t];return r&&n!==null?e.formatEntityState(r,n):n??`?`}function s(n,i,o){return o.length?e`<div role="group" aria-label=${i}>
    <p class="muted">${i}</p>
    <div class="things row wrap">
      ${o.map(t=>e`<button
            class="chip"
            title=${t}
            @click=${e=>r(e.target,t)}
          >
            ${a(n,t)}
          </button>`)}
    </div>
  </div>`:t}export{i,a as n,o as r,s as t};