import{E as e,S as t,b as n,c as r,d as i,f as a,h as o,k as s,l as c,p as l,t as u,y as d}from"./decorate-DhPuIu3s.js";import{t as f}from"./repeat-pLhztPOw.js";import{i as p,t as ee}from"./hass-ynGSP1YI.js";import{i as m}from"./preload-helper-Ck-ivFnK.js";import{n as h,r as g,t as _}from"./element-DBU0cdit.js";import"./entry-DIOvkokX.js";import{t as v}from"./list-styles-Ci_r9rGX.js";import{i as y,t as b}from"./time-B5mnb-up.js";import"./dialog-DVUCUyhJ.js";import{i as te,n as x,r as S,t as C}from"./things-D4Tz57Py.js";import{n as w,t as T}from"./confirmation-dad17fWR.js";import"./diff-DiGT6KMj.js";import{t as ne}from"./fetched-B9vcpqPg.js";import"./panel-Dg4yYNKI.js";var E=m({heading:[`Not replayed`,`Nicht nachgespielt`]});function D(n){return n.length?e`<div class="remark warning" role="group" aria-label=${E(`heading`)}>
    <strong>${E(`heading`)}</strong>
    ${n.map(({reason:t})=>e`<p>${t}</p>`)}
  </div>`:t}var re=864e5,ie=288;function O(e){let[t=0,n=0]=e.split(`:`).map(Number);return(t*60+n)/1440}function ae(e,t){let[n,r]=y(e,t.window.start),[i,a]=y(e,t.window.end),o=new Map;for(let e=Date.parse(i);e>=Date.parse(n);e-=re){let t=new Date(e).toISOString().slice(0,10),s={from:t===n?O(r):0,to:t===i?O(a):1};o.set(t,{day:t,...s,marks:[]})}let s=new Set,c=(t,n)=>{let[r,i]=y(e,n),a=`${t} ${r} ${String(Math.floor(O(i)*ie))}`;s.has(a)||o.get(r)?.marks.push({kind:t,time:i,place:O(i)}),s.add(a)};for(let e of t.runs)c(e.verdict,e.at);for(let e of t.lost)c(`lost`,e);for(let e of t.really_ran??[])c(`real`,e);for(let e of t.presses)c(`press`,e.at);return[...o.values()]}var k,A=[0,6,12,18,24],j=12e4,M=12,N=m({unmatched:[`Would have run`,`Wäre gelaufen`],agreed:[`Would have run; somebody did the same`,`Wäre gelaufen; jemand tat dasselbe`],contradicted:[`Would have run; somebody did otherwise`,`Wäre gelaufen; jemand tat anderes`],lost:[`Would no longer run`,`Liefe nicht mehr`],real:[`Really ran`,`Wirklich gelaufen`],press:[`Done by hand`,`Von Hand getan`],down:[`Home Assistant was not running: {times}.`,`Home Assistant lief nicht: {times}.`],nothing:[`Nothing`,`Nichts`]}),P=[`agreed`,`contradicted`,`unmatched`,`lost`,`real`,`press`],F=(k=class extends h{render(){let t=ae(this.session.hass,this.timeline),n=new Set(t.flatMap(({marks:e})=>e.map(({kind:e})=>e)));return e`<div class="stack">
      <div class="days">
        <div class="hours muted" aria-hidden="true">
          ${A.map(t=>e`<span style=${I(t/24)}>${t}</span>`)}
        </div>
        ${t.map(e=>this.drawDay(e))}
      </div>
      <ul class="plain row wrap" ?hidden=${!n.size}>
        ${P.filter(e=>n.has(e)).map(t=>e`<li class="row"><span class="mark ${t}"></span>${N(t)}</li>`)}
      </ul>
      ${this.drawDowntimes()} ${D(this.timeline.not_replayed)}
    </div>`}drawDowntimes(){let n=e=>b(this.session.hass,e,{weekday:`short`,hour:`numeric`,minute:`2-digit`}),r=this.timeline.window.downtimes.filter(({start:e,end:t})=>Date.parse(t)-Date.parse(e)>=j).map(({start:e,end:t})=>`${n(e)} – ${n(t)}`);return r.length?e`<p class="muted">${N(`down`,{times:r.join(`, `)})}</p>`:t}drawDay({day:t,from:n,to:r,marks:i}){let a=`${new Date(t).toLocaleDateString(this.session.language,{weekday:`short`,timeZone:`UTC`})} ${String(Number(t.slice(8)))}`,o=i.slice(0,M).map(({kind:e,time:t})=>`${t} ${N(e)}`);return e`<span class="muted">${a}</span>
      <div class="track" role="img" aria-label=${o.join(`. `)||N(`nothing`)}>
        <span class="covered" style="${I(n)}; right: ${(1-r)*100}%"></span>
        ${A.slice(1,-1).map(t=>e`<span class="rule" style=${I(t/24)}></span>`)}
        ${i.map(({kind:t,time:n,place:r})=>e`<span
              class="mark ${t}"
              style=${I(r)}
              title="${n} ${N(t)}"
            ></span>`)}
      </div>`}},k.styles=[h.styles,s`
      .days {
        display: grid;
        grid-template-columns: max-content minmax(0, 1fr);
        align-items: center;
        gap: 3px 8px;
        padding-right: 8px;
        font-size: 13px;
      }
      .track,
      .hours {
        position: relative;
        height: 28px;
      }
      .hours {
        grid-column: 2;
        height: 18px;
      }
      .hours span,
      .track span {
        position: absolute;
        transform: translateX(-50%);
      }
      .track .covered {
        inset: 0;
        transform: none;
        border-radius: 4px;
        background: var(--wash);
      }
      .track .rule {
        inset-block: 0;
        border-left: 1px solid var(--line);
      }
      /* Each kind has a shape of its own, so none rests on its colour. */
      .mark {
        top: 3px;
        flex: none;
        width: 3px;
        height: 12px;
        background: var(--accent);
      }
      .agreed {
        width: 11px;
        background: var(--good);
        clip-path: polygon(0 0, 100% 0, 50% 100%);
      }
      .contradicted {
        width: 11px;
        background: var(--danger);
        clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
      }
      .lost {
        width: 8px;
        border: 2px solid var(--caution);
        background: none;
      }
      .real,
      .press {
        top: 18px;
        height: 7px;
        background: var(--text);
      }
      .press {
        width: 7px;
        border-radius: 50%;
      }
      ul.plain {
        gap: 2px 16px;
        font-size: 13px;
      }
    `],k);u([n({attribute:!1})],F.prototype,`timeline`,void 0),F=u([l(`brain-timeline`)],F);function I(e){return`left: ${String(e*100)}%`}var L=m({runs:[{one:`It would have run once`,other:`It would have run {count} times`},{one:`Sie wäre einmal gelaufen`,other:`Sie wäre {count}-mal gelaufen`}],window:[`The history covers {days} days of that.`,`Der Verlauf deckt davon {days} Tage ab.`],real:[`Runs that are on record: {count}.`,`Aufgezeichnete Läufe: {count}.`],stopped:[`Stopped by a condition: {count}.`,`Von einer Bedingung gestoppt: {count}.`],last:[`The last runs`,`Die letzten Läufe`],no_calls:[`No call`,`Kein Aufruf`],trace:[`From Home Assistant's trace.`,`Laut der Ablaufverfolgung von Home Assistant.`],history:[`From the history.`,`Laut dem Verlauf.`],replay:[`From a replay: no trace is kept.`,`Nachgespielt, da keine Ablaufverfolgung vorliegt.`],was:[`was: {state}`,`war: {state}`],unchanged:[`No change around that time`,`Keine Änderung um diese Zeit`]});function R(t,n,r){let{runs:i,really_ran:a,window:o,stopped:s,last_runs:c}=n,l=[L(`real`,{count:a?.length??0}),s.failed_conditions&&L(`stopped`,{count:s.failed_conditions}),o.days<r&&L(`window`,{days:o.days})];return e`<div role="status">
      <h3>${L(`runs`,{count:i.length})}</h3>
      <p class="muted">${l.filter(Boolean).join(` `)}</p>
    </div>
    <brain-timeline .session=${t} .timeline=${n}></brain-timeline>
    <h3 ?hidden=${!c.length}>${L(`last`)}</h3>
    <ul class="plain stack">
      ${c.map(e=>z(t,e)).reverse()}
    </ul>`}function z({hass:n},{at:r,calls:i,error:a}){return e`<li>
    <p>${b(n,r,{dateStyle:`medium`,timeStyle:`medium`})}</p>
    ${i.map(({action:t,target:r})=>{let i=Object.values(r).flatMap(e=>e.map(e=>x(n,e)));return e`<p class="muted"><code>${t}</code> ${i.join(`, `)}</p>`})}
    ${i.length?t:e`<p class="muted">${L(`no_calls`)}</p>`}
    ${a?e`<p class="error">${a}</p>`:t}
  </li>`}function B({hass:n},r){let i=(e,{at:t,state:r})=>`${b(n,t,{timeStyle:`medium`})} → ${S(n,e,r)}`;return e`<div role="status">
      <h3>${r.answer}</h3>
      <p class="muted">${L(r.source)}</p>
    </div>
    ${r.condition?e`<pre>${JSON.stringify(r.condition.config,null,2)}</pre>`:t}
    ${r.entities.map(({entity_id:t,state:r,changes:a})=>e`<div>
          <p>
            ${x(n,t)}
            <strong>${L(`was`,{state:S(n,t,r)})}</strong>
          </p>
          <p class="muted">
            ${a.map(e=>i(t,e)).join(` · `)||L(`unchanged`)}
          </p>
        </div>`)}
    ${D(r.not_replayed)}`}var V,oe=[7,1,14,30],H=m({replay:[`Replay an automation`,`Automation nachspielen`],why_not:[`Why didn't it run?`,`Warum lief sie nicht?`],replay_go:[`Replay`,`Nachspielen`],why_not_go:[`Find out`,`Herausfinden`],replay_text:[`It runs against the recorded history. Nothing in the house is switched.`,`Sie läuft gegen den aufgezeichneten Verlauf. Im Haus wird nichts geschaltet.`],why_not_text:[`brAIn looks 15 minutes either side of the time.`,`brAIn sucht 15 Minuten vor und nach dem Zeitpunkt.`],automation:[`Automation`,`Automation`],period:[`Period`,`Zeitraum`],days:[{one:`The last day`,other:`The last {count} days`},{one:`Der letzte Tag`,other:`Die letzten {count} Tage`}],at:[`When it should have run ({zone})`,`Wann sie laufen sollte ({zone})`],none:[`This house has no automation yet.`,`Dieses Haus hat noch keine Automation.`]}),U=(V=class extends h{constructor(...e){super(...e),this.question=`replay`,this.answer=t,this.asked=0}render(){let{hass:t}=this.session,n=Object.keys(t.states).filter(e=>e.startsWith(`automation.`)).map(e=>({id:e,name:x(t,e)})).sort((e,n)=>e.name.localeCompare(n.name,t.language));return e`<brain-dialog heading=${H(this.question)}>
      <div class="stack">
        <form id="question" class="stack" @submit=${this.ask} @input=${this.forget}>
          <p class="muted">${H(n.length?`${this.question}_text`:`none`)}</p>
          <label class="field">
            ${H(`automation`)}
            <select name="entity_id" required>
              ${n.map(({id:t,name:n})=>e`<option value=${t}>${n}</option>`)}
            </select>
          </label>
          ${this.question===`replay`?se():this.drawMoment()}
        </form>
        ${this.answer}
      </div>
      <button slot="actions" class="primary" form="question">${H(`${this.question}_go`)}</button>
    </brain-dialog>`}drawMoment(){let{locale:t,config:n}=this.session.hass,r={locale:{...t,time_zone:`server`},config:n};return e`<label class="field">
      ${H(`at`,{zone:n.time_zone})}
      <input
        name="at"
        type="datetime-local"
        required
        value=${y(r,Date.now()).join(`T`)}
      />
    </label>`}forget(){this.asked+=1,this.answer=t}async ask(t){t.preventDefault();let{session:n}=this,i=Object.fromEntries(new FormData(t.target)),a=this.asked+=1,s;this.answer=r(1);try{s=this.question===`replay`?R(n,await n.call(`replay/run`,i),Number(i.days)):B(n,await n.call(`replay/why_not`,i))}catch(t){s=e`<p class="error" role="alert">${o(t)}</p>`}a===this.asked&&(this.answer=s,await this.updateComplete,this.renderRoot.querySelector(`[role=status], [role=alert]`)?.scrollIntoView())}},V.styles=[h.styles,s`
      pre {
        margin: 0;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--wash);
        font-size: 13px;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],V);u([n()],U.prototype,`question`,void 0),u([d()],U.prototype,`answer`,void 0),U=u([l(`brain-replay-dialog`)],U);function se(){return e`<label class="field">
    ${H(`period`)}
    <select name="days">
      ${oe.map(t=>e`<option value=${t}>${H(`days`,{count:t})}</option>`)}
    </select>
  </label>`}var W=m({heading:[`Accept this proposal?`,`Diesen Vorschlag annehmen?`],done:[`Written, and running`,`Geschrieben und aktiv`]}),G=class extends T{heading(){return W(`heading`)}about(){return this.proposal.title}fetch(){return this.session.call(`proposals/preview`,{proposal_id:this.proposal.id})}draw({diff:n,undoable:r,caution:i}){return e`${i?e`<p class="remark warning">${i}</p>`:t}
      <brain-diff .diff=${n}></brain-diff>${w(r)}`}async make({digest:e}){let{session:t,proposal:n}=this,r={proposal_id:n.id,digest:e},i=await t.call(`proposals/accept`,r),a=i.change_id?()=>t.call(`changes/undo`,i):void 0;return{text:W(`done`),about:n.title,undo:a}}};u([n({attribute:!1})],G.prototype,`proposal`,void 0),G=u([l(`brain-accept-dialog`)],G);function ce({status:e,standing:t}){return t?`one_offs`:e===`accepted`||e===`declined`?`decided`:`waiting`}var le=36e5;function ue({status:e,at:t}){return e===`trial`&&Date.now()-Date.parse(t)<le}var K=m({rule:[`Rule`,`Regel`],one_off:[`One-off`,`Einmaliger Auftrag`],habit:[`Habit`,`Gewohnheit`],condition:[`Missing condition`,`Fehlende Bedingung`],playbook:[`Emergency playbook`,`Notfallplan`],scenes:[`Scenes`,`Szenen`]}),q=m({thinking:[`Claude is working on it…`,`Claude arbeitet daran …`],impossible:[`Not possible`,`Nicht möglich`],trial:[`on trial until {time}`,`Probelauf bis {time}`],accepted:[`accepted {time}`,`angenommen {time}`],declined:[`declined {time}`,`abgelehnt {time}`],armed:[`armed since {time}`,`scharf seit {time}`],overdue:[`overdue: waiting since {time}`,`überfällig: wartet seit {time}`],fired:[`has fired, and is off`,`hat ausgelöst und ist aus`],off:[`switched off`,`ausgeschaltet`]}),J,de={rule:`M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z`,one_off:`M10,7H14V17H12V9H10V7M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z`,habit:`M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z`,condition:`M15,19.88C15.04,20.18 14.94,20.5 14.71,20.71C14.32,21.1 13.69,21.1 13.3,20.71L9.29,16.7C9.06,16.47 8.96,16.16 9,15.87V10.75L4.21,4.62C3.87,4.19 3.95,3.56 4.38,3.22C4.57,3.08 4.78,3 5,3V3H19V3C19.22,3 19.43,3.08 19.62,3.22C20.05,3.56 20.13,4.19 19.79,4.62L15,10.75V19.88M7.04,5L11,10.06V15.58L13,17.58V10.05L16.96,5H7.04Z`,playbook:`M6,6.9L3.87,4.78L5.28,3.37L7.4,5.5L6,6.9M13,1V4H11V1H13M20.13,4.78L18,6.9L16.6,5.5L18.72,3.37L20.13,4.78M4.5,10.5V12.5H1.5V10.5H4.5M19.5,10.5H22.5V12.5H19.5V10.5M6,20H18A2,2 0 0,1 20,22H4A2,2 0 0,1 6,20M12,5A6,6 0 0,1 18,11V19H6V11A6,6 0 0,1 12,5M12,7A4,4 0 0,0 8,11V17H16V11A4,4 0 0,0 12,7Z`,scenes:`M12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2C17.5,2 22,6 22,11A6,6 0 0,1 16,17H14.2C13.9,17 13.7,17.2 13.7,17.5C13.7,17.6 13.8,17.7 13.8,17.8C14.2,18.3 14.4,18.9 14.4,19.5C14.5,20.9 13.4,22 12,22M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C12.3,20 12.5,19.8 12.5,19.5C12.5,19.3 12.4,19.2 12.4,19.1C12,18.6 11.8,18.1 11.8,17.5C11.8,16.1 12.9,15 14.3,15H16A4,4 0 0,0 20,11C20,7.1 16.4,4 12,4M6.5,10C7.3,10 8,10.7 8,11.5C8,12.3 7.3,13 6.5,13C5.7,13 5,12.3 5,11.5C5,10.7 5.7,10 6.5,10M9.5,6C10.3,6 11,6.7 11,7.5C11,8.3 10.3,9 9.5,9C8.7,9 8,8.3 8,7.5C8,6.7 8.7,6 9.5,6M14.5,6C15.3,6 16,6.7 16,7.5C16,8.3 15.3,9 14.5,9C13.7,9 13,8.3 13,7.5C13,6.7 13.7,6 14.5,6M17.5,10C18.3,10 19,10.7 19,11.5C19,12.3 18.3,13 17.5,13C16.7,13 16,12.3 16,11.5C16,10.7 16.7,10 17.5,10Z`},Y=m({accept:[`Accept…`,`Annehmen …`],try:[`Try for a week`,`Eine Woche testen`],end_trial:[`End the trial`,`Test beenden`],decline:[`No thanks`,`Nein danke`],dismiss:[`Dismiss`,`Verwerfen`],reopen:[`Propose again`,`Wieder vorschlagen`],remove:[`Remove`,`Entfernen`],change:[`See the change`,`Änderung ansehen`],timeline:[`Timeline`,`Zeitleiste`],acts_on:[`It would act on`,`Betroffen wären`],result:[`The trial is over. {result}`,`Der Probelauf ist vorbei. {result}`],trying:[`Nothing is switched. In a week, brAIn shows what it would have done.`,`Nichts wird geschaltet. In einer Woche zeigt brAIn, was geschehen wäre.`],declined:[`brAIn will not propose this again`,`brAIn schlägt das nicht wieder vor`],removed:[`The one-off is removed`,`Der einmalige Auftrag ist entfernt`]}),X=(J=class extends h{constructor(...e){super(...e),this.first=!1,this.timeline=new ne(this,1)}render(){let{kind:n,status:r,title:i,evidence:o,entities:s,trial:c,replayable:l}=this.proposal,u=r===`open`||r===`trial`,d=u||this.proposal.standing!==null,f=u&&l&&n!==`one_off`&&!ue(this.proposal),p=f&&(this.open??this.first);return e`<article
      class="card stack"
      aria-labelledby="title"
      aria-busy=${r===`thinking`}
    >
      <header class="row">
        <span class="disc ${r===`impossible`?`warning`:``}">${a(de[n])}</span>
        <div class="grow">
          <h3 id="title">${i}</h3>
          <p class="muted">${this.standing()}</p>
        </div>
        <button
          class="icon"
          aria-label=${Y(`timeline`)}
          title=${Y(`timeline`)}
          aria-expanded=${p}
          ?hidden=${!f}
          @click=${()=>this.open=!p}
        >
          ${a(`M3,14L3.5,14.07L8.07,9.5C7.89,8.85 8.06,8.11 8.59,7.59C9.37,6.8 10.63,6.8 11.41,7.59C11.94,8.11 12.11,8.85 11.93,9.5L14.5,12.07L15,12C15.18,12 15.35,12 15.5,12.07L19.07,8.5C19,8.35 19,8.18 19,8A2,2 0 0,1 21,6A2,2 0 0,1 23,8A2,2 0 0,1 21,10C20.82,10 20.65,10 20.5,9.93L16.93,13.5C17,13.65 17,13.82 17,14A2,2 0 0,1 15,16A2,2 0 0,1 13,14L13.07,13.5L10.5,10.93C10.18,11 9.82,11 9.5,10.93L4.93,15.5L5,16A2,2 0 0,1 3,18A2,2 0 0,1 1,16A2,2 0 0,1 3,14Z`)}
        </button>
      </header>
      ${c&&u?e`<p class="remark info">${Y(`result`,{result:c})}</p>`:t}
      ${d||r===`impossible`?e`<div>${o.map(t=>e`<p>${t}</p>`)}</div>`:t}
      ${d&&n!==`habit`?C(this.session.hass,Y(`acts_on`),s):t}
      ${p?this.drawTimeline():t}
      <footer class="row wrap">${this.drawAnswers()}</footer>
    </article>`}standing(){let{kind:e,status:t,standing:n,at:r,trial_ends:i}=this.proposal,a=b(this.session.hass,i??r,{month:`short`,day:`numeric`});return t===`open`?K(e):t===`thinking`||t===`impossible`?q(t):`${K(e)} · ${q(n??t,{time:a})}`}drawTimeline(){let{session:n,proposal:r}=this;return this.timeline.draw(`${r.id} ${r.status} ${r.title}`,()=>n.call(`proposals/replay`,{proposal_id:r.id}),i=>e`${i.summary&&!r.evidence.includes(i.summary)?e`<p>${i.summary}</p>`:t}
          <brain-timeline .session=${n} .timeline=${i}></brain-timeline>`)}drawAnswers(){let{status:n,standing:r,can_be_tried:i,change_id:a}=this.proposal,o=(t,n)=>e`<button @click=${()=>this.attempt(n)}>${Y(t)}</button>`;switch(n){case`thinking`:case`impossible`:return o(`dismiss`,()=>this.send(`decline`));case`declined`:return o(`reopen`,()=>this.send(`reopen`));case`accepted`:return e`${r?o(`remove`,()=>this.takeOut()):t}
        ${a?e`<a class="button" href="${`/brain`}/changes/${a}">${Y(`change`)}</a>`:t}`;default:return e`<button class="primary" @click=${()=>ee(this,`accept`,this.proposal)}>
            ${Y(`accept`)}
          </button>
          ${i?o(`try`,()=>this.beginTrial()):t}
          ${n===`trial`?o(`end_trial`,()=>this.send(`reopen`)):t}
          ${o(`decline`,()=>this.decline())}`}}send(e){return this.session.call(`proposals/${e}`,{proposal_id:this.proposal.id})}async beginTrial(){this.open=!1,await this.send(`try`),g({text:Y(`trying`)})}async decline(){await this.send(`decline`),g({text:Y(`declined`),about:this.proposal.title,undo:()=>this.send(`reopen`)})}async takeOut(){let e=await this.send(`remove`),t=e.change_id?()=>this.session.call(`changes/undo`,e):void 0;g({text:Y(`removed`),undo:t})}},J.styles=[h.styles,te,s`
      article.card {
        padding: 12px 16px 8px;
      }
      header.row {
        align-items: flex-start;
        gap: 12px;
      }
      header .muted {
        font-size: 13px;
      }
      header .icon {
        margin: -2px -8px 0;
      }
      header .icon[aria-expanded="true"] {
        background: var(--accent-wash);
      }
      footer.row {
        gap: 0 4px;
        padding-top: 8px;
        border-top: 1px solid var(--line);
      }
      footer button:not(.primary) {
        padding: 0 8px;
      }
    `],J);u([n({attribute:!1})],X.prototype,`proposal`,void 0),u([n({type:Boolean})],X.prototype,`first`,void 0),u([d()],X.prototype,`open`,void 0),X=u([l(`brain-proposal`)],X);var Z,et=300,tt=[`waiting`,`one_offs`,`decided`],Q=m({sentence:[`Say a rule in one sentence`,`Eine Regel in einem Satz`],ask:[`Propose`,`Los`],replay:[`Replay`,`Nachspielen`],why_not:[`Why didn't it run?`,`Warum lief sie nicht?`],look:[`Look again`,`Erneut suchen`],looked:[`The proposals are up to date`,`Die Vorschläge sind aktuell`],waiting:[`Proposed`,`Vorgeschlagen`],one_offs:[`One-offs`,`Einmalige Aufträge`],decided:[`Decided`,`Entschieden`],none:[`Nothing to propose`,`Keine Vorschläge`],none_text:[`brAIn watches for what you do by hand at the same time on most days. That takes a week or so.`,`brAIn achtet darauf, was du an den meisten Tagen zur selben Zeit von Hand tust. Das dauert etwa eine Woche.`]}),$=(Z=class extends _{constructor(...e){super(...e),this.listed=new p(this,`proposals`)}render(){let{session:n,accepting:r,question:o}=this;return e`<div
        class="stack"
        @accept=${e=>this.accepting=e.detail}
      >
        <brain-entry
          label=${Q(`sentence`)}
          action=${Q(`ask`)}
          .longest=${et}
          .take=${e=>this.attempt(()=>n.call(`proposals/intent`,{sentence:e}))}
        ></brain-entry>
        <div class="tools row wrap">
          <button @click=${()=>this.question=`replay`}>
            ${a(`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`)}${Q(`replay`)}
          </button>
          <button @click=${()=>this.question=`why_not`}>
            ${a(`M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z`)}${Q(`why_not`)}
          </button>
          <button class="icon" aria-label=${Q(`look`)} title=${Q(`look`)} @click=${this.look}>
            ${a(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}
          </button>
        </div>
        ${i(this.listed,({proposals:e})=>tt.map(t=>this.drawGroup(t,e)))}
      </div>
      <div @dismissed=${()=>this.accepting=this.question=void 0}>
        ${r?e`<brain-accept-dialog .session=${n} .proposal=${r}></brain-accept-dialog>`:t}
        ${o?e`<brain-replay-dialog .session=${n} .question=${o}></brain-replay-dialog>`:t}
      </div>`}drawGroup(n,r){let i=r.filter(e=>ce(e)===n);if(!i.length){let e={icon:`M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z`,title:Q(`none`),text:Q(`none_text`)};return n===`waiting`?c(e):t}return e`<h2 class="group">${Q(n)}</h2>
      ${f(i,({id:e})=>e,(t,n)=>e`<brain-proposal
            .session=${this.session}
            .proposal=${t}
            ?first=${n===0&&t.can_be_tried}
          ></brain-proposal>`)}`}async look(){await this.attempt(()=>this.session.call(`proposals/look`))&&g({text:Q(`looked`)})}},Z.styles=[_.styles,v,s`
      .tools.row {
        gap: 0;
        margin: -4px -4px -8px;
      }
      .tools button:not(.icon) {
        padding: 0 8px;
      }
      .tools .icon {
        margin-left: auto;
        color: var(--accent);
      }
    `],Z);u([d()],$.prototype,`accepting`,void 0),u([d()],$.prototype,`question`,void 0),$=u([l(`brain-proposals-pane`)],$);export{$ as BrainProposalsPane};