import{A as e,D as t,E as n,I as r,M as i,O as a,P as o,R as s,S as c,_ as l,d as u,f as ee,g as d,h as f,i as p,j as m,k as h,l as g,m as te,n as ne,o as re,p as _,t as ie,u as ae,v,y}from"./hass-CtG7B1e0.js";import{i as b,n as x,t as S}from"./preload-helper-Ck-ivFnK.js";var oe=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function se(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return oe(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return oe(n,r,{get(){return a(this)}})}}var ce=n(class extends t{constructor(e){if(super(e),e.type!==a.ATTRIBUTE||e.name!==`class`||e.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(e){return` `+Object.keys(e).filter(t=>e[t]).join(` `)+` `}update(e,[t]){if(this.st===void 0){this.st=new Set,e.strings!==void 0&&(this.nt=new Set(e.strings.join(` `).split(/\s/).filter(e=>e!==``)));for(let e in t)t[e]&&!this.nt?.has(e)&&this.st.add(e);return this.render(t)}let n=e.element.classList;for(let e of this.st)e in t||(n.remove(e),this.st.delete(e));for(let e in t){let r=!!t[e];r===this.st.has(e)||this.nt?.has(e)||(r?(n.add(e),this.st.add(e)):(n.remove(e),this.st.delete(e)))}return o}}),le=n(class extends t{constructor(){super(...arguments),this.key=i}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(c(e),this.key=t),n}}),ue=`important`,de=` !`+ue,et=n(class extends t{constructor(e){if(super(e),e.type!==a.ATTRIBUTE||e.name!==`style`||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,n)=>{let r=e[n];return r==null?t:t+`${n=n.includes(`-`)?n:n.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,`-$&`).toLowerCase()}:${r};`},``)}update(e,[t]){let{style:n}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let e of this.ft)t[e]??(this.ft.delete(e),e.includes(`-`)?n.removeProperty(e):n[e]=null);for(let e in t){let r=t[e];if(r!=null){this.ft.add(e);let t=typeof r==`string`&&r.endsWith(de);e.includes(`-`)||t?n.setProperty(e,t?r.slice(0,-11):r,t?ue:``):n[e]=r}}return o}}),C=Symbol.for(``),tt=e=>{if(e?.r===C)return e?._$litStatic$},nt=e=>({_$litStatic$:e,r:C}),rt=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:C}),w=new Map,T=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=tt(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=w.get(e))===void 0&&(o.raw=o,w.set(e,t=o)),n=s}return e(t,...n)})(r),E=`brain.`,D=new Map;function O(e){try{return D.get(e)??localStorage.getItem(E+e)??``}catch{return``}}function k(e,t){try{t?localStorage.setItem(E+e,t):localStorage.removeItem(E+e),D.delete(e)}catch{D.set(e,t)}}var it=140,at=80;function A(){return matchMedia(`(pointer: coarse)`).matches}function j(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}var ot=class{constructor(e){this.host=e,this.tallest=new Map,this.moved=()=>{window.clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.measure(),at)},e.addController(this)}hostConnected(){window.visualViewport?.addEventListener(`resize`,this.moved),window.visualViewport?.addEventListener(`scroll`,this.moved),this.measure()}hostDisconnected(){window.visualViewport?.removeEventListener(`resize`,this.moved),window.visualViewport?.removeEventListener(`scroll`,this.moved),window.clearTimeout(this.timer)}measure(){let e=window.visualViewport;if(!e||!A())return;let{innerWidth:t,innerHeight:n}=window,r=Math.round(e.height*e.scale),i=this.room!==void 0||j()?.matches(`input, textarea`),a=Math.max(n,i?this.tallest.get(t)??0:0);this.tallest.set(t,a);let o=e.scale>1?0:Math.round(e.offsetTop),s=i&&a-r>=it?{top:o,height:r}:void 0;(s?.top!==this.room?.top||s?.height!==this.room?.height)&&(this.room=s,this.host.requestUpdate())}},M,st=5e3,ct=15e3,N=b({close:[`Close`,`Schließen`],undone:[`Undone`,`Rückgängig gemacht`]}),P;function F(e){P?.show(e)}var I=(M=class extends m{connectedCallback(){super.connectedCallback(),P=this}show(e){this.message=e,this.wait()}hold(){window.clearTimeout(this.timer)}wait(){this.hold();let e=this.message?.undo??this.message?.action??this.message?.failed;this.timer=window.setTimeout(()=>this.message=void 0,e?ct:st)}async undo(){let e=this.message?.undo;this.show();try{await e?.(),this.show({text:N(`undone`)})}catch(e){this.show({text:v(e),failed:!0})}}act(){let e=this.message?.action;this.show(),e?.run()}render(){let{message:e}=this;return r`<div
      role="status"
      @pointerenter=${this.hold}
      @focusin=${this.hold}
      @pointerleave=${this.wait}
      @focusout=${this.wait}
    >
      ${e?r`<div class="toast row ${e.failed?`failed`:``}">
              <p class="grow">${e.text}<span class="about">${e.about}</span></p>
              ${e.undo?r`<button @click=${this.undo}>${re(`undo`)}</button>`:i}
              ${e.action?r`<button @click=${this.act}>${e.action.label}</button>`:i}
              <button class="icon" aria-label=${N(`close`)} @click=${()=>this.show()}>
                ${f(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
              </button>
            </div>`:i}
    </div>`}},M.styles=[g,s`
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
    `],M);p([h()],I.prototype,`message`,void 0),I=p([d(`brain-toast`)],I);var L,R=class extends m{async attempt(e){try{return await e(),!0}catch(e){return F({text:v(e),failed:!0}),!1}}};L=R,L.styles=[g,ae,_],p([e({attribute:!1})],R.prototype,`session`,void 0);var z=class extends R{constructor(...e){super(...e),this.path=``}};p([e()],z.prototype,`path`,void 0);var B=b({home:[`Home`,`Start`],ask:[`Ask`,`Fragen`],house:[`House`,`Haus`],help:[`Help`,`Hilfe`],findings:[`Findings`,`Befunde`],todo:[`To-do`,`To-do`],proposals:[`Proposals`,`Vorschläge`],changes:[`Changes`,`Änderungen`],knowledge:[`Knowledge`,`Wissen`],activity:[`Activity`,`Aktivität`],settings:[`Settings`,`Einstellungen`],welcome:[`Welcome`,`Willkommen`]}),lt=[{name:`home`,icon:`M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22`,count:e=>e.waiting+e.guesses+e.held},{name:`ask`,icon:`M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z`,offered:e=>e.ask},{name:`house`,icon:`M12,3L2,12H5V20H19V12H22M9,18H7V12H9M13,18H11V10H13M17,18H15V14H17`},{name:`help`,icon:`M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z`}],V={name:`findings`,tab:`home`,load:()=>S(()=>import(`./pane-D2R9ZgLW.js`),[],import.meta.url),count:e=>e.waiting+e.guesses},H={name:`welcome`,load:()=>S(()=>import(`./pane-D_CTgpeS.js`),[],import.meta.url)},U=[V,{name:`proposals`,tab:`home`,load:()=>S(()=>import(`./pane-C7ZuUzEL.js`),[],import.meta.url),count:({proposals:e})=>e},{name:`todo`,tab:`home`,load:()=>S(()=>import(`./pane-CzZsxV3s.js`),[],import.meta.url),count:({todo:e})=>e},{name:`changes`,tab:`home`,load:()=>S(()=>import(`./pane-PwEAdLIF.js`),[],import.meta.url),count:({held:e})=>e},{name:`ask`,tab:`ask`,load:()=>S(()=>import(`./pane-CZs53--F.js`).then(e=>e.t),[],import.meta.url),fills:!0},{name:`knowledge`,tab:`house`,load:()=>S(()=>import(`./pane--_UzsEs3.js`).then(e=>e.t),[],import.meta.url)},{name:`activity`,tab:`house`,load:()=>S(()=>import(`./pane-CgsjFJ3k.js`),[],import.meta.url)},{name:`help`,tab:`help`,load:()=>S(()=>import(`./pane-mUCHZiBD.js`).then(e=>e.t),[],import.meta.url)},{name:`settings`,load:()=>S(()=>import(`./pane-B7sQJbVt.js`),[],import.meta.url)},H];function ut(e,t){let[,n=``,...r]=e.split(`/`),i=U.find(e=>e.name===n);return i?[i,r.join(`/`)]:[t?V:H,``]}var W=b({paused:[`Paused`,`Pausiert`],connect:[`Connect Claude`,`Claude verbinden`],connecting:[`Connecting…`,`Verbinde …`],unreachable:[`Claude is offline`,`Claude ist offline`],refused:[`Sign-in refused`,`Anmeldung abgelehnt`],session:[`Session {used}`,`Sitzung {used}`],estimate:[`Session ~{used} (estimate)`,`Sitzung ~{used} (geschätzt)`],rough:[`Session ~{used}`,`Sitzung ~{used}`],week:[`Week {used}`,`Woche {used}`],today:[`Today {cost}`,`Heute {cost}`]});function G(e){return`${Math.round(e)}%`}function dt(e){return e.toLocaleString(x(),{style:`currency`,currency:`USD`})}function en(e){let{standing:t,session:n,week:r,cost:i,budget_spent:a}=e;if(e.paused)return[W(`paused`),!0];if(t===`unpaired`||t===`signed_out`)return[W(`connect`),!1];if(t===`unreachable`)return[W(`unreachable`),!0];if(t===`connecting`)return[W(`connecting`),!1];if(e.refused)return[W(`refused`),!0];if(!n)return[W(`today`,{cost:dt(i?.total_usd??0)}),a];let o=G(n.percent);return r?[`${W(n.estimated?`rough`:`session`,{used:o})} · ${W(`week`,{used:G(r.percent)})}`,a]:[W(n.estimated?`estimate`:`session`,{used:o}),a]}var tn=class extends R{constructor(...e){super(...e),this.open=!1,this.account=new y(this,`account`)}async show(){let e=this.account.value;e?.standing===`unpaired`&&!e.paused?ne(`/brain/settings/account`):this.open=await this.attempt(()=>S(()=>import(`./usage-dialog-lHELObQQ.js`),[],import.meta.url))}render(){let e=this.account.value;if(!e)return i;let[t,n]=en(e);return r`<button @click=${this.show}>
        <span class=${n?`warning`:``}>${t}</span>
      </button>
      ${this.open?r`<brain-usage-dialog
              .session=${this.session}
              .account=${e}
              @dismissed=${()=>this.open=!1}
            ></brain-usage-dialog>`:i}`}},K=(tn.styles=[R.styles,s`
      button {
        max-width: 190px;
        padding: 0;
        color: var(--text);
        font-size: 13px;
      }
      span {
        padding: 6px 10px;
        border-radius: 16px;
        background: var(--wash);
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .warning {
        background: color-mix(in srgb, var(--tone) 28%, transparent);
      }
    `],tn);p([h()],K.prototype,`open`,void 0),K=p([d(`brain-usage-pill`)],K);var q,J=b({menu:[`Sidebar`,`Seitenleiste`],tabs:[`brAIn's tabs`,`Bereiche von brAIn`],panes:[`Panes`,`Ansichten`]}),Y=(q=class extends R{constructor(...e){super(...e),this.menu=!1}render(){let{route:e}=this,t=U.filter(t=>t.tab&&t.tab===e?.tab);return r`<header>
        <button
          class="icon"
          aria-label=${J(`menu`)}
          ?hidden=${!this.menu}
          @click=${()=>ie(this,`hass-toggle-menu`)}
        >
          ${f(`M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z`)}
        </button>
        <h1>brAIn</h1>
        ${e===H?i:this.drawTools()}
      </header>
      ${t.length>1?r`<nav class="panes" aria-label=${J(`panes`)}>
              ${t.map(t=>this.drawLink(t,t,t===e))}
            </nav>`:i}`}drawTools(){return r`<nav class="tabs" aria-label=${J(`tabs`)}>
        ${lt.map(e=>{if(e.offered&&!(this.summary&&e.offered(this.summary)))return i;let t=U.find(t=>t.tab===e.name);return t&&this.drawLink(e,t,this.route?.tab===e.name,f(e.icon))})}
      </nav>
      <div class="end row">
        <brain-usage-pill .session=${this.session}></brain-usage-pill>
        <a
          class="button icon"
          href="${`/brain`}/settings"
          aria-label=${B(`settings`)}
          aria-current=${this.route?.name===`settings`?`page`:`false`}
          >${f(`M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z`)}</a
        >
      </div>`}drawLink({name:e,count:t},n,a,o){let s=this.summary&&t?.(this.summary);return r`<a href="${`/brain`}/${n.name}" aria-current=${a?`page`:`false`}>
      ${o} ${B(e)} ${s?r`<span class="count">${s}</span>`:i}
    </a>`}},q.styles=[R.styles,s`
      :host {
        border-bottom: 1px solid var(--line);
        background: var(--sidebar-background-color, var(--surface));
      }
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        column-gap: 4px;
        min-height: 55px;
        padding: 0 8px;
      }
      h1 {
        margin: 0 24px 0 12px;
        font-size: 20px;
        font-weight: 400;
        white-space: nowrap;
      }
      .end {
        justify-content: flex-end;
        flex: 1;
        gap: 4px;
      }
      nav {
        display: flex;
      }
      nav a {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 6px;
        min-width: 44px;
        min-height: 44px;
        padding: 0 14px;
        color: var(--muted);
        font-weight: 500;
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -2px;
      }
      .tabs a {
        border-radius: 22px;
      }
      .tabs a[aria-current="page"],
      .button.icon[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
      .panes {
        max-width: 860px;
        margin: auto;
        padding: 0 16px;
      }
      .panes a[aria-current="page"] {
        box-shadow: inset 0 -2px var(--accent);
        color: var(--accent);
      }
      .count {
        min-width: 20px;
        padding: 0 6px;
        border-radius: 10px;
        background: var(--wash);
        color: var(--text);
        font-size: 12px;
        line-height: 20px;
        text-align: center;
      }
      .tabs .count {
        background: var(--accent);
        color: var(--card-background-color, #fff);
      }
      /* On a phone the tabs go to the bottom, as on Home Assistant's own pages. */
      @media (max-width: 640px) {
        h1 {
          margin: 0 8px;
        }
        .tabs {
          position: absolute;
          inset: auto 0 0;
          z-index: 4;
          height: var(--tabs-height);
          padding: 6px 8px calc(6px + var(--safe-area-inset-bottom, 0px));
          border-top: 1px solid var(--line);
          background: var(--sidebar-background-color, var(--surface));
        }
        nav a {
          flex: 1;
        }
        .panes {
          padding: 0 4px;
        }
        .panes a {
          flex: auto;
          gap: 2px;
          padding: 0;
          font-size: 13px;
        }
        .panes .count {
          min-width: 18px;
          padding: 0 4px;
        }
      }
    `],q);p([e({attribute:!1})],Y.prototype,`route`,void 0),p([e({attribute:!1})],Y.prototype,`summary`,void 0),p([e({type:Boolean})],Y.prototype,`menu`,void 0),Y=p([d(`brain-bar`)],Y);var nn=400,rn=24,an=700,on=class{constructor(e){this.home=e,this.capture=!0}handleEvent(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`a, button`))&&(e.detail>1||this.isSecondTap(e)?(e.preventDefault(),e.stopPropagation()):(this.last=e,e.detail===0&&window.setTimeout(()=>this.keepFocus(),an)))}isSecondTap(e){let{last:t}=this;return t!==void 0&&e.detail>0&&matchMedia(`(pointer: coarse)`).matches&&e.timeStamp-t.timeStamp<nn&&Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY)<rn}keepFocus(){document.activeElement===document.body&&this.home()?.focus({preventScroll:!0})}},X,Z=`folded`,Q=b({away:[`Waiting for Home Assistant. What you see may be out of date.`,`Warte auf Home Assistant. Was du siehst, kann veraltet sein.`],not_fetched:[`This page could not be loaded`,`Diese Seite konnte nicht geladen werden`],not_fetched_text:[`The connection dropped, or brAIn has been updated.`,`Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.`],reload:[`Reload`,`Neu laden`]}),$=(X=class extends m{constructor(...e){super(...e),this.narrow=!1,this.route={path:``},this.dark=!1,this.sidebarHidden=!1,this.folded=!!O(Z),this.summary=new y(this,`summary`),this.fetched=new Map,this.presses=new on(()=>this.main),this.keyboard=new ot(this)}set hass(e){this.session=l.following(this.session,e),this.dark=e.themes.darkMode,this.sidebarHidden=e.dockedSidebar===`always_hidden`}render(){let{session:e,summary:t}=this;if(!e)return i;let[n,r]=ut(this.route.path,t.value?.onboarded??!0),a=t.status===`away`&&t.value,o=!!(n.fills&&t.value)&&t.status!==`not_loaded`&&this.fetched.get(n)===`done`,s=o?this.keyboard.room:void 0,c=s!==void 0,l=c||o&&this.folded;return le(e,T`<div
        class=${ce({frame:!0,tabbed:n!==H&&!l,filled:o,folded:l,typing:c})}
        @brain-fold=${this.fold}
        @click=${this.presses}
        lang=${x()}
        style=${et({"color-scheme":this.dark?`dark`:`light`,top:s&&`${s.top}px`,height:s&&`${s.height}px`})}
      >
        <brain-bar
          ?hidden=${l}
          .session=${e}
          .route=${n}
          .summary=${t.value}
          .menu=${this.narrow||this.sidebarHidden}
        ></brain-bar>
        ${a?T`<p class="away" role="status">${Q(`away`)}</p>`:i}
        <main aria-label=${B(n.name)} tabindex="-1">
          <div class="column">${te(t,()=>this.drawPane(n,r))}</div>
        </main>
        <brain-toast></brain-toast>
      </div>`)}updated(e){let[t]=ut(this.route.path,!0);e.has(`route`)&&t!==this.shown&&this.main?.scrollTo(0,0),this.shown=t}fold(){this.folded=!this.folded,k(Z,this.folded?`yes`:``)}drawPane(e,t){switch(this.fetched.has(e)||this.fetch(e),this.fetched.get(e)){case`done`:{let n=nt(`brain-${e.name}-pane`);return T`<${n}
          .session=${this.session}
          .path=${t}
          ?folded=${this.folded}
          ?typing=${this.keyboard.room!==void 0}
        ></${n}>`}case`failed`:return ee({icon:`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,tone:`warning`,title:Q(`not_fetched`),text:Q(`not_fetched_text`),action:T`<button class="tonal" @click=${()=>location.reload()}>
            ${Q(`reload`)}
          </button>`});default:return u()}}async fetch(e){this.fetched.set(e,`loading`);let t=await e.load().then(()=>`done`,()=>`failed`);this.fetched.set(e,t),this.requestUpdate()}},X.styles=[g,_,s`
      :host {
        height: 100dvh;
      }
      .frame {
        --tabs-height: 0px;
        position: relative;
        display: flex;
        flex-direction: column;
        height: 100%;
        padding: var(--safe-area-inset-top, 0px) 0 var(--tabs-height);
        overflow: hidden;
        background: var(--primary-background-color);
        line-height: 1.45;
      }
      main {
        position: relative;
        flex: 1;
        overflow-y: auto;
        scrollbar-gutter: stable both-edges;
      }
      .column {
        max-width: 860px;
        margin: auto;
        padding: 16px 16px 88px;
      }
      .filled main {
        overflow: hidden;
        scrollbar-gutter: auto;
      }
      .filled .column {
        max-width: none;
        height: 100%;
        padding: 0;
      }
      /* At the bottom it would cover what is being typed. */
      .filled brain-toast {
        top: calc(var(--safe-area-inset-top, 0px) + 116px);
        bottom: auto;
      }
      .frame.filled {
        padding-bottom: max(var(--tabs-height), var(--safe-area-inset-bottom, 0px));
      }
      .frame.typing {
        padding-bottom: 0;
      }
      .folded brain-toast {
        top: calc(var(--safe-area-inset-top, 0px) + 60px);
      }
      .away {
        padding: 8px 16px;
        background: color-mix(in srgb, var(--warning-color) 20%, transparent);
        text-align: center;
      }
      @media (max-width: 640px) {
        .tabbed {
          --tabs-height: calc(57px + var(--safe-area-inset-bottom, 0px));
        }
        main {
          scrollbar-gutter: auto;
        }
        .column {
          padding-inline: 12px;
        }
        .tabbed:not(.filled) brain-toast {
          bottom: calc(var(--tabs-height) + 8px);
        }
      }
    `],X);p([e({type:Boolean})],$.prototype,`narrow`,void 0),p([e({attribute:!1})],$.prototype,`route`,void 0),p([h()],$.prototype,`session`,void 0),p([h()],$.prototype,`dark`,void 0),p([h()],$.prototype,`sidebarHidden`,void 0),p([h()],$.prototype,`folded`,void 0),p([se(`main`)],$.prototype,`main`,void 0),$=p([d(`brain-panel`)],$);export{F as a,k as c,T as d,le as f,R as i,O as l,G as n,j as o,se as p,z as r,A as s,dt as t,rt as u};