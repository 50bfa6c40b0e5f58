import{t as e}from"./rolldown-runtime-P3Pd_6ND.js";import{E as t,S as n,f as r,k as i,l as a,p as o,t as s,y as c}from"./decorate-DhPuIu3s.js";import{i as l,n as u,t as d}from"./preload-helper-Ck-ivFnK.js";import{t as f}from"./element-DBU0cdit.js";import{r as p,t as m}from"./markdown-1kv0QnfX.js";import{t as h}from"./fetched-B9vcpqPg.js";import"./panel-Dg4yYNKI.js";var g=`/brain/help`;function _(e,t=``){return`${g}/${e}${t&&`#${t}`}`}function v(e,t){if(/^https?:\/\//.test(e))return e;let[n=``,r]=e.split(`#`),i=n?/^(?:\.\/)?([\w-]+)\.md$/.exec(n)?.[1]:t;return i&&_(i,r)}function y(){let e=new Map;return t=>{let n=t.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu,``).replaceAll(` `,`-`),r=e.get(n)??0;return e.set(n,r+1),r?`${n}-${r}`:n}}var b=l({manual:[`Manual`,`Handbuch`],hits:[{one:`1 result`,other:`{count} results`},{one:`1 Treffer`,other:`{count} Treffer`}],none:[`Nothing found`,`Nichts gefunden`],none_text:[`Try fewer words, or other ones.`,`Versuch es mit anderen, englischen Wörtern.`]});function x({name:e,title:n,about:r,more:i}){return t`<li>
    <a class="entry" href=${_(e)}><b>${n}</b> <span class="muted">${r}</span></a>
    <div class="more row wrap" ?hidden=${!i.length}>
      ${i.map(e=>t`<a class="button" href=${_(e.name)}>${e.title}</a>`)}
    </div>
  </li>`}function S(e){let n=[...new Set(e.map(({group:e})=>e))];return t`<h2 class="unseen" tabindex="-1">${b(`manual`)}</h2>
    ${n.map(n=>t`<h3 class="group" lang="en" ?hidden=${!n}>${n}</h3>
          <ul class="plain card rows" lang="en">
            ${e.filter(e=>e.group===n).map(x)}
          </ul>`)}`}function C(e,n){let r=({name:e,title:r})=>t`<a href=${_(e)} aria-current=${e===n?`page`:`false`}
      >${r}</a
    >`;return t`<nav aria-label=${b(`manual`)}>
    <ul class="plain" lang="en">
      ${e.map(e=>{let i=[e,...e.more].some(({name:e})=>e===n);return t`<li>
          ${r(e)}
          <ul class="plain" ?hidden=${!i||!e.more.length}>
            ${e.more.map(e=>t`<li>${r(e)}</li>`)}
          </ul>
        </li>`})}
    </ul>
  </nav>`}function w(e){return e.map((e,n)=>n%2?t`<mark>${e}</mark>`:e)}function T(e){return e.length?t`<p class="unseen" role="status">${b(`hits`,{count:e.length})}</p>
    <ul class="plain card rows" lang="en">
      ${e.map(({address:e,page:r,heading:i,snippet:a})=>t`<li>
            <a class="entry" href=${e}>
              <b>${r?`${r} › `:n}${w(i)}</b>
              <span class="muted">${w(a)}</span>
            </a>
          </li>`)}
    </ul>`:a({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:b(`none`),text:b(`none_text`)})}function E(e,t){let n=m(t,t=>v(t,e)),r=y();for(let e of n.querySelectorAll(`h2, h3, h4, h5, h6`))e.id=r(e.textContent),e.tabIndex=-1;return n}function D(e){return e.flatMap(e=>[e,...e.more])}var O=new Map;async function k(e){try{let t=await fetch(`/brain_static/manual/${e}`,{cache:`no-cache`});if(!t.ok)throw Error(`${e}: ${t.status}`);return await t.text()}catch(t){throw O.delete(e),t}}function A(e){let t=O.get(e)??k(e);return O.set(e,t),t}async function j(){return JSON.parse(await A(`contents.json`))}function M(e){return A(`${e}.md`)}var N=i`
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
  h3.group {
    margin: 8px 4px;
  }
  ul + h3.group {
    margin-top: 24px;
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
`,P=e({HelpPane:()=>z}),F,I=[`location-changed`,`popstate`],L=l({search:[`Search the manual`,`Im Handbuch suchen`],contents:[`Contents`,`Inhalt`],english:[`The manual is in English.`,`Das Handbuch gibt es nur auf Englisch.`],unknown:[`The manual has no such page`,`Diese Seite gibt es im Handbuch nicht`]});async function R(e){let t=D(e).map(async e=>[e,await M(e.name)]),[{indexPages:n},r]=await Promise.all([d(()=>import(`./search-DLGwIez3.js`),[],import.meta.url),Promise.all(t)]);return n(r)}var z=(F=class extends f{constructor(...e){super(...e),this.query=``,this.contents=new h(this),this.page=new h(this),this.index=new h(this),this.moved=e=>{let{pathname:t,search:n,hash:r}=location;this.query=new URLSearchParams(n).get(`q`)??``;let i=t.slice(g.length+1);this.heading=e||r?{path:i,id:r.slice(1)}:void 0,this.requestUpdate()}}connectedCallback(){super.connectedCallback();for(let e of I)window.addEventListener(e,this.moved);this.moved()}disconnectedCallback(){super.disconnectedCallback();for(let e of I)window.removeEventListener(e,this.moved)}leaveResults(){history.replaceState(history.state,``,`?${new URLSearchParams({q:this.query})}`)}typed(e){this.heading=void 0,this.query=e.target.value}render(){let e=t`<a class="button icon" href=${g} aria-label=${L(`contents`)}
      >${r(`M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z`)}</a
    >`;return t`<div class="stack">
      <div class="row">
        ${this.path?e:n}
        <div class="search grow" role="search">
          ${r(`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`)}
          <input
            type="search"
            aria-label=${L(`search`)}
            placeholder=${L(`search`)}
            autocapitalize="off"
            .value=${this.query}
            @input=${this.typed}
          />
        </div>
      </div>
      ${u()===`en`?n:t`<p class="muted">${L(`english`)}</p>`}
      <div>${this.contents.draw(``,j,e=>this.drawBody(e))}</div>
    </div>`}updated(){if(this.heading?.path!==this.path)return;let e=[...this.renderRoot.querySelectorAll(`[tabindex='-1']`)],t=e.find(({id:e})=>e&&encodeURI(e)===this.heading?.id),n=this.query?this.renderRoot.querySelector(`input`):t??e[0];n&&(this.heading=void 0,n.focus({preventScroll:!0}),this.renderRoot.querySelector(`[aria-current='page']`)?.scrollIntoView({block:`nearest`}),t?t.scrollIntoView():this.closest(`main`)?.scrollTo(0,0))}drawBody(e){let{path:n,query:r}=this;if(r.trim())return this.index.draw(``,()=>R(e),e=>t`<div @click=${this.leaveResults}>${T(e(r))}</div>`);if(!n)return S(e);if(!D(e).some(({name:e})=>e===n))return a({icon:`M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z`,title:L(`unknown`),action:t`<a class="button tonal" href=${g}>${L(`contents`)}</a>`});let i=this.page.draw(n,async()=>[...E(n,await M(n)).childNodes],e=>t`<article class="card" lang="en">${e}</article>`);return t`<div class="reading">${C(e,n)} ${i}</div>`}},F.styles=[f.styles,N,p],F);s([c()],z.prototype,`query`,void 0),z=s([o(`brain-help-pane`)],z);export{z as HelpPane,E as n,_ as r,P as t};