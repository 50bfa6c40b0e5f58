import{E as e,S as t,a as n,b as r,d as i,f as a,h as o,i as s,k as c,l,n as u,p as d,r as f,t as p,y as m}from"./decorate-DhPuIu3s.js";import{t as h}from"./repeat-pLhztPOw.js";import{i as g,t as _}from"./hass-ynGSP1YI.js";import{i as v}from"./preload-helper-Ck-ivFnK.js";import{i as y,n as b,r as x,t as S}from"./element-DBU0cdit.js";import"./entry-DIOvkokX.js";import{t as C}from"./focus-qIqYR1gN.js";import"./dialog-DVUCUyhJ.js";import{a as w,i as T,r as E,t as D}from"./time-B5mnb-up.js";import{t as O}from"./live-PRdQ8Tlm.js";import"./panel-Dg4yYNKI.js";import{t as k}from"./list-styles-Ci_r9rGX.js";import{t as A}from"./ticks-DPSJq9vs.js";function j(e,t){return t?.includes(`T`)?T(e,t):[t??``,``]}function M(e,t,n){return!t||!n?t||null:w(e)?`${t}T${n}`:new Date(`${t}T${n}`).toISOString()}function N(e,{due:t,done:n},r=Date.now()){return!t||n?!1:t.includes(`T`)?Date.parse(t)<r:t<T(e,r)[0]}var P,F=v({heading:[`Edit to-do`,`To-do bearbeiten`],text:[`What is to be done`,`Was zu tun ist`],description:[`Description`,`Beschreibung`],day:[`Due date`,`Fällig am`],time:[`Time`,`Uhrzeit`],remove:[`Delete`,`Löschen`],save:[`Save`,`Speichern`]}),I=(P=class extends b{async save(e){e.preventDefault();let{chore:t,session:n}=this,{text:r,description:i,day:a=``,time:s=``}=Object.fromEntries(new FormData(this.form)),[c,l]=j(n.hass,t.due),u=s?T(n.hass,Date.now())[0]:``,d=M(n.hass,a||(c?``:u),s);try{await n.call(`todo/update`,{chore_id:t.id,...r!==t.text&&{text:r},...i!==(t.description??``)&&{description:i},...(a!==c||s!==l)&&{due:d}}),_(this,`dismissed`)}catch(e){this.error=o(e)}}render(){let{chore:n,error:r}=this,[i,a]=j(this.session.hass,n.due);return e`<brain-dialog .heading=${F(`heading`)}>
      <form id="chore" class="stack" @submit=${this.save}>
        <label class="field">
          ${F(`text`)}
          <input name="text" required maxlength="500" autocomplete="off" .value=${n.text} />
        </label>
        <label class="field">
          ${F(`description`)}
          <textarea
            name="description"
            rows="4"
            maxlength="5000"
            .value=${n.description??``}
          ></textarea>
        </label>
        <div class="when row wrap">
          <label class="field">
            ${F(`day`)} <input name="day" type="date" max="9999-12-31" .value=${i} />
          </label>
          <label class="field">${F(`time`)} <input name="time" type="time" .value=${a} /></label>
        </div>
        ${r?e`<p class="error" role="alert">${r}</p>`:t}
      </form>
      <button slot="actions" class="danger" @click=${()=>_(this,`delete`)}>
        ${F(`remove`)}
      </button>
      <button slot="actions" class="primary" form="chore">${F(`save`)}</button>
    </brain-dialog>`}},P.styles=[b.styles,c`
      textarea {
        resize: vertical;
      }
      .when label {
        flex: 1 1 140px;
      }
      .danger {
        margin-inline-end: auto;
      }
    `],P);p([r({attribute:!1})],I.prototype,`chore`,void 0),p([m()],I.prototype,`error`,void 0),p([y(`form`)],I.prototype,`form`,void 0),I=p([d(`brain-chore-dialog`)],I);var L=v({edit:[`Edit: {text}`,`Bearbeiten: {text}`],open:[`Open the finding: {text}`,`Befund öffnen: {text}`],overdue:[`Overdue`,`Überfällig`]}),R=c`
  li {
    display: flex;
    align-items: flex-start;
    padding: 4px;
  }
  li label.choice {
    justify-content: center;
    flex: none;
    touch-action: manipulation;
  }
  li > .grow {
    padding: 10px 0 10px 4px;
  }
  li .icon svg {
    color: var(--muted);
  }
  .text {
    font-size: 16px;
  }
  .ticked .text {
    color: var(--muted);
    text-decoration: line-through;
  }
  .detail {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    overflow: hidden;
    white-space: pre-line;
  }
  .tag {
    gap: 4px;
    margin-top: 2px;
    font-size: 13px;
  }
  .tag svg {
    width: 16px;
    height: 16px;
    color: var(--tone, inherit);
  }
`;function z(t,r,i){let{id:o,severity:s,title:c}=t;return e`<li class=${r?`ticked`:``}>
    ${V(`${f(`fixed`)}: ${c}`,r,i)}
    <div class="grow">
      <p class="text">${c}</p>
      ${H(t.detail)}
      <p class="tag row muted ${s}">
        ${a(u[s])} ${n(s)}
      </p>
    </div>
    <a class="button icon" href="${`/brain`}/findings/${o}" aria-label=${L(`open`,{text:c})}>
      ${a(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
    </a>
  </li>`}function B(t,n,r,i){let{text:o}=n;return e`<li class=${r?`ticked`:``}>
    ${V(o,r,i.tick)}
    <div class="grow">
      <p class="text">${o}</p>
      ${H(n.description)} ${U(t,n)}
    </div>
    <button class="icon" aria-label=${L(`edit`,{text:o})} @click=${i.edit}>
      ${a(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}
    </button>
  </li>`}function V(t,n,r){return e`<label class="choice">
    <input type="checkbox" aria-label=${t} .checked=${O(n)} @change=${r} />
  </label>`}function H(n){return n?e`<p class="detail muted">${n}</p>`:t}function U(n,r){if(!r.due)return t;let[i,o]=j(n,r.due),s=o?`, ${D(n,r.due,{timeStyle:`short`})}`:``,c=E(n,i)+s;return N(n,r)?e`<p class="tag row error">${a(`M6 1V3H5C3.89 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3H18V1H16V3H8V1H6M5 8H19V19H5V8M11 9V14H13V9H11M11 16V18H13V16H11Z`)} ${L(`overdue`)} · ${c}</p>`:e`<p class="tag row muted">${a(`M19 3H18V1H16V3H8V1H6V3H5C3.89 3 3 3.9 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19V7Z`)} ${c}</p>`}var W,G=6e4,K=500,q=v({field:[`Add a to-do`,`Neues To-do`],add:[`Add`,`Hinzufügen`],there:[`That is on the list already`,`Das steht schon auf der Liste`],findings:[`From the findings`,`Aus den Befunden`],chores:[`Your own`,`Deine eigenen`],done:[`Done ({count})`,`Erledigt ({count})`],clear:[`Clear done`,`Erledigte löschen`],ticked:[`Done: {text}`,`Erledigt: {text}`],removed:[{one:`To-do deleted`,other:`{count} to-dos deleted`},{one:`To-do gelöscht`,other:`{count} To-dos gelöscht`}],empty:[`Nothing to do`,`Nichts zu tun`],empty_text:[`Add something above, or answer a finding with “Add to list”.`,`Trag oben etwas ein, oder beantworte einen Befund mit „Auf die Liste“.`],help:[`This is brAIn's list under To-do lists in Home Assistant. There it also has the findings that still wait for an answer.`,`Das ist brAIns Liste unter To-do-Listen in Home Assistant. Dort stehen auch die Befunde, die noch auf eine Antwort warten.`]}),J=(W=class extends S{constructor(){super(),this.unfolded=!1,this.list=new g(this,`todo`),this.ticks=new A(this),new C(this)}connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),G)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{editing:n}=this;return e`${i(this.list,e=>this.draw(this.ticks.held??e))}
    ${n?e`<brain-chore-dialog
            .session=${this.session}
            .chore=${n}
            @dismissed=${()=>this.editing=void 0}
            @delete=${()=>this.delete([n])}
          ></brain-chore-dialog>`:t}`}draw(n){let r=n.chores.filter(({done:e})=>!e),i=n.chores.filter(({done:e})=>e),a=e=>z(e,this.ticks.has(e.id),()=>this.tickFinding(n,e)),o=e=>B(this.session.hass,e,e.done!==this.ticks.has(e.id),{tick:()=>this.tickChore(n,e),edit:()=>this.editing=e});return e`<div class="stack" tabindex="-1">
      <brain-entry
        .label=${q(`field`)}
        .action=${q(`add`)}
        .longest=${K}
        .take=${e=>this.add(e)}
      ></brain-entry>
      ${Y(r,o,n.findings.length?q(`chores`):``)}
      ${Y(n.findings,a,q(`findings`))}
      ${r.length+n.findings.length?t:l({icon:`M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z`,tone:`ok`,title:q(`empty`),text:q(`empty_text`)})}
      ${i.length?this.drawFold(i):t} ${Y(this.unfolded?i:[],o)}
      <p class="muted help">${q(`help`)}</p>
    </div>`}drawFold(t){let{unfolded:n}=this;return e`<div class="fold row wrap">
      <button aria-expanded=${n} @click=${()=>this.unfolded=!n}>
        ${a(n?`M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z`:`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)} ${q(`done`,{count:t.length})}
      </button>
      <button @click=${()=>this.delete(t)}>${q(`clear`)}</button>
    </div>`}add(e){return this.attempt(async()=>{let{added:t}=await this.session.call(`todo/add`,{text:e});t||x({text:q(`there`)})})}tickFinding(e,{id:t}){return this.ticks.flip(e,t,()=>this.attempt(async()=>{await this.session.call(`findings/answer`,{finding_id:t,answer:`fixed`}),x({text:s(`fixed`,{count:1}),undo:()=>this.session.call(`findings/take_back`,{finding_ids:[t]})})}))}tickChore(e,{id:t,text:n,done:r}){let i=e=>this.session.call(`todo/update`,{chore_id:t,done:e});return this.ticks.flip(e,t,()=>this.attempt(async()=>{await i(!r),r||x({text:q(`ticked`,{text:n}),undo:()=>i(!1)})}))}async delete(e){let t={chore_ids:e.map(({id:e})=>e)};this.editing=void 0,await this.attempt(()=>this.session.call(`todo/remove`,t))&&x({text:q(`removed`,{count:e.length}),undo:()=>this.session.call(`todo/restore`,t)})}},W.styles=[S.styles,k,R,c`
      .fold {
        justify-content: space-between;
      }
    `],W);p([m()],J.prototype,`unfolded`,void 0),p([m()],J.prototype,`editing`,void 0),J=p([d(`brain-todo-pane`)],J);function Y(n,r,i=``){return n.length?e`${i?e`<h2 class="group">${i}</h2>`:t}
    <ul class="plain card rows">
      ${h(n,({id:e})=>e,r)}
    </ul>`:t}export{J as TodoPane};