import{A as e,I as t,M as n,R as r,a as i,c as a,f as o,g as s,h as c,i as l,k as u,m as d,o as f,s as p,t as m,v as h,y as g}from"./hass-B0KHVGHB.js";import{t as _}from"./repeat-CA_7h9Mc.js";import{i as v}from"./preload-helper-Ck-ivFnK.js";import{a as y,i as b,p as x,r as S}from"./panel-DJWt42sW.js";import"./dialog-D41zm5pr.js";import{a as C,i as w,r as T,t as E}from"./time-B5mnb-up.js";import{t as D}from"./live-C3KA2jVq.js";import{n as O,t as k}from"./ticks-DBHHvS_p.js";var A=v({field:[`Add a to-do`,`Neues To-do`],add:[`Add`,`Hinzufügen`],there:[`That is on the list already`,`Das steht schon auf der Liste`]}),j=class extends b{async add(e){e.preventDefault();let t=this.field.value.trim();this.field.value=``,this.field.focus(),t&&(await this.attempt(async()=>{let{added:e}=await this.session.call(`todo/add`,{text:t});e||y({text:A(`there`)})})||(this.field.value||=t))}render(){return t`<form class="row" @submit=${this.add}>
      <input
        class="grow"
        maxlength="500"
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${A(`field`)}
        placeholder=${A(`field`)}
      />
      <button class="tonal">${c(`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`)} ${A(`add`)}</button>
    </form>`}};l([x(`input`)],j.prototype,`field`,void 0),j=l([s(`brain-chore-add`)],j);function M(e,t){return t?.includes(`T`)?w(e,t):[t??``,``]}function N(e,t,n){return!t||!n?t||null:C(e)?`${t}T${n}`:new Date(`${t}T${n}`).toISOString()}function P(e,{due:t,done:n},r=Date.now()){return!t||n?!1:t.includes(`T`)?Date.parse(t)<r:t<w(e,r)[0]}var F,I=v({heading:[`Edit to-do`,`To-do bearbeiten`],text:[`What is to be done`,`Was zu tun ist`],description:[`Description`,`Beschreibung`],day:[`Due date`,`Fällig am`],time:[`Time`,`Uhrzeit`],remove:[`Delete`,`Löschen`],save:[`Save`,`Speichern`]}),L=(F=class extends b{async save(e){e.preventDefault();let{chore:t,session:n}=this,{text:r,description:i,day:a=``,time:o=``}=Object.fromEntries(new FormData(this.form)),[s,c]=M(n.hass,t.due),l=o?w(n.hass,Date.now())[0]:``,u=N(n.hass,a||(s?``:l),o);try{await n.call(`todo/update`,{chore_id:t.id,...r!==t.text&&{text:r},...i!==(t.description??``)&&{description:i},...(a!==s||o!==c)&&{due:u}}),m(this,`dismissed`)}catch(e){this.error=h(e)}}render(){let{chore:e,error:r}=this,[i,a]=M(this.session.hass,e.due);return t`<brain-dialog .heading=${I(`heading`)}>
      <form id="chore" class="stack" @submit=${this.save}>
        <label class="field">
          ${I(`text`)}
          <input name="text" required maxlength="500" autocomplete="off" .value=${e.text} />
        </label>
        <label class="field">
          ${I(`description`)}
          <textarea
            name="description"
            rows="4"
            maxlength="5000"
            .value=${e.description??``}
          ></textarea>
        </label>
        <div class="when row wrap">
          <label class="field">
            ${I(`day`)} <input name="day" type="date" max="9999-12-31" .value=${i} />
          </label>
          <label class="field">${I(`time`)} <input name="time" type="time" .value=${a} /></label>
        </div>
        ${r?t`<p class="error" role="alert">${r}</p>`:n}
      </form>
      <button slot="actions" class="danger" @click=${()=>m(this,`delete`)}>
        ${I(`remove`)}
      </button>
      <button slot="actions" class="primary" form="chore">${I(`save`)}</button>
    </brain-dialog>`}},F.styles=[b.styles,r`
      textarea {
        resize: vertical;
      }
      .when label {
        flex: 1 1 140px;
      }
      .danger {
        margin-inline-end: auto;
      }
    `],F);l([e({attribute:!1})],L.prototype,`chore`,void 0),l([u()],L.prototype,`error`,void 0),l([x(`form`)],L.prototype,`form`,void 0),L=l([s(`brain-chore-dialog`)],L);var R=class{constructor(e){this.host=e,this.place=0,e.addController(this)}hostUpdate(){let e=this.focused=this.host.shadowRoot?.activeElement;e&&(this.place=this.rows().findIndex(t=>t.contains(e)))}hostUpdated(){if(!this.focused||this.host.shadowRoot?.activeElement)return;let e=this.rows();((e[this.place]??e.at(-1))?.querySelector(`input`)??this.host.renderRoot.querySelector(`[tabindex='-1']`))?.focus({preventScroll:!0})}rows(){return[...this.host.renderRoot.querySelectorAll(`li`)]}},z=v({edit:[`Edit: {text}`,`Bearbeiten: {text}`],open:[`Open the finding: {text}`,`Befund öffnen: {text}`],overdue:[`Overdue`,`Überfällig`]}),B=r`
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
`;function V(e,n,r){let{id:o,severity:s,title:l}=e;return t`<li class=${n?`ticked`:``}>
    ${U(`${f(`fixed`)}: ${l}`,n,r)}
    <div class="grow">
      <p class="text">${l}</p>
      ${W(e.detail)}
      <p class="tag row muted ${s}">
        ${c(i[s])} ${a(s)}
      </p>
    </div>
    <a class="button icon" href="${`/brain`}/findings/${o}" aria-label=${z(`open`,{text:l})}>
      ${c(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
    </a>
  </li>`}function H(e,n,r,i){let{text:a}=n;return t`<li class=${r?`ticked`:``}>
    ${U(a,r,i.tick)}
    <div class="grow">
      <p class="text">${a}</p>
      ${W(n.description)} ${G(e,n)}
    </div>
    <button class="icon" aria-label=${z(`edit`,{text:a})} @click=${i.edit}>
      ${c(`M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z`)}
    </button>
  </li>`}function U(e,n,r){return t`<label class="choice">
    <input type="checkbox" aria-label=${e} .checked=${D(n)} @change=${r} />
  </label>`}function W(e){return e?t`<p class="detail muted">${e}</p>`:n}function G(e,r){if(!r.due)return n;let[i,a]=M(e,r.due),o=a?`, ${E(e,r.due,{timeStyle:`short`})}`:``,s=T(e,i)+o;return P(e,r)?t`<p class="tag row error">${c(`M6 1V3H5C3.89 3 3 3.89 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3H18V1H16V3H8V1H6M5 8H19V19H5V8M11 9V14H13V9H11M11 16V18H13V16H11Z`)} ${z(`overdue`)} · ${s}</p>`:t`<p class="tag row muted">${c(`M19 3H18V1H16V3H8V1H6V3H5C3.89 3 3 3.9 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19V7Z`)} ${s}</p>`}var K,q=6e4,J=v({findings:[`From the findings`,`Aus den Befunden`],chores:[`Your own`,`Deine eigenen`],done:[`Done ({count})`,`Erledigt ({count})`],clear:[`Clear done`,`Erledigte löschen`],ticked:[`Done: {text}`,`Erledigt: {text}`],removed:[{one:`To-do deleted`,other:`{count} to-dos deleted`},{one:`To-do gelöscht`,other:`{count} To-dos gelöscht`}],empty:[`Nothing to do`,`Nichts zu tun`],empty_text:[`Add something above, or answer a finding with “Add to list”.`,`Trag oben etwas ein, oder beantworte einen Befund mit „Auf die Liste“.`],help:[`This is brAIn's list under To-do lists in Home Assistant. There it also has the findings that still wait for an answer.`,`Das ist brAIns Liste unter To-do-Listen in Home Assistant. Dort stehen auch die Befunde, die noch auf eine Antwort warten.`]}),Y=(K=class extends S{constructor(){super(),this.unfolded=!1,this.list=new g(this,`todo`),this.ticks=new k(this),new R(this)}connectedCallback(){super.connectedCallback(),this.clock=window.setInterval(()=>this.requestUpdate(),q)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.clock)}render(){let{editing:e}=this;return t`${d(this.list,e=>this.draw(this.ticks.held??e))}
    ${e?t`<brain-chore-dialog
            .session=${this.session}
            .chore=${e}
            @dismissed=${()=>this.editing=void 0}
            @delete=${()=>this.delete([e])}
          ></brain-chore-dialog>`:n}`}draw(e){let r=e.chores.filter(({done:e})=>!e),i=e.chores.filter(({done:e})=>e),a=t=>V(t,this.ticks.has(t.id),()=>this.tickFinding(e,t)),s=t=>H(this.session.hass,t,t.done!==this.ticks.has(t.id),{tick:()=>this.tickChore(e,t),edit:()=>this.editing=t});return t`<div class="stack" tabindex="-1">
      <brain-chore-add .session=${this.session}></brain-chore-add>
      ${X(r,s,e.findings.length?J(`chores`):``)}
      ${X(e.findings,a,J(`findings`))}
      ${r.length+e.findings.length?n:o({icon:`M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z`,tone:`ok`,title:J(`empty`),text:J(`empty_text`)})}
      ${i.length?this.drawFold(i):n} ${X(this.unfolded?i:[],s)}
      <p class="muted help">${J(`help`)}</p>
    </div>`}drawFold(e){let{unfolded:n}=this;return t`<div class="fold row wrap">
      <button aria-expanded=${n} @click=${()=>this.unfolded=!n}>
        ${c(n?`M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z`:`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)} ${J(`done`,{count:e.length})}
      </button>
      <button @click=${()=>this.delete(e)}>${J(`clear`)}</button>
    </div>`}tickFinding(e,{id:t}){return this.ticks.flip(e,t,()=>this.attempt(async()=>{await this.session.call(`findings/answer`,{finding_id:t,answer:`fixed`}),y({text:p(`fixed`,{count:1}),undo:()=>this.session.call(`findings/take_back`,{finding_ids:[t]})})}))}tickChore(e,{id:t,text:n,done:r}){let i=e=>this.session.call(`todo/update`,{chore_id:t,done:e});return this.ticks.flip(e,t,()=>this.attempt(async()=>{await i(!r),r||y({text:J(`ticked`,{text:n}),undo:()=>i(!1)})}))}async delete(e){let t={chore_ids:e.map(({id:e})=>e)};this.editing=void 0,await this.attempt(()=>this.session.call(`todo/remove`,t))&&y({text:J(`removed`,{count:e.length}),undo:()=>this.session.call(`todo/restore`,t)})}},K.styles=[S.styles,O,B,r`
      .fold {
        justify-content: space-between;
      }
    `],K);l([u()],Y.prototype,`unfolded`,void 0),l([u()],Y.prototype,`editing`,void 0),Y=l([s(`brain-todo-pane`)],Y);function X(e,r,i=``){return e.length?t`${i?t`<h2 class="group">${i}</h2>`:n}
    <ul class="plain card rows">
      ${_(e,({id:e})=>e,r)}
    </ul>`:n}export{Y as TodoPane};