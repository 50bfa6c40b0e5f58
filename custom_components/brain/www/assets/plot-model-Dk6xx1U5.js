import{E as e,S as t,b as n,h as r,k as i,p as a,t as o,y as s}from"./decorate-DhPuIu3s.js";import{i as c,n as l}from"./element-DBU0cdit.js";import{t as u}from"./preload-helper-Ck-ivFnK.js";import{t as d}from"./recolour-DewtYOwK.js";var f,p=[`var(--accent)`,`#e08a00`,`var(--good)`,`var(--danger)`,`#9467d8`,`#d860a8`,`#8c6d52`,`#7f8c9a`],m=(f=class extends l{constructor(...e){super(...e),this.label=``}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.painted?.destroy()}updated(){this.error===void 0&&this.paint()}render(){let{lines:n,band:r,bars:i}=this.plot,a=new Set(n.map(({unit:e})=>e)).size>1;return e`<div
        class="frame recoloured"
        @transitionend=${this.recolour}
        @animationend=${this.recolour}
      >
        <canvas role="img" aria-label=${this.label}></canvas>
      </div>
      ${this.error?e`<p class="error" role="alert">${this.error}</p>`:t}
      <ul class="plain row wrap">
        ${n.map(({label:t,dashed:n,unit:r},o)=>e`<li class="row">
              <span
                class="line mark ${n?`dashed`:``} ${i?`bar`:``}"
                style="color: ${p[o%p.length]}"
              ></span>
              ${t}${a&&r?` (${r})`:``}
            </li>`)}
        ${r?e`<li class="row"><span class="band mark"></span>${r.label}</li>`:t}
      </ul>`}recolour({target:e}){getComputedStyle(e).color!==this.paintedIn&&this.paint()}async paint(){try{let{paint:e}=await u(async()=>{let{paint:e}=await import(`./painter-C7A0fmoV.js`);return{paint:e}},[],import.meta.url),t=e=>[...this.renderRoot.querySelectorAll(e)].map(e=>getComputedStyle(e)),[n]=t(`.frame`);if(!this.isConnected||!n)return;this.painted?.destroy(),this.paintedIn=n.color,this.painted=e(this.canvas,this.locale,this.plot,{text:n.color,grid:n.borderTopColor,font:n.fontFamily,lines:t(`.line`).map(({color:e})=>e),band:t(`.band`)[0]?.color})}catch(e){this.error=r(e)}}},f.styles=[l.styles,d,i`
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
      }
    `],f);o([n({attribute:!1})],m.prototype,`plot`,void 0),o([n({attribute:!1})],m.prototype,`locale`,void 0),o([n()],m.prototype,`label`,void 0),o([s()],m.prototype,`error`,void 0),o([c(`canvas`)],m.prototype,`canvas`,void 0),m=o([a(`brain-plot`)],m);var h=3600,g=[1,2,3,6,12,24,48,96,168,336].map(e=>e*h);function _(e=`hour`){return e===`month`?{month:`short`,year:`numeric`}:e===`week`?{day:`numeric`,month:`short`}:e===`day`?{weekday:`short`,day:`numeric`,month:`short`}:{day:`numeric`,month:`short`,hour:`numeric`,minute:`2-digit`}}function v(e,t,n){let r=Math.abs(e),i=r>=100?0:r>=1?1:2;return`${e.toLocaleString(n,{maximumFractionDigits:i})} ${t}`.trim()}function y(e,t,n){let r=Math.abs(e)>=1?{maximumFractionDigits:Math.abs(e)>=1e3?0:Math.abs(e)>=10?1:2}:{maximumSignificantDigits:3};return`${e.toLocaleString(n,r)} ${t}`.trim()}function b(e,t,n,r){let i=g.find(r=>(t-e)/r<n)??(t-e)/n,a=Math.min(i,24*h),o=Math.ceil((e+r)/a)*a-r,s=Math.floor((t-o)/i)+1;return Array.from({length:s},(e,t)=>o+t*i)}export{b as i,_ as n,v as r,y as t};