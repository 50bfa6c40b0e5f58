import{I as e,M as t,R as n,d as r,f as i,g as a,h as o,i as s,k as c}from"./hass-B0KHVGHB.js";import{i as l,n as u,t as d}from"./preload-helper-Ck-ivFnK.js";import{r as f}from"./panel-DJWt42sW.js";import{i as p,r as m,t as h}from"./markdown-I7J7bUyP.js";var g=l({failed:[`The manual could not be loaded`,`Das Handbuch konnte nicht geladen werden`],failed_text:[`Home Assistant cannot be reached just now.`,`Home Assistant ist gerade nicht erreichbar.`],again:[`Try again`,`Erneut versuchen`]}),_=class{constructor(e){this.host=e}draw(t,n,a){return this.latest?.key!==t&&this.fetch(t,n),this.latest?.value===void 0?this.latest?.failed?i({icon:`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,tone:`warning`,title:g(`failed`),text:g(`failed_text`),action:e`<button class="tonal" @click=${()=>this.fetch(t,n)}>
        ${g(`again`)}
      </button>`}):r():a(this.latest.value)}async fetch(e,t){let n={key:e,failed:this.latest?.key===e};this.latest=n;try{n.value=await t()}catch{n.failed=!0}this.host.requestUpdate()}},v=`/brain/help`;function y(e,t=``){return`${v}/${e}${t&&`#${t}`}`}function b(e,t){if(/^https?:\/\//.test(e))return e;let[n=``,r]=e.split(`#`),i=n?/^(?:\.\/)?([\w-]+)\.md$/.exec(n)?.[1]:t;return i&&y(i,r)}function x(){let e=new Map;return t=>{let n=t.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu,``).replaceAll(` `,`-`),r=e.get(n)??0;return e.set(n,r+1),r?`${n}-${r}`:n}}var S=l({manual:[`Manual`,`Handbuch`],hits:[{one:`1 result`,other:`{count} results`},{one:`1 Treffer`,other:`{count} Treffer`}],none:[`Nothing found`,`Nichts gefunden`],none_text:[`Try fewer words, or other ones.`,`Versuch es mit anderen, englischen Wörtern.`]});function C(t){return e`<h2 class="unseen" tabindex="-1">${S(`manual`)}</h2>
    <ul class="plain card rows" lang="en">
      ${t.map(({name:t,title:n,about:r,more:i})=>e`<li>
            <a class="entry" href=${y(t)}>
              <b>${n}</b> <span class="muted">${r}</span>
            </a>
            <div class="more row wrap" ?hidden=${!i.length}>
              ${i.map(t=>e`<a class="button" href=${y(t.name)}>${t.title}</a>`)}
            </div>
          </li>`)}
    </ul>`}function w(t,n){let r=({name:t,title:r})=>e`<a href=${y(t)} aria-current=${t===n?`page`:`false`}
      >${r}</a
    >`;return e`<nav aria-label=${S(`manual`)}>
    <ul class="plain" lang="en">
      ${t.map(t=>{let i=[t,...t.more].some(({name:e})=>e===n);return e`<li>
          ${r(t)}
          <ul class="plain" ?hidden=${!i||!t.more.length}>
            ${t.more.map(t=>e`<li>${r(t)}</li>`)}
          </ul>
        </li>`})}
    </ul>
  </nav>`}function T(t){return t.map((t,n)=>n%2?e`<mark>${t}</mark>`:t)}function E(n){return n.length?e`<p class="unseen" role="status">${S(`hits`,{count:n.length})}</p>
    <ul class="plain card rows" lang="en">
      ${n.map(({address:n,page:r,heading:i,snippet:a})=>e`<li>
            <a class="entry" href=${n}>
              <b>${r?`${r} › `:t}${T(i)}</b>
              <span class="muted">${T(a)}</span>
            </a>
          </li>`)}
    </ul>`:i({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:S(`none`),text:S(`none_text`)})}function D(e,t){let n=h(t,t=>b(t,e)),r=x();for(let e of n.querySelectorAll(`h2, h3, h4, h5, h6`))e.id=r(e.textContent),e.tabIndex=-1;return n}function O(e){return e.flatMap(e=>[e,...e.more])}var k=new Map;async function A(e){try{let t=await fetch(`/brain_static/manual/${e}`,{cache:`no-cache`});if(!t.ok)throw Error(`${e}: ${t.status}`);return await t.text()}catch(t){throw k.delete(e),t}}function j(e){let t=k.get(e)??A(e);return k.set(e,t),t}async function M(){return JSON.parse(await j(`contents.json`))}function N(e){return j(`${e}.md`)}var P=n`
  :host {
    container: pane / inline-size;
  }
  .search {
    position: relative;
  }
  .search svg {
    position: absolute;
    inset: 10px auto auto 12px;
    color: var(--muted);
    pointer-events: none;
  }
  .search input[type="search"] {
    height: 44px;
    padding-left: 44px;
    border-radius: 22px;
  }
  ul.rows {
    overflow: hidden;
  }
  .rows li + li {
    border-top: 1px solid var(--line);
  }
  .entry {
    display: grid;
    min-height: 44px;
    padding: 12px 16px;
    text-decoration: none;
    outline-offset: -4px;
  }
  .entry b {
    font-size: 16px;
    font-weight: 500;
  }
  .more {
    padding: 0 16px 12px;
  }
  .more .button {
    background: var(--wash);
    font-weight: 400;
  }
  mark {
    border-radius: 3px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 28%, transparent);
    color: var(--text);
  }
  nav {
    display: none;
  }
  nav a {
    display: flex;
    align-items: center;
    min-height: 44px;
    padding: 6px 14px;
    border-radius: 22px;
    color: var(--text);
    line-height: 1.25;
    text-decoration: none;
    outline-offset: -2px;
  }
  nav li li {
    margin-left: 14px;
    font-size: 13px;
  }
  nav a[aria-current="page"] {
    background-color: var(--accent-wash);
    color: var(--accent);
    font-weight: 500;
  }
  @media (hover: hover) {
    :is(.entry, nav a):hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
  }
  @container pane (min-width: 760px) {
    .reading {
      display: grid;
      grid-template-columns: 176px minmax(0, 1fr);
      align-items: start;
      gap: 12px;
    }
    nav {
      position: sticky;
      top: 8px;
      display: block;
      max-height: calc(100dvh - 164px);
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
`,F=p({HelpPane:()=>B}),I,L=[`location-changed`,`popstate`],R=l({search:[`Search the manual`,`Im Handbuch suchen`],contents:[`Contents`,`Inhalt`],english:[`The manual is in English.`,`Das Handbuch gibt es nur auf Englisch.`],unknown:[`The manual has no such page`,`Diese Seite gibt es im Handbuch nicht`]});async function z(e){let t=O(e).map(async e=>[e,await N(e.name)]),[{indexPages:n},r]=await Promise.all([d(()=>import(`./search-DdcOSM-E.js`),[],import.meta.url),Promise.all(t)]);return n(r)}var B=(I=class extends f{constructor(...e){super(...e),this.query=``,this.contents=new _(this),this.page=new _(this),this.index=new _(this),this.moved=e=>{let{pathname:t,search:n,hash:r}=location;this.query=new URLSearchParams(n).get(`q`)??``;let i=t.slice(v.length+1);this.heading=e||r?{path:i,id:r.slice(1)}:void 0,this.requestUpdate()}}connectedCallback(){super.connectedCallback();for(let e of L)window.addEventListener(e,this.moved);this.moved()}disconnectedCallback(){super.disconnectedCallback();for(let e of L)window.removeEventListener(e,this.moved)}leaveResults(){history.replaceState(history.state,``,`?${new URLSearchParams({q:this.query})}`)}typed(e){this.heading=void 0,this.query=e.target.value}render(){let n=e`<a class="button icon" href=${v} aria-label=${R(`contents`)}
      >${o(`M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z`)}</a
    >`;return e`<div class="stack">
      <div class="row">
        ${this.path?n:t}
        <div class="search grow" role="search">
          ${o(`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`)}
          <input
            type="search"
            aria-label=${R(`search`)}
            placeholder=${R(`search`)}
            autocapitalize="off"
            .value=${this.query}
            @input=${this.typed}
          />
        </div>
      </div>
      ${u()===`en`?t:e`<p class="muted">${R(`english`)}</p>`}
      <div>${this.contents.draw(``,M,e=>this.drawBody(e))}</div>
    </div>`}updated(){if(this.heading?.path!==this.path)return;let e=[...this.renderRoot.querySelectorAll(`[tabindex='-1']`)],t=e.find(({id:e})=>e&&encodeURI(e)===this.heading?.id),n=this.query?this.renderRoot.querySelector(`input`):t??e[0];n&&(this.heading=void 0,n.focus({preventScroll:!0}),this.renderRoot.querySelector(`[aria-current='page']`)?.scrollIntoView({block:`nearest`}),t?t.scrollIntoView():this.closest(`main`)?.scrollTo(0,0))}drawBody(t){let{path:n,query:r}=this;if(r.trim())return this.index.draw(``,()=>z(t),t=>e`<div @click=${this.leaveResults}>${E(t(r))}</div>`);if(!n)return C(t);if(!O(t).some(({name:e})=>e===n))return i({icon:`M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z`,title:R(`unknown`),action:e`<a class="button tonal" href=${v}>${R(`contents`)}</a>`});let a=this.page.draw(n,async()=>[...D(n,await N(n)).childNodes],t=>e`<article class="card" lang="en">${t}</article>`);return e`<div class="reading">${w(t,n)} ${a}</div>`}},I.styles=[f.styles,P,m],I);s([c()],B.prototype,`query`,void 0),B=s([a(`brain-help-pane`)],B);export{B as HelpPane,D as n,y as r,F as t};