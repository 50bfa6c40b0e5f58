import{E as e,S as t,b as n,d as r,f as i,h as a,k as o,l as s,p as c,r as ee,t as l,y as u}from"./decorate-DhPuIu3s.js";import{i as d}from"./preload-helper-Ck-ivFnK.js";import{n as f,r as p,t as m}from"./element-DBU0cdit.js";import{i as h,r as te,t as g}from"./hass-ynGSP1YI.js";import{n as ne,t as _}from"./time-B5mnb-up.js";import"./panel-Dg4yYNKI.js";import{t as v}from"./list-styles-Ci_r9rGX.js";import"./entry-DIOvkokX.js";import"./dialog-DVUCUyhJ.js";import{t as y}from"./fetched-B9vcpqPg.js";import{t as re}from"./repeat-pLhztPOw.js";import{t as b}from"./focus-qIqYR1gN.js";import{r as ie}from"./plot-model-Dk6xx1U5.js";function x(...e){return[`/brain`,`knowledge`,...e.filter(Boolean).map(encodeURIComponent)].join(`/`)}var S=[v,o`
    .card.rows {
      padding: 0;
      overflow: hidden;
    }
    .entry {
      display: flex;
      align-items: center;
      gap: 12px;
      min-height: 56px;
      padding: 10px 12px 10px 16px;
      color: inherit;
      text-decoration: none;
      outline-offset: -2px;
    }
    a.entry > svg {
      color: var(--muted);
    }
    @media (hover: hover) {
      a.entry:hover {
        background: var(--wash);
      }
    }
    .small {
      font-size: 13px;
    }
    .status {
      gap: 0 4px;
      margin: -4px 0 -4px 4px;
    }
    .back {
      justify-self: start;
    }
  `],C,ae={baselines:`M9.96,11.31C10.82,8.1 11.5,6 13,6C14.5,6 15.18,8.1 16.04,11.31C17,14.92 18.1,19 22,19V17C19.8,17 19,14.54 17.97,10.8C17.08,7.46 16.15,4 13,4C9.85,4 8.92,7.46 8.03,10.8C7.03,14.54 6.2,17 4,17V2H2V22H22V20H4V19C7.9,19 9,14.92 9.96,11.31Z`,rooms:`M19 8C20.11 8 21 8.9 21 10V16.76C21.61 17.31 22 18.11 22 19C22 20.66 20.66 22 19 22C17.34 22 16 20.66 16 19C16 18.11 16.39 17.31 17 16.76V10C17 8.9 17.9 8 19 8M19 9C18.45 9 18 9.45 18 10V11H20V10C20 9.45 19.55 9 19 9M12 5.69L7 10.19V18H14.1L14 19L14.1 20H5V12H2L12 3L16.4 6.96C15.89 7.4 15.5 7.97 15.25 8.61L12 5.69Z`,rhythm:`M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M5,16H19A1,1 0 0,1 20,17A1,1 0 0,1 19,18H5A1,1 0 0,1 4,17A1,1 0 0,1 5,16M17,20A1,1 0 0,1 18,21A1,1 0 0,1 17,22H7A1,1 0 0,1 6,21A1,1 0 0,1 7,20H17M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7Z`,appliances:`M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z`,closures:`M12,3C10.89,3 10,3.89 10,5H3V19H2V21H22V19H21V5C21,3.89 20.11,3 19,3H12M12,5H19V19H12V5M5,11H7V13H5V11Z`,habits:`M13 5C15.21 5 17 6.79 17 9C17 10.5 16.2 11.77 15 12.46V11.24C15.61 10.69 16 9.89 16 9C16 7.34 14.66 6 13 6S10 7.34 10 9C10 9.89 10.39 10.69 11 11.24V12.46C9.8 11.77 9 10.5 9 9C9 6.79 10.79 5 13 5M20 20.5C19.97 21.32 19.32 21.97 18.5 22H13C12.62 22 12.26 21.85 12 21.57L8 17.37L8.74 16.6C8.93 16.39 9.2 16.28 9.5 16.28H9.7L12 18V9C12 8.45 12.45 8 13 8S14 8.45 14 9V13.47L15.21 13.6L19.15 15.79C19.68 16.03 20 16.56 20 17.14V20.5M20 2H4C2.9 2 2 2.9 2 4V12C2 13.11 2.9 14 4 14H8V12L4 12L4 4H20L20 12H18V14H20V13.96L20.04 14C21.13 14 22 13.09 22 12V4C22 2.9 21.11 2 20 2Z`,trends:`M16,6L18.29,8.29L13.41,13.17L9.41,9.17L2,16.59L3.41,18L9.41,12L13.41,16L19.71,9.71L22,12V6H16Z`},w=d({measuring:[`Measuring…`,`Es wird gemessen …`],measured:[`Last pass: {when}`,`Letzter Lauf: {when}`],run:[`Measure now`,`Jetzt messen`],ready:[`Ready: {ready}`,`Fertig: {ready}`],partly:[`Ready: {ready} · still collecting: {waiting}`,`Fertig: {ready} · sammelt noch: {waiting}`],help:[`brAIn works these out each night from Home Assistant's own history. Claude is not involved, and nothing leaves the house.`,`brAIn berechnet das jede Nacht aus dem Verlauf von Home Assistant. Claude ist nicht beteiligt, und nichts verlässt das Haus.`]}),oe=(C=class extends f{constructor(...e){super(...e),this.all=new h(this,`measurements`)}render(){return r(this.all,({measuring:t,measurements:n})=>{let r=n.find(e=>e.measured_at)?.measured_at,a=r&&w(`measured`,{when:ne(this.session.hass,r)}),o=()=>this.session.call(`measurements/run`);return e`<div class="stack">
        <div class="status row">
          <p class="grow muted" role="status">${t?w(`measuring`):a}</p>
          <button @click=${()=>this.attempt(o)}>${i(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}${w(`run`)}</button>
        </div>
        <ul class="plain card rows">
          ${n.map(t=>e`<li>${se(t)}</li>`)}
        </ul>
        <p class="muted help">${w(`help`)}</p>
      </div>`})}},C.styles=[f.styles,S,o`
      .disc.idle {
        --tone: var(--muted);
      }
      .bar {
        max-width: 240px;
        height: 4px;
        margin-top: 6px;
        border-radius: 2px;
        background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0);
      }
      h2 {
        font-size: 16px;
        font-weight: 500;
      }
    `],C);oe=l([c(`brain-measurements`)],oe);function se(n){let{ready:r,waiting:a,progress:o}=n,s=Math.min(100,100*n.days/n.needs_days),c=e`<span class="disc ${o===`ready`?``:`idle`}">
      ${i(ae[n.name]??`M9.96,11.31C10.82,8.1 11.5,6 13,6C14.5,6 15.18,8.1 16.04,11.31C17,14.92 18.1,19 22,19V17C19.8,17 19,14.54 17.97,10.8C17.08,7.46 16.15,4 13,4C9.85,4 8.92,7.46 8.03,10.8C7.03,14.54 6.2,17 4,17V2H2V22H22V20H4V19C7.9,19 9,14.92 9.96,11.31Z`)}
    </span>
    <div class="grow">
      <h2>${n.title}</h2>
      <p class="muted">${n.reason??w(a?`partly`:`ready`,{ready:r,waiting:a})}</p>
      ${o===`collecting`&&s<100?e`<div class="bar" style="--share: ${s}%"></div>`:t}
    </div>`;return r?e`<a class="entry" href=${x(n.name)}>${c}${i(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}</a>`:e`<div class="entry">${c}</div>`}var T,E=d({heading:[`Edit the memory`,`Gedächtnis bearbeiten`],help:[`One fact a line. What you remove is forgotten, and what you write counts as confirmed.`,`Ein Fakt pro Zeile. Was du entfernst, wird vergessen, und was du schreibst, gilt als bestätigt.`],discard:[`Discard`,`Verwerfen`],save:[`Save`,`Speichern`]}),D,O=(T=class extends f{constructor(...e){super(...e),this.stored=new y(this)}render(){return e`<brain-dialog .heading=${E(`heading`)}>
      <div class="stack">
        ${this.stored.draw(``,async()=>D??this.session.call(`memory/document`),({text:t,version:n})=>e`<label class="field">
              <span class="muted">${E(`help`)}</span>
              <textarea
                .value=${t}
                @input=${e=>D={text:e.target.value,version:n}}
              ></textarea>
            </label>`)}
        ${this.error?e`<p class="error" role="alert">${this.error}</p>`:t}
      </div>
      <button slot="actions" @click=${this.close}>${E(`discard`)}</button>
      <button slot="actions" class="primary" @click=${this.save}>${E(`save`)}</button>
    </brain-dialog>`}async save(){try{D&&await this.session.call(`memory/edit`,D),this.close()}catch(e){this.error=a(e)}}close(){D=void 0,g(this,`dismissed`)}},T.styles=[f.styles,o`
      textarea {
        height: 50dvh;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],T);l([u()],O.prototype,`error`,void 0),O=l([c(`brain-memory-editor`)],O);function k(e){return e.normalize(`NFD`).replace(/\p{M}/gu,``).toLowerCase()}function A(e,t,n){let r=k(t).split(/\s+/);return e.filter(e=>{let t=k(n(e));return r.every(e=>t.includes(e))})}var ce=[`preferences`,`nicknames`,`patterns`,`devices`],j,le=9,M=d({search:[`Search`,`Suchen`],no_match:[`No fact matches`,`Kein Fakt passt`],inbox:[`Inbox: in use, and not yet filed`,`Eingang: in Gebrauch, noch nicht abgelegt`],preferences:[`Preferences`,`Vorlieben`],nicknames:[`Entity nicknames`,`Spitznamen`],patterns:[`Household patterns`,`Abläufe im Haushalt`],devices:[`Device notes`,`Notizen zu Geräten`],low:[`unsure`,`unsicher`],until:[`until {day}`,`bis {day}`],unconfirmed:[`Unconfirmed`,`Unbestätigt`],withheld:[`Kept from voice: {entity} is not exposed`,`Nicht per Sprache: {entity} ist nicht freigegeben`],confirm:[`Confirm`,`Bestätigen`],forget:[`Forget: {text}`,`Vergessen: {text}`],forgotten:[`Forgotten`,`Vergessen`]}),ue={person:[`Written by you`,`Von dir geschrieben`],confirmed:[`A guess that you confirmed`,`Von dir bestätigte Vermutung`],correction:[`Your correction`,`Deine Korrektur`],service:[`From an action`,`Aus einer Aktion`],voice:[`Said by voice`,`Per Sprache gesagt`],chat:[`From the chat`,`Aus dem Chat`],terminal:[`From the terminal`,`Aus dem Terminal`],task:[`From a task`,`Aus einer Aufgabe`],study:[`From a study`,`Aus einer Erkundung`],card:[`From an insight card`,`Aus einer Einblick-Karte`],why:[`Inferred from a press`,`Aus einer Bedienung gefolgert`]},de=d(ue),N=(j=class extends f{constructor(){super(),this.facts=[],this.words=``,new b(this)}render(){let n=A(this.facts,this.words,({text:e,about:t})=>`${e} ${t??``}`),r=n.filter(({pending:e})=>!e);return e`<div class="stack" tabindex="-1">
      <input
        type="search"
        aria-label=${M(`search`)}
        placeholder=${M(`search`)}
        ?hidden=${this.facts.length<le&&!this.words}
        @input=${e=>this.words=e.target.value}
      />
      ${this.drawGroup(M(`inbox`),n.filter(({pending:e})=>e))}
      ${ce.map(e=>this.drawGroup(M(e),r.filter(({section:t})=>t===e)))}
      ${n.length?t:s({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:M(`no_match`)})}
    </div>`}drawGroup(n,r){return r.length?e`<h2 class="group">${n}</h2>
      <ul class="plain card rows">
        ${re(r,({id:e})=>e,e=>this.drawFact(e))}
      </ul>`:t}drawFact(n){let{id:r,text:a,confirmed:o,unexposed:s}=n,c=()=>this.session.call(`memory/confirm`,{fact_id:r});return e`<li class="entry">
      <div class="grow">
        <p>${a}</p>
        <p class="muted small">
          ${o?t:e`<span class="doubt">${M(`unconfirmed`)}</span> · `}${this.origin(n)}
        </p>
        ${s.length?e`<p class="muted small">${this.withheld(s)}</p>`:t}
      </div>
      ${o?t:e`<button @click=${()=>this.attempt(c)}>${M(`confirm`)}</button>`}
      <button class="icon" aria-label=${M(`forget`,{text:a})} @click=${()=>this.forget(n)}>
        ${i(`M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z`)}
      </button>
    </li>`}withheld([e=``,...t]){return M(`withheld`,{entity:t.length?`${e} (+${t.length})`:e})}origin({source:e,at:t,about:n,confidence:r,expires:i}){let a=e=>_(this.session.hass,e,{dateStyle:`medium`});return[Object.hasOwn(ue,e)?de(e):e,a(t),n,r===`low`&&M(`low`),i&&M(`until`,{day:a(i)})].filter(Boolean).join(` · `)}async forget({id:e,text:t}){let{session:n}=this,r={fact_ids:[e]};await this.attempt(()=>n.call(`memory/forget`,r))&&p({text:M(`forgotten`),about:t,undo:()=>n.call(`memory/put_back`,r)})}},j.styles=[f.styles,S,o`
      .entry {
        gap: 0;
        padding-right: 4px;
      }
      .doubt {
        color: var(--caution);
        font-weight: 500;
      }
      button.icon {
        color: var(--muted);
      }
    `],j);l([n({attribute:!1})],N.prototype,`facts`,void 0),l([u()],N.prototype,`words`,void 0),N=l([c(`brain-facts`)],N);var P,F=d({heading:[`History of the memory`,`Verlauf des Gedächtnisses`],by_model:[`Tidied by Claude`,`Von Claude aufgeräumt`],filed:[`Filed as it was`,`Unverändert abgelegt`],cleared:[`Removed`,`Entfernt`],vanished:[`The file was deleted or emptied`,`Die Datei wurde gelöscht oder geleert`],undone:[`Undone`,`Rückgängig gemacht`]}),I=(P=class extends f{constructor(){super(),this.passes=[],new b(this)}render(){return e`<brain-dialog .heading=${F(`heading`)}>
      ${this.error?e`<p class="error" role="alert">${this.error}</p>`:t}
      <ul class="plain rows" tabindex="-1">
        ${this.passes.map(e=>this.drawPass(e))}
      </ul>
    </brain-dialog>`}drawPass({id:t,at:n,kind:r,by_model:i,added:a,removed:o,undone:s}){return e`<li>
      <div class="row">
        <div class="grow">
          <h3>${F(i?`by_model`:r)}</h3>
          <p class="muted">${_(this.session.hass,n)}</p>
        </div>
        ${s?e`<span class="muted">${F(`undone`)}</span>`:e`<button @click=${()=>this.undo(t)}>${ee(`undo`)}</button>`}
      </div>
      ${o.map(t=>e`<del>− ${t}</del>`)}
      ${a.map(t=>e`<ins>+ ${t}</ins>`)}
    </li>`}async undo(e){this.error=void 0;try{await this.session.call(`memory/undo`,{pass_id:e})}catch(e){this.error=a(e)}}},P.styles=[f.styles,v,o`
      li {
        padding: 8px 0;
      }
      ins,
      del {
        display: block;
        padding-left: 16px;
        overflow-wrap: anywhere;
        text-indent: -16px;
      }
      ins {
        color: var(--good);
        text-decoration: none;
      }
      del {
        color: var(--danger);
      }
    `],P);l([n({attribute:!1})],I.prototype,`passes`,void 0),l([u()],I.prototype,`error`,void 0),I=l([c(`brain-passes`)],I);var L=d({heading:[`Have Claude study the house`,`Claude das Haus erkunden lassen`],help:[`Claude reads, and changes nothing. What it finds arrives as unconfirmed facts and as guesses. It takes some minutes, and counts towards your usage.`,`Claude liest nur und ändert nichts. Was es findet, kommt als unbestätigte Fakten und als Vermutungen. Das dauert einige Minuten und zählt zu deinem Verbrauch.`],topic:[`Topic`,`Thema`],stalest:[`What was studied longest ago`,`Was am längsten her ist`],start:[`Start`,`Starten`]}),R={naming:[`Names`,`Namen`],presence:[`Presence`,`Anwesenheit`],energy:[`Energy`,`Energie`],climate:[`Climate`,`Raumklima`],devices:[`Devices`,`Geräte`],automations:[`Automations`,`Automationen`],lighting:[`Lighting`,`Beleuchtung`]},et=d(R);function z(e){return Object.hasOwn(R,e)?et(e):e}var B=class extends f{constructor(...e){super(...e),this.topics=[]}render(){return e`<brain-dialog .heading=${L(`heading`)}>
      <form id="study" class="stack" @submit=${this.start}>
        <p>${L(`help`)}</p>
        <label class="field">
          ${L(`topic`)}
          <select name="topic">
            <option value="">${L(`stalest`)}</option>
            ${this.topics.map(t=>e`<option value=${t}>${z(t)}</option>`)}
          </select>
        </label>
        ${this.error?e`<p class="error" role="alert">${this.error}</p>`:t}
      </form>
      <button slot="actions" class="primary" form="study">${L(`start`)}</button>
    </brain-dialog>`}async start(e){e.preventDefault();let t=new FormData(e.target).get(`topic`);try{await this.session.call(`memory/study`,t?{topic:t}:{}),g(this,`dismissed`)}catch(e){this.error=a(e)}}};l([n({attribute:!1})],B.prototype,`topics`,void 0),l([u()],B.prototype,`error`,void 0),B=l([c(`brain-study`)],B);var V,tt=500,H=d({teach:[`Teach brAIn a fact`,`Bring brAIn etwas bei`],remember:[`Remember`,`Merken`],known:[`brAIn knew that already`,`Das wusste brAIn schon`],edit:[`Edit`,`Bearbeiten`],tidy:[`File the inbox`,`Eingang ablegen`],study:[`Study`,`Erkunden`],history:[`History`,`Verlauf`],consolidating:[`The inbox is being filed…`,`Der Eingang wird abgelegt …`],studying:[`Claude is studying: {topic}`,`Claude erkundet: {topic}`],filed:[`Filed`,`Abgelegt`],empty:[`brAIn remembers nothing yet`,`brAIn hat sich noch nichts gemerkt`],empty_text:[`Teach it what no sensor can tell, such as “The garage fridge is meant to run all the time”. It also learns from what you say by voice and in the chat.`,`Bring ihm bei, was kein Sensor weiß, etwa „Der Kühlschrank in der Garage soll immer laufen“. Es lernt auch aus dem, was du per Sprache oder im Chat sagst.`]}),U=(V=class extends f{constructor(...e){super(...e),this.memory=new h(this,`memory`)}render(){return r(this.memory,t=>e`<div class="stack">
            <brain-entry
              .label=${H(`teach`)}
              .action=${H(`remember`)}
              .longest=${tt}
              .take=${e=>this.teach(e)}
            ></brain-entry>
            ${this.drawTools(t)} ${this.drawStanding(t)}
            ${t.facts.length?e`<brain-facts .session=${this.session} .facts=${t.facts}></brain-facts>`:s({icon:`M12 21.5C10.65 20.65 8.2 20 6.5 20C4.85 20 3.15 20.3 1.75 21.05C1.65 21.1 1.6 21.1 1.5 21.1C1.25 21.1 1 20.85 1 20.6V6C1.6 5.55 2.25 5.25 3 5C4.11 4.65 5.33 4.5 6.5 4.5C8.45 4.5 10.55 4.9 12 6C13.45 4.9 15.55 4.5 17.5 4.5C18.67 4.5 19.89 4.65 21 5C21.75 5.25 22.4 5.55 23 6V20.6C23 20.85 22.75 21.1 22.5 21.1C22.4 21.1 22.35 21.1 22.25 21.05C20.85 20.3 19.15 20 17.5 20C15.8 20 13.35 20.65 12 21.5M12 8V19.5C13.35 18.65 15.8 18 17.5 18C18.7 18 19.9 18.15 21 18.5V7C19.9 6.65 18.7 6.5 17.5 6.5C15.8 6.5 13.35 7.15 12 8M13 11.5C14.11 10.82 15.6 10.5 17.5 10.5C18.41 10.5 19.26 10.59 20 10.78V9.23C19.13 9.08 18.29 9 17.5 9C15.73 9 14.23 9.28 13 9.84V11.5M17.5 11.67C15.79 11.67 14.29 11.93 13 12.46V14.15C14.11 13.5 15.6 13.16 17.5 13.16C18.54 13.16 19.38 13.24 20 13.4V11.9C19.13 11.74 18.29 11.67 17.5 11.67M20 14.57C19.13 14.41 18.29 14.33 17.5 14.33C15.67 14.33 14.17 14.6 13 15.13V16.82C14.11 16.16 15.6 15.83 17.5 15.83C18.54 15.83 19.38 15.91 20 16.07V14.57Z`,title:H(`empty`),text:H(`empty_text`)})}
          </div>
          <div @dismissed=${()=>this.open=void 0}>${this.drawDialog(t)}</div>`)}drawTools({facts:t,passes:n,learns:r,studying:a,consolidating:o}){return e`<div class="status row wrap">
      <button @click=${()=>this.open=`editor`}>${i(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}${H(`edit`)}</button>
      <button
        ?hidden=${!r}
        ?disabled=${!!a}
        @click=${()=>this.open=`study`}
      >
        ${i(`M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z`)}${H(`study`)}
      </button>
      <button ?hidden=${!n.length} @click=${()=>this.open=`passes`}>
        ${i(`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`)}${H(`history`)}
      </button>
      <button
        ?hidden=${!t.some(e=>e.pending)}
        ?disabled=${o}
        @click=${this.consolidate}
      >
        ${i(`M19.36,2.72L20.78,4.14L15.06,9.85C16.13,11.39 16.28,13.24 15.38,14.44L9.06,8.12C10.26,7.22 12.11,7.37 13.65,8.44L19.36,2.72M5.93,17.57C3.92,15.56 2.69,13.16 2.35,10.92L7.23,8.83L14.67,16.27L12.58,21.15C10.34,20.81 7.94,19.58 5.93,17.57Z`)}${H(`tidy`)}
      </button>
    </div>`}drawStanding({consolidating:n,studying:r,problem:i}){let a=r?H(`studying`,{topic:z(r)}):n&&H(`consolidating`);return a?e`<p class="card muted" role="status">${a}</p>`:i?e`<p class="card error" role="status">${i}</p>`:t}drawDialog({topics:n,passes:r}){let{session:i}=this;switch(this.open){case`editor`:return e`<brain-memory-editor .session=${i}></brain-memory-editor>`;case`study`:return e`<brain-study .session=${i} .topics=${n}></brain-study>`;case`passes`:return e`<brain-passes .session=${i} .passes=${r}></brain-passes>`;default:return t}}teach(e){return this.attempt(async()=>{let{added:t}=await this.session.call(`memory/teach`,{text:e});t||p({text:H(`known`)})})}consolidate(){let{session:e}=this;return this.attempt(async()=>{let t=await e.call(`memory/consolidate`);t&&p({text:H(`filed`),undo:()=>e.call(`memory/undo`,{pass_id:t.id})})})}},V.styles=[f.styles,S],V);l([u()],U.prototype,`open`,void 0),U=l([c(`brain-memory`)],U);var W,nt=[0,1,2,3,4,5,6],G=Array.from({length:24},(e,t)=>t),rt=6,it=Date.UTC(2024,0,1),at=864e5,ot=d({unobserved:[`not observed`,`nicht beobachtet`],hint:[`Point at an hour to see its value.`,`Zeig auf eine Stunde, um ihren Wert zu sehen.`]}),K=(W=class extends f{render(){let{values:t,title:n}=this.heat,r=t.filter(e=>e!==null),[i,a]=[Math.min(...r),Math.max(...r)],o=n=>{let r=t[n]??null,o=r===null?0:100*(r-i)/(a-i||1);return e`<td
        class="${r===null?`none`:``} ${n===this.pointed?`pointed`:``}"
        style="--share: ${o}%"
        @pointerenter=${()=>this.pointed=n}
      >
        <span class="unseen">${this.reading(r)}</span>
      </td>`};return e`<table aria-label=${n}>
        <thead>
          <tr>
            <td></td>
            ${G.filter(e=>e%rt===0).map(t=>e`<th scope="colgroup" colspan=${rt}>${t}:00</th>`)}
          </tr>
        </thead>
        <tbody>
          ${nt.map(t=>e`<tr>
                <th scope="row">${this.dayName(t,`short`)}</th>
                ${G.map(e=>o(t*24+e))}
              </tr>`)}
        </tbody>
      </table>
      <div class="key row wrap muted" ?hidden=${!r.length}>
        ${this.reading(i)}<span class="scale"></span>${this.reading(a)}
        <p>${this.pointed===void 0?ot(`hint`):this.describe(this.pointed)}</p>
      </div>`}describe(e){return`${this.dayName(Math.floor(e/24),`long`)}, ${e%24}:00 · ${this.reading(this.heat.values[e]??null)}`}reading(e){return e===null?ot(`unobserved`):ie(e,this.heat.unit,this.session.language)}dayName(e,t){return new Date(it+e*at).toLocaleDateString(this.session.language,{weekday:t,timeZone:`UTC`})}},W.styles=[f.styles,o`
      :host {
        --low: color-mix(in srgb, var(--primary-color, #009ac7) 10%, var(--surface));
        --high: var(--accent);
      }
      table {
        width: 100%;
        border-spacing: 1px;
        table-layout: fixed;
      }
      th {
        padding: 0;
        color: var(--muted);
        font-size: 12px;
        font-weight: 400;
        text-align: start;
        white-space: nowrap;
      }
      thead td {
        width: 36px;
      }
      tbody td {
        position: relative;
        height: 24px;
        padding: 0;
        border-radius: 2px;
        background: color-mix(in oklab, var(--high) var(--share), var(--low));
      }
      tbody td.none {
        background: repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 0 4px);
      }
      td.pointed {
        outline: 2px solid var(--text);
      }
      .key {
        margin-top: 8px;
        font-size: 12px;
      }
      .scale {
        width: 72px;
        height: 8px;
        border-radius: 4px;
        background: linear-gradient(to right in oklab, var(--low), var(--high));
      }
      .key p {
        flex: 1 1 200px;
        text-align: end;
      }
    `],W);l([n({attribute:!1})],K.prototype,`heat`,void 0),l([u()],K.prototype,`pointed`,void 0),K=l([c(`brain-heat`)],K);var q,st=9,J=100,Y=d({back:[`Back`,`Zurück`],search:[`Search`,`Suchen`],no_match:[`Nothing matches`,`Nichts passt`],more:[`Show more`,`Mehr anzeigen`],entity:[`Open in Home Assistant`,`In Home Assistant öffnen`]}),X=(q=class extends f{constructor(...e){super(...e),this.name=``,this.subject=``,this.words=``,this.shown=J,this.list=new y(this),this.detail=new y(this)}willUpdate(e){e.has(`name`)&&([this.words,this.shown]=[``,J])}updated(e){e.get(`subject`)!==void 0&&this.scrollIntoView({block:`start`})}render(){let{session:t,name:n,subject:r}=this;return e`<div class="stack">
      <a class="button back" href=${x(r&&n)}
        >${i(`M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z`)}${Y(`back`)}</a
      >
      ${r?this.detail.draw(`${n}/${r}`,()=>t.call(`measurements/detail`,{name:n,subject:r}),e=>this.drawDetail(e)):this.list.draw(n,()=>t.call(`measurements/subjects`,{name:n}),e=>this.drawList(e))}
    </div>`}drawList({title:t,about:n,subjects:r}){let i=A(r,this.words,({id:e,name:t})=>`${e} ${t}`);return e`<header>
        <h2>${t}</h2>
        <p class="muted">${n}</p>
      </header>
      <input
        type="search"
        aria-label=${Y(`search`)}
        placeholder=${Y(`search`)}
        ?hidden=${r.length<st}
        .value=${this.words}
        @input=${e=>this.words=e.target.value}
      />
      ${i.length?e`<ul class="plain card rows">
              ${i.slice(0,this.shown).map(e=>this.drawRow(e))}
            </ul>`:s({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:Y(`no_match`)})}
      <button
        class="more"
        ?hidden=${i.length<=this.shown}
        @click=${()=>this.shown+=J}
      >
        ${Y(`more`)}
      </button>`}drawRow({id:t,name:n,summary:r}){return e`<li>
      <a class="entry" href=${x(this.name,t)}>
        <div class="grow">
          <p class="name">${n}</p>
          <p class="muted">${r}</p>
        </div>
        ${i(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
      </a>
    </li>`}drawDetail({name:n,summary:r,lines:i,plot:a,heat:o,entity_id:s}){let{session:c}=this;return e`<header>
        <h2>${n}</h2>
        <p class="muted">${r}</p>
      </header>
      ${i.length?e`<div class="card stack lines">${i.map(t=>e`<p>${t}</p>`)}</div>`:t}
      ${a?e`<section class="card stack">
              <h3>${a.title}</h3>
              <brain-plot .locale=${c.hass} .plot=${a} .label=${a.title}></brain-plot>
            </section>`:t}
      ${o?e`<section class="card stack">
              <h3>${o.title}</h3>
              <brain-heat .session=${c} .heat=${o}></brain-heat>
            </section>`:t}
      ${s?e`<button class="more" @click=${()=>te(this,s)}>${Y(`entity`)}</button>`:t}`}},q.styles=[f.styles,S,o`
      header {
        padding: 0 4px;
      }
      .name {
        font-weight: 500;
      }
      .lines {
        gap: 4px;
      }
    `],q);l([n()],X.prototype,`name`,void 0),l([n()],X.prototype,`subject`,void 0),l([u()],X.prototype,`words`,void 0),l([u()],X.prototype,`shown`,void 0),X=l([c(`brain-subjects`)],X);var Z,Q=d({views:[`What brAIn knows`,`Was brAIn weiß`],measured:[`Measured`,`Gemessen`],memory:[`Memory`,`Gedächtnis`]}),$=(Z=class extends m{render(){let{session:t}=this,[n=``,r=``]=this.path.split(`/`);if(n&&n!==`memory`)return e`<brain-subjects
        .session=${t}
        .name=${n}
        .subject=${decodeURIComponent(r)}
      ></brain-subjects>`;let i=(t,r)=>e`<a class="button" href=${x(t)} aria-current=${t===n?`page`:`false`}
        >${r}</a
      >`;return e`<div class="stack">
      <nav aria-label=${Q(`views`)}>${i(``,Q(`measured`))} ${i(`memory`,Q(`memory`))}</nav>
      ${n?e`<brain-memory .session=${t}></brain-memory>`:e`<brain-measurements .session=${t}></brain-measurements>`}
    </div>`}},Z.styles=[m.styles,o`
      nav {
        display: flex;
        gap: 4px;
      }
      nav a {
        flex: 1;
        color: var(--muted);
      }
      nav a[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
    `],Z);$=l([c(`brain-knowledge-pane`)],$);export{$ as KnowledgePane};