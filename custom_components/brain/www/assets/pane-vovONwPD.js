import{t as e}from"./rolldown-runtime-P3Pd_6ND.js";import{C as t,E as n,S as r,b as i,c as a,d as o,f as s,h as c,k as l,l as ee,o as te,p as u,t as d,x as ne,y as f}from"./decorate-DhPuIu3s.js";import{i as re,n as p,t as m}from"./hass-ynGSP1YI.js";import{i as h,n as ie,t as ae}from"./preload-helper-Ck-ivFnK.js";import"./dialog-DVUCUyhJ.js";import{i as g,n as _,r as v,t as oe}from"./element-DBU0cdit.js";import{t as se}from"./keyed-8FKtGatN.js";import{a as y,i as ce,o as le}from"./panel-Dg4yYNKI.js";import{t as ue}from"./live-PRdQ8Tlm.js";import{t as de}from"./guard-CXiQ_5dT.js";import{t as et}from"./repeat-pLhztPOw.js";import{n as tt,t as nt}from"./time-B5mnb-up.js";import"./diff-DiGT6KMj.js";import{r as rt}from"./answers-DrtYTaLG.js";import{n as it,r as at,t as ot}from"./markdown-1kv0QnfX.js";import{t as st}from"./clipboard-C7sKdKLz.js";var ct={picked:[],typed:``},lt=/(?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;function b(e){return e.replace(lt,e=>`\\u{${(e.codePointAt(0)??0).toString(16)}}`)}function ut({data:e,targets:t}){let n=new Set(t.map(e=>e.entity_id));return Object.entries(e).filter(([e,t])=>e!==`entity_id`||![t].flat().every(e=>n.has(e))).map(([e,t])=>[e,typeof t==`string`?t:JSON.stringify(t)])}function dt(e,t,n){if(!e.several)return{picked:[n],typed:``};let r=t.picked.filter(e=>e!==n);return{...t,picked:r.length<t.picked.length?r:[...r,n]}}function en(e,t,n){return{picked:e.several||!n.trim()?t.picked:[],typed:n}}function tn({picked:e,typed:t}){return e.length>0||t.trim()!==``}var nn=l`
  article.card {
    border-color: color-mix(in srgb, var(--tone) 60%, var(--line));
  }
  header.row {
    gap: 12px;
  }
  .small {
    font-size: 13px;
    line-height: 1.4;
  }
  pre {
    margin: 0;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--wash);
    font: 13px / 1.5 var(--ha-font-family-code, monospace);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .doubt {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 14%, transparent);
  }
  .targets {
    max-height: 250px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .targets li {
    padding: 6px 12px;
  }
  .targets li + li {
    border-top: 1px solid var(--line);
  }
  .reading {
    max-width: 40%;
    text-align: end;
  }
  .buttons {
    justify-content: flex-end;
  }
  .lasting {
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }
  .lasting .row {
    justify-content: space-between;
    margin: 0 -14px;
  }
  legend {
    margin-bottom: 4px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  label.choice {
    padding: 4px 0;
  }
  label.choice .small {
    display: block;
  }
  label.field {
    margin-top: 4px;
  }
`,x=h({call:[`Do this in your home?`,`Das in deinem Zuhause ausführen?`],change:[`Make this change?`,`Diese Änderung ausführen?`],questions:[`Claude has a question`,`Claude hat eine Frage`],Bash:[`Run this command?`,`Diesen Befehl ausführen?`],Edit:[`Edit this file?`,`Diese Datei ändern?`],Write:[`Write this file?`,`Diese Datei schreiben?`],Read:[`Read this file?`,`Diese Datei lesen?`],WebFetch:[`Fetch this page?`,`Diese Seite abrufen?`],WebSearch:[`Search the web?`,`Im Web suchen?`],tool:[`Use the tool {tool}?`,`Das Werkzeug {tool} verwenden?`],waiting:[`Waiting for your OK`,`Wartet auf dein OK`],lapses:[`Declines itself at {time}`,`Wird um {time} von selbst abgelehnt`],purpose:[`Claude says: {purpose}`,`Claude sagt: {purpose}`],targets:[`What it reaches`,`Was es erreicht`],reaches:[`It reaches {count} entities:`,`Es erreicht {count} Entitäten:`],possibly:[`possibly`,`möglicherweise`],more:[`and {count} more`,`und {count} weitere`],leadsTo:[`It leads to {actions}.`,`Es führt zu {actions}.`],unbounded:[`It runs code or a template that could reach anything.`,`Es führt Code oder ein Template aus, das alles erreichen könnte.`],final:[`This cannot be undone.`,`Das lässt sich nicht rückgängig machen.`],held:[`If you allow it, it still waits in Changes: {reason}`,`Auch wenn du es erlaubst, wartet es noch unter Änderungen: {reason}`],once:[`Allow once`,`Einmal erlauben`],decline:[`Don't allow`,`Nicht erlauben`],always:[`Always allow`,`Immer erlauben`],stopAsking:[`Stop asking…`,`Nicht mehr fragen …`],several:[`Pick any that apply.`,`Wähle alles, was zutrifft.`],own:[`Or in your own words`,`Oder in eigenen Worten`],send:[`Answer`,`Antworten`],skip:[`Don't answer`,`Nicht antworten`]}),rn=[`Bash`,`Edit`,`Write`,`Read`,`WebFetch`,`WebSearch`];function an(e){return e.kind===`tool`?x(rn.find(t=>t===e.tool)??`tool`,{tool:e.tool}):x(e.kind)}var S,on=4e3,C=(S=class extends _{constructor(...e){super(...e),this.questions=[],this.given={}}render(){let e=this.questions.map((e,t)=>this.given[t]??ct);return n`<form class="stack" @submit=${t=>{t.preventDefault(),this.answer(`once`,e)}}>
      ${this.questions.map((e,t)=>this.drawQuestion(e,t))}
      <div class="row wrap buttons">
        <button type="button" @click=${()=>this.answer(`decline`)}>${x(`skip`)}</button>
        <button class="primary" ?disabled=${!e.every(tn)}>${x(`send`)}</button>
      </div>
    </form>`}drawQuestion(e,t){let i=this.given[t]??ct,a=e=>{this.given={...this.given,[t]:e}};return n`<fieldset>
      <legend>${e.text}</legend>
      ${e.several?n`<p class="muted small">${x(`several`)}</p>`:r}
      ${e.options.map(({label:r,description:o})=>n`<label class="choice">
            <input
              type=${e.several?`checkbox`:`radio`}
              name=${t}
              .checked=${ue(i.picked.includes(r))}
              @change=${()=>a(dt(e,i,r))}
            />
            <span>${r}<span class="muted small">${o}</span></span>
          </label>`)}
      <label class="field">
        <span class="muted small">${x(`own`)}</span>
        <input maxlength=${on} .value=${ue(i.typed)} @input=${t=>a(en(e,i,t.target.value))} />
      </label>
    </fieldset>`}},S.styles=[_.styles,nn],S);d([i({attribute:!1})],C.prototype,`questions`,void 0),d([i({attribute:!1})],C.prototype,`answer`,void 0),d([f()],C.prototype,`given`,void 0),C=d([u(`brain-questions`)],C);var sn=4;function cn(e,t){return t.kind===`call`?un(e,t):t.kind===`tool`?n`${t.diff?r:n`<pre>${b(t.text)}</pre>`}
    ${t.purpose?n`<p class="muted">${x(`purpose`,{purpose:t.purpose})}</p>`:r}
    ${ln(t.diff)}`:n`${t.diff?ln(t.diff):n`<pre>${t.action}</pre>`}
  ${t.hold?n`<p>${x(`held`,{reason:t.hold})}</p>`:r}
  ${t.undoable?r:n`<p class="error">${x(`final`)}</p>`}`}function ln(e){return e?n`<brain-diff whole .diff=${b(e.replaceAll(`\r
`,`
`))}></brain-diff>`:r}function un(e,t){let i=ut(t).map(e=>`
${b(e.join(`: `))}`),a=t.more_targets,o=t.targets.length+a;return n`<pre><strong>${b(t.action)}</strong>${i}</pre>
    ${o>sn?n`<p>${x(`reaches`,{count:o})}</p>`:r}
    <ul
      class="plain targets"
      tabindex="0"
      aria-label=${x(`targets`)}
      ?hidden=${!t.targets.length}
    >
      ${t.targets.map(t=>function(e,t){let r=[t.possibly&&x(`possibly`),t.room,t.entity_id];return n`<li class="row">
    <div class="grow">
      <p>${t.name}</p>
      <p class="muted small">${r.filter(Boolean).join(` · `)}</p>
    </div>
    <p class="reading">${dn(e,t)}</p>
  </li>`}(e,t))}
      ${a?n`<li class="muted">${x(`more`,{count:a})}</li>`:r}
    </ul>
    <p class="muted" ?hidden=${!t.leads_to.length}>
      ${x(`leadsTo`,{actions:t.leads_to.join(`, `)})}
    </p>
    ${t.unbounded?n`<p class="error">${x(`unbounded`)}</p>`:r}
    ${t.final?n`<p class="error">${x(`final`)}</p>`:r}`}function dn(e,{entity_id:t,state:n,unit:r}){let i=e.states[t],a=i&&n!==null&&e.formatEntityState(i,n);return typeof a==`string`?a:[n,r].filter(Boolean).join(` `)}var er,tr=`/brain/settings/ask`,w=(er=class extends _{constructor(...e){super(...e),this.feed=new re(this,`approvals`)}get cards(){return(this.feed.status===`ready`?this.feed.value?.approvals:void 0)?.filter(e=>e.conversation===this.conversation)??[]}update(e){this.hidden=this.cards.length===0,super.update(e)}render(){let{cards:e}=this;return e.length?n`<section class="stack" aria-label=${x(`waiting`)}>
      ${et(e,e=>e.id,e=>this.drawCard(e))}
    </section>`:r}drawCard(e){let{hass:t}=this.session,r=(t,n)=>void this.answer(e.id,{choice:t,replies:n}),i=e.kind===`questions`?`info`:`warning`;return n`<article class="card stack ${i}" aria-busy=${this.answering===e.id}>
      <header class="row">
        <span class="disc">${s(rr(e))}</span>
        <div class="grow">
          <h3><span role="alert">${an(e)}</span></h3>
          <p class="muted small">
            ${x(`lapses`,{time:nt(t,e.expires,{timeStyle:`short`})})}
          </p>
        </div>
      </header>
      ${e.kind===`questions`?n`<brain-questions .questions=${e.questions} .answer=${r}></brain-questions>`:[cn(t,e),nr(e,r)]}
    </article>`}async answer(e,t){this.answering!==e&&(this.answering=e,await this.attempt(()=>this.session.call(`approvals/answer`,{approval_id:e,...t}))?m(this,`answered`):this.answering=void 0)}},er.styles=[_.styles,nn,l`
      :host([hidden]) {
        display: none;
      }
    `],er);d([i()],w.prototype,`conversation`,void 0),d([f()],w.prototype,`answering`,void 0),w=d([u(`brain-approvals`)],w);function nr({doubts:e,always:t,can_stop_asking:i},a){return n`${e.map(e=>n`<p class="doubt">${e}</p>`)}
    <div class="row wrap buttons">
      <button @click=${()=>a(`decline`)}>${x(`decline`)}</button>
      <button class="primary" @click=${()=>a(`once`)}>${x(`once`)}</button>
    </div>
    <div class="lasting" ?hidden=${!t&&!i}>
      <div class="row wrap">
        ${t?n`<button @click=${()=>a(`always`)}>${x(`always`)}</button>`:r}
        ${i?n`<a class="button" href=${tr} @click=${e=>{e.preventDefault(),p(tr)}}>${x(`stopAsking`)}</a>`:r}
      </div>
      <p class="muted small">${t}</p>
    </div>`}function rr(e){return e.kind===`questions`?`M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z`:e.kind===`call`?`M12,3L2,12H5V20H19V12H22L12,3M12,8.5C14.34,8.5 16.46,9.43 18,10.94L16.8,12.12C15.58,10.91 13.88,10.17 12,10.17C10.12,10.17 8.42,10.91 7.2,12.12L6,10.94C7.54,9.43 9.66,8.5 12,8.5M12,11.83C13.4,11.83 14.67,12.39 15.6,13.3L14.4,14.47C13.79,13.87 12.94,13.5 12,13.5C11.06,13.5 10.21,13.87 9.6,14.47L8.4,13.3C9.33,12.39 10.6,11.83 12,11.83M12,15.17C12.94,15.17 13.7,15.91 13.7,16.83C13.7,17.75 12.94,18.5 12,18.5C11.06,18.5 10.3,17.75 10.3,16.83C10.3,15.91 11.06,15.17 12,15.17Z`:e.kind===`change`||e.diff?`M10 20H6V4H13V9H18V12.1L20 10.1V8L14 2H6C4.9 2 4 2.9 4 4V20C4 21.1 4.9 22 6 22H10V20M20.2 13C20.3 13 20.5 13.1 20.6 13.2L21.9 14.5C22.1 14.7 22.1 15.1 21.9 15.3L20.9 16.3L18.8 14.2L19.8 13.2C19.9 13.1 20 13 20.2 13M20.2 16.9L14.1 23H12V20.9L18.1 14.8L20.2 16.9Z`:e.tool===`Bash`?`M13,19V16H21V19H13M8.5,13L2.47,7H6.71L11.67,11.95C12.25,12.54 12.25,13.5 11.67,14.07L6.74,19H2.5L8.5,13Z`:`M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M11,7H13V13H11V7M11,15H13V17H11V15Z`}var ir=l`
  :host {
    position: relative;
  }
  .box {
    display: flex;
    align-items: end;
    gap: 4px;
    padding: 4px;
    border: 1px solid color-mix(in srgb, var(--text) 24%, transparent);
    border-radius: 27px;
    background: var(--card-background-color, #fff);
  }
  .box:has(textarea:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .box textarea {
    height: 44px;
    max-height: min(240px, 24dvh);
    padding: 11px 4px 11px 14px;
    border: 0;
    outline: 0;
    background: none;
    line-height: 22px;
    resize: none;
  }
  .box button.send {
    background: var(--accent);
    color: var(--card-background-color, #fff);
  }
  .box button.send:disabled {
    background: var(--wash);
    color: var(--muted);
  }
  .box button.stop {
    background: var(--text);
    color: var(--card-background-color, #fff);
  }
  p.error {
    padding: 0 16px 8px;
  }
  ul {
    position: absolute;
    inset: auto 0 calc(100% + 6px);
    z-index: 2;
    max-height: min(330px, 30dvh);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    overflow-y: auto;
  }
  li {
    display: grid;
    align-content: center;
    min-height: 48px;
    padding: 4px 12px;
    border-radius: 12px;
    cursor: pointer;
  }
  li:hover {
    background: var(--wash);
  }
  li[aria-selected="true"] {
    background: var(--accent-wash);
  }
  li > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li b {
    font-weight: 500;
  }
  li .muted {
    font-size: 13px;
  }
`;function T(e){return`/brain/ask/${e}`}function E(e,t,n){return e.call(t,n)}function ar(e,t){let n=e.reset?[]:t?.items??[],r=new Map([...n,...e.items].map(e=>[e.id,e]));for(let{id:t,text:n}of e.appended){let e=r.get(t);e&&`text`in e&&r.set(t,{...e,text:e.text+n})}let i=[...r.values()].filter(({id:t})=>t>=e.first);return{head:e.head,cut:e.first>1,items:i.sort((e,t)=>e.id-t.id)}}function or(e){return/^(\/\S*|(brain|ha)( .*)?)$/.test(e)}function sr(e,t){if(!or(t))return[];let n=t.toLowerCase(),r=({name:e})=>{let t=e.toLowerCase();return t===n?0:t.startsWith(n)?1:n.startsWith(`/`)&&e.startsWith(`/`)&&t.includes(n.slice(1))?2:-1};return e.filter(e=>r(e)>=0).sort((e,t)=>r(e)-r(t))}function cr(e){return e<1e3?String(e):e<999500?`${Math.round(e/1e3)}k`:`${Number((e/1e6).toFixed(1))}M`}function lr(e){let t=Math.max(0,Math.round(e));return t<60?`${t} s`:`${Math.floor(t/60)} min ${t%60} s`}var ur=h({commands:[`Commands`,`Befehle`],terminal_only:[`Only in the Classic terminal`,`Nur im klassischen Terminal`]}),dr=class{constructor(e,t){this.host=e,this.pick=t,this.offered=[],this.index=0,this.entries=[],this.typed=``}follow(e){or(e)&&!or(this.typed)&&this.fetch(),this.typed=e,this.index=0,this.offer()}takes({key:e,shiftKey:t}){let{length:n}=this.offered,r=this.offered[this.index];if(!r||t)return!1;if(e===`ArrowDown`)this.index=(this.index+1)%n;else if(e===`ArrowUp`)this.index=(this.index+n-1)%n;else if(e===`Escape`)this.follow(``);else if(e===`Tab`||e===`Enter`&&r.name!==this.typed)this.take(r);else return!1;return this.host.requestUpdate(),!0}draw(){return this.offered.length?n`<ul id="palette" role="listbox" tabindex="0" aria-label=${ur(`commands`)}>
      ${this.offered.map((e,t)=>n`<li
            id="command-${t}"
            role="option"
            aria-selected=${t===this.index}
            @click=${()=>this.take(e)}
          >
            <span><b>${e.name}</b> <span class="muted">${e.hint}</span></span>
            <span class="muted"
              >${e.terminal_only?ur(`terminal_only`):e.description}</span
            >
          </li>`)}
    </ul>`:r}take({name:e}){this.pick(`${e} `)}offer(){this.offered=sr(this.entries,this.typed),this.index=Math.min(this.index,Math.max(this.offered.length-1,0)),this.host.requestUpdate()}async fetch(){let e=await E(this.host.session,`chat/palette`,{}).catch(()=>void 0);this.entries=e?.commands??this.entries,this.offer()}},ei,ti=229,D=h({message:[`Message`,`Nachricht`],hint:[`Ask, or type / for commands`,`Frag etwas, oder / für Befehle`],send:[`Send`,`Senden`],stop:[`Stop`,`Stopp`]}),O=e=>`draft.${e}`,k=(ei=class extends _{constructor(...e){super(...e),this.conversation=`new`,this.answering=!1,this.unavailable=null,this.text=``,this.sending=!1,this.refusal=``,this.palette=new dr(this,e=>this.write(e)),this.suggested=``}suggest(e){this.write(this.text.trim()&&this.text!==this.suggested?`${this.text}
${e}`:e),this.suggested=e,this.field.focus()}refocus(){ce()||this.field.focus({preventScroll:!0})}willUpdate(e){e.has(`unavailable`)&&!this.unavailable&&(this.refusal=``),e.has(`conversation`)&&(this.text=le(O(this.conversation)),this.refusal=``,this.palette.follow(``))}updated(e){let{field:t}=this;e.has(`conversation`)&&this.refocus(),e.has(`text`)&&(t.style.height=``,this.text&&(t.style.height=`${t.scrollHeight}px`)),this.renderRoot.querySelector(`[aria-selected=true]`)?.scrollIntoView({block:`nearest`})}write(e){this.text=e,y(O(this.conversation),e),this.palette.follow(e)}keyed(e){if(e.isComposing||e.keyCode===ti)return;if(this.palette.takes(e)){e.preventDefault();return}let t=e.ctrlKey||e.metaKey||!(e.shiftKey||ce());e.key===`Enter`&&t&&(e.preventDefault(),this.send())}async send(){let{conversation:e,text:t}=this;if(!this.sending&&t.trim()){this.sending=!0,this.refusal=``,this.palette.follow(``);try{let n={text:t.trim(),conversation:e===`new`?void 0:e},{conversation:r}=await E(this.session,`chat/send`,n);this.taken(t,e,r)}catch(e){this.refusal=c(e)}finally{this.sending=!1}}}taken(e,t,n){let r=le(O(t)),i=r.startsWith(e)?r.slice(e.length):r;y(O(t),``),y(O(n),i),this.conversation===t&&this.isConnected&&(this.text=i,m(this,`sent`),n!==t&&p(T(n),{replace:!0}))}stop(){let{conversation:e}=this;this.attempt(()=>E(this.session,`chat/stop`,{conversation:e}))}keepFocus(e){e.target!==this.field&&e.preventDefault()}left({relatedTarget:e}){e&&this.palette.follow(``)}render(){let e=this.palette.offered.length>0,t=!this.text.trim();return n`${this.refusal?n`<p class="error" role="alert">${this.refusal}</p>`:r}
      <div class="box" @mousedown=${this.keepFocus}>
        ${this.palette.draw()}
        <textarea
          rows="1"
          aria-label=${D(`message`)}
          aria-autocomplete="list"
          aria-controls=${e?`palette`:r}
          aria-activedescendant=${e?`command-${this.palette.index}`:r}
          placeholder=${D(`hint`)}
          .value=${ue(this.text)}
          @input=${()=>this.write(this.field.value)}
          @keydown=${this.keyed}
          @blur=${this.left}
        ></textarea>
        <button
          class="icon stop"
          aria-label=${D(`stop`)}
          ?hidden=${!this.answering}
          @click=${this.stop}
        >
          ${s(`M18,18H6V6H18V18Z`)}
        </button>
        <button
          class="icon send"
          aria-label=${D(`send`)}
          ?hidden=${this.answering&&t}
          ?disabled=${t||this.sending}
          @click=${this.send}
        >
          ${s(`M13,20H11V8L5.5,13.5L4.08,12.08L12,4.16L19.92,12.08L18.5,13.5L13,8V20Z`)}
        </button>
      </div>`}},ei.styles=[_.styles,ir],ei);d([i()],k.prototype,`conversation`,void 0),d([i({type:Boolean})],k.prototype,`answering`,void 0),d([i({attribute:!1})],k.prototype,`unavailable`,void 0),d([f()],k.prototype,`text`,void 0),d([f()],k.prototype,`sending`,void 0),d([f()],k.prototype,`refusal`,void 0),d([g(`textarea`)],k.prototype,`field`,void 0),k=d([u(`brain-composer`)],k);var A=h({new_chat:[`New chat`,`Neuer Chat`],conversations:[`Conversations`,`Unterhaltungen`],details:[`Session details`,`Sitzungsdetails`],model:[`Model`,`Modell`],classic:[`Classic terminal`,`Klassisches Terminal`]}),ni=h({live:[`Live`,`Aktiv`],answering:[`Answering…`,`Antwortet …`],needs_ok:[`Needs your OK`,`Braucht dein OK`],evicted:[`Paused to make room`,`Pausiert, um Platz zu schaffen`],lost:[`Context lost`,`Kontext verloren`],terminal:[`In the terminal`,`Im Terminal`],record:[`Record`,`Protokoll`]});function j(e){return e?.title.length?e.title:A(`new_chat`)}var ri=h({off:[`Chat and terminal are switched off`,`Chat und Terminal sind ausgeschaltet`],unpaired:[`Connect Claude to start`,`Verbinde Claude, um loszulegen`],unreachable:[`Claude is offline`,`Claude ist offline`],signed_out:[`Sign in to Claude`,`Melde dich bei Claude an`],no_sandbox:[`There is no sandbox for Claude`,`Es gibt keine Sandbox für Claude`]}),ii=h({off:[`Switch them on in the settings.`,`Schalte sie in den Einstellungen ein.`],unpaired:[`The chat runs Claude Code in the brAIn app, or in its shim on another machine. Pair one first.`,`Der Chat führt Claude Code in der brAIn-App aus, oder in ihrem Shim auf einem anderen Rechner. Kopple zuerst eins von beiden.`],unreachable:[`The brAIn app or its shim does not answer. Start it, and brAIn reconnects by itself.`,`Die brAIn-App oder ihr Shim antwortet nicht. Starte sie, dann verbindet sich brAIn von selbst.`],signed_out:[`Claude Code needs an API key or a sign-in before it can answer.`,`Claude Code braucht einen API-Schlüssel oder eine Anmeldung, bevor es antworten kann.`],no_sandbox:[`Claude gets a shell only where it can be confined. Use the brAIn app or its image, or install bubblewrap where the shim runs and restart that.`,`Claude bekommt nur eine Shell, wo sie sich einsperren lässt. Nimm die brAIn-App oder ihr Image, oder installiere bubblewrap beim Shim und starte ihn neu.`]}),ai=h({ask:[`Settings`,`Einstellungen`],account:[`Claude account`,`Claude-Konto`]});function oi(e){let t=e===`off`?`ask`:`account`;return n`<a class="button tonal" href="${`/brain`}/settings/${t}">${ai(t)}</a>`}function si(e){let t=ii(e);return ee({icon:`M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z`,title:ri(e),text:t,action:oi(e)})}var M,ci=h({answering:[`What you send now follows this answer.`,`Was du jetzt sendest, folgt auf diese Antwort.`],needs_ok:[`Claude waits for your answer on the card.`,`Claude wartet auf deine Antwort auf der Karte.`],paused:[`Your next message picks this up again.`,`Deine nächste Nachricht macht hier weiter.`],evicted:[`Paused to make room. Your next message picks it up again.`,`Pausiert, um Platz zu schaffen. Deine nächste Nachricht macht hier weiter.`],lost:[`Claude Code no longer holds this conversation. A new message starts fresh.`,`Claude Code hat diese Unterhaltung nicht mehr. Eine neue Nachricht fängt von vorn an.`],terminal:[`The terminal has this conversation. Once it is closed there, a message takes it back.`,`Das Terminal hat diese Unterhaltung. Ist sie dort beendet, holt eine Nachricht sie zurück.`],record:[`This is the record of a run. It can be read, but not continued.`,`Das ist das Protokoll eines Laufs. Du kannst es lesen, aber nicht fortsetzen.`]}),li=h({evicted:[`Resume now`,`Jetzt fortsetzen`],lost:[`Start fresh`,`Neu anfangen`],terminal:[`Open terminal`,`Terminal öffnen`],record:[`Ask about it`,`Danach fragen`]}),N=(M=class extends _{constructor(...e){super(...e),this.conversation=``,this.mark=`live`,this.unavailable=null,this.busy=!1,this.refusal=``}willUpdate(e){(e.has(`conversation`)||e.has(`mark`))&&(this.refusal=``)}async act(e){let{session:t,conversation:n}=this;this.busy=!0,this.refusal=``;try{if(e===`terminal`)p(T(`classic`));else if(e===`record`){let e=await E(t,`chat/ask_about`,{conversation:n});p(T(e.conversation))}else await E(t,e===`lost`?`chat/fresh`:`chat/resume`,{conversation:n})}catch(e){this.refusal=c(e)}this.busy=!1}render(){let{mark:e,unavailable:t}=this,i=(e,t)=>n`<div class="line row">
        <p class="grow" role="status">${e}</p>
        ${t}
      </div>`;return t?i(ii(t),oi(t)):e===`live`?r:e===`answering`||e===`needs_ok`||e===`paused`?n`<p class="quiet muted">${ci(e)}</p>`:i(this.refusal||ci(e),n`<button class="tonal" ?disabled=${this.busy} @click=${()=>this.act(e)}>
        ${li(e)}
      </button>`)}},M.styles=[_.styles,l`
      .quiet {
        padding: 4px 16px;
        font-size: 12px;
        text-align: center;
      }
      .line {
        margin-block: 4px 8px;
        padding: 6px 6px 6px 16px;
        border-radius: 16px;
        border: 1px solid var(--line);
        background: var(--surface);
      }
    `],M);d([i()],N.prototype,`conversation`,void 0),d([i()],N.prototype,`mark`,void 0),d([i({attribute:!1})],N.prototype,`unavailable`,void 0),d([f()],N.prototype,`busy`,void 0),d([f()],N.prototype,`refusal`,void 0),N=d([u(`brain-standing`)],N);var P=h({title:[`What shall we do in your home?`,`Was steht in deinem Zuhause an?`],asks:[`Claude can read your home, and asks before it changes anything.`,`Claude kann dein Zuhause lesen und fragt, bevor es etwas ändert.`],acts:[`Claude can read your home, and is set to change it without asking.`,`Claude kann dein Zuhause lesen und darf es ändern, ohne zu fragen.`],night:[`What happened last night, and why?`,`Was ist letzte Nacht passiert, und warum?`],log:[`Read the error log and tell me what is failing`,`Lies das Fehlerprotokoll und sag mir, was hakt`],automate:[`Suggest an automation that my home lacks`,`Schlag eine Automation vor, die mir noch fehlt`],names:[`Which entities need a better name?`,`Welche Entitäten brauchen einen besseren Namen?`]}),ui=[[`night`,`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`],[`log`,`M19,8C19.56,8 20,8.43 20,9A1,1 0 0,1 19,10C18.43,10 18,9.55 18,9C18,8.43 18.43,8 19,8M2,2V11C2,13.96 4.19,16.5 7.14,16.91C7.76,19.92 10.42,22 13.5,22A6.5,6.5 0 0,0 20,15.5V11.81C21.16,11.39 22,10.29 22,9A3,3 0 0,0 19,6A3,3 0 0,0 16,9C16,10.29 16.84,11.4 18,11.81V15.41C18,17.91 16,19.91 13.5,19.91C11.5,19.91 9.82,18.7 9.22,16.9C12,16.3 14,13.8 14,11V2H10V5H12V11A4,4 0 0,1 8,15A4,4 0 0,1 4,11V5H6V2H2Z`],[`automate`,`M17.5 15.5C17.5 16.61 16.61 17.5 15.5 17.5S13.5 16.61 13.5 15.5 14.4 13.5 15.5 13.5 17.5 14.4 17.5 15.5M8.5 13.5C7.4 13.5 6.5 14.4 6.5 15.5S7.4 17.5 8.5 17.5 10.5 16.61 10.5 15.5 9.61 13.5 8.5 13.5M23 15V18C23 18.55 22.55 19 22 19H21V20C21 21.11 20.11 22 19 22H5C3.9 22 3 21.11 3 20V19H2C1.45 19 1 18.55 1 18V15C1 14.45 1.45 14 2 14H3C3 10.13 6.13 7 10 7H11V5.73C10.4 5.39 10 4.74 10 4C10 2.9 10.9 2 12 2S14 2.9 14 4C14 4.74 13.6 5.39 13 5.73V7H14C17.87 7 21 10.13 21 14H22C22.55 14 23 14.45 23 15M21 16H19V14C19 11.24 16.76 9 14 9H10C7.24 9 5 11.24 5 14V16H3V17H5V20H19V17H21V16Z`],[`names`,`M15 16L11 20H21V16H15M12.06 7.19L3 16.25V20H6.75L15.81 10.94L12.06 7.19M5.92 18H5V17.08L12.06 10L13 10.94L5.92 18M18.71 8.04C19.1 7.65 19.1 7 18.71 6.63L16.37 4.29C16.17 4.09 15.92 4 15.66 4C15.41 4 15.15 4.1 14.96 4.29L13.13 6.12L16.88 9.87L18.71 8.04Z`]],di=l`
  .state.opening {
    padding: 16px 0;
  }
  .starters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 8px;
    width: 100%;
    margin-top: 16px;
  }
  .starters button.chip {
    justify-content: start;
    gap: 12px;
    min-height: 52px;
    padding-block: 6px;
    font-weight: 400;
    text-align: start;
  }
  .starters svg {
    color: var(--accent);
  }
`;function ea(e,t){return n`<div class="state opening">
    <span class="disc">${s(`M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z`)}</span>
    <h2>${P(`title`)}</h2>
    <p class="muted">${P(e?`asks`:`acts`)}</p>
    <div class="starters">
      ${ui.map(([e,r])=>n`<button class="chip" @click=${()=>t(P(e))}>
            ${s(r)} ${P(e)}
          </button>`)}
    </div>
  </div>`}var ta,na=h({waiting:[`Working`,`Arbeitet`],thinking:[`Thinking`,`Überlegt`],writing:[`Writing`,`Schreibt`],tool:[`Running {tool}`,`Führt {tool} aus`],asking:[`Waiting for you`,`Wartet auf dich`]}),F=(ta=class extends ne{constructor(...e){super(...e),this.asking=!1}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>this.requestUpdate(),1e3)}disconnectedCallback(){super.disconnectedCallback(),window.clearInterval(this.timer)}render(){if(!this.activity)return r;let{doing:e,tool:t,since:i}=this.activity;return n`<p class="row muted">
      <span class="dots">${[0,1,2].map(e=>n`<i style="--n: ${e}"></i>`)}</span>
      <span role="status">${na(this.asking?`asking`:e,{tool:t??``})}</span>
      <span role="timer">${lr((Date.now()-Date.parse(i))/1e3)}</span>
    </p>`}},ta.styles=[te,l`
      p {
        min-height: 36px;
        font-size: 14px;
        font-variant-numeric: tabular-nums;
      }
      .dots {
        display: flex;
        gap: 3px;
      }
      i {
        width: 6px;
        height: 6px;
        border-radius: 50%;
        background: var(--accent);
      }
      @media (prefers-reduced-motion: no-preference) {
        i {
          animation: fade 0.6s calc(var(--n) * 0.2s) infinite alternate;
        }
      }
      @keyframes fade {
        to {
          opacity: 0.2;
        }
      }
    `],ta);d([i({attribute:!1})],F.prototype,`activity`,void 0),d([i({type:Boolean})],F.prototype,`asking`,void 0),F=d([u(`brain-activity`)],F);var ra=l`
  .verbatim {
    white-space: pre-wrap;
  }
  .said {
    position: relative;
    width: fit-content;
    max-width: 86%;
    margin: 20px 0 12px auto;
    padding: 10px 16px;
    border-radius: 20px 20px 6px;
    background: var(--accent-wash);
  }
  .queued .said {
    margin-block: 8px 2px;
    border: 1px dashed var(--muted);
    background: none;
  }
  .queued .footnote {
    text-align: end;
  }
  brain-answer {
    margin-block: 8px;
  }
  pre {
    max-height: 320px;
    margin: 4px 0 8px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--surface);
    color: var(--text);
    font: 13px/1.4 var(--ha-font-family-code, monospace);
    overflow: auto;
  }
  .step {
    color: var(--muted);
    font-size: 14px;
  }
  .step b {
    font-weight: 500;
  }
  summary {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    border-radius: 8px;
    white-space: nowrap;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary b,
  .gist {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .gist {
    flex: 1;
    max-width: max-content;
  }
  :is(summary, .notice) svg {
    width: 18px;
    height: 18px;
  }
  [open] summary svg:last-child {
    rotate: 90deg;
  }
  .inside {
    margin: 0 0 8px 8px;
    padding-left: 16px;
    border-left: 2px solid var(--line);
  }
  pre.error,
  .inside pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .gist:empty {
    display: none;
  }
  .is-ok svg:first-child {
    color: var(--good);
  }
  .is-error :is(svg:first-child, .outcome) {
    color: var(--danger);
  }
  .is-not_permitted :is(svg:first-child, .outcome) {
    color: var(--caution);
  }
  .is-not_permitted .outcome {
    padding: 1px 8px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--warning-color, #ffa600) 18%, transparent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .is-running svg:first-child {
      animation: spin 1s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 360deg;
    }
  }
  .notice {
    display: flex;
    gap: 8px;
    margin-block: 8px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: 14px;
  }
  .notice svg {
    margin-top: 1px;
    color: var(--tone);
  }
  .footnote {
    color: var(--muted);
    font-size: 12px;
  }
  .choices {
    margin-block: 8px;
  }
  .choices button {
    padding-block: 8px;
    font-size: 14px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .choices [aria-pressed="true"]:disabled {
    opacity: 1;
  }
`,ia=h({copied:[`Copied`,`Kopiert`],refused:[`The browser does not allow copying here. Select the text instead.`,`Der Browser erlaubt hier kein Kopieren. Markiere den Text stattdessen.`]});async function aa(e,t){let n=await st(t,e.currentTarget);return v({text:ia(n?`copied`:`refused`),failed:!n}),n}function I(e){return e.replace(/[&<>"]/g,e=>`&#${e.charCodeAt(0)};`)}var oa=new it({breaks:!0,renderer:{html:({text:e,block:t})=>t?`<p>${I(e)}</p>`:I(e),image:({href:e,text:t})=>`<a href="${I(e)}">${I(t||e)}</a>`,checkbox:({checked:e})=>e?`☑ `:`☐ `}});function sa(e){let t=ot(e,e=>/^https?:\/\//i.test(e)?e:void 0,oa);for(let e of t.querySelectorAll(`a`))e.title=e.href;return t}function ca(e,t){let[n,r]=[[...e.childNodes],[...t.childNodes]],i=0;for(;n[i]?.isEqualNode(r[i]??null);)i+=1;for(let e of n.slice(i))e.remove();e.append(...r.slice(i))}var la,ua=h({copy:[`Copy the code`,`Code kopieren`]}),L=(la=class extends ne{constructor(...e){super(...e),this.text=``}render(){return n`<article></article>`}updated(){let e=sa(this.text);for(let r of e.querySelectorAll(`pre`)){let e=document.createElement(`div`);e.className=`code`,r.replaceWith(e),e.append(r),t(n`<button class="icon" aria-label=${ua(`copy`)} @click=${e=>void aa(e,r.textContent.replace(/\n$/,``))}>
          ${s(`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)}
        </button>`,e)}ca(this.article,e)}},la.styles=[te,at,l`
      article {
        overflow-wrap: anywhere;
      }
      article :is(h2, h3, h4, h5, h6) {
        margin: 20px 0 0;
        font-size: 1em;
        font-weight: 700;
      }
      article :is(h2, h3) {
        font-size: 1.15em;
      }
      article > :first-child {
        margin-top: 0;
      }
      hr {
        border: 0;
        border-top: 1px solid var(--line);
      }
      .code {
        display: flex;
        align-items: start;
        margin-top: 12px;
        border: 1px solid var(--line);
        border-radius: 12px;
        background: var(--surface);
      }
      .code pre {
        flex: 1;
        min-width: 0;
        margin: 0;
        padding-right: 0;
        background: none;
        line-height: 1.4;
      }
      .code svg {
        width: 18px;
        color: var(--muted);
      }
    `],la);d([i()],L.prototype,`text`,void 0),d([g(`article`)],L.prototype,`article`,void 0),L=d([u(`brain-answer`)],L);var da=40,R=h({you:[`You:`,`Du:`],thinking:[`Thinking`,`Überlegung`],arguments:[`Arguments`,`Argumente`],result:[`Result`,`Ergebnis`],running:[`Running`,`Läuft`],ok:[`Done`,`Fertig`],error:[`Failed`,`Fehlgeschlagen`],not_permitted:[`Not permitted`,`Nicht erlaubt`],stopped:[`Stopped`,`Gestoppt`],turns:[{one:`1 turn`,other:`{count} turns`},{one:`1 Schritt`,other:`{count} Schritte`}]}),eo={running:`M12,4V2A10,10 0 0,0 2,12H4A8,8 0 0,1 12,4Z`,ok:`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,error:`M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z`,not_permitted:`M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22 2 17.5 2 12 6.5 2 12 2M12 4C10.1 4 8.4 4.6 7.1 5.7L18.3 16.9C19.3 15.5 20 13.8 20 12C20 7.6 16.4 4 12 4M16.9 18.3L5.7 7.1C4.6 8.4 4 10.1 4 12C4 16.4 7.6 20 12 20C13.9 20 15.6 19.4 16.9 18.3Z`,stopped:`M18,18H6V6H18V18Z`};function to(e,t,i){switch(e.kind){case`user`:return no(e.text);case`text`:return n`<brain-answer .text=${e.text}></brain-answer>`;case`thinking`:return n`<details class="step">
        <summary>
          ${s(`M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z`)}<b>${R(`thinking`)}</b>
          <span class="gist">${t?ro(e.text):r}</span>
          ${s(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
        </summary>
        <p class="inside verbatim">${e.text}</p>
      </details>`;case`output`:return n`<pre tabindex="0" class=${e.failed?`error`:``}>${e.text}</pre>`;case`tool`:return io(e);case`notice`:return n`<p class="notice ${e.level===`error`?`serious`:e.level}">
        ${s(e.level===`info`?`M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z`:`M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z`)}
        <span class="verbatim">${e.text}</span>
      </p>`;case`footnote`:return n`<p class="footnote">${ao(e)}</p>`;case`choices`:return oo(e,i)}}function no(e){return n`<p class="said">
    <span class="unseen">${R(`you`)}</span><span class="verbatim">${e}</span>
  </p>`}function ro(e){return e.length>da?`…${e.slice(-40)}`:e}function io({name:e,summary:t,state:i,result:a,arguments:o}){let c=(e,t)=>t?n`<b>${e}</b>
          <pre tabindex="0">${t}</pre>`:r;return n`<details class="step is-${i}">
    <summary>
      ${s(eo[i])}<b>${e}</b><span class="gist">${t}</span>
      <span class=${i===`ok`||i===`running`?`unseen`:`outcome`}>${R(i)}</span>
      ${s(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
    </summary>
    <div class="inside">${c(R(`arguments`),o)} ${c(R(`result`),a)}</div>
  </details>`}function ao({seconds:e,turns:t,cost_usd:n}){let r=n?.toLocaleString(ie(),{style:`currency`,currency:`USD`,maximumFractionDigits:n<.1?4:2});return[lr(Math.max(e,1)),t&&R(`turns`,{count:t}),r].filter(Boolean).join(` · `)}function oo(e,t){return n`<div class="choices row wrap">
    ${e.labels.map((i,a)=>n`<button
          class="tonal"
          ?disabled=${!t||e.chosen!==null}
          aria-pressed=${e.chosen===a}
          @click=${()=>t?.(e,a)}
        >
          ${e.chosen===a?s(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`):r} ${i}
        </button>`)}
  </div>`}var so,co=24,z=h({conversation:[`Conversation`,`Unterhaltung`],cut:[`Earlier messages are no longer shown.`,`Frühere Nachrichten werden nicht mehr gezeigt.`],queued:[`Sent after this answer`,`Wird nach dieser Antwort gesendet`],end:[`Go to the end`,`Zum Ende`]}),B=(so=class extends _{constructor(...e){super(...e),this.items=[],this.cut=!1,this.following=!0,this.sizes=new ResizeObserver(()=>this.resized()),this.top=0,this.choose=({id:e},t)=>{let n={conversation:this.head.id,item:e,index:t};this.attempt(async()=>{let e=await E(this.session,`chat/choose`,n);e.answer===`plan`?p(`/brain/findings/${e.finding_id}`):rt(this.session,[e.finding_id],e.answer)})}}connectedCallback(){super.connectedCallback(),this.updateComplete.then(()=>{for(let e of this.renderRoot.querySelectorAll(`.scroller, .content`))this.sizes.observe(e)})}disconnectedCallback(){super.disconnectedCallback(),this.sizes.disconnect()}follow(){this.following=!0,this.scroller.scrollTop=this.scroller.scrollHeight,this.top=this.scroller.scrollTop}resized(){this.following?this.follow():this.scrolled()}scrolled(){let{scrollTop:e,scrollHeight:t,clientHeight:n}=this.scroller;t-e-n<=co?this.following=!0:e<this.top&&(this.following=!1),this.top=e}pressed({target:e}){e instanceof Element&&e.closest(`summary`)&&(this.following=!1)}render(){let{id:e,activity:t,mark:i,queued:a}=this.head,o=t?.doing===`thinking`?this.items.at(-1):void 0,c=i===`record`?void 0:this.choose;return n`<div class="scroller" tabindex="0" @scroll=${this.scrolled}>
        <div class="content">
          ${this.cut?n`<p class="footnote cut">${z(`cut`)}</p>`:r}
          <div
            role="log"
            aria-label=${z(`conversation`)}
            aria-busy=${i===`answering`}
            @click=${this.pressed}
          >
            ${et(this.items,e=>e.id,e=>de([e,e===o,c],()=>to(e,e===o,c)))}
          </div>
          ${t?n`<brain-activity
                  .activity=${t}
                  .asking=${i===`needs_ok`}
                ></brain-activity>`:r}
          ${a.map(e=>n`<div class="queued">
                ${no(e)}
                <p class="footnote">${z(`queued`)}</p>
              </div>`)}
          <brain-approvals .session=${this.session} .conversation=${e}></brain-approvals>
        </div>
      </div>
      <button
        class="icon end"
        aria-label=${z(`end`)}
        ?hidden=${this.following}
        @click=${this.follow}
      >
        ${s(`M11,4H13V16L18.5,10.5L19.92,11.92L12,19.84L4.08,11.92L5.5,10.5L11,16V4Z`)}
      </button>`}},so.styles=[_.styles,ra,l`
      :host {
        position: relative;
      }
      .scroller {
        position: absolute;
        inset: 0;
        overflow-y: auto;
        overscroll-behavior: contain;
        outline-offset: -2px;
      }
      .content {
        max-width: var(--measure);
        margin: auto;
        padding: 0 16px 16px;
      }
      [role="log"] {
        font-size: 16px;
      }
      .cut {
        padding-top: 16px;
        text-align: center;
      }
      button.end {
        position: absolute;
        inset: auto auto 8px calc(50% - 22px);
        border: 1px solid var(--line);
        background: var(--card-background-color, #fff);
        box-shadow: 0 2px 8px #0003;
      }
    `],so);d([i({attribute:!1})],B.prototype,`head`,void 0),d([i({attribute:!1})],B.prototype,`items`,void 0),d([i({type:Boolean})],B.prototype,`cut`,void 0),d([f()],B.prototype,`following`,void 0),d([g(`.scroller`)],B.prototype,`scroller`,void 0),B=d([u(`brain-thread`)],B);var lo,uo=80,V=h({gone:[`This conversation is gone`,`Diese Unterhaltung gibt es nicht mehr`],finding:[`About a finding. Claude asks before every change.`,`Zu einem Befund. Claude fragt vor jeder Änderung.`],context:[`{used} tokens`,`{used} Tokens`],share:[`{used} / {all} context · {percent}%`,`{used} / {all} Kontext · {percent} %`]}),H=(lo=class extends _{constructor(...e){super(...e),this.place=`new`}render(){let{place:e,conversation:t,list:i}=this,a=t?.head;if(e===`new`&&i.unavailable)return n`<div class="middle">${si(i.unavailable)}</div>`;if(a===null){let e=n`<a class="button tonal" href=${T(`new`)}>${A(`new_chat`)}</a>`,t=ee({icon:`M15.46 15.88L16.88 14.46L19 16.59L21.12 14.47L22.54 15.88L20.41 18L22.54 20.12L21.12 21.54L19 19.41L16.88 21.54L15.46 20.12L17.59 18L15.47 15.88M12 3C17.5 3 22 6.58 22 11C22 11.58 21.92 12.14 21.78 12.68C21.19 12.38 20.55 12.16 19.88 12.06C19.96 11.72 20 11.36 20 11C20 7.69 16.42 5 12 5C7.58 5 4 7.69 4 11C4 14.31 7.58 17 12 17L13.09 16.95L13 18L13.08 18.95L12 19C10.81 19 9.62 18.83 8.47 18.5C6.64 20 4.37 20.89 2 21C4.33 18.67 4.75 17.1 4.75 16.5C3.06 15.17 2.05 13.15 2 11C2 6.58 6.5 3 12 3Z`,title:V(`gone`),action:e});return n`<div class="middle">${t}</div>`}return n`${a?.finding?this.drawFinding(a.finding):r} ${this.drawMiddle()}
      <footer>
        <brain-standing
          .session=${this.session}
          .conversation=${e}
          .mark=${a?.mark??`live`}
          .unavailable=${i.unavailable}
        ></brain-standing>
        ${a?.mark===`record`?r:this.drawComposer(a)}
      </footer>`}drawFinding(e){return n`<a class="button tonal finding" href="${`/brain`}/findings/${e}">
      ${s(`M19,3A2,2 0 0,1 21,5V19A2,2 0 0,1 19,21H5A2,2 0 0,1 3,19V5A2,2 0 0,1 5,3H9.18C9.6,1.84 10.7,1 12,1C13.3,1 14.4,1.84 14.82,3H19M12,3A1,1 0 0,0 11,4A1,1 0 0,0 12,5A1,1 0 0,0 13,4A1,1 0 0,0 12,3M7,7V5H5V19H19V5H17V7H7M11,9H13V13.5H11V9M11,15H13V17H11V15Z`)} ${V(`finding`)} ${s(`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`)}
    </a>`}drawMiddle(){let{place:e,conversation:t,list:r}=this;return e===`new`?n`<div class="middle">${ea(!r.acts_without_asking,e=>this.composer?.suggest(e))}</div>`:t?.head?se(e,n`<brain-thread
        .session=${this.session}
        .head=${t.head}
        .items=${t.items}
        .cut=${t.cut}
        @answered=${()=>this.composer?.refocus()}
      ></brain-thread>`):n`<div class="middle">${a(2)}</div>`}drawComposer(e){let t=e?.model.length?e.model:this.list.model;return n`<brain-composer
        .session=${this.session}
        .conversation=${this.place}
        .answering=${!!e?.activity}
        .unavailable=${this.list.unavailable}
        @sent=${()=>this.thread?.follow()}
      ></brain-composer>
      <div class="meter row muted">
        <button
          aria-label="${A(`model`)}: ${t}"
          @click=${()=>m(this,`wanted`,`model`)}
        >
          ${t} ${s(`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
        </button>
        ${e?es(e):r}
      </div>`}},lo.styles=[_.styles,di,l`
      :host {
        --measure: 780px;
        display: flex;
        flex-direction: column;
      }
      brain-thread,
      .middle {
        flex: 1;
        min-height: 0;
      }
      .middle {
        display: flex;
        padding: 0 16px;
        overflow-y: auto;
      }
      .middle > * {
        width: 100%;
        max-width: 680px;
        margin: auto;
      }
      a.finding {
        border-radius: 0;
        font-size: 13px;
        outline-offset: -2px;
      }
      footer {
        width: 100%;
        max-width: var(--measure);
        margin: auto;
        padding: 0 12px;
      }
      .meter {
        justify-content: space-between;
        padding-right: 16px;
        font-size: 12px;
      }
      .meter button {
        gap: 2px;
        color: var(--muted);
        outline-offset: -4px;
      }
      .full {
        color: var(--caution);
        font-weight: 700;
      }
      :host([typing]) .meter {
        display: none;
      }
      :host([typing]) footer {
        padding-bottom: 8px;
      }
    `],lo);d([i({attribute:!1})],H.prototype,`list`,void 0),d([i()],H.prototype,`place`,void 0),d([i({attribute:!1})],H.prototype,`conversation`,void 0),d([g(`brain-composer`)],H.prototype,`composer`,void 0),d([g(`brain-thread`)],H.prototype,`thread`,void 0),H=d([u(`brain-chat`)],H);function es({context_tokens:e,context_window:t}){if(!e)return r;let i=cr(e);if(!t)return n`<span>${V(`context`,{used:i})}</span>`;let a=Math.round(100*e/t);return n`<span class=${a>uo?`full`:``}>
    ${V(`share`,{used:i,all:cr(t),percent:a})}
  </span>`}var ts,U=h({directory:[`Project directory`,`Projektverzeichnis`],billing:[`Billing`,`Abrechnung`],api_key:[`API key: each message is billed`,`API-Schlüssel: Jede Nachricht wird berechnet`],subscription:[`Subscription`,`Abo`],id:[`Conversation id`,`ID der Unterhaltung`],no_id:[`It gets one with the first message.`,`Sie kommt mit der ersten Nachricht.`],copy:[`Copy the id`,`ID kopieren`],copied:[`Copied`,`Kopiert`],remote:[`A chat cannot appear as connected in the Claude app: Remote Control needs an interactive session. Switch to Classic, which carries this conversation into one.`,`Ein Chat kann in der Claude-App nicht als verbunden erscheinen: Remote Control braucht eine interaktive Sitzung. Wechsle zum Terminal, das diese Unterhaltung in eine solche mitnimmt.`]}),W=(ts=class extends _{constructor(...e){super(...e),this.model=``,this.copied=!1}render(){let{head:e,copied:t}=this,i=e?.session_id,a=(e,t)=>t?n`<dt class="muted">${e}</dt>
            <dd>${t}</dd>`:r;return n`<brain-dialog heading=${A(`details`)}>
      <dl>
        ${a(A(`model`),e?.model??this.model)} ${a(U(`directory`),e?.directory)}
        ${a(U(`billing`),e?.billing&&U(e.billing))}
        ${a(U(`id`),i?n`<code>${i}</code>`:U(`no_id`))}
      </dl>
      <p class="muted">${U(`remote`)}</p>
      ${i?n`<button
              slot="actions"
              class="tonal"
              @click=${async e=>this.copied=await aa(e,i)}
            >
              ${s(t?`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`:`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)} ${U(t?`copied`:`copy`)}
            </button>`:r}
    </brain-dialog>`}},ts.styles=[_.styles,l`
      dl {
        margin: 0;
      }
      dd {
        margin: 0 0 12px;
        overflow-wrap: anywhere;
      }
    `],ts);d([i({attribute:!1})],W.prototype,`head`,void 0),d([i()],W.prototype,`model`,void 0),d([f()],W.prototype,`copied`,void 0),W=d([u(`brain-details-dialog`)],W);var ns=`conversation`,rs=h({anyway:[`Switch anyway`,`Trotzdem wechseln`]});function is(e){y(ns,e)}function as({conversations:e}){let t=le(ns);return e.some(({id:e})=>e===t)?t:`new`}async function os(e,t){try{t?.session_id&&t.mark!==`record`&&t.mark!==`lost`&&await e.call(`terminal/hand_over`,{conversation:t.id})}catch(t){let n={label:rs(`anyway`),run:()=>void G(e,`classic`)};v({text:c(t),failed:!0,action:n});return}await G(e,`classic`)}async function ss(e,t){await G(e,(await e.call(`terminal/take_back`).catch(e=>{t.unavailable||cs(e)}))?.conversation??as(t))}async function G(e,t){p(T(t),{replace:!0});let n={terminal_ui:t===`classic`?`classic`:`chat`};await e.call(`settings/set`,{settings:n}).catch(cs)}function cs(e){v({text:c(e),failed:!0})}var ls=l`
  .tools {
    position: sticky;
    top: -4px;
    z-index: 1;
    gap: 0;
    padding: 8px 0;
    background: var(--card-background-color, #fff);
  }
  .tools a {
    margin-right: 4px;
  }
  .tools label {
    gap: 8px;
    padding-left: 12px;
    white-space: nowrap;
  }
  .tools .danger {
    padding: 0 8px;
  }
  .sources {
    gap: 4px;
    margin-bottom: 8px;
  }
  .sources button.chip {
    padding: 0 10px;
    font-size: 13px;
  }
  li {
    display: flex;
    align-items: center;
    border-radius: 12px;
  }
  li.current {
    background: var(--accent-wash);
  }
  li > :is(a, label.choice) {
    flex: 1;
    min-width: 0;
    min-height: 56px;
    padding: 8px 0 8px 12px;
    border-radius: 12px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  .title,
  .about {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .about {
    font-size: 12px;
  }
  .mark {
    font-weight: 500;
  }
  .is-live {
    color: var(--good);
  }
  .is-answering {
    color: var(--accent);
  }
  .is-needs_ok {
    padding: 1px 6px;
    border-radius: 8px;
    background: var(--warning-color, #ffa600);
    color: #000;
  }
  li button svg {
    width: 18px;
    color: var(--muted);
  }
  @media (hover: hover) {
    li:hover {
      background-image: linear-gradient(var(--wash), var(--wash));
    }
    li:not(:hover, :focus-within, .current) button {
      opacity: 0;
    }
  }
  .none {
    padding: 24px 12px;
    text-align: center;
  }
`,us,ds=50,K=h({select:[`Select`,`Auswählen`],done:[`Stop selecting`,`Auswahl beenden`],all:[`Select all`,`Alle`],delete_some:[`Delete {count}`,`{count} löschen`],delete_one:[`Delete {title}`,`{title} löschen`],sources:[`Whose conversations`,`Wessen Unterhaltungen`],none:[`Your conversations will be listed here.`,`Hier werden deine Unterhaltungen stehen.`],more:[`Show more`,`Mehr zeigen`]}),q=(us=class extends _{constructor(...e){super(...e),this.current=``,this.shown=ds}filter(e){this.source=e,this.shown=ds,this.selected&&=new Set}select(e,t){let n=[...this.selected??[]].filter(t=>!e.includes(t));this.selected=new Set(t?[...n,...e]:n)}discard(e){this.selected=void 0,m(this,`discard`,e)}picked(){m(this,`picked`)}render(){let{conversations:e,sources:t}=this.list,i=this.source??e.find(({id:e})=>e===this.current)?.source,a=t.find(e=>e.source===i)?.source??`yours`,o=e.filter(e=>e.source===a);return n`<div class="tools row">${this.drawTools(o.map(({id:e})=>e))}</div>
      <div
        class="sources row wrap"
        role="group"
        aria-label=${K(`sources`)}
        ?hidden=${t.length<2}
      >
        ${t.map(e=>n`<button
              class="chip"
              aria-pressed=${e.source===a}
              @click=${()=>this.filter(e.source)}
            >
              ${e.label} <span class="muted">${e.count}</span>
            </button>`)}
      </div>
      <ul class="plain">
        ${et(o.slice(0,this.shown),({id:e})=>e,e=>this.drawRow(e))}
      </ul>
      ${o.length?r:n`<p class="none muted">${K(`none`)}</p>`}
      <button ?hidden=${o.length<=this.shown} @click=${()=>this.shown+=ds}>
        ${K(`more`)}
      </button>`}drawTools(e){let{selected:t}=this,r=e.filter(e=>t?.has(e)),i=r.length===e.length;return n`${t?n`<label class="choice grow">
                <input type="checkbox" .checked=${i} @change=${()=>this.select(e,!i)} />
                ${K(`all`)}
              </label>
              <button
                class="danger"
                ?disabled=${!r.length}
                @click=${()=>this.discard(r)}
              >
                ${K(`delete_some`,{count:r.length})}
              </button>`:n`<a class="button tonal grow" href=${T(`new`)} @click=${this.picked}>
              ${s(`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`)} ${A(`new_chat`)}
            </a>`}
      <button
        class="icon"
        aria-label=${K(t?`done`:`select`)}
        ?disabled=${!t&&!e.length}
        @click=${()=>this.selected=t?void 0:new Set}
      >
        ${s(t?`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`:`M3,5H9V11H3V5M5,7V9H7V7H5M11,7H21V9H11V7M11,15H21V17H11V15M5,20L1.5,16.5L2.91,15.09L5,17.17L9.59,12.59L11,14L5,20Z`)}
      </button>`}drawRow(e){let{id:t,mark:i}=e,a=j(e),o=n`<span class="title">${a}</span>
      <span class="about muted">
        ${i===`paused`?r:n`<span class="mark is-${i}">${ni(i)}</span> ·`}
        ${tt(this.session.hass,e.updated_at)}
      </span>`;if(this.selected){let e=this.selected.has(t);return n`<li>
        <label class="choice">
          <input type="checkbox" .checked=${e} @change=${()=>this.select([t],!e)} />
          <span class="grow">${o}</span>
        </label>
      </li>`}let c=t===this.current;return n`<li class=${c?`current`:``}>
      <a href=${T(t)} aria-current=${c?`page`:`false`} @click=${this.picked}
        >${o}</a
      >
      <button
        class="icon"
        aria-label=${K(`delete_one`,{title:a})}
        @click=${()=>this.discard([t])}
      >
        ${s(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
      </button>
    </li>`}},us.styles=[_.styles,ls],us);d([i({attribute:!1})],q.prototype,`list`,void 0),d([i()],q.prototype,`current`,void 0),d([f()],q.prototype,`source`,void 0),d([f()],q.prototype,`selected`,void 0),d([f()],q.prototype,`shown`,void 0),q=d([u(`brain-conversations`)],q);var ec,tc=h({scope:[`For the chat alone. Voice, tasks and insight jobs keep theirs.`,`Nur für den Chat. Sprache, Aufgaben und Berichte behalten ihres.`],default:[`Default`,`Standard`],follows:[`Follows the settings: {model}`,`Folgt den Einstellungen: {model}`]}),J=(ec=class extends _{constructor(...e){super(...e),this.refusal=``,this.busy=!1}firstUpdated(){E(this.session,`chat/models`,{}).then(e=>this.models=e,e=>this.refusal=c(e))}async pick(e){if(!this.busy){this.busy=!0;try{await E(this.session,`chat/model`,{conversation:this.conversation,model:e}),m(this,`dismissed`)}catch(e){this.refusal=c(e)}this.busy=!1}}render(){let{models:e,refusal:t}=this;return n`<brain-dialog heading=${A(`model`)}>
      <div class="stack" aria-busy=${this.busy}>
        <p class="muted">${tc(`scope`)}</p>
        ${e?this.drawModels(e):t?r:a(2)}
      </div>
      ${t?n`<p slot="actions" class="error grow" role="alert">${t}</p>`:r}
    </brain-dialog>`}drawModels({models:e,chosen:t,default:i}){let a=[{value:``,label:tc(`default`),description:tc(`follows`,{model:i})},...e];return a.some(({value:e})=>e===t)||a.push({value:t,label:t,description:``}),a.map(({value:e,label:i,description:a})=>n`<button class="chip" aria-pressed=${e===t} @click=${()=>this.pick(e)}>
          <span class="grow">${i} <small class="muted">${a}</small></span>
          ${e===t?s(`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`):r}
        </button>`)}},ec.styles=[_.styles,l`
      .stack {
        gap: 8px;
      }
      button.chip {
        padding-block: 8px;
        text-align: start;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
        font-weight: 400;
      }
    `],ec);d([i({attribute:!1})],J.prototype,`conversation`,void 0),d([f()],J.prototype,`models`,void 0),d([f()],J.prototype,`refusal`,void 0),d([f()],J.prototype,`busy`,void 0),J=d([u(`brain-model-dialog`)],J);var nc,Y=h({more:[`More`,`Mehr`],to_classic:[`Switch to Classic`,`Zum Terminal wechseln`],to_chat:[`Switch to Chat`,`Zum Chat wechseln`],fold:[`Hide the bar`,`Leiste ausblenden`],unfold:[`Show the bar`,`Leiste einblenden`]}),rc=[[`new_chat`,`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`],[`conversations`,`M15,4V11H5.17L4,12.17V4H15M16,2H3A1,1 0 0,0 2,3V17L6,13H16A1,1 0 0,0 17,12V3A1,1 0 0,0 16,2M21,6H19V15H6V17A1,1 0 0,0 7,18H18L22,22V7A1,1 0 0,0 21,6Z`],[`details`,`M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z`],[`model`,`M3,17V19H9V17H3M3,5V7H13V5H3M13,21V19H21V17H13V15H11V21H13M7,9V11H3V13H7V15H9V9H7M21,13V11H11V13H21M15,9H17V7H21V5H17V3H15V9Z`]],X=(nc=class extends ne{constructor(...e){super(...e),this.name=``,this.classic=!1,this.folded=!1,this.railed=!1,this.calling=!1,this.open=!1}close(){this.open&&this.more?.focus(),this.open=!1}want(e){this.close(),m(this,`wanted`,e)}keyed({key:e}){e===`Escape`&&this.close()}render(){let{classic:e,folded:t}=this,i=(e,t,r)=>n`<button class="icon" aria-label=${e} title=${e} @click=${r}>
        ${s(t)}
      </button>`;return n`<h2 class="grow">${this.drawName()}</h2>
      ${e||this.railed?r:i(A(`new_chat`),`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`,()=>this.want(`new_chat`))}
      ${i(Y(e?`to_chat`:`to_classic`),e?`M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z`:`M20,19V7H4V19H20M20,3A2,2 0 0,1 22,5V19A2,2 0 0,1 20,21H4A2,2 0 0,1 2,19V5C2,3.89 2.9,3 4,3H20M13,17V15H18V17H13M9.58,13L5.57,9H8.4L11.7,12.3C12.09,12.69 12.09,13.33 11.7,13.72L8.42,17H5.59L9.58,13Z`,()=>this.want(`face`))}
      ${i(Y(t?`unfold`:`fold`),t?`M19.5,3.09L15,7.59V4H13V11H20V9H16.41L20.91,4.5L19.5,3.09M4,13V15H7.59L3.09,19.5L4.5,20.91L9,16.41V20H11V13H4Z`:`M10,21V19H6.41L10.91,14.5L9.5,13.09L5,17.59V14H3V21H10M14.5,10.91L19,6.41V10H21V3H14V5H17.59L13.09,9.5L14.5,10.91Z`,()=>m(this,`brain-fold`))}
      ${e?r:this.drawMenu()}`}drawName(){let e=n`<span class="name">${this.name}</span>`;return this.classic||this.railed?e:n`<button aria-haspopup="dialog" @click=${()=>this.want(`conversations`)}>
      ${e} ${s(`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
      ${this.calling?n`<span class="dot" role="img" aria-label=${ni(`needs_ok`)}></span>`:r}
    </button>`}drawMenu(){let e=(e,t,r)=>n`<button @click=${()=>this.want(e)}>${s(t)} ${r}</button>`;return n`<div @keydown=${this.keyed}>
      <button
        class="icon more"
        aria-label=${Y(`more`)}
        aria-expanded=${this.open}
        @click=${()=>this.open=!this.open}
      >
        ${s(`M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z`)}
      </button>
      ${this.open?n`<div class="veil" @click=${this.close}></div>
              <div class="menu" role="group" aria-label=${Y(`more`)}>
                ${rc.map(([t,n])=>e(t,n,A(t)))}
                ${e(`face`,`M20,19V7H4V19H20M20,3A2,2 0 0,1 22,5V19A2,2 0 0,1 20,21H4A2,2 0 0,1 2,19V5C2,3.89 2.9,3 4,3H20M13,17V15H18V17H13M9.58,13L5.57,9H8.4L11.7,12.3C12.09,12.69 12.09,13.33 11.7,13.72L8.42,17H5.59L9.58,13Z`,Y(`to_classic`))}
              </div>`:r}
    </div>`}},nc.styles=[te,l`
      :host {
        position: relative;
        display: flex;
        align-items: center;
        padding: 2px 4px;
        border-bottom: 1px solid var(--line);
      }
      button:focus-visible {
        outline-offset: -2px;
      }
      h2 {
        font-size: 15px;
        font-weight: 500;
      }
      h2 button {
        gap: 2px;
        max-width: 100%;
        padding: 0 4px 0 12px;
        color: inherit;
      }
      .name {
        display: block;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      h2 > .name {
        padding-left: 12px;
      }
      button.icon svg {
        width: 22px;
        color: var(--muted);
      }
      .dot {
        flex: none;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--warning-color, #ffa600);
      }
      .veil {
        position: fixed;
        inset: 0;
        z-index: 5;
      }
      .menu {
        position: absolute;
        inset: 100% 8px auto auto;
        z-index: 6;
        display: grid;
        padding: 6px;
        border: 1px solid var(--line);
        border-radius: 16px;
        background: var(--card-background-color, #fff);
        box-shadow: 0 4px 16px #0003;
      }
      .menu button {
        justify-content: start;
        gap: 12px;
        padding-right: 24px;
        border-radius: 10px;
        color: inherit;
        font-weight: 400;
      }
    `],nc);d([i()],X.prototype,`name`,void 0),d([i({type:Boolean})],X.prototype,`classic`,void 0),d([i({type:Boolean})],X.prototype,`folded`,void 0),d([i({type:Boolean})],X.prototype,`railed`,void 0),d([i({type:Boolean})],X.prototype,`calling`,void 0),d([f()],X.prototype,`open`,void 0),d([g(`.more`)],X.prototype,`more`,void 0),X=d([u(`brain-ask-toolbar`)],X);var Z=h({deleted:[{one:`Conversation deleted`,other:`{count} conversations deleted`},{one:`Unterhaltung gelöscht`,other:`{count} Unterhaltungen gelöscht`}],skipped:[{one:`1 is still open, and was kept`,other:`{count} are still open, and were kept`},{one:`1 ist noch offen und bleibt`,other:`{count} sind noch offen und bleiben`}],in_terminal:[`The terminal has that open. End it there first, with /exit.`,`Das ist im Terminal geöffnet. Beende es zuerst dort, mit /exit.`],not_restored:[`Not all of it could be put back: the trash keeps things only for a short while.`,`Nicht alles ließ sich zurückholen: Der Papierkorb hebt nur kurz auf.`],question:[`Close and delete?`,`Schließen und löschen?`],open:[{one:`This conversation is still open:`,other:`These conversations are still open:`},{one:`Diese Unterhaltung ist noch offen:`,other:`Diese Unterhaltungen sind noch offen:`}],loses:[`Closing ends the answer that is being written, and Undo does not bring that back.`,`Schließen beendet die Antwort, die gerade entsteht, und Rückgängig holt sie nicht zurück.`],keep:[`Keep`,`Behalten`],close:[`Close and delete`,`Schließen und löschen`]}),Q=class extends _{constructor(...e){super(...e),this.current=``,this.open=[]}async discard(e,t=!1){this.open=[],await this.attempt(async()=>{let n={conversations:e,close:t},{deleted:r,skipped:i}=await E(this.session,`chat/delete`,n),a=t?[]:i.filter(({mark:e})=>e!==`terminal`);r.length?this.report(r,i.length):a.length?this.open=a:i.length&&v({text:Z(`in_terminal`),failed:!0})}),this.open.length||m(this,`discarded`)}report(e,t){let n=e.find(e=>e===this.current);n&&p(T(`new`),{replace:!0}),v({text:Z(`deleted`,{count:e.length}),about:t?Z(`skipped`,{count:t}):void 0,undo:async()=>{let{restored:t}=await E(this.session,`chat/restore`,{conversations:e});if(t.length<e.length)throw Error(Z(`not_restored`));n&&this.isConnected&&this.current===`new`&&p(T(n))}})}render(){let{open:e}=this;if(!e.length)return r;let t=()=>void(this.open=[]);return n`<brain-dialog heading=${Z(`question`)} @dismissed=${t}>
      <div class="stack">
        <p>${Z(`open`,{count:e.length})}</p>
        <ul>
          ${e.map(e=>n`<li>${j(e)}</li>`)}
        </ul>
        ${e.some(({mark:e})=>e!==`live`)?n`<p>${Z(`loses`)}</p>`:r}
      </div>
      <button slot="actions" @click=${t}>${Z(`keep`)}</button>
      <button slot="actions" class="primary" @click=${()=>this.discard(e.map(({id:e})=>e),!0)}>${Z(`close`)}</button>
    </brain-dialog>`}};d([i()],Q.prototype,`current`,void 0),d([f()],Q.prototype,`open`,void 0),Q=d([u(`brain-ask-trash`)],Q);var ic=e({AskPane:()=>$}),ac,oc=h({open:[`Open`,`Öffnen`]}),$=(ac=class extends oe{constructor(...e){super(...e),this.folded=!1,this.typing=!1,this.list=new re(this,`chat/list`),this.shown=new re(this,`chat/conversation`,ar,()=>[``,`new`,`classic`].includes(this.path)?void 0:{conversation:this.path}),this.wide=matchMedia(`(min-width: 1100px)`),this.redraw=()=>this.requestUpdate(),this.asking=[],this.switching=!1}connectedCallback(){super.connectedCallback(),this.wide.addEventListener(`change`,this.redraw)}disconnectedCallback(){super.disconnectedCallback(),this.wide.removeEventListener(`change`,this.redraw)}updated(e){let{path:t}=this;e.has(`path`)&&t===`classic`?this.attempt(()=>ae(()=>import(`./classic-gpW7UyLk.js`),[],import.meta.url)):e.has(`path`)&&t&&is(t);let n=this.list.value;n&&(t?this.announce(n):location.pathname.replace(/\/?$/,`/`)===T(``)&&p(T(n.face===`classic`?`classic`:as(n)),{replace:!0}))}announce({conversations:e}){let t=e.filter(({mark:e})=>e===`needs_ok`),n=t.find(({id:e})=>e!==this.path&&!this.asking.includes(e));if(this.asking=t.map(({id:e})=>e),!n)return;let r={label:oc(`open`),run:()=>p(T(n.id))};v({text:ni(`needs_ok`),about:j(n),action:r})}async grant({detail:e}){let{session:t,list:n,shown:r}=this;e===`new_chat`?p(T(`new`)):e===`face`?n.value&&!this.switching&&(this.switching=!0,this.path===`classic`?await ss(t,n.value):await os(t,r.value?.head??void 0),this.switching=!1):this.dialog=e}dismiss(){this.dialog=void 0}render(){let{session:e,path:t}=this,i=this.list.value,a=t===`classic`,s=this.wide.matches&&!a,c=this.shown.value?.head??i?.conversations.find(({id:e})=>e===t);return n`${s&&i?n`<nav aria-label=${A(`conversations`)}>${this.drawList(i)}</nav>`:r}
      <div class="face grow" @wanted=${this.grant}>
        <brain-ask-toolbar
          ?hidden=${this.typing}
          .name=${a?A(`classic`):j(c)}
          .classic=${a}
          .folded=${this.folded}
          .railed=${s}
          .calling=${!!i?.conversations.some(e=>e.mark===`needs_ok`&&e.id!==t)}
        ></brain-ask-toolbar>
        ${o(this.list,e=>this.drawFace(e))}
      </div>
      <div @dismissed=${this.dismiss} @picked=${this.dismiss}>${i&&this.drawDialog(i)}</div>
      <brain-ask-trash
        .session=${e}
        .current=${t}
        @discarded=${this.dismiss}
      ></brain-ask-trash>`}drawFace(e){let{session:t,path:i}=this;return e.unavailable===`off`?si(`off`):i?i===`classic`?n`<brain-classic .session=${t}></brain-classic>`:n`<brain-chat
      ?typing=${this.typing}
      .session=${t}
      .list=${e}
      .place=${i}
      .conversation=${this.shown.value}
    ></brain-chat>`:r}drawList(e){return n`<brain-conversations
      .session=${this.session}
      .list=${e}
      .current=${this.path}
      @discard=${({detail:e})=>this.trash?.discard(e)}
    ></brain-conversations>`}drawDialog(e){let t=this.shown.value?.head??void 0;switch(this.dialog){case`conversations`:return n`<brain-dialog heading=${A(`conversations`)}
          >${this.drawList(e)}</brain-dialog
        >`;case`model`:return n`<brain-model-dialog
          .session=${this.session}
          .conversation=${t?.mark===`record`?void 0:t?.id}
        ></brain-model-dialog>`;case`details`:return n`<brain-details-dialog
          .head=${t}
          .model=${e.model}
        ></brain-details-dialog>`;default:return r}}},ac.styles=[oe.styles,l`
      :host {
        display: flex;
        height: 100%;
      }
      nav {
        width: 280px;
        padding: 0 8px 8px;
        border-right: 1px solid var(--line);
        background: var(--card-background-color, #fff);
        overflow-y: auto;
      }
      .face {
        display: flex;
        flex-direction: column;
      }
      brain-chat,
      brain-classic {
        flex: 1;
        min-height: 0;
      }
      .face > .stack {
        padding: 16px;
      }
    `],ac);d([i({type:Boolean})],$.prototype,`folded`,void 0),d([i({type:Boolean})],$.prototype,`typing`,void 0),d([f()],$.prototype,`dialog`,void 0),d([g(`brain-ask-trash`)],$.prototype,`trash`,void 0),$=d([u(`brain-ask-pane`)],$);export{$ as AskPane,ic as t};