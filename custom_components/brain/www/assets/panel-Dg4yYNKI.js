import{E as e,S as t,_ as n,b as r,c as i,d as a,f as o,g as s,k as c,l,m as u,o as ee,p as d,t as f,u as te,v as p,w as m,x as h,y as g}from"./decorate-DhPuIu3s.js";import{t as ne}from"./keyed-8FKtGatN.js";import{i as _,n as re,t as ie}from"./hass-ynGSP1YI.js";import{i as v,n as y,t as b}from"./preload-helper-Ck-ivFnK.js";import{i as x,n as S}from"./element-DBU0cdit.js";var ae=s(class extends n{constructor(e){if(super(e),e.type!==p.ATTRIBUTE||e.name!==`class`||e.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(e){return` `+Object.keys(e).filter(t=>e[t]).join(` `)+` `}update(e,[t]){if(this.st===void 0){this.st=new Set,e.strings!==void 0&&(this.nt=new Set(e.strings.join(` `).split(/\s/).filter(e=>e!==``)));for(let e in t)t[e]&&!this.nt?.has(e)&&this.st.add(e);return this.render(t)}let n=e.element.classList;for(let e of this.st)e in t||(n.remove(e),this.st.delete(e));for(let e in t){let r=!!t[e];r===this.st.has(e)||this.nt?.has(e)||(r?(n.add(e),this.st.add(e)):(n.remove(e),this.st.delete(e)))}return m}}),C=`important`,w=` !`+C,T=s(class extends n{constructor(e){if(super(e),e.type!==p.ATTRIBUTE||e.name!==`style`||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,n)=>{let r=e[n];return r==null?t:t+`${n=n.includes(`-`)?n:n.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,`-$&`).toLowerCase()}:${r};`},``)}update(e,[t]){let{style:n}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let e of this.ft)t[e]??(this.ft.delete(e),e.includes(`-`)?n.removeProperty(e):n[e]=null);for(let e in t){let r=t[e];if(r!=null){this.ft.add(e);let t=typeof r==`string`&&r.endsWith(w);e.includes(`-`)||t?n.setProperty(e,t?r.slice(0,-11):r,t?C:``):n[e]=r}}return m}}),E=Symbol.for(``),oe=e=>{if(e?.r===E)return e?._$litStatic$},se=e=>({_$litStatic$:e,r:E}),ce=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:E}),D=new Map,O=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=oe(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=D.get(e))===void 0&&(o.raw=o,D.set(e,t=o)),n=s}return e(t,...n)})(e),k=`brain.`,A=new Map;function j(e){try{return A.get(e)??localStorage.getItem(k+e)??``}catch{return``}}function M(e,t){try{t?localStorage.setItem(k+e,t):localStorage.removeItem(k+e),A.delete(e)}catch{A.set(e,t)}}var le=140,ue=80;function N(){return matchMedia(`(pointer: coarse)`).matches}function P(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}var de=class{constructor(e){this.host=e,this.tallest=new Map,this.moved=()=>{window.clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.measure(),ue)},e.addController(this)}hostConnected(){window.visualViewport?.addEventListener(`resize`,this.moved),window.visualViewport?.addEventListener(`scroll`,this.moved),this.measure()}hostDisconnected(){window.visualViewport?.removeEventListener(`resize`,this.moved),window.visualViewport?.removeEventListener(`scroll`,this.moved),window.clearTimeout(this.timer)}measure(){let e=window.visualViewport;if(!e||!N())return;let{innerWidth:t,innerHeight:n}=window,r=Math.round(e.height*e.scale),i=this.room!==void 0||P()?.matches(`input, textarea`),a=Math.max(n,i?this.tallest.get(t)??0:0);this.tallest.set(t,a);let o=e.scale>1?0:Math.round(e.offsetTop),s=i&&a-r>=le?{top:o,height:r}:void 0;(s?.top!==this.room?.top||s?.height!==this.room?.height)&&(this.room=s,this.host.requestUpdate())}},F=v({home:[`Home`,`Start`],ask:[`Ask`,`Fragen`],house:[`House`,`Haus`],help:[`Help`,`Hilfe`],findings:[`Findings`,`Befunde`],insights:[`Insights`,`Einblicke`],ideas:[`Ideas`,`Ideen`],todo:[`To-do`,`To-do`],proposals:[`Proposals`,`Vorschläge`],changes:[`Changes`,`Änderungen`],knowledge:[`Knowledge`,`Wissen`],activity:[`Activity`,`Aktivität`],upkeep:[`Upkeep`,`Pflege`],settings:[`Settings`,`Einstellungen`],welcome:[`Welcome`,`Willkommen`]}),et=[{name:`home`,icon:`M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22`,count:e=>e.waiting+e.guesses+e.held},{name:`ask`,icon:`M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z`,offered:e=>e.ask},{name:`house`,icon:`M12,3L2,12H5V20H19V12H22M9,18H7V12H9M13,18H11V10H13M17,18H15V14H17`},{name:`help`,icon:`M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z`}],I={name:`findings`,tab:`home`,load:()=>b(()=>import(`./pane-9wNmuPxA.js`),[],import.meta.url),count:e=>e.waiting+e.guesses},L={name:`welcome`,load:()=>b(()=>import(`./pane-Dms8ToDf.js`),[],import.meta.url)},R=e=>e.insights,z=[I,{name:`insights`,tab:`home`,load:()=>b(()=>import(`./pane-CuyX_y16.js`),[],import.meta.url),offered:R},{name:`ideas`,tab:`home`,load:()=>b(()=>import(`./ideas-pane-Cvz8K789.js`),[],import.meta.url),offered:R},{name:`proposals`,tab:`home`,load:()=>b(()=>import(`./pane-DDY9xQdO.js`),[],import.meta.url),count:({proposals:e})=>e},{name:`todo`,tab:`home`,load:()=>b(()=>import(`./pane-ChSXgnKT.js`),[],import.meta.url),count:({todo:e})=>e},{name:`changes`,tab:`home`,load:()=>b(()=>import(`./pane-B0pimiy3.js`),[],import.meta.url),count:({held:e})=>e},{name:`ask`,tab:`ask`,load:()=>b(()=>import(`./pane-vovONwPD.js`).then(e=>e.t),[],import.meta.url),fills:!0},{name:`knowledge`,tab:`house`,load:()=>b(()=>import(`./pane-CkLmAbTf.js`),[],import.meta.url)},{name:`activity`,tab:`house`,load:()=>b(()=>import(`./pane-Bo3Pzl0A.js`),[],import.meta.url)},{name:`upkeep`,tab:`house`,load:()=>b(()=>import(`./pane-LT13PPUt.js`),[],import.meta.url)},{name:`help`,tab:`help`,load:()=>b(()=>import(`./pane-Cf0HZg8I.js`).then(e=>e.t),[],import.meta.url)},{name:`settings`,load:()=>b(()=>import(`./pane-BPXCjrdw.js`),[],import.meta.url)},L];function B(e,t){let[,n=``,...r]=e.split(`/`),i=z.find(e=>e.name===n);return i?[i,r.join(`/`)]:[t?I:L,``]}var V=v({paused:[`Paused`,`Pausiert`],connect:[`Connect Claude`,`Claude verbinden`],connecting:[`Connecting…`,`Verbinde …`],unreachable:[`Claude is offline`,`Claude ist offline`],refused:[`Sign-in refused`,`Anmeldung abgelehnt`],session:[`Session {used}`,`Sitzung {used}`],estimate:[`Session ~{used} (estimate)`,`Sitzung ~{used} (geschätzt)`],rough:[`Session ~{used}`,`Sitzung ~{used}`],week:[`Week {used}`,`Woche {used}`],today:[`Today {cost}`,`Heute {cost}`]});function H(e){return`${Math.round(e)}%`}function U(e){return e.toLocaleString(y(),{style:`currency`,currency:`USD`})}function tt(e){let{standing:t,session:n,week:r,cost:i,budget_spent:a}=e;if(e.paused)return[V(`paused`),!0];if(t===`unpaired`||t===`signed_out`)return[V(`connect`),!1];if(t===`unreachable`)return[V(`unreachable`),!0];if(t===`connecting`)return[V(`connecting`),!1];if(e.refused)return[V(`refused`),!0];if(!n)return[V(`today`,{cost:U(i?.total_usd??0)}),a];let o=H(n.percent);return r?[`${V(n.estimated?`rough`:`session`,{used:o})} · ${V(`week`,{used:H(r.percent)})}`,a]:[V(n.estimated?`estimate`:`session`,{used:o}),a]}var W=class extends S{constructor(...e){super(...e),this.open=!1,this.account=new _(this,`account`)}async show(){let e=this.account.value;e?.standing===`unpaired`&&!e.paused?re(`/brain/settings/account`):this.open=await this.attempt(()=>b(()=>import(`./usage-dialog-GQdD4DAQ.js`),[],import.meta.url))}render(){let n=this.account.value;if(!n)return t;let[r,i]=tt(n);return e`<button @click=${this.show}>
        <span class=${i?`warning`:``}>${r}</span>
      </button>
      ${this.open?e`<brain-usage-dialog
              .session=${this.session}
              .account=${n}
              @dismissed=${()=>this.open=!1}
            ></brain-usage-dialog>`:t}`}},G=(W.styles=[S.styles,c`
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
    `],W);f([g()],G.prototype,`open`,void 0),G=f([d(`brain-usage-pill`)],G);var K,q=v({menu:[`Sidebar`,`Seitenleiste`],tabs:[`brAIn's tabs`,`Bereiche von brAIn`],panes:[`Panes`,`Ansichten`]}),J=(K=class extends S{constructor(...e){super(...e),this.menu=!1}render(){let{route:n}=this,r=z.filter(e=>e.tab&&e.tab===n?.tab&&this.offers(e));return e`<header>
        <button
          class="icon"
          aria-label=${q(`menu`)}
          ?hidden=${!this.menu}
          @click=${()=>ie(this,`hass-toggle-menu`)}
        >
          ${o(`M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z`)}
        </button>
        <h1>brAIn</h1>
        ${n===L?t:this.drawTools()}
      </header>
      ${r.length>1?e`<nav class="panes" aria-label=${q(`panes`)}>
              ${r.map(e=>this.drawLink(e,e,e===n))}
            </nav>`:t}`}offers({offered:e}){return!e||!!(this.summary&&e(this.summary))}drawTools(){return e`<nav class="tabs" aria-label=${q(`tabs`)}>
        ${et.map(e=>{if(!this.offers(e))return t;let n=z.find(t=>t.tab===e.name);return n&&this.drawLink(e,n,this.route?.tab===e.name,o(e.icon))})}
      </nav>
      <div class="end row">
        <brain-usage-pill .session=${this.session}></brain-usage-pill>
        <a
          class="button icon"
          href="${`/brain`}/settings"
          aria-label=${F(`settings`)}
          aria-current=${this.route?.name===`settings`?`page`:`false`}
          >${o(`M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z`)}</a
        >
      </div>`}drawLink({name:n,count:r},i,a,o){let s=this.summary&&r?.(this.summary);return e`<a href="${`/brain`}/${i.name}" aria-current=${a?`page`:`false`}>
      ${o} ${F(n)} ${s?e`<span class="count">${s}</span>`:t}
    </a>`}},K.styles=[S.styles,c`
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
        .tabs a {
          flex: auto;
          padding: 0 4px;
        }
        .panes {
          flex-wrap: wrap;
          gap: 0 2px;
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
    `],K);f([r({attribute:!1})],J.prototype,`route`,void 0),f([r({attribute:!1})],J.prototype,`summary`,void 0),f([r({type:Boolean})],J.prototype,`menu`,void 0),J=f([d(`brain-bar`)],J);var nt=400,rt=24,Y=700,it=class{constructor(e){this.home=e,this.capture=!0}handleEvent(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`a, button`))&&(e.detail>1||this.isSecondTap(e)?(e.preventDefault(),e.stopPropagation()):(this.last=e,e.detail===0&&window.setTimeout(()=>this.keepFocus(),Y)))}isSecondTap(e){let{last:t}=this;return t!==void 0&&e.detail>0&&matchMedia(`(pointer: coarse)`).matches&&e.timeStamp-t.timeStamp<nt&&Math.hypot(e.clientX-t.clientX,e.clientY-t.clientY)<rt}keepFocus(){document.activeElement===document.body&&this.home()?.focus({preventScroll:!0})}},X,Z=`folded`,Q=v({away:[`Waiting for Home Assistant. What you see may be out of date.`,`Warte auf Home Assistant. Was du siehst, kann veraltet sein.`],not_fetched:[`This page could not be loaded`,`Diese Seite konnte nicht geladen werden`],not_fetched_text:[`The connection dropped, or brAIn has been updated.`,`Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.`],reload:[`Reload`,`Neu laden`]}),$=(X=class extends h{constructor(...e){super(...e),this.narrow=!1,this.route={path:``},this.dark=!1,this.sidebarHidden=!1,this.folded=!!j(Z),this.summary=new _(this,`summary`),this.fetched=new Map,this.presses=new it(()=>this.main),this.keyboard=new de(this)}set hass(e){this.session=u.following(this.session,e),this.dark=e.themes.darkMode,this.sidebarHidden=e.dockedSidebar===`always_hidden`}render(){let{session:e,summary:n}=this;if(!e)return t;let[r,i]=B(this.route.path,n.value?.onboarded??!0),o=n.status===`away`&&n.value,s=!!(r.fills&&n.value)&&n.status!==`not_loaded`&&this.fetched.get(r)===`done`,c=s?this.keyboard.room:void 0,l=c!==void 0,u=l||s&&this.folded;return ne(e,O`<div
        class=${ae({frame:!0,tabbed:r!==L&&!u,filled:s,folded:u,typing:l})}
        @brain-fold=${this.fold}
        @click=${this.presses}
        lang=${y()}
        style=${T({"color-scheme":this.dark?`dark`:`light`,top:c&&`${c.top}px`,height:c&&`${c.height}px`})}
      >
        <brain-bar
          ?hidden=${u}
          .session=${e}
          .route=${r}
          .summary=${n.value}
          .menu=${this.narrow||this.sidebarHidden}
        ></brain-bar>
        ${o?O`<p class="away" role="status">${Q(`away`)}</p>`:t}
        <main aria-label=${F(r.name)} tabindex="-1">
          <div class="column">${a(n,()=>this.drawPane(r,i))}</div>
        </main>
        <brain-toast></brain-toast>
      </div>`)}updated(e){let[t]=B(this.route.path,!0);e.has(`route`)&&t!==this.shown&&this.main?.scrollTo(0,0),this.shown=t}fold(){this.folded=!this.folded,M(Z,this.folded?`yes`:``)}drawPane(e,t){switch(this.fetched.has(e)||this.fetch(e),this.fetched.get(e)){case`done`:{let n=se(`brain-${e.name}-pane`);return O`<${n}
          .session=${this.session}
          .path=${t}
          ?folded=${this.folded}
          ?typing=${this.keyboard.room!==void 0}
        ></${n}>`}case`failed`:return l({icon:`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,tone:`warning`,title:Q(`not_fetched`),text:Q(`not_fetched_text`),action:O`<button class="tonal" @click=${()=>location.reload()}>
            ${Q(`reload`)}
          </button>`});default:return i()}}async fetch(e){this.fetched.set(e,`loading`);let t=await e.load().then(()=>`done`,()=>`failed`);this.fetched.set(e,t),this.requestUpdate()}},X.styles=[ee,te,c`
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
        /* What takes the focus stays clear of a row of buttons that sticks to the bottom. */
        scroll-padding-bottom: calc(var(--safe-area-inset-bottom, 0px) + 72px);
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
    `],X);f([r({type:Boolean})],$.prototype,`narrow`,void 0),f([r({attribute:!1})],$.prototype,`route`,void 0),f([g()],$.prototype,`session`,void 0),f([g()],$.prototype,`dark`,void 0),f([g()],$.prototype,`sidebarHidden`,void 0),f([g()],$.prototype,`folded`,void 0),f([x(`main`)],$.prototype,`main`,void 0),$=f([d(`brain-panel`)],$);export{M as a,O as c,N as i,H as n,j as o,P as r,ce as s,U as t};