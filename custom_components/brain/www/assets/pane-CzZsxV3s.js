import{A as e,I as t,M as n,R as r,a as i,c as a,f as o,g as s,h as c,i as l,k as u,m as d,o as f,s as p,t as m,v as h,y as g}from"./hass-CtG7B1e0.js";import{t as _}from"./repeat-RRlms_Ag.js";import{i as v}from"./preload-helper-Ck-ivFnK.js";import{a as y,i as b,p as x,r as S}from"./panel-DDLyJwbb.js";import"./entry-BnNeezRW.js";import{t as C}from"./focus-qIqYR1gN.js";import"./dialog-DQS60vi0.js";import{a as w,i as T,r as E,t as D}from"./time-B5mnb-up.js";import{t as O}from"./live-DvPhxwHP.js";import{t as k}from"./list-styles-bm3C2qiM.js";import{t as A}from"./ticks-DPSJq9vs.js";function j(e,t){return t?.includes(`T`)?T(e,t):[t??``,``]}function M(e,t,n){return!t||!n?t||null:w(e)?`${t}T${n}`:new Date(`${t}T${n}`).toISOString()}function N(e,{due:t,done:n},r=Date.now()){return!t||n?!1:t.includes(`T`)?Date.parse(t)<r:t<T(e,r)[0]}var P,F=v({heading:[`Edit to-do`,`To-do bearbeiten`],text:[`What is to be done`,`Was zu tun ist`],description:[`Description`,`Beschreibung`],day:[`Due date`,`Fällig am`],time:[`Time`,`Uhrzeit`],remove:[`Delete`,`Löschen`],save:[`Save`,`Speichern`]}),I=(P=class extends b{async save(e){e.preventDefault();let{chore:t,session:n}=this,{text:r,description:i,day:a=``,time:o=``}=Object.fromEntries(new FormData(this.form)),[s,c]=j(n.hass,t.due),l=o?T(n.hass,Date.now())[0]:``,u=M(n.hass,a||(s?``:l),o);try{await n.call(`todo/update`,{chore_id:t.id,...r!==t.text&&{text:r},...i!==(t.description??``)&&{description:i},...(a!==s||o!==c)&&{due:u}}),m(this,`dismissed`)}catch(e){this.error=h(e)}}render(){let{chore:e,error:r}=this,[i,a]=j(this.session.hass,e.due);return t`<brain-dialog .heading=${F(`heading`)}>
      <form id="chore" class="stack" @submit=${this.save}>
        <label class="field">
          ${F(`text`)}
          <input name="text" required maxlength="500" autocomplete="off" .value=${e.text} />
        </label>
        <label class="field">
          ${F(`description`)}
          <textarea
            name="description"
            rows="4"
            maxlength="5000"
            .value=${e.description??``}
          ></textarea>
        </label>
        <div class="when row wrap">
          <label class="field">
            ${F(`day`)} <input name="day" type="date" max="9999-12-31" .value=${i} />
          </label>
          <label class="field">${F(`time`)} <input name="time" type="time" .value=${a} /></label>
        </div>
        ${r?t`<p class="error" role="alert">${r}</p>`:n}
      </form>
      <button slot="actions" class="danger" @click=${()=>m(this,`delete`)}>
        ${F(`remove`)}
      </button>
      <button slot="actions" class="primary" form="chore">${F(`save`)}</button>
    </brain-dialog>`}},P.styles=[b.styles,r`
      textarea {
        resize: vertical;
      }
      .when label {
        flex: 1 1 140px;
      }
      .danger {
        margin-inline-end: auto;
      }
    `],P);l([e({attribute:!1})],I.prototype,`chore`,void 0),l([u()],I.prototype,`error`,void 0),l([x(`form`)],I.prototype,`form`,void 0),I=l([s(`brain-chore-dialog`)],I);var L=v({edit:[`Edit: {text}`,`Bearbeiten: {text}`],open:[`Open the finding: {text}`,`Befund öffnen: {text}`],overdue:[`Overdue`,`Überfällig`]}),R=r`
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
`;function z(e,n,r){let{id:o,severity:s,title:l}=e;return t`<li class=${n?`ticked`:``}>
    ${V(`${f(`fixed`)}: ${l}`,n,r)}
    <div class="grow">
      <p class="text">${l}</p>
      ${H(e.detail)}
      <p class="tag row muted ${s}">
        ${c(i[s])} ${a(s)}
      </p>
    </div>
    <a class="button icon" href="${`/brain`}/findings/${o}" aria-label=${L(`open`,{text:l})}>
      ${c(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
    </a>
  </li>`}function B(e,n,r,i){let{text:a}=n;return t`<li class=${r?`ticked`:``}>
    ${V(a,r,i.tick)}
    <div class="grow">
      <p class="text">${a}</p>
      ${H(n.description)} ${U(e,n)}
    </div>
    <button class="icon" aria-label=${L(`edit`,{text:a})} @click=${i.edit}>
      ${c(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}
    </button>
  </li>`}function V(e,n,r){return t`<label class="choice">
    <input type="checkbox" aria-label=${e} .checked=${O(n)} @change=${r} />
  </label>`}function H(e){return e?t`<p class="detail muted">${e}</p>`:n}function U(e,r){if(!r.due)return n;let[i,a]=j(e,r.due),o=a?`, ${D(e,r.due,{timeStyle:`short`})}`:``,s=E(e,i)+o;return N(e,r)?t`<p class="tag row error">${c(`M6 1V3H5C3.89 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3H18V1H16V3H8V1H6M5 8H19V19H5V8M11 9V14H13V9H11M11 16V18H13V16H11Z`)} ${L(`overdue`)} · ${s}</p>`:t`<p class="tag row muted">${c(`M19 3H18V1H16V3H8V1H6V3H5C3.89 3 3 3.9 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19V7Z`)} ${s}</p>`}var W,G=6e4,K=500,q=v({field:[`Add a to-do`,`Neues To-do`],add:[`Add`,`Hinzufügen`],there:[`That is on the list already`,`Das steht schon auf der Liste`],findings:[`From the findings`,`Aus den Befunden`],chores:[`Your own`,`Deine eigenen`],done:[`Done ({count})`,`Erledigt ({count})`],clear:[`Clear done`,`Erledigte löschen`],ticked:[`Done: {text}`,`Erledigt: {text}`],removed:[{one:`To-do deleted`,other:`{count} to-dos deleted`},{one:`To-do gelöscht`,other:`{count} To-dos gelöscht`}],empty:[`Nothing to do`,`Nichts zu tun`],empty_text:[`Add something above, or answer a finding with “Add to list”.`,`Trag oben etwas ein, oder beantworte einen Befund mit „Auf die Liste“.`],help:[`This is brAIn's list under To-do lists in Home Assistant. There it also has the findings that still wait for an answer.`,`Das ist brAIns Liste unter To-do-Listen in Home Assistant. Dort stehen auch die Befunde, die noch auf eine Antwort warten.`]}),J=(W=class extends S{constructor(){super(),this.unfolded=!1,this.list=new g(this,`todo`),this.ticks=new A(this),new C(this)}connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),G)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{editing:e}=this;return t`${d(this.list,e=>this.draw(this.ticks.held??e))}
    ${e?t`<brain-chore-dialog
            .session=${this.session}
            .chore=${e}
            @dismissed=${()=>this.editing=void 0}
            @delete=${()=>this.delete([e])}
          ></brain-chore-dialog>`:n}`}draw(e){let r=e.chores.filter(({done:e})=>!e),i=e.chores.filter(({done:e})=>e),a=t=>z(t,this.ticks.has(t.id),()=>this.tickFinding(e,t)),s=t=>B(this.session.hass,t,t.done!==this.ticks.has(t.id),{tick:()=>this.tickChore(e,t),edit:()=>this.editing=t});return t`<div class="stack" tabindex="-1">
      <brain-entry
        .label=${q(`field`)}
        .action=${q(`add`)}
        .longest=${K}
        .take=${e=>this.add(e)}
      ></brain-entry>
      ${Y(r,s,e.findings.length?q(`chores`):``)}
      ${Y(e.findings,a,q(`findings`))}
      ${r.length+e.findings.length?n:o({icon:`M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z`,tone:`ok`,title:q(`empty`),text:q(`empty_text`)})}
      ${i.length?this.drawFold(i):n} ${Y(this.unfolded?i:[],s)}
      <p class="muted help">${q(`help`)}</p>
    </div>`}drawFold(e){let{unfolded:n}=this;return t`<div class="fold row wrap">
      <button aria-expanded=${n} @click=${()=>this.unfolded=!n}>
        ${c(n?`M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z`:`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)} ${q(`done`,{count:e.length})}
      </button>
      <button @click=${()=>this.delete(e)}>${q(`clear`)}</button>
    </div>`}add(e){return this.attempt(async()=>{let{added:t}=await this.session.call(`todo/add`,{text:e});t||y({text:q(`there`)})})}tickFinding(e,{id:t}){return this.ticks.flip(e,t,()=>this.attempt(async()=>{await this.session.call(`findings/answer`,{finding_id:t,answer:`fixed`}),y({text:p(`fixed`,{count:1}),undo:()=>this.session.call(`findings/take_back`,{finding_ids:[t]})})}))}tickChore(e,{id:t,text:n,done:r}){let i=e=>this.session.call(`todo/update`,{chore_id:t,done:e});return this.ticks.flip(e,t,()=>this.attempt(async()=>{await i(!r),r||y({text:q(`ticked`,{text:n}),undo:()=>i(!1)})}))}async delete(e){let t={chore_ids:e.map(({id:e})=>e)};this.editing=void 0,await this.attempt(()=>this.session.call(`todo/remove`,t))&&y({text:q(`removed`,{count:e.length}),undo:()=>this.session.call(`todo/restore`,t)})}},W.styles=[S.styles,k,R,r`
      .fold {
        justify-content: space-between;
      }
    `],W);l([u()],J.prototype,`unfolded`,void 0),l([u()],J.prototype,`editing`,void 0),J=l([s(`brain-todo-pane`)],J);function Y(e,r,i=``){return e.length?t`${i?t`<h2 class="group">${i}</h2>`:n}
    <ul class="plain card rows">
      ${_(e,({id:e})=>e,r)}
    </ul>`:n}export{J as TodoPane};