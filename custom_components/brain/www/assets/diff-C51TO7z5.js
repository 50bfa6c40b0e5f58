import{A as e,I as t,M as n,R as r,g as i,i as a,j as o,l as s}from"./hass-CtG7B1e0.js";import{i as c}from"./preload-helper-Ck-ivFnK.js";var l=/^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/,u={"+":`added`,"-":`removed`},d=/[\p{L}\p{N}_]/u;function f(e){let t=[],n=0,r=``;for(let i of e.split(`
`)){let e=l.exec(i),a=t.at(-1)?.lines;if(!i.startsWith(`\\`)){if(n>0){let e=u[i.charAt(0)]??`same`;n-=e===`same`?2:1,a?.push({kind:e,text:i.slice(1).replace(/\r$/,``)})}else e?(n=Number(e[1]??1)+Number(e[2]??1),a?.length&&a.push({kind:`gap`,text:``})):i.startsWith(`--- `)?r=i.slice(4):i.startsWith(`+++ `)?t.push({name:i===`+++ /dev/null`?r:i.slice(4),lines:[]}):i&&(a?a.push({kind:`same`,text:i}):t.push({name:``,lines:[{kind:`same`,text:i}]}))}}for(let{lines:e}of t)p(e),m(e);return t}function p(e){let t=e.map(({text:e})=>e.search(/[^ ]/)).filter(e=>e>=0),n=t.reduce((e,t)=>Math.min(e,t),1/0);if(t.length)for(let t of e)t.text=t.text.slice(n)}function m(e){let t=(t,n)=>{let r=t;for(;e[r]?.kind===n;)r+=1;return r-t};for(let n=0;n<e.length;){let r=t(n,`removed`);if(r===t(n+r,`added`))for(let t=n;t<n+r;t+=1)h(e[t],e[t+r]);n+=r||1}}function h(e,t){if(!e||!t)return;let[n,r]=[e.text,t.text],i=Math.min(n.length,r.length),a=0;for(;a<i&&n[a]===r[a];)a+=1;for(;a>0&&d.test(n.charAt(a-1));)--a;let o=0;for(;o<i-a&&n.at(-o-1)===r.at(-o-1);)o+=1;for(;o>0&&d.test(n.charAt(n.length-o));)--o;e.changed=[a,n.length-o],t.changed=[a,r.length-o]}var g,_=400,v={added:`+`,removed:`−`,same:``,gap:`⋯`},y=c({all:[`Show all {count} lines`,`Alle {count} Zeilen zeigen`]}),b=(g=class extends o{constructor(...e){super(...e),this.diff=``,this.whole=!1}render(){let e=f(this.diff),r=e.reduce((e,t)=>e+t.lines.length,0),i=this.whole?r:_,a=e.map(({name:e,lines:r})=>{if(i<=0)return n;let a=r.slice(0,i);return i-=a.length,t`<section>
        <div class="name" ?hidden=${!e}>${e}</div>
        ${a.map(x)}
      </section>`});return t`<div class="stack">
      ${a}
      ${this.whole||r<=_?n:t`<button @click=${()=>this.whole=!0}>${y(`all`,{count:r})}</button>`}
    </div>`}},g.styles=[s,r`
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
    `],g);a([e()],b.prototype,`diff`,void 0),a([e({type:Boolean})],b.prototype,`whole`,void 0),b=a([i(`brain-diff`)],b);function x({kind:e,text:r,changed:i}){let[a,o]=i??[0,0],s=a<o?t`<mark>${r.slice(a,o)}</mark>`:n;return t`<div class="line ${e}"><span class="sign">${v[e]}</span><span>${r.slice(0,a)}${s}${r.slice(o)}</span></div>`}