import{E as e,S as t,b as n,f as r,h as i,k as a,p as o,t as s,y as c}from"./decorate-DhPuIu3s.js";import{i as l,n as u,r as d}from"./element-DBU0cdit.js";import{c as ee,s as f}from"./panel-Dg4yYNKI.js";import{i as p,n as te}from"./preload-helper-Ck-ivFnK.js";import{t as m}from"./time-B5mnb-up.js";import{t as h}from"./live-PRdQ8Tlm.js";var ne=[`secret`,`address`];async function re(e,{key:t,control:n},r){let i={[t]:r};if(!ne.includes(n))return(await e.call(`settings/set`,{settings:i})).settings;try{let t={settings:i,language:te()};return(await e.hass.callApi(`POST`,`brain/settings`,t)).settings}catch(e){throw e?.body??e}}var g,ie=3e3,_=p({saved:[`Saved`,`Gespeichert`],takes:[`Not saved. This takes {takes}.`,`Nicht gespeichert. Hier braucht es {takes}.`]});function ae(e){let t=e?.translation_placeholders?.takes;return t?_(`takes`,{takes:t}):i(e)}var v=class extends u{constructor(...e){super(...e),this.problem=``,this.confirmed=!1}get value(){return this.ahead?this.ahead.value:this.view.settings[this.field.key]}willUpdate(e){e.has(`view`)&&this.ahead?.stored&&(this.ahead=void 0)}async store(e){let{key:t}=this.field,n=this.ahead={value:e,stored:!1};try{let r=await re(this.session,this.field,e);this.ahead===n&&(this.ahead={value:r[t],stored:!0})}catch(e){throw this.ahead===n&&(this.ahead=void 0),e}}async save(e){window.clearTimeout(this.timer),this.confirmed=!1,this.problem=``;try{await this.store(e)}catch(e){return this.problem=ae(e),!1}return this.confirmed=!0,this.timer=window.setTimeout(()=>this.confirmed=!1,ie),!0}get invalid(){return this.problem?`true`:`false`}frame(n){return e`<div class="words">
        <div class="heading">
          <label id="label" class="label" for="input">${this.field.label}</label>
          <span class="saved" role="status">
            ${this.confirmed?e`${r(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`)}${_(`saved`)}`:t}
          </span>
        </div>
        <p id="help" class="muted">${this.field.help}</p>
      </div>
      ${n}
      <p id="problem" class="error" role="alert">${this.problem||t}</p>`}};g=v,g.styles=[u.styles,a`
      :host {
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-items: center;
        gap: 8px 24px;
      }
      :host > * {
        grid-column: 1 / -1;
      }
      .heading {
        position: relative;
      }
      .label {
        font-size: 16px;
        overflow-wrap: anywhere;
      }
      /* In the gap above the label, so that nothing moves when it shows. */
      .saved {
        position: absolute;
        inset: auto 0 calc(100% - 2px) auto;
        display: flex;
        align-items: center;
        gap: 2px;
        color: var(--good);
        font-size: 13px;
        line-height: 16px;
        white-space: nowrap;
      }
      .saved svg {
        width: 16px;
        height: 16px;
      }
      #problem:empty {
        position: absolute;
      }
      :is(input, select, textarea)#input[aria-invalid="true"] {
        border-color: var(--danger);
      }
      @media (min-width: 641px) {
        :host {
          grid-template-columns: minmax(0, 1fr) auto;
        }
        .words:has(+ .beside) {
          grid-column: 1;
        }
        :host > .beside {
          grid-column: 2;
          width: 290px;
        }
      }
    `],s([n({attribute:!1})],v.prototype,`field`,void 0),s([n({attribute:!1})],v.prototype,`view`,void 0),s([c()],v.prototype,`problem`,void 0),s([c()],v.prototype,`confirmed`,void 0),s([c()],v.prototype,`ahead`,void 0);var y=p({none:[`None`,`Keine`]}),b=class extends v{options(){if(this.field.options)return this.field.options;let{hass:e}=this.session,t={...e,locale:{...e.locale,time_zone:`local`}},n=Array.from({length:24},(e,n)=>({value:String(n),label:m(t,new Date(2001,0,15,n).toISOString(),{timeStyle:`short`})}));return[{value:``,label:y(`none`)},...n]}drawSelect(){return e`<select
      id="input"
      aria-describedby="help problem"
      aria-invalid=${this.invalid}
      @focus=${()=>this.requestUpdate()}
      @change=${e=>this.save(e.target.value)}
    >
      ${this.options().map(({value:t,label:n})=>e`<option value=${t} .selected=${h(t===this.value)}>${n}</option>`)}
    </select>`}render(){return this.frame(e`<div class="beside">${this.drawSelect()}</div>`)}};b=s([o(`brain-setting-choice`)],b);var x=e=>e??t,oe=a`
  [role="group"] {
    gap: 8px;
  }
  .picked {
    max-width: 100%;
    padding-left: 12px;
    border-radius: 12px;
    background: var(--wash);
    gap: 0;
  }
  .picked .grow {
    padding: 4px 0;
    line-height: 1.25;
  }
  .picked svg {
    width: 18px;
    height: 18px;
  }
  .gone {
    background: color-mix(in srgb, var(--warning-color, #ffa600) 18%, transparent);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 12px;
  }
  li,
  button.chip {
    overflow-wrap: anywhere;
  }
  .finder {
    position: relative;
  }
  .popup {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    z-index: 2;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    overflow: hidden;
    scroll-margin-bottom: 8px;
  }
  [role="option"],
  .popup p {
    align-content: center;
    min-height: 44px;
    padding: 4px 12px;
    line-height: 1.3;
  }
  [role="option"] {
    cursor: pointer;
  }
  [role="option"]:hover {
    background: var(--wash);
  }
  [role="option"][aria-selected="true"] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
`,se=/^(lock|alarm_control_panel)\./,ce=p({whole:[`All of {domain}, now and later`,`Alles aus {domain}, auch künftig`]});function S(e){return e.normalize(`NFD`).replace(/\p{M}/gu,``).toLowerCase()}function C(e){return e.slice(0,e.indexOf(`.`))}function w(e){return e.endsWith(`.*`)}function T(e,t){if(w(t))return ce(`whole`,{domain:C(t)});let n=e[t]?.attributes.friendly_name;return typeof n==`string`&&n?n:t}function E(e,t){return e.has(t)||e.has(`${C(t)}.*`)}function D(e,t){let n=new Set(t);return Object.keys(e).filter(e=>se.test(e)&&!E(n,e)).sort()}function le(e,t,n){let r=Object.keys(e).filter(e=>!t.length||t.includes(C(e)));return[...n?new Set(r.map(e=>`${C(e)}.*`)):[],...r].map(t=>{let n=T(e,t);return{id:t,name:n,folded:[w(t)?t:S(n),t]}})}function ue(e,t,n,r){let i=S(t.trim()),a=i.split(/\s+/),o=new Set(n),s=[[],[],[]];for(let t of e){let[e,n]=t.folded;E(o,n)||!i&&w(n)||a.every(t=>e.includes(t)||n.includes(t))&&(e===i||n===i?s[0].push(t):s[e.startsWith(i)||n.startsWith(i)?1:2].push(t))}return r&&/^[a-z0-9_]+\.\*$/.test(i)&&!s[0].length&&!o.has(i)&&s[0].push({id:i,name:T({},i),folded:[i,i]}),s.flat()}var de=p({removed:[`Removed: {name}`,`Entfernt: {name}`]}),O=class extends v{holdFocus(){this.renderRoot.querySelector(`[role=group]`)?.focus({preventScroll:!0})}async drop(e,t=e){let n=this.value.indexOf(e);this.holdFocus(),await this.save(this.value.filter(t=>t!==e))&&d({text:de(`removed`,{name:t}),undo:async()=>{let{settings:t}=await this.session.call(`settings/get`),r=t[this.field.key]??[];await this.store([...r.slice(0,n),e,...r.slice(n)])}})}},k,A=6,j=p({search:[`Add by name or id`,`Nach Name oder ID hinzufügen`],remove:[`Remove {name}`,`{name} entfernen`],add:[`Add {name}`,`{name} hinzufügen`],gone:[`No longer exists, or is disabled`,`Gibt es nicht mehr oder ist deaktiviert`],suggested:[`Suggested:`,`Vorschläge:`],nothing:[`Nothing found to add`,`Nichts zum Hinzufügen gefunden`],more:[`{count} more. Type to narrow it down.`,`{count} weitere. Tippe, um einzugrenzen.`]}),M=(k=class extends O{constructor(...e){super(...e),this.suggest=!1,this.query=``,this.active=0}get patterns(){return this.field.control===`patterns`}get found(){return this.among?ue(this.among,this.query,this.value,this.patterns):[]}open(){this.among??=le(this.session.hass.states,this.field.domains??[],this.patterns),this.active=0,this.updateComplete.then(()=>this.renderRoot.querySelector(`.popup`)?.scrollIntoView({block:`nearest`}))}close(){this.among=void 0}typed(e){this.query=e.target.value,this.open()}pressed(e){let t=this.found.slice(0,A),n={ArrowDown:1,ArrowUp:-1}[e.key],r=t[this.active];if(n&&t.length)this.active=(this.active+n+t.length)%t.length;else if(n)this.open();else if(e.key===`Enter`&&r&&!e.isComposing)this.pick(r.id);else if(e.key===`Escape`)this.close();else return;e.preventDefault()}pick(e){this.query=``,this.close(),this.save([...this.value,e])}render(){return this.frame(e`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain row wrap" ?hidden=${!this.value.length}>
          ${this.value.map(e=>this.drawChip(e))}
        </ul>
        ${this.drawFinder()} ${this.suggest?this.drawSuggestions():t}
      </div>`)}drawChip(t){let{states:n}=this.session.hass,i=T(n,t),a=!w(t)&&!(t in n);return e`<li class="picked row ${a?`gone`:``}">
      <span class="grow">${i}<small>${a?j(`gone`):t}</small></span>
      <button class="icon" aria-label=${j(`remove`,{name:i})} @click=${()=>this.drop(t,i)}>
        ${r(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
      </button>
    </li>`}drawFinder(){let{found:t}=this,n=t.length>A?j(`more`,{count:t.length-A}):``,r=t.length?n:j(`nothing`);return e`<div class="finder">
      <input
        id="input"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${j(`search`)}
        aria-autocomplete="list"
        aria-controls="found"
        aria-describedby="help problem"
        aria-expanded=${t.length?`true`:`false`}
        aria-activedescendant=${x(t.length?`found-${this.active}`:void 0)}
        .value=${h(this.query)}
        @input=${this.typed}
        @click=${this.open}
        @blur=${this.close}
        @keydown=${this.pressed}
      />
      <div class="popup" ?hidden=${!this.among} @mousedown=${N}>
        <ul
          id="found"
          class="plain"
          role="listbox"
          aria-labelledby="label"
          ?hidden=${!t.length}
        >
          ${t.slice(0,A).map(({id:t,name:n},r)=>e`<li
                  id="found-${r}"
                  role="option"
                  aria-selected=${r===this.active?`true`:`false`}
                  @click=${()=>this.pick(t)}
                >
                  ${n}<small>${t}</small>
                </li>`)}
        </ul>
        <p class="muted" role="status" ?hidden=${!r}>${r}</p>
      </div>
    </div>`}drawSuggestions(){let{states:t}=this.session.hass,n=D(t,this.value).slice(0,A),i=e=>{this.holdFocus(),this.save([...this.value,e])};return e`<div class="row wrap" ?hidden=${!n.length}>
      <span class="muted">${j(`suggested`)}</span>
      ${n.map(n=>{let a=T(t,n);return e`<button class="chip" aria-label=${j(`add`,{name:a})} @click=${()=>i(n)}>
          ${r(`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`)} ${a}
        </button>`})}
    </div>`}},k.styles=[O.styles,oe],k);s([n({type:Boolean})],M.prototype,`suggest`,void 0),s([c()],M.prototype,`query`,void 0),s([c()],M.prototype,`active`,void 0),s([c()],M.prototype,`among`,void 0),M=s([o(`brain-setting-entities`)],M);function N(e){e.preventDefault()}var P,F=p({placeholder:[`A folder, such as themes`,`Ein Ordner, etwa themes`],add:[`Add folder`,`Ordner hinzufügen`],remove:[`Remove: {folder}`,`Entfernen: {folder}`]}),I=(P=class extends O{constructor(...e){super(...e),this.typed=``}async submit(e){e.preventDefault();let{typed:t}=this;this.input.focus(),t.trim()&&await this.save([...this.value,t])&&this.typed.startsWith(t)&&(this.typed=this.typed.slice(t.length))}render(){return this.frame(e`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain stack" ?hidden=${!this.value.length}>
          ${this.value.map(e=>this.drawFolder(e))}
        </ul>
        <form class="row wrap" @submit=${this.submit}>
          <input
            id="input"
            type="text"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            placeholder=${F(`placeholder`)}
            aria-describedby="help problem"
            aria-invalid=${this.invalid}
            .value=${h(this.typed)}
            @input=${()=>this.typed=this.input.value}
          />
          <button class="tonal">${F(`add`)}</button>
        </form>
      </div>`)}drawFolder(t){return e`<li class="row">
      <p class="grow">${t}</p>
      <button class="icon" aria-label=${F(`remove`,{folder:t})} @click=${()=>this.drop(t)}>
        ${r(`M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z`)}
      </button>
    </li>`}},P.styles=[O.styles,a`
      .stack {
        gap: 8px;
      }
      li.row {
        padding-left: 12px;
        border-radius: 12px;
        background: var(--wash);
        overflow-wrap: anywhere;
      }
      #input {
        flex: 1 1 200px;
        width: auto;
        min-width: 0;
      }
    `],P);s([c()],I.prototype,`typed`,void 0),s([l(`#input`)],I.prototype,`input`,void 0),I=s([o(`brain-setting-folders`)],I);var L=`mobile_app_`,R=p({phone:[`{name} (companion app)`,`{name} (Companion-App)`],persistent:[`Notification in Home Assistant`,`Benachrichtigung in Home Assistant`]});function et(e){if(e===`persistent_notification`)return R(`persistent`);let t=e.replace(L,``).replaceAll(`_`,` `),n=t.charAt(0).toUpperCase()+t.slice(1);return e.startsWith(L)?R(`phone`,{name:n}):n}function z({services:e,states:t}){let n=new Map;for(let t of Object.keys(e.notify??{}))t!==`send_message`&&n.set(`notify.${t}`,et(t));for(let e of Object.keys(t))e.startsWith(`notify.`)&&!n.has(e)&&n.set(e,T(t,e));let r=[...n.values()],i=({value:e})=>+!e.startsWith(`notify.${L}`);return[...n].map(([e,t])=>({value:e,label:r.indexOf(t)===r.lastIndexOf(t)?t:`${t} (${e})`})).sort((e,t)=>i(e)-i(t)||e.label.localeCompare(t.label))}var B,V=p({nobody:[`Nobody`,`Niemand`],gone:[`{id} (no longer exists)`,`{id} (gibt es nicht mehr)`],test:[`Send a test`,`Test senden`],sending:[`Sending…`,`Wird gesendet …`],sent:[`Test notification sent`,`Testbenachrichtigung gesendet`]}),H=(B=class extends b{constructor(...e){super(...e),this.sending=!1}options(){let e=[{value:``,label:V(`nobody`)},...z(this.session.hass)],{value:t}=this;return e.some(e=>e.value===t)?e:[...e,{value:t,label:V(`gone`,{id:t})}]}async test(){if(!this.sending){this.sending=!0,this.problem=``;try{await this.session.call(`settings/test_notifier`),d({text:V(`sent`)})}catch(e){this.problem=i(e)}this.sending=!1}}render(){return this.frame(e`<div class="beside stack">
        ${this.drawSelect()}
        <button class="tonal" ?hidden=${!this.value} @click=${this.test}>
          ${r(`M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z`)} ${V(this.sending?`sending`:`test`)}
        </button>
      </div>`)}},B.styles=[b.styles,a`
      .beside {
        justify-items: start;
        gap: 8px;
      }
    `],B);s([c()],H.prototype,`sending`,void 0),H=s([o(`brain-setting-notifier`)],H);var U,W=p({placeholder:[`A new rule`,`Eine neue Regel`],add:[`Add rule`,`Regel hinzufügen`],save:[`Save rule`,`Regel speichern`],cancel:[`Cancel`,`Abbrechen`],edit:[`Edit: {rule}`,`Bearbeiten: {rule}`],remove:[`Remove: {rule}`,`Entfernen: {rule}`],count:[`{count} of {max}`,`{count} von {max}`],full:[`There is no room for another rule. Remove one first.`,`Für eine weitere Regel ist kein Platz. Entferne zuerst eine.`],uncompiled:[`Not compiled yet`,`Noch nicht übersetzt`],uncompiled_text:[`brAIn compiles a rule into a fixed check when it reaches Claude, if the rule can be put that way. Until then the rule still holds: a model reads it before every action, which costs time and tokens.`,`brAIn übersetzt eine Regel in eine feste Prüfung, sobald es Claude erreicht und sie sich so fassen lässt. Bis dahin gilt sie trotzdem: Ein Modell liest sie vor jeder Aktion, was Zeit und Tokens kostet.`]}),G=(U=class extends O{constructor(...e){super(...e),this.typed=``}edit(e){this.editing=e,this.typed=e??``,this.problem=``,this.input.focus()}async submit(){let{typed:e,editing:t,value:n}=this;if(this.input.focus(),!e.trim())return;let r=t!==void 0&&n.includes(t);if(!r&&n.length>=(this.field.max??1/0)){this.problem=W(`full`);return}let i=r?n.map(n=>n===t?e:n):[...n,e];await this.save(i)&&(this.editing=void 0,this.typed.startsWith(e)&&(this.typed=this.typed.slice(e.length)))}pressed(e){e.key!==`Enter`||e.isComposing||(e.preventDefault(),this.submit())}render(){let{value:t,field:n,editing:r}=this,i=t.some(e=>this.view.uncompiled_rules.includes(e));return this.frame(e`<div class="stack" role="group" aria-labelledby="label" tabindex="-1">
        <ul class="plain stack" ?hidden=${!t.length}>
          ${t.map(e=>this.drawRule(e))}
        </ul>
        <p class="muted" ?hidden=${!i}>${W(`uncompiled_text`)}</p>
        <textarea
          id="input"
          rows="2"
          maxlength=${x(n.max_length)}
          placeholder=${W(`placeholder`)}
          aria-describedby="help problem"
          aria-invalid=${this.invalid}
          .value=${h(this.typed)}
          @input=${()=>this.typed=this.input.value}
          @keydown=${this.pressed}
        ></textarea>
        <div class="row wrap">
          <span class="muted grow"
            >${W(`count`,{count:t.length,max:n.max??0})}</span
          >
          <button ?hidden=${!r} @click=${()=>this.edit()}>${W(`cancel`)}</button>
          <button class="tonal" @click=${this.submit}>${W(r?`save`:`add`)}</button>
        </div>
      </div>`)}drawRule(n){let i=this.view.uncompiled_rules.includes(n);return e`<li class="row">
      <p class="grow">${n}${i?e`<small>${W(`uncompiled`)}</small>`:t}</p>
      <button class="icon" aria-label=${W(`edit`,{rule:n})} @click=${()=>this.edit(n)}>
        ${r(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}
      </button>
      <button class="icon" aria-label=${W(`remove`,{rule:n})} @click=${()=>this.drop(n)}>
        ${r(`M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z`)}
      </button>
    </li>`}},U.styles=[O.styles,a`
      .stack {
        gap: 8px;
      }
      li.row {
        gap: 0;
        padding-left: 12px;
        border-radius: 12px;
        background: var(--wash);
      }
      li p {
        padding: 8px 0;
      }
      small {
        display: block;
        color: var(--caution);
        font-size: 12px;
      }
      textarea {
        resize: vertical;
      }
    `],U);s([c()],G.prototype,`typed`,void 0),s([c()],G.prototype,`editing`,void 0),s([l(`#input`)],G.prototype,`input`,void 0),G=s([o(`brain-setting-rules`)],G);var K,q=p({stored:[`A token is stored`,`Ein Token ist gespeichert`],none:[`No token is stored`,`Kein Token gespeichert`],replace:[`Paste another to replace it`,`Zum Ersetzen ein neues einfügen`],remove:[`Remove`,`Entfernen`],removeOne:[`Remove: {label}`,`Entfernen: {label}`]}),J=(K=class extends v{constructor(...e){super(...e),this.typed=``}async commit(){let{typed:e}=this;e.trim()&&await this.save(e)&&this.typed===e&&(this.typed=``)}async forget(){this.renderRoot.querySelector(`input`)?.focus(),await this.save(``)}pressed(e){e.key===`Escape`&&(this.typed=``,this.problem=``)}render(){let t=!!this.value;return this.frame(e`<div class="beside stack">
        <input
          id="input"
          type="password"
          autocomplete="new-password"
          placeholder=${t?q(`replace`):``}
          aria-describedby="help stored problem"
          aria-invalid=${this.invalid}
          .value=${h(this.typed)}
          @input=${e=>this.typed=e.target.value}
          @change=${this.commit}
          @keydown=${this.pressed}
        />
        <div class="row">
          <p id="stored" class="grow muted">${q(t?`stored`:`none`)}</p>
          <button
            ?hidden=${!t}
            aria-label=${q(`removeOne`,{label:this.field.label})}
            @click=${this.forget}
          >
            ${q(`remove`)}
          </button>
        </div>
      </div>`)}},K.styles=[v.styles,a`
      .beside {
        gap: 4px;
      }
      .row {
        min-height: 44px;
      }
    `],K);s([c()],J.prototype,`typed`,void 0),J=s([o(`brain-setting-secret`)],J);var Y=class extends v{render(){return this.frame(e`<input
        id="input"
        type="checkbox"
        role="switch"
        aria-describedby="help problem"
        .checked=${h(this.value)}
        @change=${()=>this.save(!this.value)}
      />`)}},X=(Y.styles=[v.styles,a`
      :host {
        grid-template-columns: minmax(0, 1fr) auto;
        column-gap: 12px;
      }
      :host > .words {
        grid-column: 1;
      }
      #input {
        position: relative;
        grid-column: 2;
        width: 52px;
        height: 44px;
        border-radius: 22px;
        appearance: none;
      }
      #input::before,
      #input::after {
        position: absolute;
        border-radius: 14px;
        content: "";
      }
      #input::before {
        inset: 8px 2px;
        border: 2px solid var(--muted);
      }
      #input::after {
        inset: 13px auto 13px 7px;
        width: 18px;
        background: var(--muted);
        forced-color-adjust: none;
      }
      #input:checked::before {
        border-color: var(--accent);
        background: var(--accent);
      }
      #input:checked::after {
        translate: 20px;
        background: var(--card-background-color, #fff);
      }
      @media (prefers-reduced-motion: no-preference) {
        #input::after {
          transition: translate 0.15s;
        }
      }
    `],Y);X=s([o(`brain-setting-switch`)],X);var Z,tt=p({automatic:[`Automatic`,`Automatisch`]}),Q=(Z=class extends v{async commit(){let{typed:e}=this;if(e===void 0)return;let t=this.field.control===`number`&&e!==``;await this.save(t?Number(e):e)&&this.typed===e&&(this.typed=void 0)}pressed(e){e.key===`Escape`&&(this.typed=void 0,this.problem=``)}render(){let{control:n,min:r,max:i,step:a,unit:o,options:s}=this.field;return this.frame(e`<div class="beside row">
        <input
          id="input"
          type=${n===`number`?`number`:`text`}
          min=${x(r)}
          max=${x(i)}
          step=${x(a)}
          list=${x(s&&`options`)}
          placeholder=${x(s&&tt(`automatic`))}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-describedby="help problem"
          aria-invalid=${this.invalid}
          .value=${h(this.typed??String(this.value))}
          @input=${e=>this.typed=e.target.value}
          @change=${this.commit}
          @keydown=${this.pressed}
        />
        ${o?e`<span class="unit muted">${o}</span>`:t}
        <datalist id="options">
          ${s?.map(({value:t})=>e`<option value=${t}></option>`)}
        </datalist>
      </div>`)}},Z.styles=[v.styles,a`
      .unit {
        min-width: 32px;
      }
    `],Z);s([c()],Q.prototype,`typed`,void 0),Q=s([o(`brain-setting-typed`)],Q);var nt={switch:f`brain-setting-switch`,number:f`brain-setting-typed`,model:f`brain-setting-typed`,address:f`brain-setting-typed`,secret:f`brain-setting-secret`,choice:f`brain-setting-choice`,hour:f`brain-setting-choice`,notifier:f`brain-setting-notifier`,entities:f`brain-setting-entities`,patterns:f`brain-setting-entities`,folders:f`brain-setting-folders`,rules:f`brain-setting-rules`},rt=a`
  .fields > * + * {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
`;function it(e,n,r,{suggest:i=!1}={}){let a=function(e,t){return e.sections.flatMap(e=>e.fields).find(e=>e.key===t)}(n,r);if(!a)return t;let o=nt[a.control];return ee`<${o} .session=${e} .view=${n} .field=${a} ?suggest=${i}></${o}>`}var at=p({unpaired:[`Not connected`,`Nicht verbunden`],connecting:[`Connecting…`,`Verbinde …`],unreachable:[`The shim cannot be reached`,`Der Shim ist nicht erreichbar`],signed_out:[`Connected, but not signed in`,`Verbunden, aber nicht angemeldet`],api_key:[`Connected with an API key`,`Mit einem API-Schlüssel verbunden`],subscription:[`Connected with a subscription`,`Mit einem Abo verbunden`],refused:[`Anthropic refused the sign-in`,`Anthropic hat die Anmeldung abgelehnt`]}),ot=p({unpaired:[`Checks and fixes need no Claude. Voice, tasks and insight jobs do.`,`Prüfungen und Reparaturen brauchen kein Claude. Sprache, Aufgaben und Berichte schon.`],connecting:[`Waiting for the shim at {url}.`,`Warte auf den Shim unter {url}.`],shim_down:[`Nothing answers at {url}. Start the shim, and brAIn connects by itself.`,`Unter {url} antwortet nichts. Starte den Shim, dann verbindet sich brAIn von selbst.`],shim_token:[`The shim at {url} refuses brAIn's token. Enter the one that it prints when it starts.`,`Der Shim unter {url} lehnt brAIns Token ab. Gib das ein, das er beim Start ausgibt.`],shim_version:[`The shim at {url} and brAIn do not match. Repairs says which to update.`,`Der Shim unter {url} und brAIn passen nicht zusammen. Die Reparaturen sagen, was zu aktualisieren ist.`],signed_out:[`The shim at {url} has no API key and no sign-in. Enter a key, or sign in with your subscription.`,`Der Shim unter {url} hat weder API-Schlüssel noch Anmeldung. Gib einen Schlüssel ein oder melde dich mit deinem Abo an.`],api_key:[`Through the shim at {url}. Anthropic bills each run, and checks the key only then.`,`Über den Shim unter {url}. Anthropic berechnet jeden Lauf und prüft den Schlüssel erst dabei.`],subscription:[`Through the shim at {url}. Anthropic's terms decide what your subscription covers.`,`Über den Shim unter {url}. Was dein Abo abdeckt, bestimmen Anthropics Bedingungen.`],refused:[`The last run was turned away. Enter a valid API key, or sign in again.`,`Der letzte Lauf wurde abgewiesen. Gib einen gültigen API-Schlüssel ein oder melde dich neu an.`]});function $({standing:e,refused:t}){return(e===`api_key`||e===`subscription`)&&!t}function st(t){let{standing:n,failure:i,refused:a,shim_url:o}=t,s=a&&$({...t,refused:!1})?`refused`:n,[c,l]=$(t)?[`ok`,`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`]:t.standing===`unpaired`?[`info`,`M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z`]:t.standing===`connecting`?[`info`,`M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z`]:[`warning`,`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`];return e`<div class="row" style="gap: 12px" role="status">
    <span class="disc ${c}">${r(l)}</span>
    <div class="grow">
      <h3>${at(s)}</h3>
      <p class="muted">
        ${ot(s===`unreachable`?i??`shim_down`:s,{url:o??``})}
      </p>
    </div>
  </div>`}export{T as a,rt as i,$ as n,D as o,it as r,st as t};