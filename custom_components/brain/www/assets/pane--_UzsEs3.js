import{t as e}from"./rolldown-runtime-P3Pd_6ND.js";import{A as t,I as n,M as r,R as i,f as a,g as o,h as s,i as c,k as l,m as u,o as ee,r as te,t as d,v as f,y as p}from"./hass-CtG7B1e0.js";import{i as m,t as ne}from"./preload-helper-Ck-ivFnK.js";import{a as h,i as g,p as re,r as ie}from"./panel-DDLyJwbb.js";import{n as ae,t as oe}from"./time-B5mnb-up.js";import{t as _}from"./list-styles-bm3C2qiM.js";import"./entry-BnNeezRW.js";import"./dialog-DQS60vi0.js";import{t as v}from"./fetched-DalfHvCh.js";import{t as se}from"./repeat-RRlms_Ag.js";import{t as y}from"./focus-qIqYR1gN.js";function b(...e){return[`/brain`,`knowledge`,...e.filter(Boolean).map(encodeURIComponent)].join(`/`)}var x=[_,i`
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
  `],S,ce={baselines:`M9.96,11.31C10.82,8.1 11.5,6 13,6C14.5,6 15.18,8.1 16.04,11.31C17,14.92 18.1,19 22,19V17C19.8,17 19,14.54 17.97,10.8C17.08,7.46 16.15,4 13,4C9.85,4 8.92,7.46 8.03,10.8C7.03,14.54 6.2,17 4,17V2H2V22H22V20H4V19C7.9,19 9,14.92 9.96,11.31Z`,rooms:`M19 8C20.11 8 21 8.9 21 10V16.76C21.61 17.31 22 18.11 22 19C22 20.66 20.66 22 19 22C17.34 22 16 20.66 16 19C16 18.11 16.39 17.31 17 16.76V10C17 8.9 17.9 8 19 8M19 9C18.45 9 18 9.45 18 10V11H20V10C20 9.45 19.55 9 19 9M12 5.69L7 10.19V18H14.1L14 19L14.1 20H5V12H2L12 3L16.4 6.96C15.89 7.4 15.5 7.97 15.25 8.61L12 5.69Z`,rhythm:`M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M5,16H19A1,1 0 0,1 20,17A1,1 0 0,1 19,18H5A1,1 0 0,1 4,17A1,1 0 0,1 5,16M17,20A1,1 0 0,1 18,21A1,1 0 0,1 17,22H7A1,1 0 0,1 6,21A1,1 0 0,1 7,20H17M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7Z`,appliances:`M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z`,closures:`M12,3C10.89,3 10,3.89 10,5H3V19H2V21H22V19H21V5C21,3.89 20.11,3 19,3H12M12,5H19V19H12V5M5,11H7V13H5V11Z`,habits:`M13 5C15.21 5 17 6.79 17 9C17 10.5 16.2 11.77 15 12.46V11.24C15.61 10.69 16 9.89 16 9C16 7.34 14.66 6 13 6S10 7.34 10 9C10 9.89 10.39 10.69 11 11.24V12.46C9.8 11.77 9 10.5 9 9C9 6.79 10.79 5 13 5M20 20.5C19.97 21.32 19.32 21.97 18.5 22H13C12.62 22 12.26 21.85 12 21.57L8 17.37L8.74 16.6C8.93 16.39 9.2 16.28 9.5 16.28H9.7L12 18V9C12 8.45 12.45 8 13 8S14 8.45 14 9V13.47L15.21 13.6L19.15 15.79C19.68 16.03 20 16.56 20 17.14V20.5M20 2H4C2.9 2 2 2.9 2 4V12C2 13.11 2.9 14 4 14H8V12L4 12L4 4H20L20 12H18V14H20V13.96L20.04 14C21.13 14 22 13.09 22 12V4C22 2.9 21.11 2 20 2Z`,trends:`M16,6L18.29,8.29L13.41,13.17L9.41,9.17L2,16.59L3.41,18L9.41,12L13.41,16L19.71,9.71L22,12V6H16Z`},C=m({measuring:[`Measuring…`,`Es wird gemessen …`],measured:[`Measured {when}`,`Gemessen {when}`],run:[`Measure now`,`Jetzt messen`],ready:[`Ready: {ready}`,`Fertig: {ready}`],partly:[`Ready: {ready} · still collecting: {waiting}`,`Fertig: {ready} · sammelt noch: {waiting}`],help:[`brAIn works these out each night from Home Assistant's own history. Claude is not involved, and nothing leaves the house.`,`brAIn berechnet das jede Nacht aus dem Verlauf von Home Assistant. Claude ist nicht beteiligt, und nichts verlässt das Haus.`]}),w=(S=class extends g{constructor(...e){super(...e),this.all=new p(this,`measurements`)}render(){return u(this.all,({measuring:e,measurements:t})=>{let r=t.find(e=>e.measured_at)?.measured_at,i=r&&C(`measured`,{when:ae(this.session.hass,r)}),a=()=>this.session.call(`measurements/run`);return n`<div class="stack">
        <div class="status row">
          <p class="grow muted" role="status">${e?C(`measuring`):i}</p>
          <button @click=${()=>this.attempt(a)}>${s(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}${C(`run`)}</button>
        </div>
        <ul class="plain card rows">
          ${t.map(e=>n`<li>${le(e)}</li>`)}
        </ul>
        <p class="muted help">${C(`help`)}</p>
      </div>`})}},S.styles=[g.styles,x,i`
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
    `],S);w=c([o(`brain-measurements`)],w);function le(e){let{ready:t,waiting:i,progress:a}=e,o=Math.min(100,100*e.days/e.needs_days),c=n`<span class="disc ${a===`ready`?``:`idle`}">
      ${s(ce[e.name]??`M9.96,11.31C10.82,8.1 11.5,6 13,6C14.5,6 15.18,8.1 16.04,11.31C17,14.92 18.1,19 22,19V17C19.8,17 19,14.54 17.97,10.8C17.08,7.46 16.15,4 13,4C9.85,4 8.92,7.46 8.03,10.8C7.03,14.54 6.2,17 4,17V2H2V22H22V20H4V19C7.9,19 9,14.92 9.96,11.31Z`)}
    </span>
    <div class="grow">
      <h2>${e.title}</h2>
      <p class="muted">${e.reason??C(i?`partly`:`ready`,{ready:t,waiting:i})}</p>
      ${a===`collecting`&&o<100?n`<div class="bar" style="--share: ${o}%"></div>`:r}
    </div>`;return t?n`<a class="entry" href=${b(e.name)}>${c}${s(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}</a>`:n`<div class="entry">${c}</div>`}var T,E=m({heading:[`Edit the memory`,`Gedächtnis bearbeiten`],help:[`One fact a line. What you remove is forgotten, and what you write counts as confirmed.`,`Ein Fakt pro Zeile. Was du entfernst, wird vergessen, und was du schreibst, gilt als bestätigt.`],discard:[`Discard`,`Verwerfen`],save:[`Save`,`Speichern`]}),D,O=(T=class extends g{constructor(...e){super(...e),this.stored=new v(this)}render(){return n`<brain-dialog .heading=${E(`heading`)}>
      <div class="stack">
        ${this.stored.draw(``,async()=>D??this.session.call(`memory/document`),({text:e,version:t})=>n`<label class="field">
              <span class="muted">${E(`help`)}</span>
              <textarea
                .value=${e}
                @input=${e=>D={text:e.target.value,version:t}}
              ></textarea>
            </label>`)}
        ${this.error?n`<p class="error" role="alert">${this.error}</p>`:r}
      </div>
      <button slot="actions" @click=${this.close}>${E(`discard`)}</button>
      <button slot="actions" class="primary" @click=${this.save}>${E(`save`)}</button>
    </brain-dialog>`}async save(){try{D&&await this.session.call(`memory/edit`,D),this.close()}catch(e){this.error=f(e)}}close(){D=void 0,d(this,`dismissed`)}},T.styles=[g.styles,i`
      textarea {
        height: 50dvh;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],T);c([l()],O.prototype,`error`,void 0),O=c([o(`brain-memory-editor`)],O);function ue(e){return e.normalize(`NFD`).replace(/\p{M}/gu,``).toLowerCase()}function de(e,t,n){let r=ue(t).split(/\s+/);return e.filter(e=>{let t=ue(n(e));return r.every(e=>t.includes(e))})}var et=[`preferences`,`nicknames`,`patterns`,`devices`],k,tt=9,A=m({search:[`Search`,`Suchen`],no_match:[`No fact matches`,`Kein Fakt passt`],inbox:[`Inbox: in use, and not yet filed`,`Eingang: in Gebrauch, noch nicht abgelegt`],preferences:[`Preferences`,`Vorlieben`],nicknames:[`Entity nicknames`,`Spitznamen`],patterns:[`Household patterns`,`Abläufe im Haushalt`],devices:[`Device notes`,`Notizen zu Geräten`],low:[`unsure`,`unsicher`],until:[`until {day}`,`bis {day}`],unconfirmed:[`Unconfirmed`,`Unbestätigt`],withheld:[`Kept from voice: {entity} is not exposed`,`Nicht per Sprache: {entity} ist nicht freigegeben`],confirm:[`Confirm`,`Bestätigen`],forget:[`Forget: {text}`,`Vergessen: {text}`],forgotten:[`Forgotten`,`Vergessen`]}),nt={person:[`Written by you`,`Von dir geschrieben`],confirmed:[`A guess that you confirmed`,`Von dir bestätigte Vermutung`],correction:[`Your correction`,`Deine Korrektur`],service:[`From an action`,`Aus einer Aktion`],voice:[`Said by voice`,`Per Sprache gesagt`],chat:[`From the chat`,`Aus dem Chat`],terminal:[`From the terminal`,`Aus dem Terminal`],task:[`From a task`,`Aus einer Aufgabe`],study:[`From a study`,`Aus einer Erkundung`],why:[`Inferred from a press`,`Aus einer Bedienung gefolgert`]},rt=m(nt),j=(k=class extends g{constructor(){super(),this.facts=[],this.words=``,new y(this)}render(){let e=de(this.facts,this.words,({text:e,about:t})=>`${e} ${t??``}`),t=e.filter(({pending:e})=>!e);return n`<div class="stack" tabindex="-1">
      <input
        type="search"
        aria-label=${A(`search`)}
        placeholder=${A(`search`)}
        ?hidden=${this.facts.length<tt&&!this.words}
        @input=${e=>this.words=e.target.value}
      />
      ${this.drawGroup(A(`inbox`),e.filter(({pending:e})=>e))}
      ${et.map(e=>this.drawGroup(A(e),t.filter(({section:t})=>t===e)))}
      ${e.length?r:a({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:A(`no_match`)})}
    </div>`}drawGroup(e,t){return t.length?n`<h2 class="group">${e}</h2>
      <ul class="plain card rows">
        ${se(t,({id:e})=>e,e=>this.drawFact(e))}
      </ul>`:r}drawFact(e){let{id:t,text:i,confirmed:a,unexposed:o}=e,c=()=>this.session.call(`memory/confirm`,{fact_id:t});return n`<li class="entry">
      <div class="grow">
        <p>${i}</p>
        <p class="muted small">
          ${a?r:n`<span class="doubt">${A(`unconfirmed`)}</span> · `}${this.origin(e)}
        </p>
        ${o.length?n`<p class="muted small">${this.withheld(o)}</p>`:r}
      </div>
      ${a?r:n`<button @click=${()=>this.attempt(c)}>${A(`confirm`)}</button>`}
      <button class="icon" aria-label=${A(`forget`,{text:i})} @click=${()=>this.forget(e)}>
        ${s(`M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z`)}
      </button>
    </li>`}withheld([e=``,...t]){return A(`withheld`,{entity:t.length?`${e} (+${t.length})`:e})}origin({source:e,at:t,about:n,confidence:r,expires:i}){let a=e=>oe(this.session.hass,e,{dateStyle:`medium`});return[Object.hasOwn(nt,e)?rt(e):e,a(t),n,r===`low`&&A(`low`),i&&A(`until`,{day:a(i)})].filter(Boolean).join(` · `)}async forget({id:e,text:t}){let{session:n}=this,r={fact_ids:[e]};await this.attempt(()=>n.call(`memory/forget`,r))&&h({text:A(`forgotten`),about:t,undo:()=>n.call(`memory/put_back`,r)})}},k.styles=[g.styles,x,i`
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
    `],k);c([t({attribute:!1})],j.prototype,`facts`,void 0),c([l()],j.prototype,`words`,void 0),j=c([o(`brain-facts`)],j);var M,N=m({heading:[`History of the memory`,`Verlauf des Gedächtnisses`],by_model:[`Tidied by Claude`,`Von Claude aufgeräumt`],filed:[`Filed as it was`,`Unverändert abgelegt`],cleared:[`Removed`,`Entfernt`],vanished:[`The file was deleted or emptied`,`Die Datei wurde gelöscht oder geleert`],undone:[`Undone`,`Rückgängig gemacht`]}),P=(M=class extends g{constructor(){super(),this.passes=[],new y(this)}render(){return n`<brain-dialog .heading=${N(`heading`)}>
      ${this.error?n`<p class="error" role="alert">${this.error}</p>`:r}
      <ul class="plain rows" tabindex="-1">
        ${this.passes.map(e=>this.drawPass(e))}
      </ul>
    </brain-dialog>`}drawPass({id:e,at:t,kind:r,by_model:i,added:a,removed:o,undone:s}){return n`<li>
      <div class="row">
        <div class="grow">
          <h3>${N(i?`by_model`:r)}</h3>
          <p class="muted">${oe(this.session.hass,t)}</p>
        </div>
        ${s?n`<span class="muted">${N(`undone`)}</span>`:n`<button @click=${()=>this.undo(e)}>${ee(`undo`)}</button>`}
      </div>
      ${o.map(e=>n`<del>− ${e}</del>`)}
      ${a.map(e=>n`<ins>+ ${e}</ins>`)}
    </li>`}async undo(e){this.error=void 0;try{await this.session.call(`memory/undo`,{pass_id:e})}catch(e){this.error=f(e)}}},M.styles=[g.styles,_,i`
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
    `],M);c([t({attribute:!1})],P.prototype,`passes`,void 0),c([l()],P.prototype,`error`,void 0),P=c([o(`brain-passes`)],P);var F=m({heading:[`Have Claude study the house`,`Claude das Haus erkunden lassen`],help:[`Claude reads, and changes nothing. What it finds arrives as unconfirmed facts and as guesses. It takes some minutes, and counts towards your usage.`,`Claude liest nur und ändert nichts. Was es findet, kommt als unbestätigte Fakten und als Vermutungen. Das dauert einige Minuten und zählt zu deinem Verbrauch.`],topic:[`Topic`,`Thema`],stalest:[`What was studied longest ago`,`Was am längsten her ist`],start:[`Start`,`Starten`]}),I={naming:[`Names`,`Namen`],presence:[`Presence`,`Anwesenheit`],energy:[`Energy`,`Energie`],climate:[`Climate`,`Raumklima`],devices:[`Devices`,`Geräte`],automations:[`Automations`,`Automationen`],lighting:[`Lighting`,`Beleuchtung`]},it=m(I);function L(e){return Object.hasOwn(I,e)?it(e):e}var R=class extends g{constructor(...e){super(...e),this.topics=[]}render(){return n`<brain-dialog .heading=${F(`heading`)}>
      <form id="study" class="stack" @submit=${this.start}>
        <p>${F(`help`)}</p>
        <label class="field">
          ${F(`topic`)}
          <select name="topic">
            <option value="">${F(`stalest`)}</option>
            ${this.topics.map(e=>n`<option value=${e}>${L(e)}</option>`)}
          </select>
        </label>
        ${this.error?n`<p class="error" role="alert">${this.error}</p>`:r}
      </form>
      <button slot="actions" class="primary" form="study">${F(`start`)}</button>
    </brain-dialog>`}async start(e){e.preventDefault();let t=new FormData(e.target).get(`topic`);try{await this.session.call(`memory/study`,t?{topic:t}:{}),d(this,`dismissed`)}catch(e){this.error=f(e)}}};c([t({attribute:!1})],R.prototype,`topics`,void 0),c([l()],R.prototype,`error`,void 0),R=c([o(`brain-study`)],R);var z,at=500,B=m({teach:[`Teach brAIn a fact`,`Bring brAIn etwas bei`],remember:[`Remember`,`Merken`],known:[`brAIn knew that already`,`Das wusste brAIn schon`],edit:[`Edit`,`Bearbeiten`],tidy:[`File the inbox`,`Eingang ablegen`],study:[`Study`,`Erkunden`],history:[`History`,`Verlauf`],consolidating:[`The inbox is being filed…`,`Der Eingang wird abgelegt …`],studying:[`Claude is studying: {topic}`,`Claude erkundet: {topic}`],filed:[`Filed`,`Abgelegt`],empty:[`brAIn remembers nothing yet`,`brAIn hat sich noch nichts gemerkt`],empty_text:[`Teach it what no sensor can tell, such as “The garage fridge is meant to run all the time”. It also learns from what you say by voice and in the chat.`,`Bring ihm bei, was kein Sensor weiß, etwa „Der Kühlschrank in der Garage soll immer laufen“. Es lernt auch aus dem, was du per Sprache oder im Chat sagst.`]}),V=(z=class extends g{constructor(...e){super(...e),this.memory=new p(this,`memory`)}render(){return u(this.memory,e=>n`<div class="stack">
            <brain-entry
              .label=${B(`teach`)}
              .action=${B(`remember`)}
              .longest=${at}
              .take=${e=>this.teach(e)}
            ></brain-entry>
            ${this.drawTools(e)} ${this.drawStanding(e)}
            ${e.facts.length?n`<brain-facts .session=${this.session} .facts=${e.facts}></brain-facts>`:a({icon:`M12 21.5C10.65 20.65 8.2 20 6.5 20C4.85 20 3.15 20.3 1.75 21.05C1.65 21.1 1.6 21.1 1.5 21.1C1.25 21.1 1 20.85 1 20.6V6C1.6 5.55 2.25 5.25 3 5C4.11 4.65 5.33 4.5 6.5 4.5C8.45 4.5 10.55 4.9 12 6C13.45 4.9 15.55 4.5 17.5 4.5C18.67 4.5 19.89 4.65 21 5C21.75 5.25 22.4 5.55 23 6V20.6C23 20.85 22.75 21.1 22.5 21.1C22.4 21.1 22.35 21.1 22.25 21.05C20.85 20.3 19.15 20 17.5 20C15.8 20 13.35 20.65 12 21.5M12 8V19.5C13.35 18.65 15.8 18 17.5 18C18.7 18 19.9 18.15 21 18.5V7C19.9 6.65 18.7 6.5 17.5 6.5C15.8 6.5 13.35 7.15 12 8M13 11.5C14.11 10.82 15.6 10.5 17.5 10.5C18.41 10.5 19.26 10.59 20 10.78V9.23C19.13 9.08 18.29 9 17.5 9C15.73 9 14.23 9.28 13 9.84V11.5M17.5 11.67C15.79 11.67 14.29 11.93 13 12.46V14.15C14.11 13.5 15.6 13.16 17.5 13.16C18.54 13.16 19.38 13.24 20 13.4V11.9C19.13 11.74 18.29 11.67 17.5 11.67M20 14.57C19.13 14.41 18.29 14.33 17.5 14.33C15.67 14.33 14.17 14.6 13 15.13V16.82C14.11 16.16 15.6 15.83 17.5 15.83C18.54 15.83 19.38 15.91 20 16.07V14.57Z`,title:B(`empty`),text:B(`empty_text`)})}
          </div>
          <div @dismissed=${()=>this.open=void 0}>${this.drawDialog(e)}</div>`)}drawTools({facts:e,passes:t,learns:r,studying:i,consolidating:a}){return n`<div class="status row wrap">
      <button @click=${()=>this.open=`editor`}>${s(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}${B(`edit`)}</button>
      <button
        ?hidden=${!r}
        ?disabled=${!!i}
        @click=${()=>this.open=`study`}
      >
        ${s(`M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z`)}${B(`study`)}
      </button>
      <button ?hidden=${!t.length} @click=${()=>this.open=`passes`}>
        ${s(`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`)}${B(`history`)}
      </button>
      <button
        ?hidden=${!e.some(e=>e.pending)}
        ?disabled=${a}
        @click=${this.consolidate}
      >
        ${s(`M19.36,2.72L20.78,4.14L15.06,9.85C16.13,11.39 16.28,13.24 15.38,14.44L9.06,8.12C10.26,7.22 12.11,7.37 13.65,8.44L19.36,2.72M5.93,17.57C3.92,15.56 2.69,13.16 2.35,10.92L7.23,8.83L14.67,16.27L12.58,21.15C10.34,20.81 7.94,19.58 5.93,17.57Z`)}${B(`tidy`)}
      </button>
    </div>`}drawStanding({consolidating:e,studying:t,problem:i}){let a=t?B(`studying`,{topic:L(t)}):e&&B(`consolidating`);return a?n`<p class="card muted" role="status">${a}</p>`:i?n`<p class="card error" role="status">${i}</p>`:r}drawDialog({topics:e,passes:t}){let{session:i}=this;switch(this.open){case`editor`:return n`<brain-memory-editor .session=${i}></brain-memory-editor>`;case`study`:return n`<brain-study .session=${i} .topics=${e}></brain-study>`;case`passes`:return n`<brain-passes .session=${i} .passes=${t}></brain-passes>`;default:return r}}teach(e){return this.attempt(async()=>{let{added:t}=await this.session.call(`memory/teach`,{text:e});t||h({text:B(`known`)})})}consolidate(){let{session:e}=this;return this.attempt(async()=>{let t=await e.call(`memory/consolidate`);t&&h({text:B(`filed`),undo:()=>e.call(`memory/undo`,{pass_id:t.id})})})}},z.styles=[g.styles,x],z);c([l()],V.prototype,`open`,void 0),V=c([o(`brain-memory`)],V);var H,ot=[`--accent`,`--caution`,`--good`,`--danger`],U=(H=class extends g{constructor(...e){super(...e),this.label=``}disconnectedCallback(){super.disconnectedCallback(),this.erase?.()}updated(){this.error===void 0&&this.paint()}render(){let{lines:e,band:t}=this.plot;return n`<div class="frame" @transitionend=${this.paint}>
        <canvas role="img" aria-label=${this.label}></canvas>
      </div>
      ${this.error?n`<p class="error" role="alert">${this.error}</p>`:r}
      <ul class="plain row wrap">
        ${e.map(({label:e,dashed:t},r)=>n`<li class="row">
              <span
                class="line mark ${t?`dashed`:``}"
                style="color: var(${ot[r%ot.length]})"
              ></span>
              ${e}
            </li>`)}
        ${t?n`<li class="row"><span class="band mark"></span>${t.label}</li>`:r}
      </ul>`}async paint(){try{let{paint:e}=await ne(async()=>{let{paint:e}=await import(`./painter-C77YqkCi.js`);return{paint:e}},[],import.meta.url),t=e=>[...this.renderRoot.querySelectorAll(e)].map(e=>getComputedStyle(e)),[n]=t(`.frame`);if(!this.isConnected||!n)return;this.erase?.(),this.erase=e(this.canvas,this.session.hass,this.plot,{text:n.color,grid:n.borderTopColor,font:n.fontFamily,lines:t(`.line`).map(({color:e})=>e),band:t(`.band`)[0]?.color})}catch(e){this.error=f(e)}}},H.styles=[g.styles,i`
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
    `],H);c([t({attribute:!1})],U.prototype,`plot`,void 0),c([t()],U.prototype,`label`,void 0),c([l()],U.prototype,`error`,void 0),c([re(`canvas`)],U.prototype,`canvas`,void 0),U=c([o(`brain-plot`)],U);var st=3600,ct=[1,2,3,6,12,24,48,96,168,336].map(e=>e*st);function lt(e,t,n){let r=Math.abs(e),i=r>=100?0:r>=1?1:2;return`${e.toLocaleString(n,{maximumFractionDigits:i})} ${t}`.trim()}function ut(e,t,n,r){let i=ct.find(r=>(t-e)/r<n)??(t-e)/n,a=Math.min(i,24*st),o=Math.ceil((e+r)/a)*a-r,s=Math.floor((t-o)/i)+1;return Array.from({length:s},(e,t)=>o+t*i)}var W,dt=[0,1,2,3,4,5,6],en=Array.from({length:24},(e,t)=>t),G=6,tn=Date.UTC(2024,0,1),nn=864e5,rn=m({unobserved:[`not observed`,`nicht beobachtet`],hint:[`Point at an hour to see its value.`,`Zeig auf eine Stunde, um ihren Wert zu sehen.`]}),K=(W=class extends g{render(){let{values:e,title:t}=this.heat,r=e.filter(e=>e!==null),[i,a]=[Math.min(...r),Math.max(...r)],o=t=>{let r=e[t]??null,o=r===null?0:100*(r-i)/(a-i||1);return n`<td
        class="${r===null?`none`:``} ${t===this.pointed?`pointed`:``}"
        style="--share: ${o}%"
        @pointerenter=${()=>this.pointed=t}
      >
        <span class="unseen">${this.reading(r)}</span>
      </td>`};return n`<table aria-label=${t}>
        <thead>
          <tr>
            <td></td>
            ${en.filter(e=>e%G===0).map(e=>n`<th scope="colgroup" colspan=${G}>${e}:00</th>`)}
          </tr>
        </thead>
        <tbody>
          ${dt.map(e=>n`<tr>
                <th scope="row">${this.dayName(e,`short`)}</th>
                ${en.map(t=>o(e*24+t))}
              </tr>`)}
        </tbody>
      </table>
      <div class="key row wrap muted" ?hidden=${!r.length}>
        ${this.reading(i)}<span class="scale"></span>${this.reading(a)}
        <p>${this.pointed===void 0?rn(`hint`):this.describe(this.pointed)}</p>
      </div>`}describe(e){return`${this.dayName(Math.floor(e/24),`long`)}, ${e%24}:00 · ${this.reading(this.heat.values[e]??null)}`}reading(e){return e===null?rn(`unobserved`):lt(e,this.heat.unit,this.session.language)}dayName(e,t){return new Date(tn+e*nn).toLocaleDateString(this.session.language,{weekday:t,timeZone:`UTC`})}},W.styles=[g.styles,i`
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
    `],W);c([t({attribute:!1})],K.prototype,`heat`,void 0),c([l()],K.prototype,`pointed`,void 0),K=c([o(`brain-heat`)],K);var q,an=9,J=100,Y=m({back:[`Back`,`Zurück`],search:[`Search`,`Suchen`],no_match:[`Nothing matches`,`Nichts passt`],more:[`Show more`,`Mehr anzeigen`],entity:[`Open in Home Assistant`,`In Home Assistant öffnen`]}),X=(q=class extends g{constructor(...e){super(...e),this.name=``,this.subject=``,this.words=``,this.shown=J,this.list=new v(this),this.detail=new v(this)}willUpdate(e){e.has(`name`)&&([this.words,this.shown]=[``,J])}updated(e){e.get(`subject`)!==void 0&&this.scrollIntoView({block:`start`})}render(){let{session:e,name:t,subject:r}=this;return n`<div class="stack">
      <a class="button back" href=${b(r&&t)}
        >${s(`M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z`)}${Y(`back`)}</a
      >
      ${r?this.detail.draw(`${t}/${r}`,()=>e.call(`measurements/detail`,{name:t,subject:r}),e=>this.drawDetail(e)):this.list.draw(t,()=>e.call(`measurements/subjects`,{name:t}),e=>this.drawList(e))}
    </div>`}drawList({title:e,about:t,subjects:r}){let i=de(r,this.words,({id:e,name:t})=>`${e} ${t}`);return n`<header>
        <h2>${e}</h2>
        <p class="muted">${t}</p>
      </header>
      <input
        type="search"
        aria-label=${Y(`search`)}
        placeholder=${Y(`search`)}
        ?hidden=${r.length<an}
        .value=${this.words}
        @input=${e=>this.words=e.target.value}
      />
      ${i.length?n`<ul class="plain card rows">
              ${i.slice(0,this.shown).map(e=>this.drawRow(e))}
            </ul>`:a({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:Y(`no_match`)})}
      <button
        class="more"
        ?hidden=${i.length<=this.shown}
        @click=${()=>this.shown+=J}
      >
        ${Y(`more`)}
      </button>`}drawRow({id:e,name:t,summary:r}){return n`<li>
      <a class="entry" href=${b(this.name,e)}>
        <div class="grow">
          <p class="name">${t}</p>
          <p class="muted">${r}</p>
        </div>
        ${s(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
      </a>
    </li>`}drawDetail({name:e,summary:t,lines:i,plot:a,heat:o,entity_id:s}){let{session:c}=this;return n`<header>
        <h2>${e}</h2>
        <p class="muted">${t}</p>
      </header>
      ${i.length?n`<div class="card stack lines">${i.map(e=>n`<p>${e}</p>`)}</div>`:r}
      ${a?n`<section class="card stack">
              <h3>${a.title}</h3>
              <brain-plot .session=${c} .plot=${a} .label=${a.title}></brain-plot>
            </section>`:r}
      ${o?n`<section class="card stack">
              <h3>${o.title}</h3>
              <brain-heat .session=${c} .heat=${o}></brain-heat>
            </section>`:r}
      ${s?n`<button class="more" @click=${()=>te(this,s)}>${Y(`entity`)}</button>`:r}`}},q.styles=[g.styles,x,i`
      header {
        padding: 0 4px;
      }
      .name {
        font-weight: 500;
      }
      .lines {
        gap: 4px;
      }
    `],q);c([t()],X.prototype,`name`,void 0),c([t()],X.prototype,`subject`,void 0),c([l()],X.prototype,`words`,void 0),c([l()],X.prototype,`shown`,void 0),X=c([o(`brain-subjects`)],X);var on=e({KnowledgePane:()=>$}),Z,Q=m({views:[`What brAIn knows`,`Was brAIn weiß`],measured:[`Measured`,`Gemessen`],memory:[`Memory`,`Gedächtnis`]}),$=(Z=class extends ie{render(){let{session:e}=this,[t=``,r=``]=this.path.split(`/`);if(t&&t!==`memory`)return n`<brain-subjects
        .session=${e}
        .name=${t}
        .subject=${decodeURIComponent(r)}
      ></brain-subjects>`;let i=(e,r)=>n`<a class="button" href=${b(e)} aria-current=${e===t?`page`:`false`}
        >${r}</a
      >`;return n`<div class="stack">
      <nav aria-label=${Q(`views`)}>${i(``,Q(`measured`))} ${i(`memory`,Q(`memory`))}</nav>
      ${t?n`<brain-memory .session=${e}></brain-memory>`:n`<brain-measurements .session=${e}></brain-measurements>`}
    </div>`}},Z.styles=[ie.styles,i`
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
    `],Z);$=c([o(`brain-knowledge-pane`)],$);export{$ as KnowledgePane,lt as n,ut as r,on as t};