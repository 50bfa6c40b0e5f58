import{E as e,S as t,b as n,k as r,o as i,p as a,t as o,x as s}from"./decorate-DhPuIu3s.js";import{i as c}from"./preload-helper-Ck-ivFnK.js";var l=/^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/,u={"+":`added`,"-":`removed`},d=/[\p{L}\p{N}_]/u;function f(e){let t=[],n=0,r=``;for(let i of e.split(`
`)){let e=l.exec(i),a=t.at(-1)?.lines;if(!i.startsWith(`\\`)){if(n>0){let e=u[i.charAt(0)]??`same`;n-=e===`same`?2:1,a?.push({kind:e,text:i.slice(1).replace(/\r$/,``)})}else e?(n=Number(e[1]??1)+Number(e[2]??1),a?.length&&a.push({kind:`gap`,text:``})):i.startsWith(`--- `)?r=i.slice(4):i.startsWith(`+++ `)?t.push({name:i===`+++ /dev/null`?r:i.slice(4),lines:[]}):i&&(a?a.push({kind:`same`,text:i}):t.push({name:``,lines:[{kind:`same`,text:i}]}))}}for(let{lines:e}of t)p(e),m(e);return t}function p(e){let t=e.map(({text:e})=>e.search(/[^ ]/)).filter(e=>e>=0),n=t.reduce((e,t)=>Math.min(e,t),1/0);if(t.length)for(let t of e)t.text=t.text.slice(n)}function m(e){let t=(t,n)=>{let r=t;for(;e[r]?.kind===n;)r+=1;return r-t};for(let n=0;n<e.length;){let r=t(n,`removed`);if(r===t(n+r,`added`))for(let t=n;t<n+r;t+=1)h(e[t],e[t+r]);n+=r||1}}function h(e,t){if(!e||!t)return;let[n,r]=[e.text,t.text],i=Math.min(n.length,r.length),a=0;for(;a<i&&n[a]===r[a];)a+=1;for(;a>0&&d.test(n.charAt(a-1));)--a;let o=0;for(;o<i-a&&n.at(-o-1)===r.at(-o-1);)o+=1;for(;o>0&&d.test(n.charAt(n.length-o));)--o;e.changed=[a,n.length-o],t.changed=[a,r.length-o]}var g,_=400,v={added:`+`,removed:`−`,same:``,gap:`⋯`},y=c({all:[`Show all {count} lines`,`Alle {count} Zeilen zeigen`]}),b=(g=class extends s{constructor(...e){super(...e),this.diff=``,this.whole=!1}render(){let n=f(this.diff),r=n.reduce((e,t)=>e+t.lines.length,0),i=this.whole?r:_,a=n.map(({name:n,lines:r})=>{if(i<=0)return t;let a=r.slice(0,i);return i-=a.length,e`<section>
        <div class="name" ?hidden=${!n}>${n}</div>
        ${a.map(x)}
      </section>`});return e`<div class="stack">
      ${a}
      ${this.whole||r<=_?t:e`<button @click=${()=>this.whole=!0}>${y(`all`,{count:r})}</button>`}
    </div>`}},g.styles=[i,r`
      section {
        border: 1px solid var(--line);
        border-radius: 8px;
        overflow: hidden;
        font: 13px / 1.5 var(--ha-font-family-code, monospace);
        overflow-wrap: anywhere;
      }
      .name {
        padding: 6px 10px;
        background: var(--wash);
        font-weight: 600;
      }
      .line {
        display: grid;
        grid-template-columns: 22px minmax(0, 1fr);
        min-height: 1.5em;
        padding-right: 8px;
        white-space: pre-wrap;
      }
      .sign + span {
        padding-left: 3ch;
        text-indent: -3ch;
      }
      .sign {
        text-align: center;
        user-select: none;
      }
      .added {
        --tone: var(--success-color, #43a047);
      }
      .removed {
        --tone: var(--error-color, #db4437);
      }
      .added,
      .removed {
        background: color-mix(in srgb, var(--tone) 14%, transparent);
      }
      mark {
        border-radius: 3px;
        background: color-mix(in srgb, var(--tone) 28%, transparent);
        color: inherit;
      }
    `],g);o([n()],b.prototype,`diff`,void 0),o([n({type:Boolean})],b.prototype,`whole`,void 0),b=o([a(`brain-diff`)],b);function x({kind:n,text:r,changed:i}){let[a,o]=i??[0,0],s=a<o?e`<mark>${r.slice(a,o)}</mark>`:t;return e`<div class="line ${n}"><span class="sign">${v[n]}</span><span>${r.slice(0,a)}${s}${r.slice(o)}</span></div>`}