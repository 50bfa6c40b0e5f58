import{E as e,S as t,a as n,b as r,c as i,d as a,f as o,h as s,k as c,l,n as u,p as d,r as f,t as p,y as m}from"./decorate-DhPuIu3s.js";import{i as h,n as ee,t as g}from"./hass-ynGSP1YI.js";import{i as _}from"./preload-helper-Ck-ivFnK.js";import{t as v}from"./time-B5mnb-up.js";import{i as y,n as b,r as x,t as te}from"./element-DBU0cdit.js";import"./panel-Dg4yYNKI.js";import"./dialog-DVUCUyhJ.js";import{i as ne,n as re,t as ie}from"./answers-DrtYTaLG.js";import{t as ae}from"./summary-yOjsDQvH.js";import{n as oe,t as se}from"./confirmation-dad17fWR.js";import"./diff-DiGT6KMj.js";import{t as ce}from"./repeat-pLhztPOw.js";import{t as le}from"./focus-qIqYR1gN.js";import{i as ue,n as de,r as et,t as S}from"./things-D4Tz57Py.js";var tt=500,nt=`once`,C=_({extent:[`Keep quiet about`,`Nicht mehr melden`],once:[`This concerns a detector, a lock, an alarm or something protected. brAIn will tell you again if it gets worse or comes back.`,`Das betrifft einen Melder, ein Schloss, eine Alarmanlage oder etwas Geschütztes. brAIn meldet es wieder, wenn es schlimmer wird oder zurückkommt.`],until:[`Until (optional, for something seasonal)`,`Bis (optional, für Saisonales)`],reason:[`Reason (optional)`,`Begründung (optional)`],cancel:[`Cancel`,`Abbrechen`],save:[`Keep quiet`,`Nicht mehr melden`]}),w=class extends b{constructor(...e){super(...e),this.saving=!1}connectedCallback(){super.connectedCallback(),this.session.call(`findings/extents`,{finding_id:this.finding.id}).then(e=>this.extents=e).catch(e=>this.error=s(e))}render(){let{extents:n,error:r}=this;return e`<brain-dialog heading=${f(`not_a_problem`)}>
      <form id="terms" class="stack" @submit=${this.save}>
        <p class="muted">${this.finding.title}</p>
        ${n?this.drawFields(n):r?t:i(1)}
        ${r?e`<p class="error" role="alert">${r}</p>`:t}
      </form>
      <button slot="actions" @click=${()=>g(this,`dismissed`)}>${C(`cancel`)}</button>
      <button slot="actions" class="primary" form="terms" ?disabled=${!n}>
        ${C(`save`)}
      </button>
    </brain-dialog>`}drawFields(t){return e`${t[0]?.key===nt?e`<p>${C(`once`)}</p>`:e`<fieldset>
              <legend><h3>${C(`extent`)}</h3></legend>
              ${t.map(({key:t,label:n},r)=>e`<label class="choice">
                    <input
                      type="radio"
                      name="extent"
                      .value=${t}
                      ?checked=${r===0}
                    />${n}
                  </label>`)}
            </fieldset>`}
      <label class="field">${C(`until`)}<input type="date" name="until" /></label>
      <label class="field">${C(`reason`)}<input name="reason" maxlength=${tt} /></label>`}async save(e){if(e.preventDefault(),this.saving)return;this.saving=!0;let t=Object.fromEntries([...new FormData(this.form)].filter(([,e])=>e));try{await ie(this.session,this.finding,`not_a_problem`,t),g(this,`dismissed`)}catch(e){this.error=s(e)}this.saving=!1}};p([r({attribute:!1})],w.prototype,`finding`,void 0),p([m()],w.prototype,`extents`,void 0),p([m()],w.prototype,`error`,void 0),p([y(`form`)],w.prototype,`form`,void 0),w=p([d(`brain-correction-dialog`)],w);function rt({fix:e,fixable:t,can_be_planned:n}){return e!==null||t&&n}function it({order:e,changed:t,...n},r){let i=new Map([...r?.all??[],...t].map(e=>[e.id,e]));return{...n,all:e.flatMap(e=>i.get(e)??[])}}var at={month:`short`,day:`numeric`,hour:`numeric`,minute:`2-digit`},T={view:`waiting`,words:``,severities:[],fixable:!1};function E(e,t){return t===`snoozed`||t===`held`?e.filter(e=>e.status===t):t===`waiting`?e.filter(e=>![`snoozed`,`held`,`listed`].includes(e.status)):[]}function ot(e,t){let n=t.words.toLowerCase().split(/\s+/).filter(Boolean),r=e=>{let{title:t,detail:r,source:i,entity_id:a,entities:o,dependents:s,missing:c}=e,l=[t,r,i,a,o,s,c,e.locations.map(({file:e})=>e)].flat().join(` `).toLowerCase();return n.every(e=>l.includes(e))};return e.filter(e=>(!t.severities.length||t.severities.includes(e.severity))&&(!t.fixable||rt(e))&&(!n.length||r(e)))}var D,st=255,O=_({show:[`Show`,`Anzeigen`],search:[`Search`,`Suchen`],waiting:[`Waiting`,`Offen`],snoozed:[`Dismissed`,`Zurückgestellt`],held:[`Held back`,`Zurückgehalten`],why:[`Why was I not told?`,`Warum keine Meldung?`],answered:[`Just answered`,`Eben beantwortet`],fixes:[`Fixed lately`,`Zuletzt repariert`],corrections:[`Kept quiet`,`Stummgeschaltet`],unchecked:[`Not checked`,`Nicht geprüft`],fixable:[`Has a fix`,`Behebbar`]}),k=(D=class extends b{constructor(...e){super(...e),this.fixes=0}render(){let{all:n,answered:r,corrections:i,skipped:a,failed:o}=this.findings,{view:s,words:c}=this.filter,l=E(n,s),u={waiting:E(n,`waiting`).filter(({status:e})=>e!==`fixed`).length,snoozed:E(n,`snoozed`).length,held:E(n,`held`).length,answered:r.length,fixes:this.fixes,corrections:i.length,unchecked:Object.keys({...a,...o}).length,why:null};return e`<div class="row wrap">
      <div class="fields row">
        <select aria-label=${O(`show`)} @change=${this.viewChosen}>
          ${Object.keys(u).map(t=>e`<option value=${t} .selected=${t===s}>
                ${O(t)} ${u[t]===null?``:`(${u[t]})`}
              </option>`)}
        </select>
        <input
          type="search"
          maxlength=${st}
          aria-label=${O(`search`)}
          placeholder=${O(`search`)}
          .value=${c}
          ?hidden=${!l.length&&s!==`why`}
          @input=${e=>this.change({words:e.target.value})}
        />
      </div>
      ${l.length?this.drawChips(l):t}
    </div>`}drawChips(r){let{severities:i,fixable:a}=this.filter,s=(n,r,i,a,s,c)=>a||s?e`<button class="chip ${i}" aria-pressed=${s} @click=${c}>
            ${o(r)}<span>${a}</span><span class="name">${n}</span>
          </button>`:t,c=e=>ae.filter(t=>i.includes(t)!==(t===e));return e`<div class="chips row wrap">
      ${ae.map(e=>s(n(e),u[e],e,r.filter(({severity:t})=>t===e).length,i.includes(e),()=>this.change({severities:c(e)})))}
      ${s(O(`fixable`),`M7.5,5.6L5,7L6.4,4.5L5,2L7.5,3.4L10,2L8.6,4.5L10,7L7.5,5.6M19.5,15.4L22,14L20.6,16.5L22,19L19.5,17.6L17,19L18.4,16.5L17,14L19.5,15.4M22,2L20.6,4.5L22,7L19.5,5.6L17,7L18.4,4.5L17,2L19.5,3.4L22,2M13.34,12.78L15.78,10.34L13.66,8.22L11.22,10.66L13.34,12.78M14.37,7.29L16.71,9.63C17.1,10 17.1,10.65 16.71,11.04L5.04,22.71C4.65,23.1 4,23.1 3.63,22.71L1.29,20.37C0.9,20 0.9,19.35 1.29,18.96L12.96,7.29C13.35,6.9 14,6.9 14.37,7.29Z`,``,r.filter(rt).length,a,()=>this.change({fixable:!a}))}
    </div>`}viewChosen(e){this.change({...T,view:e.target.value})}change(e){g(this,`filter`,{...this.filter,...e})}},D.styles=[b.styles,c`
      .fields {
        flex: 1 1 100%;
      }
      .fields > * {
        flex: 1;
        min-width: 0;
      }
      .chips {
        gap: 6px;
      }
      button.chip {
        padding: 0 10px;
      }
      .name {
        font-weight: 400;
      }
      button.chip svg {
        color: var(--tone, var(--accent));
      }
      @media (max-width: 640px) {
        .chips {
          flex: 1 1 100%;
        }
        button.chip {
          flex: 1 1 0;
          flex-wrap: wrap;
          gap: 0 4px;
          padding: 4px 2px;
        }
        .name {
          width: 100%;
          font-size: 11px;
        }
      }
    `],D);p([r({attribute:!1})],k.prototype,`findings`,void 0),p([r({attribute:!1})],k.prototype,`filter`,void 0),p([r({type:Number})],k.prototype,`fixes`,void 0),k=p([d(`brain-finding-filters`)],k);var ct=_({held:[`Fixed, and checked`,`Repariert und geprüft`],partly:[`Part of it is fixed`,`Ein Teil ist repariert`],still_there:[`Done, but the fault is still there`,`Erledigt, aber der Fehler besteht noch`],unchecked:[`Done, but it could not be checked`,`Erledigt, aber nicht geprüft`],waits:[`An edit waits under Changes`,`Eine Änderung wartet unter Änderungen`]});async function lt(e,t,n,r){let i=await e.call(t,{finding_id:n,...r}),a=i.change_id?()=>e.call(`fix/undo`,{finding_id:n}):void 0;return{text:ct(i.outcome),undo:a}}var ut=_({only_acts:[`No file or setting is changed, so there is nothing to undo.`,`Keine Datei und keine Einstellung wird geändert, es gibt also nichts rückgängig zu machen.`]}),A=class extends se{heading(e){return e?.summary??this.finding.fix??``}about(){return this.finding.title}fetch(){return this.session.call(`fix/preview`,{finding_id:this.finding.id})}draw({diff:t,undoable:n}){return t?e`<brain-diff .diff=${t}></brain-diff>${oe(n)}`:e`<p>${ut(`only_acts`)}</p>`}make({digest:e}){return lt(this.session,`fix/apply`,this.finding.id,{digest:e})}};p([r({attribute:!1})],A.prototype,`finding`,void 0),A=p([d(`brain-fix-dialog`)],A);var j,M=_({guesses:[`brAIn's guesses`,`Vermutungen von brAIn`],fact:[`With a yes, brAIn remembers: {fact}`,`Bei Ja merkt sich brAIn: {fact}`],yes:[`Yes`,`Ja`],no:[`No`,`Nein`],reason:[`How is it really? You can leave this empty.`,`Wie ist es wirklich? Das darf leer bleiben.`],send:[`Answer no`,`Mit Nein antworten`],yes_taken:[`Remembered`,`Gemerkt`],no_taken:[`brAIn will not ask that again`,`Das fragt brAIn nicht noch einmal`],dismiss_taken:[`Dismissed for now`,`Zurückgestellt`]}),N=(j=class extends b{constructor(){super(),this.guesses=new h(this,`guesses`),new le(this)}render(){return e`<ul class="plain stack" aria-label=${M(`guesses`)}>
        ${ce(this.guesses.value??[],({id:e})=>e,e=>this.drawOne(e))}
      </ul>
      ${this.denying?this.drawDialog(this.denying):t}`}drawOne(t){return e`<li class="card stack">
      <div class="head row">
        <span class="disc">${o(`M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z`)}</span>
        <div class="grow">
          <h2>${t.question}</h2>
          <p class="muted">${t.because}</p>
        </div>
      </div>
      <p>${M(`fact`,{fact:t.fact})}</p>
      <div class="row wrap">
        <button class="tonal" @click=${()=>this.answer(t,`yes`)}>${M(`yes`)}</button>
        <button class="tonal" @click=${()=>this.denying=t}>${M(`no`)}</button>
        <button @click=${()=>this.answer(t,`dismiss`)}>${f(`dismiss`)}</button>
      </div>
    </li>`}drawDialog(t){return e`<brain-dialog
      .heading=${t.question}
      @dismissed=${()=>this.denying=void 0}
    >
      <form id="no" @submit=${e=>{e.preventDefault();let n=new FormData(e.target).get(`reason`);this.answer(t,`no`,n)}}>
        <label class="field">
          ${M(`reason`)} <input name="reason" maxlength="300" autocomplete="off" />
        </label>
      </form>
      <button slot="actions" class="primary" form="no">${M(`send`)}</button>
    </brain-dialog>`}async answer(e,t,n=``){let{session:r}=this,i={guess_id:e.id};this.denying=void 0,await this.attempt(()=>r.call(`guesses/answer`,{...i,answer:t,reason:n}))&&x({text:M(`${t}_taken`),about:e.question,undo:()=>r.call(`guesses/take_back`,i)})}},j.styles=[b.styles,c`
      .head {
        align-items: flex-start;
        gap: 12px;
      }
      li.stack {
        gap: 8px;
      }
      h2 {
        font-size: 16px;
        font-weight: 500;
      }
    `],j);p([m()],N.prototype,`denying`,void 0),N=p([d(`brain-guesses`)],N);var P,F=_({minutes:[`After 3 minutes`,`Nach 3 Minuten`],day:[`After a day`,`Nach einem Tag`],week:[`After a week`,`Nach einer Woche`],month:[`After a month`,`Nach einem Monat`],held:[`held`,`hat gehalten`],came_back:[`came back`,`ist zurück`],unchecked:[`could not be checked`,`nicht prüfbar`],next:[`Next check: {time}`,`Nächste Prüfung: {time}`],undone:[`Its edits were undone`,`Die Änderungen wurden rückgängig gemacht`],was:[`{name}: {now} now, {was} before.`,`{name}: jetzt {now}, vorher {was}.`],put_back:[`Put them back`,`Zurückstellen`],is_back:[`Put back`,`Zurückgestellt`],done:[`They are as they were`,`Alles ist wie zuvor`],partly:[`Done, except for what has to stay`,`Erledigt, bis auf das, was bleiben muss`]}),I=(P=class extends b{render(){let{rechecks:t,next_check:n,undone:r,calls:i}=this.fix,a=[...Object.keys(t).map(e=>`${F(e)}: ${F(t[e]??`unchecked`)}`),n&&F(`next`,{time:v(this.session.hass,n)}),r&&F(`undone`)].filter(Boolean);return e`<div class="stack">
      <p class="muted" ?hidden=${!a.length}>${a.join(` · `)}</p>
      ${i.map((e,t)=>this.drawCall(e,t))}
    </div>`}drawCall(n,r){let{hass:i}=this.session,a=(e,t)=>F(`was`,{name:de(i,e),now:et(i,e),was:et(i,e,t)}),o=!n.put_back&&n.entities.some(({stays:e})=>!e);return e`<div class="row">
      <div class="grow">
        <p><code>${n.action}</code></p>
        ${n.entities.map(({entity_id:t,was:n,stays:r})=>e`<p class="muted">${a(t,n)} ${r}</p>`)}
      </div>
      ${o?e`<button @click=${()=>this.attempt(()=>this.putBack(r))}>${F(`put_back`)}</button>`:t}
      ${n.put_back?e`<span class="muted">${F(`is_back`)}</span>`:t}
    </div>`}async putBack(e){let t={finding_id:this.fix.finding_id,index:e},{left:n}=await this.session.call(`fix/put_back`,t);x({text:F(Object.keys(n).length?`partly`:`done`)})}},P.styles=[b.styles,c`
      .stack {
        gap: 4px;
      }
    `],P);p([r({attribute:!1})],I.prototype,`fix`,void 0),I=p([d(`brain-applied-fix`)],I);var dt=c`
  article.card {
    gap: 8px;
    padding: 12px 12px 8px;
  }
  header.row {
    align-items: flex-start;
    gap: 12px;
  }
  .title {
    font-size: 16px;
    font-weight: 500;
  }
  header .muted {
    font-size: 13px;
  }
  header .icon {
    margin: -2px -4px 0 -8px;
  }
  label.choice {
    justify-content: center;
    margin: -2px;
  }
  .body {
    gap: 4px;
    padding: 0 4px 4px;
  }
  .body .button,
  .more button:not(.chip) {
    justify-self: start;
    padding: 0 10px;
  }
  .body > .button,
  .more .row:not(.things) {
    margin: 0 0 -8px -10px;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .brief {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
  }
  footer.row {
    gap: 0 2px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  footer button {
    padding: 0 9px;
  }
  footer button.primary {
    padding: 0 14px;
  }
  @media (min-width: 641px) {
    article.card {
      padding: 16px 16px 8px;
    }
    .body {
      padding-left: 52px;
    }
    footer.row {
      gap: 8px;
      padding-left: 42px;
    }
  }
`,en=2,L=_({automation:[`Open the automation`,`Automation öffnen`],script:[`Open the script`,`Skript öffnen`],scene:[`Open the scene`,`Szene öffnen`],devices:[`Open the device`,`Gerät öffnen`],integrations:[`Open the integration`,`Integration öffnen`],elsewhere:[`Open in Home Assistant`,`In Home Assistant öffnen`],line:[`{file}, line {line}`,`{file}, Zeile {line}`],more:[`and {count} more`,`und {count} weitere`],entities:[{one:`Entity`,other:`{count} entities`},{one:`Entität`,other:`{count} Entitäten`}],dependents:[`Also affected`,`Ebenfalls betroffen`]}),tn=/^\/config\/(?:(automation|script|scene)\/(?:edit|show|trace)|(devices)\/device|(integrations)\/integration)\//,nn=c`
  .place {
    align-items: flex-start;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .place svg {
    width: 18px;
    height: 18px;
  }
  ${ue}
`;function rn(n,r){let i=({file:e,line:t})=>n.detail.includes(`${e}:${t??``}`),a=n.locations.filter(e=>r||!i(e)),s=r?a:a.slice(0,en),c=a.length-s.length;return e`${s.map(({file:t,line:n})=>e`<p class="place row muted">
        ${o(`M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z`)}
        <code>${n===null?t:L(`line`,{file:t,line:String(n)})}</code>
      </p>`)}${c?e`<p class="muted">${L(`more`,{count:c})}</p>`:t}`}function an({link:n}){if(!n||!/^\/\w/.test(n))return t;let r=L(tn.exec(n)?.slice(1).find(Boolean)??`elsewhere`);return e`<a class="button" href=${n}>${o(`M12,10L8,14H11V20H13V14H16M19,4H5C3.89,4 3,4.9 3,6V18A2,2 0 0,0 5,20H9V18H5V8H19V18H15V20H19A2,2 0 0,0 21,18V6A2,2 0 0,0 19,4Z`)}${r}</a>`}function on(t,n){let r=[...new Set([...n.entity_id?[n.entity_id]:[],...n.entities])];return e`${S(t,L(`entities`,{count:r.length}),r)}
  ${S(t,L(`dependents`),n.dependents)}`}var R=_({low:[`Claude's guess`,`Claudes Vermutung`],medium:[`Claude is fairly sure`,`Claude ist ziemlich sicher`],high:[`Claude is sure`,`Claude ist sicher`],note:[`A note from Claude`,`Hinweis von Claude`],held:[`Why Claude holds it back`,`Warum Claude ihn zurückhält`],unchecked:[`Not checked by Claude. {why}`,`Von Claude nicht geprüft. {why}`]}),sn=c`
  .review {
    margin: 4px 0;
  }
  .review dt {
    font-weight: 500;
  }
  .review dd {
    margin: 0;
  }
  .review .caution {
    font-weight: 500;
  }
  .review dd + * {
    margin-top: 8px;
  }
  .unchecked {
    font-size: 13px;
  }
`;function cn(n,r){let{investigation:i,investigated_at:a,confidence:o,caution:s,held_because:c,unchecked:l}=r;if(!i||!a)return l?e`<p class="unchecked muted">${R(`unchecked`,{why:l})}</p>`:t;let u=v(n,a,at);return e`<dl class="review remark ${s?`warning`:`info`}">
    <dt>${R(o??`note`)} · ${u}</dt>
    <dd>${i}</dd>
    ${s?e`<dd class="caution">${s}</dd>`:t}
    ${c?e`<dt>${R(`held`)}</dt>
            <dd>${c}</dd>`:t}
  </dl>`}var z,ln=3,B=_({details:[`Details`,`Details`],since:[`found {time}`,`gefunden {time}`],snoozed:[`dismissed until {time}`,`zurückgestellt bis {time}`],held:[`held back until {time}`,`zurückgehalten bis {time}`],bring_back:[`Bring back`,`Zurückholen`],brought_back:[`It is among the waiting again`,`Der Befund ist wieder offen`],listed:[`on the to-do list`,`auf der To-do-Liste`],planning:[`Claude is planning`,`Claude plant`],planned:[`a plan is ready`,`ein Plan liegt bereit`],needs_you:[`needs you`,`braucht dich`],plan:[`Fix with Claude`,`Mit Claude beheben`],see_plan:[`See the plan`,`Plan ansehen`],stop:[`Stop`,`Abbrechen`],back:[`brAIn fixed this on {date}, and it has come back.`,`brAIn hat das am {date} repariert, und es ist zurück.`],fixing:[`being fixed…`,`wird repariert …`],fixed:[`Fixed by brAIn`,`Von brAIn repariert`],check:[`Check again`,`Erneut prüfen`],gone:[`Checked: the problem is gone`,`Geprüft: Das Problem ist weg`],there:[`Checked: it is still there. If you edited a file, reload it first.`,`Geprüft: Es besteht noch. Hast du eine Datei bearbeitet, lade sie zuerst neu.`],change:[`See the change`,`Änderung ansehen`],undone:[`The fix was undone`,`Die Reparatur wurde rückgängig gemacht`],discuss:[`Discuss`,`Besprechen`],source:[`Reported by`,`Gemeldet von`]}),V=(z=class extends b{constructor(...e){super(...e),this.open=!1,this.busy=!1}focus(){this.renderRoot.querySelector(`h2`)?.focus({preventScroll:!0})}render(){let{finding:n,open:r}=this,i=n.detail.split(`
`),a=n.status===`fixed`?`ok`:n.status===`planned`?`info`:`warning`;return e`<article class="card stack" aria-labelledby="title" aria-busy=${this.busy}>
      <header class="row">
        ${this.drawMark()}
        <div class="grow">
          <h2 id="title" class="title" tabindex="-1">${n.title}</h2>
          <p class="muted">${this.standing()}</p>
        </div>
        <button
          class="icon discuss"
          aria-label=${B(`discuss`)}
          title=${B(`discuss`)}
          ?hidden=${!n.answers.includes(`fixed`)||this.picked!==void 0}
          @click=${()=>this.run(()=>this.discuss())}
        >
          ${o(`M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z`)}
        </button>
        <button
          class="icon"
          aria-label=${B(`details`)}
          aria-expanded=${r}
          @click=${()=>this.open=!r}
        >
          ${o(r?`M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z`:`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
        </button>
      </header>
      <div class="body stack">
        ${n.note?e`<p class="remark ${a}">${n.note}</p>`:t}
        ${n.status===`planning`?e`<progress aria-label=${B(`planning`)}></progress>`:t}
        ${this.drawApplied()}
        ${n.status===`fixed`&&!r?t:e`${i.slice(0,r?void 0:ln).map(t=>e`<p class=${r?``:`brief`}>${t}</p>`)}
              ${cn(this.session.hass,n)} ${rn(n,r)}
              ${an(n)}`}
        ${r?this.drawMore():t}
      </div>
      ${this.picked===void 0&&n.answers.length?this.drawAnswers():t}
      ${n.status===`held`?this.drawBringBack():t}
    </article>`}drawMark(){let{finding:t}=this;return this.picked===void 0?t.status===`fixed`?e`<span class="disc ok">${o(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`)}</span>`:e`<span class="disc ${t.severity}"
          >${o(u[t.severity])}</span
        >`:e`<label class="choice">
        <input
          type="checkbox"
          aria-labelledby="title"
          .checked=${this.picked}
          @change=${()=>g(this,`pick`,t)}
        />
      </label>`}standing(){let{status:e,severity:t,snoozed_until:r,filed_at:i}=this.finding;if(e===`fixed`)return B(`fixed`);let a=v(this.session.hass,r??i,at),o=e===`open`||e===`failed`;return`${n(t)} · ${B(o?`since`:e,{time:a})}`}drawApplied(){let{session:n,applied:r,finding:i}=this;if(!r)return t;if(Date.parse(r.at)>=Date.parse(i.filed_at))return e`<brain-applied-fix .session=${n} .fix=${r}></brain-applied-fix>`;let a=v(n.hass,r.at,{dateStyle:`medium`});return r.undone?t:e`<p class="remark warning">${B(`back`,{date:a})}</p>`}drawFixing(){let{finding:n}=this,{fix:r,status:i}=n;return i===`planning`?this.drawPlanning(`stop`,`plan/discard`):i===`planned`?e`<button class="primary" @click=${()=>g(this,`plan`,n)}>
        ${B(`see_plan`)}
      </button>`:r?e`<button class="primary" title=${r} @click=${()=>g(this,`fix`,n)}>
        ${f(`fix`)}
      </button>`:this.claudeLeads?this.drawPlanning(`plan`,`plan/begin`,`primary`):t}get claudeLeads(){let{fix:e,status:t,fixable:n,can_be_planned:r}=this.finding;return r&&n&&!e&&t!==`planned`&&t!==`needs_you`}drawPlanning(t,n,r=``){let i=async()=>{await this.session.call(n,{finding_id:this.finding.id})};return e`<button class=${r} @click=${()=>this.run(i)}>${B(t)}</button>`}drawMore(){let{finding:n}=this;return e`<div class="more stack">
      ${on(this.session.hass,n)}
      <p class="muted">${B(`source`)} <code>${n.source}</code></p>
      <div class="row wrap" ?hidden=${!n.answers.includes(`fixed`)}>
        <button @click=${()=>this.give(`fixed`)}>${f(`fixed`)}</button>
        <button @click=${()=>this.run(()=>this.checkAgain())}>${B(`check`)}</button>
        ${n.can_be_planned&&!this.claudeLeads?this.drawPlanning(`plan`,`plan/begin`):t}
      </div>
    </div>`}drawAnswers(){let{finding:n}=this,{change_id:r,status:i}=n,a=n.answers.filter(e=>e!==`fixed`&&(e!==`dismiss`||i!==`snoozed`));return e`<footer class="row wrap">
      ${this.drawFixing()}
      ${a.map(t=>e`<button @click=${()=>this.give(t)}>${f(t)}</button>`)}
      ${r?e`<button @click=${()=>this.run(()=>this.undo())}>${f(`undo`)}</button>
              <a class="button" href="${`/brain`}/changes/${r}">${B(`change`)}</a>`:t}
    </footer>`}drawBringBack(){let t=async()=>{await this.session.call(`findings/bring_back`,{finding_id:this.finding.id}),x({text:B(`brought_back`)})};return e`<footer class="row">
      <button @click=${()=>this.run(t)}>${B(`bring_back`)}</button>
    </footer>`}async give(e){e===`not_a_problem`?g(this,`correct`,this.finding):await this.run(()=>ie(this.session,this.finding,e))}async checkAgain(){let e={finding_id:this.finding.id},{stands:t}=await this.session.call(`findings/check`,e);x({text:B(t?`there`:`gone`)})}async discuss(){let e={finding_id:this.finding.id},t=await this.session.call(`findings/discuss`,e);ee(`/brain/ask/${t.conversation}`)}async undo(){await this.session.call(`fix/undo`,{finding_id:this.finding.id}),x({text:B(`undone`)})}async run(e){this.busy||=(this.busy=!0,await this.attempt(e),!1)}},z.styles=[b.styles,nn,dt,sn],z);p([r({attribute:!1})],V.prototype,`finding`,void 0),p([r({attribute:!1})],V.prototype,`applied`,void 0),p([r({type:Boolean})],V.prototype,`open`,void 0),p([r({attribute:!1})],V.prototype,`picked`,void 0),p([m()],V.prototype,`busy`,void 0),V=p([d(`brain-finding`)],V);var H,un=12,U=(H=class extends b{constructor(...e){super(...e),this.findings=[],this.fixes=[],this.open=!1,this.drawn=un,this.observer=new IntersectionObserver(e=>{e.some(e=>e.isIntersecting)&&this.drawn<this.findings.length&&(this.drawn+=un)})}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.observer.disconnect()}willUpdate(){this.hasUpdated||(this.drawn+=this.findings.findIndex(({id:e})=>e===this.start)+1)}firstUpdated(){let e=this.cards.find(({finding:e})=>e.id===this.start);e?.updateComplete.then(()=>{e.scrollIntoView(),e.focus()})}get cards(){return[...this.renderRoot.querySelectorAll(`brain-finding`)]}render(){return e`${ce(this.findings.slice(0,this.drawn),e=>e.id,(t,n)=>e`<brain-finding
            .session=${this.session}
            .finding=${t}
            .applied=${this.fixes.find(({finding_id:e})=>e===t.id)}
            .picked=${this.picked?.has(t.id)}
            ?open=${this.open}
            @focusin=${()=>this.used={id:t.id,index:n}}
          ></brain-finding>`)}
      <div class="end"></div>`}updated(e){this.observer.disconnect(),this.end&&this.observer.observe(this.end),e.has(`findings`)&&this.keepFocus()}async keepFocus(){let{cards:e,used:t}=this,n=t&&(e.find(e=>e.finding.id===t.id)??e[t.index]??e.at(-1));await n?.updateComplete,document.activeElement===document.body&&n?.focus()}},H.styles=[b.styles,c`
      :host {
        position: relative;
      }
      brain-finding {
        content-visibility: auto;
        contain-intrinsic-size: auto 220px;
        margin-bottom: 12px;
        scroll-margin-top: 12px;
        overflow-clip-margin: 8px;
      }
      .end {
        position: absolute;
        bottom: 0;
        width: 1px;
        height: min(100%, 1600px);
      }
    `],H);p([r({attribute:!1})],U.prototype,`findings`,void 0),p([r({attribute:!1})],U.prototype,`fixes`,void 0),p([r({attribute:!1})],U.prototype,`picked`,void 0),p([r({type:Boolean})],U.prototype,`open`,void 0),p([r()],U.prototype,`start`,void 0),p([m()],U.prototype,`drawn`,void 0),p([y(`.end`)],U.prototype,`end`,void 0),U=p([d(`brain-finding-list`)],U);var W,dn=[`add_to_list`,`dismiss`,`not_a_problem`,`fixed`,`got_it`],er=_({all:[`{picked} of {count} selected`,`{picked} von {count} ausgewählt`],done:[`Cancel`,`Abbrechen`]}),G=(W=class extends b{constructor(...e){super(...e),this.findings=[],this.picked=new Set}firstUpdated(){this.renderRoot.querySelector(`input`)?.focus()}render(){let{findings:t}=this,n=t.filter(({id:e})=>this.picked.has(e)),r=n.length===t.length,i=dn.filter(e=>t.some(({answers:t})=>t.includes(e)));return e`<div class="card">
      <div class="row">
        <label class="choice grow">
          <input
            type="checkbox"
            .checked=${r}
            .indeterminate=${!r&&n.length>0}
            @change=${()=>g(this,`picked`,new Set(r?[]:t.map(({id:e})=>e)))}
          />
          ${er(`all`,{picked:n.length,count:t.length})}
        </label>
        <button @click=${()=>g(this,`picked`)}>${er(`done`)}</button>
      </div>
      <div class="row wrap">
        ${i.map(t=>{let r=n.filter(({answers:e})=>e.includes(t)).map(({id:e})=>e);return e`<button ?disabled=${!r.length} @click=${()=>this.give(r,t)}>
            ${f(t)}
          </button>`})}
      </div>
    </div>`}async give(e,t){g(this,`picked`),await this.attempt(()=>re(this.session,e,t))}},W.styles=[b.styles,c`
      :host {
        position: sticky;
        top: 8px;
        z-index: 2;
      }
      .card {
        padding: 4px 8px;
        border-color: var(--accent);
        box-shadow: 0 2px 12px #0003;
      }
      label.choice {
        padding-left: 14px;
      }
      .wrap {
        gap: 0;
      }
      button {
        padding: 0 10px;
      }
    `],W);p([r({attribute:!1})],G.prototype,`findings`,void 0),p([r({attribute:!1})],G.prototype,`picked`,void 0),G=p([d(`brain-finding-picking`)],G);function tr(e,t){let n=e.composedPath();if(!n.some(e=>e instanceof HTMLAnchorElement))return;let r=n.find(e=>e instanceof V)?.finding.id;history.replaceState({...history.state,brainFindings:{filter:t,finding:r}},``)}function nr(){return history.state?.brainFindings}var K,q=_({heading:[`Claude's plan`,`Claudes Plan`],calls:[`Calls {action}`,`Ruft {action} auf`],may_call:[`May call {action}`,`Darf {action} aufrufen`],by_claude:[`Claude works this step out. It can use only the actions and files listed here, with values of its choosing. Its task:`,`Diesen Schritt erarbeitet Claude. Es kann nur die Aktionen und Dateien nutzen, die hier stehen, mit Werten seiner Wahl. Der Auftrag:`],both:[`The edits can be undone.`,`Die Änderungen lassen sich rückgängig machen.`],may_edit:[`May edit`,`Darf bearbeiten:`],no_undo:[`A call cannot be undone, but you can have most devices put back afterwards.`,`Ein Aufruf lässt sich nicht rückgängig machen, aber die meisten Geräte kannst du danach zurückstellen.`]}),rr=(K=class extends se{constructor(...e){super(...e),this.repeatable=!1}heading(){return q(`heading`)}about(){return this.finding.title}fetch(){return this.session.call(`plan/get`,{finding_id:this.finding.id})}draw({summary:n,steps:r,undoable:i,caution:a}){let o=r.some(e=>e.kind!==`reload`&&e.calls.length),s=r.some(({diff:e,files:t})=>e||t.length);return e`<p>${n}</p>
      ${a?e`<p class="remark warning">${a}</p>`:t}
      ${r.map((e,t)=>this.drawStep(e,t+1))}
      ${s&&!(o&&i)?oe(i):t}
      ${o?e`<p>${s&&i?q(`both`):t} ${q(`no_undo`)}</p>`:t}`}make({plan_id:e}){return lt(this.session,`plan/apply`,this.finding.id,{plan_id:e})}turnDown(){return this.session.call(`plan/discard`,{finding_id:this.finding.id})}drawStep({says:n,task:r,diff:i,calls:a,data:o,files:s,notes:c},l){return e`<section class="stack">
      <h3>${l}. ${n}</h3>
      ${r?e`<p><span class="muted">${q(`by_claude`)}</span> ${r}</p>`:t}
      ${i?e`<brain-diff .diff=${i}></brain-diff>`:t}
      ${a.map(({action:t,entities:n})=>{let i=q(r?`may_call`:`calls`,{action:t});return n.length?S(this.session.hass,i,n):e`<p class="muted">${i}</p>`})}
      ${o?e`<p><code>${JSON.stringify(o)}</code></p>`:t}
      ${s.map(t=>e`<p class="muted">${q(`may_edit`)} <code>${t}</code></p>`)}
      ${c.map((t,n)=>e`<p class="remark ${n?`warning`:`info`}">${t}</p>`)}
    </section>`}},K.styles=[se.styles,ue,c`
      section.stack {
        gap: 8px;
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
    `],K);p([r({attribute:!1})],rr.prototype,`finding`,void 0),rr=p([d(`brain-plan-dialog`)],rr);var ir,J=_({take_back:[`Take back`,`Zurücknehmen`],taken_back:[`Your answer was taken back`,`Deine Antwort wurde zurückgenommen`],answered_none:[`Nothing to take back`,`Nichts zurückzunehmen`],answered_text:[`Each answer can be taken back here for five minutes.`,`Jede Antwort lässt sich hier fünf Minuten lang zurücknehmen.`],fixes_none:[`Nothing was fixed lately`,`Zuletzt wurde nichts repariert`],fixes_text:[`A fix is checked again after 3 minutes, a day, a week and a month.`,`Eine Reparatur wird nach 3 Minuten, einem Tag, einer Woche und einem Monat erneut geprüft.`],undone:[`The fix was undone`,`Die Reparatur wurde rückgängig gemacht`],raise:[`Raise again`,`Wieder melden`],raised:[`brAIn will raise this again`,`brAIn meldet das wieder`],until:[`until {date}`,`bis {date}`],corrections_none:[`Nothing is kept quiet`,`Nichts ist stummgeschaltet`],corrections_text:[`What you answer with “Not a problem” is listed here.`,`Was du mit „Kein Problem“ beantwortest, steht hier.`],failed:[`The check failed ({error}). See the log.`,`Die Prüfung schlug fehl ({error}). Siehe Protokoll.`],unchecked_none:[`Every check ran`,`Alle Prüfungen sind gelaufen`],unchecked_text:[`A check is listed here if it failed, or had nothing to look at.`,`Hier steht eine Prüfung, wenn sie fehlschlug oder nichts zu prüfen hatte.`]}),ar={answered:`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`,fixes:`M7.5,5.6L5,7L6.4,4.5L5,2L7.5,3.4L10,2L8.6,4.5L10,7L7.5,5.6M19.5,15.4L22,14L20.6,16.5L22,19L19.5,17.6L17,19L18.4,16.5L17,14L19.5,15.4M22,2L20.6,4.5L22,7L19.5,5.6L17,7L18.4,4.5L17,2L19.5,3.4L22,2M13.34,12.78L15.78,10.34L13.66,8.22L11.22,10.66L13.34,12.78M14.37,7.29L16.71,9.63C17.1,10 17.1,10.65 16.71,11.04L5.04,22.71C4.65,23.1 4,23.1 3.63,22.71L1.29,20.37C0.9,20 0.9,19.35 1.29,18.96L12.96,7.29C13.35,6.9 14,6.9 14.37,7.29Z`,corrections:`M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z`,unchecked:`M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z`},Y=(ir=class extends b{constructor(...e){super(...e),this.fixes=[],this.view=`answered`}render(){let{view:t}=this,n=this.rows();return n.length?e`<ul class="plain card">
      ${n.map(({title:t,text:n,more:r,action:i})=>e`<li class="row">
            <div class="grow">
              <p class="title">${t}</p>
              <p class="muted">${n}</p>
              ${r}
            </div>
            ${i&&e`<button @click=${()=>this.act(i)}>${i.label}</button>`}
          </li>`)}
    </ul>`:l({icon:ar[t],title:J(`${t}_none`),text:J(`${t}_text`)})}rows(){let{answered:t,corrections:n,skipped:r,failed:i}=this.findings,{session:a}=this;switch(this.view){case`answered`:return t.map(({id:e,title:t,at:n})=>({title:t,text:v(a.hass,n,{timeStyle:`short`}),action:{label:J(`take_back`),done:J(`taken_back`),work:()=>ne(a,[e])}})).reverse();case`fixes`:return this.fixes.map(t=>({title:t.title,text:v(a.hass,t.at),more:e`<brain-applied-fix .session=${a} .fix=${t}></brain-applied-fix>`,action:t.change_id&&!t.undone?{label:f(`undo`),done:J(`undone`),work:()=>a.call(`fix/undo`,{finding_id:t.finding_id})}:void 0}));case`corrections`:return n.map(e=>this.correctionRow(e)).reverse();case`unchecked`:return[...Object.entries(i).map(([e,t])=>({title:e,text:J(`failed`,{error:t})})),...Object.entries(r).map(([e,t])=>({title:e,text:t}))]}}correctionRow({id:e,title:t,extent:n,until:r,reason:i}){let a=r&&v(this.session.hass,r,{dateStyle:`medium`});return{title:t,text:[n,a&&J(`until`,{date:a}),i].filter(Boolean).join(` · `),action:{label:J(`raise`),done:J(`raised`),work:()=>this.session.call(`corrections/remove`,{correction_id:e})}}}async act({work:e,done:t}){await this.attempt(e)&&x({text:t})}},ir.styles=[b.styles,c`
      ul.card {
        padding: 4px 8px 4px 16px;
      }
      li {
        padding: 10px 0;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .title {
        font-weight: 500;
      }
    `],ir);p([r({attribute:!1})],Y.prototype,`findings`,void 0),p([r({attribute:!1})],Y.prototype,`fixes`,void 0),p([r()],Y.prototype,`view`,void 0),Y=p([d(`brain-finding-records`)],Y);var or,sr=250,X=_({hint:[`Each time that brAIn keeps quiet, it notes why. Search for a device, a room or an entity id.`,`Wenn brAIn schweigt, notiert es den Grund. Suche nach einem Gerät, einem Raum oder einer Entitäts-ID.`],findings:[`Findings about this`,`Befunde dazu`],decisions:[`Decisions, the newest first`,`Entscheidungen, die neueste zuerst`],times:[`{count} times`,`{count}-mal`],more:[`There are {count} more. Search to find them.`,`Es gibt {count} weitere. Suche danach.`]}),Z=(or=class extends b{constructor(...e){super(...e),this.about=``}willUpdate(e){e.has(`about`)&&(window.clearTimeout(this.timer),this.timer=window.setTimeout(()=>void this.ask(),this.told?sr:0))}disconnectedCallback(){super.disconnectedCallback(),window.clearTimeout(this.timer)}render(){let{findings:n=[],decisions:r=[],notes:i=[],total:a=0}=this.told??{},o=a-r.length;return e`<div class="stack">
      <p class="muted">${X(`hint`)}</p>
      <div class="stack" role="status" ?hidden=${!i.length}>
        ${i.map(t=>e`<p class="remark info">${t}</p>`)}
      </div>
      <ul class="plain card" aria-label=${X(`findings`)} ?hidden=${!n.length}>
        ${n.map(({title:t,now:n})=>e`<li>
              <p class="title">${t}</p>
              <p>${n}</p>
            </li>`)}
      </ul>
      <ul class="plain card" aria-label=${X(`decisions`)} ?hidden=${!r.length}>
        ${r.map(e=>this.drawDecision(e))}
      </ul>
      ${o>0?e`<p class="muted">${X(`more`,{count:o})}</p>`:t}
    </div>`}drawDecision({at:t,about:n,why:r,times:i}){let a=[v(this.session.hass,t),i>1&&X(`times`,{count:i})];return e`<li>
      <p class="title">${n}</p>
      <p>${r}</p>
      <p class="when muted">${a.filter(Boolean).join(` · `)}</p>
    </li>`}async ask(){let{about:e}=this;await this.attempt(async()=>{let t=await this.session.call(`findings/why`,{about:e});e===this.about&&(this.told=t)})}},or.styles=[b.styles,c`
      ul.card {
        padding: 4px 16px;
      }
      li {
        padding: 10px 0;
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      .title {
        font-weight: 500;
      }
      .when {
        font-size: 13px;
      }
    `],or);p([r()],Z.prototype,`about`,void 0),p([m()],Z.prototype,`told`,void 0),Z=p([d(`brain-why`)],Z);var cr,lr=[],Q=_({checking:[`Checking the house…`,`Das Haus wird geprüft …`],checked:[`Checked {time}`,`Geprüft {time}`],check:[`Check now`,`Jetzt prüfen`],select:[`Select`,`Auswählen`],first:[`Looking at your house`,`brAIn sieht sich dein Haus an`],first_text:[`The first check runs as soon as Home Assistant has started.`,`Die erste Prüfung läuft, sobald Home Assistant gestartet ist.`],waiting:[`Nothing needs you`,`Nichts wartet auf dich`],waiting_text:[`brAIn keeps checking, and what it finds appears here.`,`brAIn prüft weiter. Was es findet, erscheint hier.`],snoozed:[`Nothing is dismissed`,`Nichts ist zurückgestellt`],snoozed_text:[`A dismissed finding waits here for one to seven days.`,`Ein zurückgestellter Befund wartet hier ein bis sieben Tage.`],held:[`Nothing is held back`,`Nichts ist zurückgehalten`],held_text:[`What the Resident takes for a false alarm waits here for two weeks, with its reason.`,`Was der Mitbewohner für einen Fehlalarm hält, wartet hier mit Begründung zwei Wochen.`],holding:[`Held back by Claude: {count}`,`Von Claude zurückgehalten: {count}`],no_match:[`No finding matches`,`Kein Befund passt`],clear:[`Clear the filter`,`Filter zurücksetzen`],ended:[`This finding has ended`,`Dieser Befund ist erledigt`],ended_text:[`It was answered, or the fault is gone.`,`Er wurde beantwortet, oder der Fehler ist weg.`],all:[`All findings`,`Alle Befunde`]}),$=(cr=class extends te{constructor(...e){super(...e),this.filter=nr()?.filter??T,this.start=nr()?.finding,this.findings=new h(this,`findings`,it),this.summary=new h(this,`summary`),this.applied=new h(this,`fixes`)}get fixes(){return this.applied.value?.fixes??lr}willUpdate(e){e.has(`path`)&&!this.path&&(this.dialog=void 0);let[t=``,n]=this.path.split(`/`);if(n!==`fix`||!this.findings.value)return;let r=this.findings.value.all.find(e=>e.id===t);r?.fix&&(this.dialog??={kind:`fix`,finding:r}),ee(`/brain/findings/${t}`,{replace:!0})}render(){let[t]=this.path.split(`/`);return e`<div
        class="stack"
        @fix=${this.openDialog}
        @plan=${this.openDialog}
        @correct=${this.openDialog}
        @pick=${this.pick}
        @click=${e=>tr(e,this.filter)}
        @picked=${e=>this.picked=e.detail??void 0}
        @filter=${e=>{[this.filter,this.start]=[e.detail,void 0]}}
      >
        ${a(this.findings,e=>t?this.drawOne(e,t):this.drawAll(e))}
      </div>
      <div @dismissed=${this.closeDialog}>${this.drawDialog()}</div>`}drawOne({all:t},n){let r=t.filter(e=>e.id===n);return e`<a class="button back" href="${`/brain`}/findings">${o(`M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z`)}${Q(`all`)}</a>
      ${r.length?e`<brain-finding-list
              open
              .session=${this.session}
              .findings=${r}
              .fixes=${this.fixes}
            ></brain-finding-list>`:l({icon:`M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z`,tone:`ok`,title:Q(`ended`),text:Q(`ended_text`)})}`}drawAll(n){let{session:r,filter:i}=this;if(this.summary.value?.ever_checked===!1&&!n.all.length)return l({icon:`M19.31 18.9C19.75 18.21 20 17.38 20 16.5C20 14 18 12 15.5 12S11 14 11 16.5 13 21 15.5 21C16.37 21 17.19 20.75 17.88 20.32L21 23.39L22.39 22L19.31 18.9M15.5 19C14.12 19 13 17.88 13 16.5S14.12 14 15.5 14 18 15.12 18 16.5 16.88 19 15.5 19M5 20V12H2L12 3L22 12H20.18C19.33 11.11 18.23 10.47 17 10.18L12 5.69L7 10.19V18H9.18C9.35 18.72 9.64 19.39 10.03 20H5Z`,title:Q(`first`),text:Q(`first_text`)});let{view:a}=i,o=E(n.all,a),s=ot(o,i);return e`${this.drawStatus(s.length>1&&a!==`held`&&!this.picked)}
      ${a===`waiting`&&this.summary.value?.guesses?e`<brain-guesses .session=${r}></brain-guesses>`:t}
      <brain-finding-filters
        .session=${r}
        .findings=${n}
        .filter=${i}
        .fixes=${this.fixes.length}
      ></brain-finding-filters>
      ${a===`waiting`||a===`snoozed`||a===`held`?s.length?this.drawList(s):this.drawNone(a,o.length>0,E(n.all,`held`).length):a===`why`?e`<brain-why .session=${r} .about=${i.words}></brain-why>`:e`<brain-finding-records
                .session=${r}
                .findings=${n}
                .fixes=${this.fixes}
                .view=${a}
              ></brain-finding-records>`}`}drawStatus(t){let{checking:n,checked_at:r}=this.summary.value??{},i=r&&v(this.session.hass,r,{weekday:`short`,hour:`numeric`,minute:`2-digit`}),a=()=>this.session.call(`findings/check`);return e`<div class="status row">
      <p class="grow muted">${n?Q(`checking`):i&&Q(`checked`,{time:i})}</p>
      <button @click=${()=>this.attempt(a)}>${o(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}${Q(`check`)}</button>
      <button ?hidden=${!t} @click=${()=>this.picked=new Set}>
        ${o(`M20,16V10H22V16A2,2 0 0,1 20,18H8C6.89,18 6,17.1 6,16V4C6,2.89 6.89,2 8,2H16V4H8V16H20M10.91,7.08L14,10.17L20.59,3.58L22,5L14,13L9.5,8.5L10.91,7.08M16,20V22H4A2,2 0 0,1 2,20V7H4V20H16Z`)}${Q(`select`)}
      </button>
    </div>`}drawList(n){let{session:r,picked:i}=this;return e`${i?e`<brain-finding-picking
              .session=${r}
              .findings=${n}
              .picked=${i}
            ></brain-finding-picking>`:t}
      <brain-finding-list
        .session=${r}
        .findings=${n}
        .picked=${i}
        .fixes=${this.fixes}
        .start=${this.start}
      ></brain-finding-list>`}drawNone(n,r,i){if(r){let t=e`<button class="tonal" @click=${()=>this.filter={...T,view:n}}>${Q(`clear`)}</button>`;return l({icon:`M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z`,title:Q(`no_match`),action:t})}if(n===`waiting`&&this.summary.value?.guesses)return t;let a={title:Q(n),text:Q(`${n}_text`)};if(n!==`waiting`)return l({icon:`M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z`,...a});let o=i?e`<button class="tonal" @click=${()=>this.filter={...T,view:`held`}}>${Q(`holding`,{count:i})}</button>`:void 0;return l({icon:`M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z`,tone:`ok`,...a,action:o})}drawDialog(){if(!this.dialog)return t;let{kind:n,finding:r}=this.dialog;return n===`plan`?e`<brain-plan-dialog
        .session=${this.session}
        .finding=${r}
      ></brain-plan-dialog>`:n===`fix`?e`<brain-fix-dialog .session=${this.session} .finding=${r}></brain-fix-dialog>`:e`<brain-correction-dialog
          .session=${this.session}
          .finding=${r}
        ></brain-correction-dialog>`}openDialog(e){this.dialog={kind:e.type,finding:e.detail}}async closeDialog(){this.dialog=void 0,await this.updateComplete,await this.list?.keepFocus()}pick({detail:{id:e}}){let t=new Set(this.picked);t.delete(e)||t.add(e),this.picked=t}},cr.styles=[te.styles,c`
      .status.row {
        gap: 0;
        margin: -8px -4px -4px 4px;
      }
      .status button {
        padding: 0 8px;
        white-space: nowrap;
      }
      .back {
        justify-self: start;
      }
    `],cr);p([m()],$.prototype,`filter`,void 0),p([m()],$.prototype,`picked`,void 0),p([m()],$.prototype,`dialog`,void 0),p([y(`brain-finding-list`)],$.prototype,`list`,void 0),$=p([d(`brain-findings-pane`)],$);export{$ as BrainFindingsPane};