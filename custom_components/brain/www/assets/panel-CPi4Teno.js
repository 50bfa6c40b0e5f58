import{A as e,D as t,E as n,F as r,L as i,M as a,S as o,_ as s,d as c,f as l,g as u,h as d,i as f,j as p,k as m,l as h,m as ee,n as te,o as ne,p as g,t as _,u as re,v,y}from"./hass-DMPpmWPy.js";import{i as b,n as x,t as S}from"./preload-helper-Ck-ivFnK.js";var C=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function w(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return C(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return C(n,r,{get(){return a(this)}})}}var T=n(class extends t{constructor(){super(...arguments),this.key=a}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(o(e),this.key=t),n}}),E=Symbol.for(``),ie=e=>{if(e?.r===E)return e?._$litStatic$},ae=e=>({_$litStatic$:e,r:E}),oe=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:E}),D=new Map,O=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=ie(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=D.get(e))===void 0&&(o.raw=o,D.set(e,t=o)),n=s}return e(t,...n)})(r),k,A=5e3,se=15e3,j=b({close:[`Close`,`Schließen`],undone:[`Undone`,`Rückgängig gemacht`]}),M;function N(e){M?.show(e)}var P=(k=class extends p{connectedCallback(){super.connectedCallback(),M=this}show(e){this.message=e,this.wait()}hold(){window.clearTimeout(this.timer)}wait(){this.hold();let e=this.message?.undo??this.message?.failed;this.timer=window.setTimeout(()=>this.message=void 0,e?se:A)}async undo(){let e=this.message?.undo;this.show();try{await e?.(),this.show({text:j(`undone`)})}catch(e){this.show({text:v(e),failed:!0})}}render(){let{message:e}=this;return r`<div
      role="status"
      @pointerenter=${this.hold}
      @focusin=${this.hold}
      @pointerleave=${this.wait}
      @focusout=${this.wait}
    >
      ${e?r`<div class="toast row ${e.failed?`failed`:``}">
              <p class="grow">${e.text}<span class="about">${e.about}</span></p>
              ${e.undo?r`<button @click=${this.undo}>${ne(`undo`)}</button>`:a}
              <button class="icon" aria-label=${j(`close`)} @click=${()=>this.show()}>
                ${d(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
              </button>
            </div>`:a}
    </div>`}},k.styles=[h,i`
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
    `],k);f([m()],P.prototype,`message`,void 0),P=f([u(`brain-toast`)],P);var F,I=class extends p{async attempt(e){try{return await e(),!0}catch(e){return N({text:v(e),failed:!0}),!1}}};F=I,F.styles=[h,re,g],f([e({attribute:!1})],I.prototype,`session`,void 0);var L=class extends I{constructor(...e){super(...e),this.path=``}};f([e()],L.prototype,`path`,void 0);var R=b({home:[`Home`,`Start`],help:[`Help`,`Hilfe`],findings:[`Findings`,`Befunde`],todo:[`To-do`,`To-do`],changes:[`Changes`,`Änderungen`],settings:[`Settings`,`Einstellungen`],welcome:[`Welcome`,`Willkommen`]}),ce=[{name:`home`,icon:`M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22`,count:e=>e.waiting+e.held},{name:`help`,icon:`M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z`}],z={name:`findings`,tab:`home`,load:()=>S(()=>import(`./pane-DdApmqhB.js`),[],import.meta.url),count:e=>e.waiting},B={name:`welcome`,load:()=>S(()=>import(`./pane-DrtCQE3t.js`),[],import.meta.url)},V=[z,{name:`todo`,tab:`home`,load:()=>S(()=>import(`./pane-B616HrTh.js`),[],import.meta.url),count:({todo:e})=>e},{name:`changes`,tab:`home`,load:()=>S(()=>import(`./pane-DNQkG_bU.js`),[],import.meta.url),count:({held:e})=>e},{name:`help`,tab:`help`,load:()=>S(()=>import(`./pane-OZuX30bN.js`).then(e=>e.t),[],import.meta.url)},{name:`settings`,load:()=>S(()=>import(`./pane-DRnDoRSV.js`),[],import.meta.url)},B];function H(e,t){let[,n=``,...r]=e.split(`/`),i=V.find(e=>e.name===n);return i?[i,r.join(`/`)]:[t?z:B,``]}var U=b({paused:[`Paused`,`Pausiert`],connect:[`Connect Claude`,`Claude verbinden`],connecting:[`Connecting…`,`Verbinde …`],unreachable:[`Claude is offline`,`Claude ist offline`],refused:[`Sign-in refused`,`Anmeldung abgelehnt`],session:[`Session {used}`,`Sitzung {used}`],estimate:[`Session ~{used} (estimate)`,`Sitzung ~{used} (geschätzt)`],rough:[`Session ~{used}`,`Sitzung ~{used}`],week:[`Week {used}`,`Woche {used}`],today:[`Today {cost}`,`Heute {cost}`]});function W(e){return`${Math.round(e)}%`}function G(e){return e.toLocaleString(x(),{style:`currency`,currency:`USD`})}function le(e){let{standing:t,session:n,week:r,cost:i,budget_spent:a}=e;if(e.paused)return[U(`paused`),!0];if(t===`unpaired`||t===`signed_out`)return[U(`connect`),!1];if(t===`unreachable`)return[U(`unreachable`),!0];if(t===`connecting`)return[U(`connecting`),!1];if(e.refused)return[U(`refused`),!0];if(!n)return[U(`today`,{cost:G(i?.total_usd??0)}),a];let o=W(n.percent);return r?[`${U(n.estimated?`rough`:`session`,{used:o})} · ${U(`week`,{used:W(r.percent)})}`,a]:[U(n.estimated?`estimate`:`session`,{used:o}),a]}var K=class extends I{constructor(...e){super(...e),this.open=!1,this.account=new y(this,`account`)}async show(){let e=this.account.value;e?.standing===`unpaired`&&!e.paused?te(`/brain/settings/account`):this.open=await this.attempt(()=>S(()=>import(`./usage-dialog-Ddnh8zSL.js`),[],import.meta.url))}render(){let e=this.account.value;if(!e)return a;let[t,n]=le(e);return r`<button @click=${this.show}>
        <span class=${n?`warning`:``}>${t}</span>
      </button>
      ${this.open?r`<brain-usage-dialog
              .session=${this.session}
              .account=${e}
              @dismissed=${()=>this.open=!1}
            ></brain-usage-dialog>`:a}`}},q=(K.styles=[I.styles,i`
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
    `],K);f([m()],q.prototype,`open`,void 0),q=f([u(`brain-usage-pill`)],q);var J,Y=b({menu:[`Sidebar`,`Seitenleiste`],tabs:[`brAIn's tabs`,`Bereiche von brAIn`],panes:[`Panes`,`Ansichten`]}),X=(J=class extends I{constructor(...e){super(...e),this.menu=!1}render(){let{route:e}=this,t=V.filter(t=>t.tab&&t.tab===e?.tab);return r`<header>
        <button
          class="icon"
          aria-label=${Y(`menu`)}
          ?hidden=${!this.menu}
          @click=${()=>_(this,`hass-toggle-menu`)}
        >
          ${d(`M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z`)}
        </button>
        <h1>brAIn</h1>
        ${e===B?a:this.drawTools()}
      </header>
      ${t.length>1?r`<nav class="panes" aria-label=${Y(`panes`)}>
              ${t.map(t=>this.drawLink(t,t,t===e))}
            </nav>`:a}`}drawTools(){return r`<nav class="tabs" aria-label=${Y(`tabs`)}>
        ${ce.map(e=>{let t=V.find(t=>t.tab===e.name);return t&&this.drawLink(e,t,this.route?.tab===e.name,d(e.icon))})}
      </nav>
      <div class="end row">
        <brain-usage-pill .session=${this.session}></brain-usage-pill>
        <a
          class="button icon"
          href="${`/brain`}/settings"
          aria-label=${R(`settings`)}
          aria-current=${this.route?.name===`settings`?`page`:`false`}
          >${d(`M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z`)}</a
        >
      </div>`}drawLink({name:e,count:t},n,i,o){let s=this.summary&&t?.(this.summary);return r`<a href="${`/brain`}/${n.name}" aria-current=${i?`page`:`false`}>
      ${o} ${R(e)} ${s?r`<span class="count">${s}</span>`:a}
    </a>`}},J.styles=[I.styles,i`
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
          padding: 0;
        }
        .panes a {
          padding: 0 6px;
        }
      }
    `],J);f([e({attribute:!1})],X.prototype,`route`,void 0),f([e({attribute:!1})],X.prototype,`summary`,void 0),f([e({type:Boolean})],X.prototype,`menu`,void 0),X=f([u(`brain-bar`)],X);var ue=400,de=24,et=700,tt=class{constructor(e){this.home=e,this.capture=!0}handleEvent(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`a, button`))&&(e.detail>1||this.isSecondTap(e)?(e.preventDefault(),e.stopPropagation()):(this.last=e,e.detail===0&&window.setTimeout(()=>this.keepFocus(),et)))}isSecondTap(e){let{last:t}=this;return t!==void 0&&e.detail>0&&matchMedia(`(pointer: coarse)`).matches&&e.timeStamp-t.timeStamp<ue&&Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY)<de}keepFocus(){document.activeElement===document.body&&this.home()?.focus({preventScroll:!0})}},Z,Q=b({away:[`Waiting for Home Assistant. What you see may be out of date.`,`Warte auf Home Assistant. Was du siehst, kann veraltet sein.`],not_fetched:[`This page could not be loaded`,`Diese Seite konnte nicht geladen werden`],not_fetched_text:[`The connection dropped, or brAIn has been updated.`,`Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.`],reload:[`Reload`,`Neu laden`]}),$=(Z=class extends p{constructor(...e){super(...e),this.narrow=!1,this.route={path:``},this.dark=!1,this.sidebarHidden=!1,this.summary=new y(this,`summary`),this.fetched=new Map,this.presses=new tt(()=>this.main)}set hass(e){this.session=s.following(this.session,e),this.dark=e.themes.darkMode,this.sidebarHidden=e.dockedSidebar===`always_hidden`}render(){let{session:e,summary:t}=this;if(!e)return a;let[n,r]=H(this.route.path,t.value?.onboarded??!0),i=t.status===`away`&&t.value;return T(e,O`<div
        class="frame ${n===B?``:`tabbed`}"
        @click=${this.presses}
        lang=${x()}
        style="color-scheme: ${this.dark?`dark`:`light`}"
      >
        <brain-bar
          .session=${e}
          .route=${n}
          .summary=${t.value}
          .menu=${this.narrow||this.sidebarHidden}
        ></brain-bar>
        ${i?O`<p class="away" role="status">${Q(`away`)}</p>`:a}
        <main aria-label=${R(n.name)} tabindex="-1">
          <div class="column">${ee(t,()=>this.drawPane(n,r))}</div>
        </main>
        <brain-toast></brain-toast>
      </div>`)}updated(e){let[t]=H(this.route.path,!0);e.has(`route`)&&t!==this.shown&&this.main?.scrollTo(0,0),this.shown=t}drawPane(e,t){switch(this.fetched.has(e)||this.fetch(e),this.fetched.get(e)){case`done`:{let n=ae(`brain-${e.name}-pane`);return O`<${n} .session=${this.session} .path=${t}></${n}>`}case`failed`:return l({icon:`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,tone:`warning`,title:Q(`not_fetched`),text:Q(`not_fetched_text`),action:O`<button class="tonal" @click=${()=>location.reload()}>
            ${Q(`reload`)}
          </button>`});default:return c()}}async fetch(e){this.fetched.set(e,`loading`);let t=await e.load().then(()=>`done`,()=>`failed`);this.fetched.set(e,t),this.requestUpdate()}},Z.styles=[h,g,i`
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
        .tabbed brain-toast {
          bottom: calc(var(--tabs-height) + 8px);
        }
      }
    `],Z);f([e({type:Boolean})],$.prototype,`narrow`,void 0),f([e({attribute:!1})],$.prototype,`route`,void 0),f([m()],$.prototype,`session`,void 0),f([m()],$.prototype,`dark`,void 0),f([m()],$.prototype,`sidebarHidden`,void 0),f([w(`main`)],$.prototype,`main`,void 0),$=f([u(`brain-panel`)],$);export{N as a,T as c,I as i,w as l,W as n,oe as o,L as r,O as s,G as t};