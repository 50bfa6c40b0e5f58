import{R as e}from"./hass-B0KHVGHB.js";var t=e`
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
`,n=class{constructor(e){this.host=e,this.flipped=new Set,this.pending=0}has(e){return this.flipped.has(e)}async flip(e,t,n){if(this.host.requestUpdate(),this.has(t))return;this.held??=e,this.flipped.add(t),this.pending+=1;let r=new Promise(e=>setTimeout(e,700));await n()||(this.flipped.delete(t),this.host.requestUpdate()),await r,--this.pending,this.pending>0||(this.held=void 0,this.flipped.clear(),this.host.requestUpdate())}};export{t as n,n as t};