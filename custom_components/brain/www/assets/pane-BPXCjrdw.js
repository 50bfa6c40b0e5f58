import{E as e,S as t,b as n,d as r,f as i,h as a,k as o,p as s,t as c,y as l}from"./decorate-DhPuIu3s.js";import{i as u,n as d,r as f}from"./hass-ynGSP1YI.js";import{i as p}from"./preload-helper-Ck-ivFnK.js";import{i as m,n as h,r as g,t as _}from"./element-DBU0cdit.js";import"./card-CmTXTFcC.js";import{n as v,t as y}from"./time-B5mnb-up.js";import{t as b}from"./confirmation-dad17fWR.js";import"./diff-DiGT6KMj.js";import"./panel-Dg4yYNKI.js";import{t as x}from"./repeat-pLhztPOw.js";import"./dialog-DVUCUyhJ.js";import{t as S}from"./list-styles-Ci_r9rGX.js";import{i as C,r as w}from"./standing-C_Oqm-5d.js";var T=p({ok:[`OK`,`In Ordnung`],skipped:[`Skipped`,`Übersprungen`],warning:[`Needs attention`,`Braucht Aufmerksamkeit`],failed:[`Failed`,`Fehlgeschlagen`],now:[`Under way…`,`Läuft …`],later:[`Waiting`,`Wartet`],advice:[`What to do:`,`Was zu tun ist:`]}),E={ok:`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,skipped:`M19,13H5V11H19V13Z`,warning:`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`,failed:`M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z`,now:`M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z`,later:`M12,10A2,2 0 0,0 10,12C10,13.11 10.9,14 12,14C13.11,14 14,13.11 14,12A2,2 0 0,0 12,10Z`},D=o`
  .lines li.line {
    display: flex;
    gap: 12px;
    margin-top: 12px;
    overflow-wrap: anywhere;
  }
  .line > svg {
    flex: none;
    color: var(--muted);
  }
  .line.is-ok > svg {
    color: var(--good);
  }
  .line.is-warning > svg {
    color: var(--warning-color, #ffa600);
  }
  .line.is-failed > svg,
  .line.is-failed .how {
    color: var(--danger);
  }
  .line strong {
    font-weight: 500;
  }
`;function O(n){let r=n.find(({state:e})=>!e);return e`<ul class="plain lines">
    ${n.map(n=>{let{title:a,says:o,advice:s,details:c=[]}=n,l=n.state??(n===r?`now`:`later`);return e`<li class="line is-${l}">
        ${i(E[l])}
        <div>
          <p><strong>${a}</strong> <span class="how muted">· ${T(l)}</span></p>
          ${o?e`<p>${o}</p>`:t}
          ${c.map(t=>e`<p class="muted small">${t}</p>`)}
          ${s?e`<p><strong>${T(`advice`)}</strong> ${s}</p>`:t}
        </div>
      </li>`})}
  </ul>`}var k=p({heading:[`Rehearse?`,`Probe starten?`],about:[`brAIn creates these, has the checks and Claude look for faults, and removes them again. Nobody is notified.`,`brAIn legt Folgendes an, lässt die Prüfungen und Claude nach Fehlern suchen und entfernt es wieder. Niemand wird benachrichtigt.`],first:[`It first removes what an earlier run left in: {places}.`,`Zuerst entfernt es, was ein früherer Lauf hinterlassen hat: {places}.`],begun:[`The rehearsal has begun`,`Die Probe hat begonnen`]}),A=class extends b{heading(){return k(`heading`)}about(){return k(`about`)}fetch(){return this.session.call(`doctor/rehearse`)}draw({would_create:n,leftovers:r,diff:i}){return e`${r.length?e`<p>${k(`first`,{places:r.join(`, `)})}</p>`:t}
    ${n.map(({id:t,purpose:n})=>e`<p><code>${t}</code><br />${n}</p>`)}
    ${i?e`<brain-diff .diff=${i}></brain-diff>`:t}`}async make(){return await this.session.call(`doctor/rehearse`,{consent:!0}),{text:k(`begun`)}}};A=c([s(`brain-rehearse-dialog`)],A);var j,M=p({free:[`Is everything connected?`,`Ist alles verbunden?`],free_text:[`This costs nothing, as it never runs Claude.`,`Das kostet nichts, denn Claude läuft dabei nie.`],free_press:[`Check again`,`Erneut prüfen`],deep:[`Does each part work?`,`Funktioniert jeder Teil?`],deep_text:[`One real request through each of eight parts. It takes a few minutes and about seven short runs of Claude.`,`Eine echte Anfrage durch jeden von acht Teilen. Das braucht ein paar Minuten und etwa sieben kurze Läufe von Claude.`],deep_press:[`Run deep check`,`Tiefenprüfung starten`],rehearsal:[`Is a fault in this house found?`,`Wird ein Fehler in diesem Haus gefunden?`],rehearsal_text:[`Plants two faults, scores the checks and Claude on them, and removes them. It takes one run of Claude.`,`Baut zwei Fehler ein, bewertet daran die Prüfungen und Claude und entfernt sie wieder. Das braucht einen Lauf von Claude.`],rehearsal_press:[`Rehearse…`,`Probe …`],never:[`Not run yet`,`Noch nicht gelaufen`],running:[`Under way…`,`Läuft …`],ok:[`All is well · {when}`,`Alles in Ordnung · {when}`],skipped:[`Nothing failed · {when}`,`Nichts fehlgeschlagen · {when}`],warning:[`Needs attention · {when}`,`Braucht Aufmerksamkeit · {when}`],failed:[`Failed · {when}`,`Fehlgeschlagen · {when}`],rest:[{one:`One more line`,other:`{count} more lines`},{one:`Eine weitere Zeile`,other:`{count} weitere Zeilen`}],all:[`Every line`,`Alle Zeilen`]}),N=(j=class extends h{constructor(...e){super(...e),this.looking=!1,this.asking=!1,this.watched=new Set,this.live=new u(this,`doctor`),this.sight=new IntersectionObserver(e=>{e.some(({isIntersecting:e})=>e)&&!this.free&&this.examine()})}connectedCallback(){super.connectedCallback(),this.sight.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.sight.disconnect()}render(){return r(this.live,({deep:n,rehearsal:r})=>{let i=!!n?.running||!!r?.running;return e`${this.drawOne(`free`,this.free??null,this.looking,()=>this.examine())}
      ${this.drawOne(`deep`,n,i,()=>this.attempt(()=>this.session.call(`doctor/deep`)))}
      ${this.drawOne(`rehearsal`,r,i,()=>this.asking=!0)}
      ${this.asking?e`<brain-rehearse-dialog
              .session=${this.session}
              @dismissed=${()=>this.asking=!1}
            ></brain-rehearse-dialog>`:t}`})}async examine(){if(!this.looking){this.looking=!0,this.error=void 0;try{this.free=await this.session.call(`doctor/examine`)}catch(e){this.error=a(e)}this.looking=!1}}drawOne(n,r,i,a){let o=n===`free`&&this.error,s=n===`free`&&i?null:r?.verdict,c=r?v(this.session.hass,r.at):``;return r?.running&&this.watched.add(n),e`<article class=${n}>
      <h3>${M(n)}</h3>
      <p class="muted">${M(`${n}_text`)}</p>
      <div class="row">
        <p class="grow" role="status">
          ${M(s===void 0?`never`:s??`running`,{when:c})}
        </p>
        <button class="tonal" aria-disabled=${i} @click=${()=>i||a()}>
          ${M(`${n}_press`)}
        </button>
      </div>
      ${o?e`<p class="error" role="alert">${o}</p>`:t}
      ${r&&(this.watched.has(n)?O(r.lines):P(r))}
    </article>`}},j.styles=[h.styles,D,o`
      :host {
        display: block;
      }
      article + article {
        margin-top: 16px;
        padding-top: 16px;
        border-top: 1px solid var(--line);
      }
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      button[aria-disabled="true"] {
        opacity: 0.5;
        cursor: default;
      }
      summary {
        min-height: 44px;
        margin-bottom: -8px;
        align-content: center;
        color: var(--accent);
        cursor: pointer;
      }
    `],j);c([l()],N.prototype,`free`,void 0),c([l()],N.prototype,`error`,void 0),c([l()],N.prototype,`looking`,void 0),c([l()],N.prototype,`asking`,void 0),N=c([s(`brain-doctor`)],N);function P({lines:n}){let r=n.filter(({state:e})=>e===`failed`||e===`warning`),i=n.filter(e=>!r.includes(e));return e`${r.length?O(r):t}
    <details ?hidden=${!i.length}>
      <summary>${r.length?M(`rest`,{count:i.length}):M(`all`)}</summary>
      ${O(i)}
    </details>`}var F=6e4;function I(e,t,n){let r=document.createElement(`a`);r.href=URL.createObjectURL(new Blob([t],{type:n})),r.download=e,r.click(),window.setTimeout(()=>URL.revokeObjectURL(r.href),F)}var L,R=p({title:[`Report a problem`,`Ein Problem melden`],text:[`An archive to attach to a bug report: versions, settings, the last day's runs and the end of the log. It holds no prompts, replies, states, memory or tokens, and brAIn sends it nowhere.`,`Ein Archiv zum Anhängen an einen Fehlerbericht: Versionen, Einstellungen, die Läufe des letzten Tages und das Ende des Protokolls. Es enthält keine Prompts, Antworten, Zustände, Erinnerungen oder Tokens, und brAIn verschickt es nicht.`],noNames:[`Replace the names of things, rooms and people`,`Namen von Dingen, Räumen und Personen ersetzen`],download:[`Download report`,`Bericht herunterladen`]}),z=(L=class extends h{constructor(...e){super(...e),this.busy=!1}async save(){this.busy||=(this.busy=!0,await this.attempt(async()=>{let{name:e,data:t}=await this.session.call(`diagnostics/report`,{no_names:this.noNames.checked});I(e,Uint8Array.from(atob(t),e=>e.charCodeAt(0)),`application/zip`)}),!1)}render(){return e`<h3>${R(`title`)}</h3>
      <p class="muted">${R(`text`)}</p>
      <div class="row wrap">
        <label class="choice"><input type="checkbox" />${R(`noNames`)}</label>
        <button class="tonal" aria-busy=${this.busy} @click=${()=>this.save()}>
          ${i(`M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z`)}${R(`download`)}
        </button>
      </div>`}},L.styles=[h.styles,o`
      h3 {
        font-weight: 400;
      }
      div.row {
        margin-top: 8px;
      }
      label {
        flex: 1 1 260px;
      }
    `],L);c([m(`input`)],z.prototype,`noNames`,void 0),c([l()],z.prototype,`busy`,void 0),z=c([s(`brain-report-download`)],z);var B,V=p({acting:[`An open terminal session still acts without asking. End it with /exit; the next one asks.`,`Eine offene Terminal-Sitzung handelt noch, ohne zu fragen. Beende sie mit /exit; die nächste fragt.`],asking:[`An open terminal session still asks. End it with /exit; the next one acts without asking.`,`Eine offene Terminal-Sitzung fragt noch. Beende sie mit /exit; die nächste handelt, ohne zu fragen.`]}),H=(B=class extends h{constructor(...e){super(...e),this.status=new u(this,`terminal`)}render(){let n=this.status.value?.stale;return e`<div role="status">${n?e`<p>${V(n)}</p>`:t}</div>`}},B.styles=[h.styles,o`
      p {
        margin-top: 8px;
        padding: 8px 12px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--warning-color) 16%, transparent);
      }
    `],B);H=c([s(`brain-terminal-stale`)],H);var U,W=p({title:[`Captured runs`,`Mitgeschnittene Läufe`],warning:[`The names of your rooms and devices are a floor plan, and their history shows when you are home. Secrets and coordinates are taken out; names, history and what brAIn remembers are not. Read a capture before you hand it on.`,`Die Namen deiner Räume und Geräte sind ein Grundriss, und ihr Verlauf zeigt, wann du zu Hause bist. Geheimnisse und Koordinaten werden entfernt; Namen, Verlauf und was brAIn sich merkt nicht. Lies einen Mitschnitt, bevor du ihn weitergibst.`],none:[`None yet. While capture is on, each card that is made leaves one.`,`Noch keine. Solange der Mitschnitt an ist, hinterlässt jede erstellte Karte einen.`],findings:[{one:`1 finding, {labelled} labelled`,other:`{count} findings, {labelled} labelled`},{one:`1 Befund, {labelled} bewertet`,other:`{count} Befunde, {labelled} bewertet`}],no_findings:[`No findings`,`Keine Befunde`],failed:[`The run failed`,`Der Lauf schlug fehl`],download:[`Download`,`Herunterladen`],export:[`Export`,`Exportieren`],exported:[`Copied to {path}`,`Nach {path} kopiert`],delete:[`Delete`,`Löschen`],sure:[`Delete this capture?`,`Diesen Mitschnitt löschen?`],final:[`This cannot be undone. A copy that you exported or downloaded stays.`,`Das lässt sich nicht rückgängig machen. Eine exportierte oder heruntergeladene Kopie bleibt.`],keep:[`Keep it`,`Behalten`],deleted:[`Capture deleted`,`Mitschnitt gelöscht`]}),G=(U=class extends h{constructor(...e){super(...e),this.live=new u(this,`capture`)}async save({id:e}){await this.attempt(async()=>{let t=await this.session.call(`capture/get`,{capture_id:e});I(`${e}.json`,`${JSON.stringify(t,null,2)}
`,`application/json`)})}async export({id:e}){await this.attempt(async()=>{let t=await this.session.call(`capture/export`,{capture_id:e});g({text:W(`exported`,t)})})}async delete({id:e,title:t}){this.doomed=void 0,await this.attempt(async()=>{await this.session.call(`capture/delete`,{capture_id:e}),g({text:W(`deleted`),about:t}),this.heading.focus()})}render(){let n=({captures:t})=>t.length?e`<ul class="plain rows">
            ${x(t,({id:e})=>e,e=>this.drawRow(e))}
          </ul>`:e`<p class="muted">${W(`none`)}</p>`,a=this.live.value?.problem;return e`<h3 tabindex="-1">${W(`title`)}</h3>
      <div class="warning row">
        ${i(`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`)}
        <p class="grow">${W(`warning`)}</p>
      </div>
      ${a?e`<p class="error" role="status">${a}</p>`:t}
      ${r(this.live,n,1)} ${this.doomed?this.drawQuestion(this.doomed):t}`}drawRow(t){let{id:n,findings:r,labelled:i}=t,a=W(t.error?`failed`:r?`findings`:`no_findings`,{count:r,labelled:i});return e`<li class="row wrap">
      <div class="grow" id="about-${n}">
        <p>${t.title}</p>
        <p class="muted">${y(this.session.hass,t.at)} · ${a}</p>
      </div>
      <div class="row wrap" role="group" aria-labelledby="about-${n}">
        <button @click=${()=>this.save(t)}>${W(`download`)}</button>
        <button @click=${()=>this.export(t)}>${W(`export`)}</button>
        <button @click=${()=>this.doomed=t}>${W(`delete`)}</button>
      </div>
    </li>`}drawQuestion(t){let n=()=>this.doomed=void 0;return e`<brain-dialog heading=${W(`sure`)} @dismissed=${n}>
      <div class="stack">
        <p>${t.title} · ${y(this.session.hass,t.at)}</p>
        <p class="muted">${W(`final`)}</p>
      </div>
      <button slot="actions" @click=${n}>${W(`keep`)}</button>
      <button slot="actions" class="primary" @click=${()=>this.delete(t)}>
        ${W(`delete`)}
      </button>
    </brain-dialog>`}},U.styles=[h.styles,S,o`
      h3 {
        font-weight: 400;
      }
      .warning {
        align-items: flex-start;
        margin: 8px 0;
      }
      .warning svg {
        color: var(--caution);
      }
      li.row {
        padding: 8px 0;
        row-gap: 0;
      }
      li .grow {
        flex-basis: 240px;
      }
      li .row {
        gap: 0;
        margin-left: auto;
      }
    `],U);c([l()],G.prototype,`doomed`,void 0),c([m(`h3`)],G.prototype,`heading`,void 0),G=c([s(`brain-captures`)],G);var K,q=p({title:[`Tripwire`,`Stolperdraht`],text:[`A toggle that nothing has a reason to touch. If Claude ever tries to, it is refused and you get a critical finding: something may be steering it.`,`Ein Schalter, den niemand anzufassen braucht. Versucht Claude es doch, wird das abgelehnt und du bekommst einen kritischen Befund: Vielleicht lenkt es jemand.`],armed:[`Armed, as {id}`,`Scharf, als {id}`],missing:[`Not created yet`,`Noch nicht angelegt`],create:[`Create the tripwire`,`Stolperdraht anlegen`],show:[`Show`,`Zeigen`],created:[`Tripwire created`,`Stolperdraht angelegt`]}),J=(K=class extends h{constructor(...e){super(...e),this.entityId=null,this.creating=!1}async create(){this.creating||=(this.creating=!0,await this.attempt(async()=>{let{change_id:e}=await this.session.call(`settings/create_tripwire`),t=e?()=>this.session.call(`changes/undo`,{change_id:e}):void 0;g({text:q(`created`),undo:t})}),!1)}render(){let t=this.entityId;return e`<h3>${q(`title`)}</h3>
      <p class="muted">${q(`text`)}</p>
      <div class="row">
        ${t&&i(`M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M10,17L6,13L7.41,11.59L10,14.17L16.59,7.58L18,9`)}
        <p class="grow">${t?q(`armed`,{id:t}):q(`missing`)}</p>
        <button class="tonal" @click=${()=>t?f(this,t):this.create()}>
          ${q(t?`show`:`create`)}
        </button>
      </div>`}},K.styles=[h.styles,o`
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      svg {
        color: var(--good);
      }
    `],K);c([n({attribute:!1})],J.prototype,`entityId`,void 0),J=c([s(`brain-tripwire`)],J);var Y,X=`pause`,Z=p({running:[`Scheduled work is on`,`Geplante Läufe sind an`],paused:[`Scheduled work is paused`,`Geplante Läufe sind pausiert`],account:[`Claude account`,`Claude-Konto`],diagnostics:[`Diagnostics`,`Diagnose`],welcome:[`Run the first steps again`,`Erste Schritte wiederholen`],manual:[`Settings in the manual`,`Einstellungen im Handbuch`],entry:[`Voice agents and insight jobs`,`Sprachagenten und Berichte`]}),Q=(Y=class extends _{constructor(...e){super(...e),this.live=new u(this,`settings`)}updated(e){e.has(`path`)&&(this.reached=void 0);let t=[...this.renderRoot.querySelectorAll(`section`)].find(({id:e})=>e===this.path);t&&this.reached!==this.path&&(this.reached=this.path,t.querySelector(`h2`)?.focus({preventScroll:!0}),requestAnimationFrame(()=>t.scrollIntoView()))}render(){return r(this.live,t=>{let n=t.sections.map(e=>this.drawSection(t,e));return e`<div class="stack">
        ${n[0]} ${this.drawAccount()} ${n.slice(1)} ${this.drawDiagnostics()}
        <div class="links row wrap">
          <a class="button" href="${`/brain`}/welcome">${Z(`welcome`)}</a>
          <a class="button" href="/config/integrations/integration/brain">${Z(`entry`)}</a>
          <a class="button" href="${`/brain`}/help/settings">${Z(`manual`)}</a>
        </div>
      </div>`})}drawAccount(){return e`<section id="account" class="card" aria-labelledby="account-title">
      <header class="row"><h2 id="account-title" tabindex="-1">${Z(`account`)}</h2></header>
      <brain-account .session=${this.session} .paired=${()=>d(`/brain/settings/account`,{replace:!0})}></brain-account>
    </section>`}drawDiagnostics(){return e`<section id="diagnostics" class="card" aria-labelledby="diagnostics-title">
      <header class="row"><h2 id="diagnostics-title" tabindex="-1">${Z(`diagnostics`)}</h2></header>
      <div class="fields">
        <brain-doctor .session=${this.session}></brain-doctor>
        <brain-report-download .session=${this.session}></brain-report-download>
      </div>
    </section>`}drawSection(n,{name:r,title:a,fields:o}){let{session:s}=this,c=r===X,l=c&&!n.settings.auto_enabled;return e`<section id=${r} class="card ${l?`warning`:`ok`}" aria-labelledby="${r}-title">
      <header class="row">
        ${c?e`<span class="disc">${i(l?`M14,19H18V5H14M6,19H10V5H6V19Z`:`M8,5.14V19.14L19,12.14L8,5.14Z`)}</span>`:t}
        <h2 id="${r}-title" tabindex="-1">
          ${c?Z(l?`paused`:`running`):a}
        </h2>
      </header>
      <div class="fields">
        ${o.map(({key:t,control:r})=>{let i=w(s,n,t,{suggest:r===`patterns`});return t===`dangerously_skip_permissions`?e`<div>
            ${i}<brain-terminal-stale .session=${s}></brain-terminal-stale>
          </div>`:i})}
        ${r===`safety`?e`<brain-tripwire .session=${s} .entityId=${n.tripwire}></brain-tripwire>`:t}
        ${r===`capture`?e`<brain-captures .session=${s}></brain-captures>`:t}
      </div>
    </section>`}},Y.styles=[_.styles,C,o`
      section {
        scroll-margin-top: 16px;
      }
      header.row {
        gap: 12px;
        margin-bottom: 12px;
      }
      .card.warning {
        border-color: var(--tone);
        background: color-mix(in srgb, var(--tone) 10%, var(--surface));
      }
      .links {
        justify-content: center;
        row-gap: 0;
      }
    `],Y);Q=c([s(`brain-settings-pane`)],Q);export{Q as SettingsPane};