import{E as e,S as t,a as n,b as r,d as i,f as a,h as o,i as s,k as c,l,m as u,n as d,o as f,p,r as m,t as h,u as g,x as _,y as v}from"./decorate-DhPuIu3s.js";import{t as ee}from"./repeat-pLhztPOw.js";import{i as y,t as b}from"./hass-ynGSP1YI.js";import{i as x,n as S,t as te}from"./preload-helper-Ck-ivFnK.js";import{t as C}from"./cards-CbLUkdxJ.js";import{t as w}from"./summary-yOjsDQvH.js";import{n as ne}from"./time-B5mnb-up.js";var T=new class{constructor(){this.summary=new y(this,`summary`),this.updateComplete=Promise.resolve(!0),this.cards=new Set}follow(e){let t=this.session;this.session=u.following(t,e),this.session!==t&&(this.summary.hostUpdate(),this.requestUpdate())}join(e){this.cards.add(e),this.summary.hostConnected(),e.requestUpdate()}leave(e){this.cards.delete(e),queueMicrotask(()=>{this.cards.size||this.summary.hostDisconnected()})}requestUpdate(){for(let e of this.cards)e.requestUpdate()}addController(){}removeController(){}},E,D=x({well:[`All is well`,`Alles in Ordnung`],unchecked:[`Not checked yet`,`Noch nicht geprüft`],checking:[`Checking the house…`,`Das Haus wird geprüft …`],stale:[`Waiting for brAIn. This may be out of date.`,`Warte auf brAIn. Das kann veraltet sein.`]}),O=class extends _{constructor(...e){super(...e),this.admin=!1}set hass(e){this.admin=e.user?.is_admin??!1,T.follow(e)}connectedCallback(){super.connectedCallback(),T.join(this)}disconnectedCallback(){super.disconnectedCallback(),T.leave(this)}render(){let{config:n}=this,{session:r,summary:a}=T;if(!n||!r)return t;let o=a.status===`away`&&a.value;return e`<ha-card lang=${S()} tabindex="-1">
      ${n.title?e`<h2 class="title">${n.title}</h2>`:t}
      ${i(a,e=>this.draw(e,n,r),1)}
      ${o?e`<p class="stale" role="status"><small>${D(`stale`)}</small></p>`:t}
    </ha-card>`}words(t,n){return this.admin&&n?e`<a class="words" href="${`/brain`}/${n}">${t}</a>`:e`<div class="words">${t}</div>`}};E=O,E.styles=[f,g,c`
      :host {
        height: 100%;
        container-type: inline-size;
      }
      :host([hidden]) {
        display: none;
      }
      ha-card {
        display: block;
        height: 100%;
        padding: 6px 0;
        overflow-y: auto;
        line-height: 1.4;
      }
      .title {
        padding: 8px 16px 4px;
      }
      a {
        color: inherit;
        text-decoration: none;
      }
      @media (hover: hover) {
        a:not(.button):hover {
          text-decoration: underline;
        }
      }
      :focus-visible {
        outline-offset: -2px;
      }
      .disc {
        width: 36px;
        height: 36px;
      }
      .line {
        display: flex;
        align-items: center;
        gap: 10px;
        min-height: 44px;
        padding: 0 12px;
      }
      .words {
        display: grid;
        align-content: center;
        flex: 1;
        min-width: 0;
        min-height: 44px;
        padding: 4px 0;
        overflow-wrap: anywhere;
        hyphens: auto;
      }
      strong {
        font-weight: 500;
      }
      small {
        color: var(--muted);
        font-size: 12px;
      }
      .stale {
        padding: 4px 16px;
      }
      .state {
        gap: 4px;
        padding: 12px;
      }
      .state .disc {
        width: 48px;
        height: 48px;
      }
      .state .disc svg {
        width: 28px;
        height: 28px;
      }
      .state h2 {
        font-size: 16px;
        font-weight: 500;
      }
      .bone {
        height: 32px;
        margin: 6px 12px;
      }
      @container (max-width: 260px) {
        .title {
          padding-inline: 12px;
          font-size: 16px;
          font-weight: 500;
        }
      }
    `],h([v()],O.prototype,`config`,void 0),h([v()],O.prototype,`admin`,void 0);function k(t,n=``){return e`<span class="disc ${n}">${a(t)}</span>`}var re=[`type`,`disabled`,`visibility`],A=x({unknown:[`This card has no option "{name}". Its options are: {known}.`,`Diese Karte hat keine Option „{name}“. Ihre Optionen sind: {known}.`],wrong:[`"{name}" must be {expected}.`,`„{name}“ muss {expected} sein.`],text:[`text`,`Text`],toggle:[`true or false`,`true oder false`],whole:[`a whole number from {min} to {max}`,`eine ganze Zahl von {min} bis {max}`],choice:[`one of {values}`,`einer der Werte {values}`]}),j=()=>({default:``,accepts:e=>typeof e==`string`,expected:()=>A(`text`),selector:()=>({text:{}})}),M=e=>({default:e,accepts:e=>typeof e==`boolean`,expected:()=>A(`toggle`),selector:()=>({boolean:{}})}),ie=(e,t,n)=>({default:e,accepts:e=>Number.isInteger(e)&&Number(e)>=t&&Number(e)<=n,expected:()=>A(`whole`,{min:t,max:n}),selector:()=>({number:{min:t,max:n,mode:`box`}})}),ae=(e,t,n)=>({default:e,accepts:e=>t.includes(e),expected:()=>A(`choice`,{values:t.join(`, `)}),selector:()=>({select:{mode:`dropdown`,options:t.map(e=>({value:e,label:n(e)}))}})});function N(e,t){C();let n=new Map(Object.entries(e)),r=new Map([...n].map(([e,t])=>[e,t.default]));for(let[e,i]of Object.entries(t)){let t=n.get(e);if(i!=null){if(t){if(!t.accepts(i))throw Error(A(`wrong`,{name:e,expected:t.expected()}));r.set(e,i)}else if(!oe(e,i))throw Error(A(`unknown`,{name:e,known:[...n.keys()].join(`, `)}))}}return Object.fromEntries(r)}function oe(e,t){return re.includes(e)||typeof t==`object`&&!Array.isArray(t)}function P(e,t){return C(),{schema:Object.entries(e).map(([e,t])=>({name:e,default:t.default,selector:t.selector()})),computeLabel:({name:e})=>t(e)}}var se=x({critical:[`Critical only`,`Nur Kritisches`],serious:[`Serious and critical`,`Ernstes und Kritisches`],warning:[`Warnings and graver`,`Warnungen und Schwereres`],info:[`Everything`,`Alles`]}),ce=x({title:[`Title`,`Titel`],min_severity:[`Minimum severity`,`Mindestschweregrad`],max_findings:[`How many to show`,`Wie viele zu sehen sind`],show_answers:[`Show the answers to administrators`,`Administratoren die Antworten zeigen`],hide_empty:[`Hide when empty`,`Ausblenden, wenn leer`]}),F={title:j(),min_severity:ae(`info`,w,se),max_findings:ie(5,1,50),show_answers:M(!0),hide_empty:M(!1)};function I(e,t){let n=w.slice(0,w.indexOf(t.min_severity)+1),r=n.reduce((t,n)=>t+e.counts[n],0),i=e.findings.filter(({severity:e})=>n.includes(e)).slice(0,t.max_findings);return{shown:i,more:r-i.length,lesser:e.waiting-r}}var le=c`
  li {
    padding: 2px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .line:has(.toggle) {
    padding-inline-end: 4px;
  }
  button.toggle {
    margin-inline-start: -10px;
    color: var(--muted);
  }
  .open .toggle svg {
    rotate: 180deg;
  }
  .answers {
    display: none;
    flex-wrap: wrap;
    gap: 6px;
    padding: 2px 12px 8px;
  }
  .open .answers {
    display: flex;
  }
  .answers > * {
    flex: 1 0 40%;
  }
  .answers[aria-busy="true"] {
    opacity: 0.5;
  }
  .more {
    padding-inline-start: 58px;
    border-top: 1px solid var(--line);
    margin-bottom: -6px;
    color: var(--muted);
  }
  .more a {
    color: var(--accent);
    font-weight: 500;
  }
  @container (max-width: 260px) {
    li .disc {
      display: none;
    }
    li .line {
      background: linear-gradient(var(--tone), var(--tone)) 0 50% / 4px calc(100% - 12px) no-repeat;
    }
    .answers > * {
      flex-basis: 100%;
    }
    li .words {
      font-size: 13px;
    }
    .more {
      padding-inline-start: 12px;
    }
  }
  @container (min-width: 680px) {
    button.toggle {
      display: none;
    }
    .answers {
      display: flex;
      padding-inline-start: 58px;
    }
    .answers > * {
      flex: none;
    }
  }
  @container (min-width: 1000px) {
    li {
      display: flex;
      align-items: center;
    }
    li .line {
      flex: 1;
    }
    .answers {
      padding: 4px 12px;
    }
  }
`,L=15e3,ue=x({undone:[`Undone`,`Rückgängig gemacht`]}),R=0;function z(e){b(document.querySelector(`home-assistant`)??window,`hass-notification`,e)}async function B(e){try{return await e(),!0}catch(e){return z({message:o(e),duration:L,dismissable:!0}),!1}}function de(e,t){R&&z({id:`brain-${String(R)}`,message:``,duration:0}),R+=1,z({id:`brain-${String(R)}`,message:e,duration:L,dismissable:!0,action:{text:m(`undo`),action:async()=>{await B(t)&&z({message:ue(`undone`)})}}})}var V,H=x({title:[`Findings`,`Befunde`],answers:[`Answers to: {title}`,`Antworten auf: {title}`],more:[`{count} more`,{one:`1 weiterer`,other:`{count} weitere`}],none:[`No finding is waiting.`,`Kein Befund wartet.`],none_so_grave:[`Nothing pressing`,`Nichts Dringendes`],lesser:[{one:`1 lesser finding is waiting.`,other:`{count} lesser findings are waiting.`},{one:`1 leichterer Befund wartet.`,other:`{count} leichtere Befunde warten.`}],unchecked:[`What brAIn finds will show here.`,`Was brAIn findet, erscheint hier.`]}),U=(V=class extends O{constructor(...e){super(...e),this.connectedWhileHidden=!0,this.preview=!1,this.focusedRow=-1}static getStubConfig(){return C(),{title:H(`title`),min_severity:`info`,max_findings:3}}static getConfigForm(){return P(F,ce)}setConfig(e){this.config=N(F,e)}getCardSize(){let e=this.shown()?.length??this.config?.max_findings??1;return Math.max(e,1)+(this.config?.title?2:1)}getGridOptions(){return{columns:12,rows:`auto`,min_columns:6,min_rows:2}}willUpdate(){this.focusedRow=this.rows().findIndex(e=>e.matches(`:focus-within`))}updated(){let e=T.summary.status!==`not_loaded`&&!this.shown()?.length,t=this.getRootNode().host?.matches(`hui-card-picker`),n=!!this.config?.hide_empty&&e&&!this.preview&&!t;if(n!==this.hidden&&(this.hidden=n,b(this,`card-visibility-changed`,{value:!n})),this.focusedRow>=0&&!this.shadowRoot?.activeElement){let e=this.rows();((e[this.focusedRow]??e.at(-1))?.querySelector(`a`)??this.renderRoot.querySelector(`ha-card`))?.focus({preventScroll:!0})}}draw(n,r,i){let{shown:a,more:o,lesser:s}=I(n,r);return a.length?e`<ul class="plain">
        ${ee(a,({id:e})=>e,e=>this.drawRow(e,r.show_answers&&this.admin,i))}
      </ul>
      ${o?e`<div class="line more">${this.words(H(`more`,{count:o}),`findings`)}</div>`:t}`:this.drawEmpty(n,s)}drawEmpty({ever_checked:t,checking:n},r){let[i,a]=r?[H(`none_so_grave`),H(`lesser`,{count:r})]:t?[D(`well`),H(`none`)]:[D(n?`checking`:`unchecked`),H(`unchecked`)];return e`<div class="line" role="status">
      ${t||r?k(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,r?``:`ok`):k(`M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z`)}
      ${this.words(e`<strong>${i}</strong> <small>${a}</small>`,`findings`)}
    </div>`}drawRow(r,i,o){let{id:s,severity:c,title:l,fix:u}=r,f=i?r.answers:[],p=this.opened===s,h=H(`answers`,{title:l}),g=e`<button
      class="icon toggle"
      aria-label=${h}
      aria-expanded=${p}
      @click=${()=>this.opened=p?void 0:s}
    >
      ${a(`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
    </button>`,_=e`<div
      class="answers"
      role="group"
      aria-label=${h}
      aria-busy=${this.answering===s}
    >
      ${u?e`<a class="button primary" href="${`/brain`}/findings/${s}/fix" title=${u}>
              ${m(`fix`)}
            </a>`:t}
      ${f.map(t=>e`<button
            class="tonal"
            @click=${e=>this.answer(e,o,s,t)}
          >
            ${m(t)}
          </button>`)}
    </div>`;return e`<li class=${p?`open`:``}>
      <div class="line ${c}">
        ${k(d[c],c)}
        ${this.words(e`${l} <small>${n(c)}</small>`,`findings/${s}`)}
        ${f.length?g:t}
      </div>
      ${f.length?_:t}
    </li>`}async answer(e,t,n,r){e.detail>1||this.answering===n||(this.answering=n,await B(()=>t.call(`findings/answer`,{finding_id:n,answer:r}))&&de(s(r,{count:1}),()=>t.call(`findings/take_back`,{finding_ids:[n]})),this.answering=void 0)}shown(){let{value:e}=T.summary;return e&&this.config&&I(e,this.config).shown}rows(){return[...this.renderRoot.querySelectorAll(`li`)]}},V.styles=[O.styles,le],V);h([r({type:Boolean})],U.prototype,`preview`,void 0),h([v()],U.prototype,`opened`,void 0),h([v()],U.prototype,`answering`,void 0),U=h([p(`brain-findings-card`)],U);var W,G=x({card:[`Insight card`,`Einblick-Karte`],chart_only:[`Show only the chart`,`Nur das Diagramm zeigen`],none:[`No insight card is chosen`,`Keine Einblick-Karte gewählt`],none_text:[`Make one under brAIn → Insights.`,`Erstelle eine unter brAIn → Einblicke.`],gone:[`This insight card is not available`,`Diese Einblick-Karte ist nicht verfügbar`],gone_text:[`It may have been deleted.`,`Vielleicht wurde sie gelöscht.`],early:[`This insight card has not been made yet`,`Diese Einblick-Karte ist noch nicht fertig`]}),K={card:j(),chart_only:M(!1)};async function q(){let e=document.querySelector(`home-assistant`)?.hass;return(await(e&&new u(e))?.call(`cards/list`).catch(()=>void 0))?.cards.map(({id:e,title:t})=>({value:e,label:t}))??[]}var J=(W=class extends _{constructor(...e){super(...e),this.shown=new y(this,`card`,void 0,()=>this.config?.card?{card_id:this.config.card}:void 0)}static async getStubConfig(){return{card:(await q())[0]?.value??``}}static async getConfigForm(){let e=await q(),t=()=>({select:{mode:`dropdown`,options:e}});return P({...K,card:{...K.card,selector:t}},G)}set hass(e){this.session=u.following(this.session,e)}setConfig(e){this.config=N(K,e)}getCardSize(){return this.config?.chart_only?6:10}getGridOptions(){return{columns:12,min_columns:9,rows:`auto`}}render(){let{config:n,session:r}=this;if(!n||!r)return t;let a={icon:`M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z`,title:G(`none`),text:G(`none_text`)};return e`<ha-card lang=${S()} tabindex="-1">
      ${n.card?i(this.shown,e=>this.draw(e,n),2):l(a)}
    </ha-card>`}draw({found:t,version:n},{card:r,chart_only:i}){let a=`M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z`;return t?n?(te(()=>import(`./current-XjuQmvft.js`).then(e=>e.t),[],import.meta.url),e`<brain-current-insight
      .session=${this.session}
      .card=${r}
      .version=${n}
      ?bare=${i&&!!n.caption}
    ></brain-current-insight>`):l({icon:a,title:G(`early`)}):l({icon:a,title:G(`gone`),text:G(`gone_text`)})}},W.styles=[f,g,c`
      :host,
      ha-card {
        height: 100%;
      }
      ha-card {
        display: block;
        padding: 16px;
        overflow-y: auto;
        line-height: 1.45;
      }
      .state {
        padding: 8px;
      }
      .state h2 {
        font-size: 16px;
      }
    `],W);h([v()],J.prototype,`session`,void 0),h([v()],J.prototype,`config`,void 0),J=h([p(`brain-insight-card`)],J);var et=x({title:[`Title`,`Titel`],show_counts:[`Show the counts by severity`,`Anzahl je Schweregrad zeigen`],show_checked:[`Show when the house was last checked`,`Letzte Prüfung zeigen`],show_check_button:[`Show the button that runs the checks`,`Schaltfläche zum Prüfen zeigen`],show_health:[`Show when brAIn is unwell or paused`,`Störungen und Pause von brAIn zeigen`],show_todo:[`Show open to-dos`,`Offene To-dos zeigen`],show_held:[`Show held changes to administrators`,`Administratoren zurückgehaltene Änderungen zeigen`]}),Y={title:j(),show_counts:M(!0),show_checked:M(!0),show_check_button:M(!0),show_health:M(!0),show_todo:M(!0),show_held:M(!0)},tt=c`
  .line:has(.check) {
    padding-inline-end: 4px;
  }
  .check span {
    display: none;
  }
  button.check {
    padding: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .check[aria-disabled="true"] svg {
      animation: turn 1s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 360deg;
    }
  }
  ul.counts {
    gap: 4px;
    padding: 4px 12px 8px;
  }
  .counts li {
    gap: 3px;
    padding: 4px 7px 4px 4px;
    border-radius: 14px;
    background: color-mix(in srgb, var(--tone) 14%, transparent);
    font-size: 12px;
  }
  .counts svg {
    width: 14px;
    height: 14px;
    color: var(--tone);
  }
  .note > svg {
    width: 36px;
    height: 22px;
    color: var(--tone, var(--muted));
  }
  @container (max-width: 260px) {
    .line.head {
      flex-wrap: wrap;
      gap: 0 8px;
      padding-inline: 10px;
    }
    button.check {
      flex: 100%;
      margin: 4px 0;
      background-color: var(--accent-wash);
    }
    .check span {
      display: inline;
    }
    ul.counts {
      padding-inline: 10px;
    }
    .note {
      gap: 8px;
      font-size: 13px;
    }
    .note > svg {
      width: 22px;
    }
  }
`,X,nt={type:`call_service`,domain:`brain`,service:`check`},rt=3e4,Z=6e4,Q=x({waiting:[{one:`1 finding`,other:`{count} findings`},{one:`1 Befund`,other:`{count} Befunde`}],none:[`No findings`,`Keine Befunde`],critical:[`{count} critical`,`{count} kritisch`],serious:[`{count} serious`,`{count} ernst`],warning:[{one:`1 warning`,other:`{count} warnings`},{one:`1 Warnung`,other:`{count} Warnungen`}],info:[`{count} info`,{one:`1 Hinweis`,other:`{count} Hinweise`}],checked:[`Checked {when}`,`Geprüft {when}`],just_checked:[`Checked just now`,`Gerade geprüft`],checked_earlier:[`Checked before brAIn last started`,`Vor dem letzten Start von brAIn geprüft`],check:[`Check now`,`Jetzt prüfen`],degraded:[`brAIn needs attention`,`brAIn braucht Aufmerksamkeit`],failed:[`brAIn is not working`,`brAIn funktioniert nicht`],paused:[`brAIn is paused`,`brAIn ist pausiert`],todo:[{one:`1 to-do`,other:`{count} to-dos`},{one:`1 To-do`,other:`{count} To-dos`}],held:[{one:`1 change is waiting for you`,other:`{count} changes are waiting for you`},{one:`1 Änderung wartet auf dich`,other:`{count} Änderungen warten auf dich`}]}),$=(X=class extends O{static getStubConfig(){return{}}static getConfigForm(){return P(Y,et)}setConfig(e){this.config=N(Y,e)}getCardSize(){return this.config?.title?4:3}getGridOptions(){return{columns:12,rows:`auto`,min_columns:6,min_rows:1}}connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>{this.requestUpdate()},rt)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}draw(n,r,i){let{counts:o,health:s,paused:c,todo:l,held:u}=n,f=w.filter(e=>o[e]),[p]=f,m=r.show_checked&&at(n,i),h=n.ever_checked?k(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,`ok`):k(`M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z`);return e`<div class="line head">
        ${p?k(d[p],p):h}
        ${this.words(e`<strong>${it(n)}</strong>
            ${m?e`<small>${m}</small>`:t}`,`findings`)}
        ${r.show_check_button?ot(n,i):t}
      </div>
      <ul class="plain counts row wrap" ?hidden=${!r.show_counts||!p}>
        ${f.map(t=>e`<li class="row ${t}">
              ${a(d[t])} ${Q(t,{count:o[t]})}
            </li>`)}
      </ul>
      ${r.show_health&&s.state!==`ok`?this.drawNote(`M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z`,e`${Q(s.state)} ${s.problems.map(t=>e`<small>${t}</small>`)}`,{tone:s.state===`failed`?`serious`:`warning`}):t}
      ${r.show_health&&c?this.drawNote(`M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z`,Q(`paused`),{page:`settings`}):t}
      ${r.show_held&&u?this.drawNote(`M21 7C21 5.62 19.88 4.5 18.5 4.5C18.33 4.5 18.16 4.5 18 4.55V4C18 2.62 16.88 1.5 15.5 1.5C15.27 1.5 15.04 1.53 14.83 1.59C14.46 .66 13.56 0 12.5 0C11.27 0 10.25 .89 10.04 2.06C9.87 2 9.69 2 9.5 2C8.12 2 7 3.12 7 4.5V10.39C6.66 10.08 6.24 9.85 5.78 9.73L5 9.5C4.18 9.29 3.31 9.61 2.82 10.35C2.44 10.92 2.42 11.66 2.67 12.3L5.23 18.73C6.5 21.91 9.57 24 13 24C17.42 24 21 20.42 21 16V7M19 16C19 19.31 16.31 22 13 22C10.39 22 8.05 20.41 7.09 18L4.5 11.45L5 11.59C5.5 11.71 5.85 12.05 6 12.5L7 15H9V4.5C9 4.22 9.22 4 9.5 4S10 4.22 10 4.5V12H12V2.5C12 2.22 12.22 2 12.5 2S13 2.22 13 2.5V12H15V4C15 3.72 15.22 3.5 15.5 3.5S16 3.72 16 4V12H18V7C18 6.72 18.22 6.5 18.5 6.5S19 6.72 19 7V16Z`,Q(`held`,{count:u}),{page:`changes`}):t}
      ${r.show_todo&&l?this.drawNote(`M3,5H9V11H3V5M5,7V9H7V7H5M11,7H21V9H11V7M11,15H21V17H11V15M5,20L1.5,16.5L2.91,15.09L5,17.17L9.59,12.59L11,14L5,20Z`,Q(`todo`,{count:l}),{page:`todo`}):t}`}drawNote(t,n,{page:r=``,tone:i=``}){return e`<div class="line note ${i}">${a(t)} ${this.words(n,r)}</div>`}},X.styles=[O.styles,tt],X);$=h([p(`brain-status-card`)],$);function it({waiting:e,ever_checked:t,health:n,held:r}){return e?Q(`waiting`,{count:e}):t?n.state===`ok`&&!r?D(`well`):Q(`none`):D(`unchecked`)}function at({checking:e,checked_at:t,ever_checked:n},{hass:r}){return e?D(`checking`):t?Date.now()-Date.parse(t)<Z?Q(`just_checked`):Q(`checked`,{when:ne(r,t)}):n?Q(`checked_earlier`):``}function ot({checking:t},n){return e`<button
    class="check"
    title=${Q(`check`)}
    aria-label=${Q(`check`)}
    aria-disabled=${t}
    @click=${async()=>{t||await B(()=>n.hass.connection.sendMessagePromise(nt))}}
  >
    ${a(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)} <span>${Q(`check`)}</span>
  </button>`}