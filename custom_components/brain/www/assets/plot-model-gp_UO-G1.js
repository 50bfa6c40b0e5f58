import{E as e,S as t,b as n,h as r,k as i,p as a,t as o,y as s}from"./decorate-DhPuIu3s.js";import{i as c,n as l}from"./element-DBU0cdit.js";import{t as u}from"./preload-helper-Ck-ivFnK.js";var d,f=[`var(--accent)`,`#e08a00`,`var(--good)`,`var(--danger)`,`#9467d8`,`#d860a8`,`#8c6d52`,`#7f8c9a`],p=(d=class extends l{constructor(...e){super(...e),this.label=``}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.painted?.destroy()}updated(){this.error===void 0&&this.paint()}render(){let{lines:n,band:r,bars:i}=this.plot,a=new Set(n.map(({unit:e})=>e)).size>1;return e`<div class="frame" @transitionend=${this.paint}>
        <canvas role="img" aria-label=${this.label}></canvas>
      </div>
      ${this.error?e`<p class="error" role="alert">${this.error}</p>`:t}
      <ul class="plain row wrap">
        ${n.map(({label:t,dashed:n,unit:r},o)=>e`<li class="row">
              <span
                class="line mark ${n?`dashed`:``} ${i?`bar`:``}"
                style="color: ${f[o%f.length]}"
              ></span>
              ${t}${a&&r?` (${r})`:``}
            </li>`)}
        ${r?e`<li class="row"><span class="band mark"></span>${r.label}</li>`:t}
      </ul>`}async paint(){try{let{paint:e}=await u(async()=>{let{paint:e}=await import(`./painter-DXK0qZ0C.js`);return{paint:e}},[],import.meta.url),t=e=>[...this.renderRoot.querySelectorAll(e)].map(e=>getComputedStyle(e)),[n]=t(`.frame`);if(!this.isConnected||!n)return;this.painted?.destroy(),this.painted=e(this.canvas,this.locale,this.plot,{text:n.color,grid:n.borderTopColor,font:n.fontFamily,lines:t(`.line`).map(({color:e})=>e),band:t(`.band`)[0]?.color})}catch(e){this.error=r(e)}}},d.styles=[l.styles,i`
      .frame {
        position: relative;
        height: 240px;
      }
      ul.plain {
        justify-content: center;
        gap: 4px 16px;
        margin-top: 8px;
        font-size: 13px;
      }
      .mark {
        width: 20px;
        border-top: 2px solid;
      }
      .dashed {
        border-top-style: dashed;
      }
      .bar {
        width: 12px;
        border-top-width: 12px;
        border-radius: 3px;
      }
      .band {
        height: 12px;
        border: 0;
        background: currentColor;
        color: color-mix(in srgb, var(--primary-color, #009ac7) 20%, transparent);
      }
      /* A canvas knows no variables, so the colours are read from here. It is painted again when they change. */
      .frame {
        border-color: var(--line);
        color: var(--muted);
        transition: color 1ms;
      }
    `],d);o([n({attribute:!1})],p.prototype,`plot`,void 0),o([n({attribute:!1})],p.prototype,`locale`,void 0),o([n()],p.prototype,`label`,void 0),o([s()],p.prototype,`error`,void 0),o([c(`canvas`)],p.prototype,`canvas`,void 0),p=o([a(`brain-plot`)],p);var m=3600,h=[1,2,3,6,12,24,48,96,168,336].map(e=>e*m);function g(e=`hour`){return e===`month`?{month:`short`,year:`numeric`}:e===`week`?{day:`numeric`,month:`short`}:e===`day`?{weekday:`short`,day:`numeric`,month:`short`}:{day:`numeric`,month:`short`,hour:`numeric`,minute:`2-digit`}}function _(e,t,n){let r=Math.abs(e),i=r>=100?0:r>=1?1:2;return`${e.toLocaleString(n,{maximumFractionDigits:i})} ${t}`.trim()}function v(e,t,n){let r=Math.abs(e)>=1?{maximumFractionDigits:Math.abs(e)>=1e3?0:Math.abs(e)>=10?1:2}:{maximumSignificantDigits:3};return`${e.toLocaleString(n,r)} ${t}`.trim()}function y(e,t,n,r){let i=h.find(r=>(t-e)/r<n)??(t-e)/n,a=Math.min(i,24*m),o=Math.ceil((e+r)/a)*a-r,s=Math.floor((t-o)/i)+1;return Array.from({length:s},(e,t)=>o+t*i)}export{y as i,g as n,_ as r,v as t};