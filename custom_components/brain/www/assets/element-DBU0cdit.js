import{E as e,S as t,b as n,f as r,h as i,k as a,o,p as s,r as c,s as l,t as u,u as d,x as f,y as p}from"./decorate-DhPuIu3s.js";import{i as m}from"./preload-helper-Ck-ivFnK.js";var h=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function g(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return h(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return h(n,r,{get(){return a(this)}})}}var _,v=5e3,y=15e3,b=m({close:[`Close`,`Schließen`],undone:[`Undone`,`Rückgängig gemacht`]}),x;function S(e){x?.show(e)}var C=(_=class extends f{connectedCallback(){super.connectedCallback(),x=this}show(e){this.message=e,this.wait()}hold(){window.clearTimeout(this.timer)}wait(){this.hold();let e=this.message?.undo??this.message?.action??this.message?.failed;this.timer=window.setTimeout(()=>this.message=void 0,e?y:v)}async undo(){let e=this.message?.undo;this.show();try{await e?.(),this.show({text:b(`undone`)})}catch(e){this.show({text:i(e),failed:!0})}}act(){let e=this.message?.action;this.show(),e?.run()}render(){let{message:n}=this;return e`<div
      role="status"
      @pointerenter=${this.hold}
      @focusin=${this.hold}
      @pointerleave=${this.wait}
      @focusout=${this.wait}
    >
      ${n?e`<div class="toast row ${n.failed?`failed`:``}">
              <p class="grow">${n.text}<span class="about">${n.about}</span></p>
              ${n.undo?e`<button @click=${this.undo}>${c(`undo`)}</button>`:t}
              ${n.action?e`<button @click=${this.act}>${n.action.label}</button>`:t}
              <button class="icon" aria-label=${b(`close`)} @click=${()=>this.show()}>
                ${r(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
              </button>
            </div>`:t}
    </div>`}},_.styles=[o,a`
      :host {
        position: absolute;
        inset: auto 8px calc(12px + var(--safe-area-inset-bottom, 0px));
        z-index: 5;
        pointer-events: none;
      }
      .toast {
        max-width: 520px;
        margin: auto;
        padding: 4px 4px 4px 16px;
        border-radius: 12px;
        background: #2b2d31;
        color: #fff;
        box-shadow: 0 4px 16px #0006;
        pointer-events: auto;
        --accent: #7fd6f7;
      }
      .failed {
        background: #8c1d18;
      }
      .about {
        display: block;
        overflow: hidden;
        color: #cfd1d4;
        font-size: 12px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      p {
        padding: 8px 0;
      }
    `],_);u([p()],C.prototype,`message`,void 0),C=u([s(`brain-toast`)],C);var w,T=class extends f{async attempt(e){try{return await e(),!0}catch(e){return S({text:i(e),failed:!0}),!1}}};w=T,w.styles=[o,l,d],u([n({attribute:!1})],T.prototype,`session`,void 0);var E=class extends T{constructor(...e){super(...e),this.path=``}};u([n()],E.prototype,`path`,void 0);export{g as i,T as n,S as r,E as t};