import{E as e,b as t,k as n,o as r,p as i,t as a,x as o,y as s}from"./decorate-DhPuIu3s.js";import{i as c}from"./element-DBU0cdit.js";import{t as l}from"./keyed-8FKtGatN.js";import{t as u}from"./recolour-DewtYOwK.js";import{t as d}from"./purify.es-CYDWsfyk.js";var f=`default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`,p=`a area audio canvas form source template track video`.split(` `),m=[`href`,`xlink:href`,`src`],h=/^(#|data:image\/)/,g=`action background cite poster srcset`.split(` `),_=/height\s*:[^;"}<>]{0,40}\d[dsl]?vh\b[^;"}<>]*/g,v=`
  html { font: 14px/1.45 Roboto, system-ui, sans-serif; color: var(--text); }
  body { display: flow-root; margin: 0; overflow-wrap: break-word; }
  svg, img { max-width: 100%; }
  :where(svg:not([fill])) { fill: currentColor; }
  table { border-collapse: collapse; }
  :where(td, th) { padding: 4px 6px; }`,y=`
  addEventListener("DOMContentLoaded", () =>
    new ResizeObserver(() => parent.parent.postMessage(document.body.offsetHeight, "*"))
      .observe(document.body));`;function b(e){let t=d.sanitize(e,{USE_PROFILES:{html:!0,svg:!0,svgFilters:!0},ADD_TAGS:[`use`],FORBID_TAGS:p,FORBID_ATTR:g,FORCE_BODY:!0,RETURN_DOM:!0});for(let e of t.querySelectorAll(`*`))for(let t of m)h.test(e.getAttribute(t)??`#`)||e.removeAttribute(t);return t.outerHTML.replace(_,`height: auto`)}function x(e,{dark:t,colours:n}){let r=crypto.getRandomValues(new Uint32Array(4)).join(``),i=`<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${f}; form-action 'none'; script-src 'nonce-${r}'">
    <meta http-equiv="x-dns-prefetch-control" content="off">
    <meta name="color-scheme" content="${t?`dark`:`light`}">`,a=Object.entries(n).map(([e,t])=>`${e}: ${t};`),o=document.createElement(`iframe`);return o.setAttribute(`sandbox`,`allow-scripts`),o.setAttribute(`style`,`position: fixed; inset: 0; width: 100%; height: 100%; border: 0`),o.setAttribute(`srcdoc`,`${i}<style>:root { ${a.join(` `)} } ${v}</style>
    <script nonce="${r}">${y}<\/script>${e}`),i+o.outerHTML}var S,C=[`--text`,`--muted`,`--line`,`--accent`,`--good`,`--caution`,`--danger`],w=24,T=900,E=(S=class extends o{constructor(...e){super(...e),this.markup=``,this.label=``,this.height=200,this.dark=!1,this.shown=``,this.heard=({source:e,data:t})=>{let n=e?.parent;n&&n===this.frame?.contentWindow&&Number.isFinite(t)&&(this.height=Math.min(T,Math.max(w,Math.ceil(Number(t))+1)))}}connectedCallback(){super.connectedCallback(),window.addEventListener(`message`,this.heard)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`message`,this.heard)}updated(e){e.has(`markup`)&&queueMicrotask(()=>this.fill())}render(){let{source:t,height:n,dark:r}=this,i=e`<iframe
      sandbox="allow-scripts"
      title=${this.label}
      style="height: ${n}px; color-scheme: ${r?`dark`:`light`}"
      .srcdoc=${t??``}
    ></iframe>`;return e`<div @transitionend=${this.fill} @animationend=${this.fill}>
      ${C.map(t=>e`<span class="recoloured" style="color: var(${t})"></span>`)}
      ${t&&l(t,i)}
    </div>`}fill(){let e=[...this.renderRoot.querySelectorAll(`span`)].map(e=>getComputedStyle(e).color);if(this.shown===(this.shown=`${e.join()} ${this.markup}`))return;let[t=0,n=0,r=0]=e[0]?.match(/[\d.]+/g)?.map(Number)??[];this.dark=t+n+r>384;let i=Object.fromEntries(C.map((t,n)=>[t,e[n]??``]));this.source=x(b(this.markup),{dark:this.dark,colours:i})}},S.styles=[r,u,n`
      iframe {
        display: block;
        width: 100%;
        border: 0;
      }
      /* A frame knows none of our variables, so they are read from here, again when they change. */
      span {
        position: absolute;
      }
    `],S);a([t()],E.prototype,`markup`,void 0),a([t()],E.prototype,`label`,void 0),a([s()],E.prototype,`source`,void 0),a([s()],E.prototype,`height`,void 0),a([s()],E.prototype,`dark`,void 0),a([c(`iframe`)],E.prototype,`frame`,void 0),E=a([i(`brain-frame`)],E);export{E as BrainFrame};