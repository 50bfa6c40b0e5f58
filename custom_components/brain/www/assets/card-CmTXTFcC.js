import{E as e,S as t,b as n,c as r,d as i,f as a,h as o,k as s,p as c,t as l,x as u,y as d}from"./decorate-DhPuIu3s.js";import{i as f,t as p}from"./hass-ynGSP1YI.js";import{i as m,n as h,t as g}from"./preload-helper-Ck-ivFnK.js";import{i as _,n as v,r as y}from"./element-DBU0cdit.js";import{n as b,t as x}from"./getting-mvBuNb_N.js";import"./dialog-DVUCUyhJ.js";import{t as S}from"./clipboard-C7sKdKLz.js";import{n as C,t as w}from"./standing-C_Oqm-5d.js";var T=[`claude.ai`,`claude.com`,`platform.claude.com`,`console.anthropic.com`],E=/^.*paste code here[^>]*>/i,D=/^\[(exited|detached.*|server exited.*|lost tty)\]$|^Pane is dead/;function O(e){try{let{protocol:t,host:n,username:r,password:i}=new URL(e??``);return t===`https:`&&T.includes(n)&&!r&&!i}catch{return!1}}function k(e){let t=e.findIndex(e=>E.test(e));return e.slice(0,Math.max(t,0)).flatMap(e=>e.split(` `)).find(O)}function A(e,t,n){return e.slice(t).map(e=>e.replace(E,``).trim()).filter(e=>!n.startsWith(e)&&!D.test(e)).map(e=>e.startsWith(n)?e.slice(n.length).trim():e).join(` `)}function j(e){let t=e.findLastIndex(e=>E.test(e));return t<0?e.findLastIndex(Boolean)+1:t}function M(e){return e.replace(/[\s\p{Cc}]/gu,``)}var N=`config/config_entries/flow`,P={cannot_connect:`shim_url`,invalid_auth:`shim_token`,key_not_stored:`api_key`};async function F(e,t){let{resources:n}=await e.connection.sendMessagePromise({type:`frontend/get_translations`,language:h(),category:`config`,integration:[`brain`]}),r=e=>n[`component.brain.config.error.${e}`]??e;return Object.fromEntries(Object.entries(t).map(([e,t])=>[P[t]??e,r(t)]))}async function I(e,t,n){let r=e.hass;try{let{flow_id:e}=await r.callApi(`POST`,N,{handler:`brain`,entry_id:t}),i=await r.callApi(`POST`,`${N}/${e}`,n);return i.type===`form`?(await r.callApi(`DELETE`,`${N}/${e}`),await F(r,i.errors??{})):void 0}catch(e){return{base:o(e?.body??e)}}}var L,R=[`shim_url`,`shim_token`,`api_key`],z=m({heading:[`Connect Claude`,`Claude verbinden`],shim_url:[`Shim address`,`Adresse des Shims`],shim_url_help:[`Its host and port, as it prints them.`,`Host und Port, wie er sie ausgibt.`],shim_token:[`Shim token`,`Token des Shims`],shim_token_help:[`The shim prints it when it starts.`,`Der Shim gibt es beim Start aus.`],shim_token_kept:[`Leave it empty to keep the present one. A new address needs it again.`,`Lass es leer, um das bisherige zu behalten. Eine neue Adresse braucht es erneut.`],api_key:[`Anthropic API key (optional)`,`Anthropic-API-Schlüssel (optional)`],api_key_help:[`It is handed to the shim and kept only there. Left empty, the shim keeps the key or sign-in that it has.`,`Er geht an den Shim und bleibt nur dort. Bleibt das Feld leer, behält der Shim seinen Schlüssel oder seine Anmeldung.`],no_address:[`Enter the shim's address.`,`Gib die Adresse des Shims ein.`],connect:[`Connect`,`Verbinden`],busy:[`One moment…`,`Einen Moment …`],cancel:[`Cancel`,`Abbrechen`],connected:[`Connected to the shim`,`Mit dem Shim verbunden`],drop_heading:[`Disconnect Claude?`,`Claude trennen?`],drop_text:[`Voice, tasks and insight jobs stop; checks and fixes go on. The shim forgets the API key, if it can be reached. To connect again you need its token.`,`Sprache, Aufgaben und Berichte enden; Prüfungen und Reparaturen laufen weiter. Der Shim vergisst den API-Schlüssel, wenn er erreichbar ist. Zum erneuten Verbinden brauchst du sein Token.`],drop:[`Disconnect`,`Trennen`],dropped:[`Claude is disconnected`,`Claude ist getrennt`]}),B=(L=class extends v{constructor(...e){super(...e),this.dropping=!1,this.problems={},this.busy=!1}input(e){return this.form?.querySelector(`#${e}`)}async submit(){if(this.busy)return;let e=Object.fromEntries(R.map(e=>[e,this.input(e)?.value??``]));this.busy=!0,this.problems={};let t=this.dropping||e.shim_url?.trim()?await I(this.session,this.account.entry_id,e):{shim_url:z(`no_address`)};this.busy=!1,t?(this.problems=t,this.input(R.find(e=>e in t)??`none`)?.focus()):(y({text:z(this.dropping?`dropped`:`connected`)}),this.close(),this.paired?.())}close(){p(this,`dismissed`)}pressed(e){e.key===`Enter`&&this.submit()}render(){let{dropping:n}=this;return e`<brain-dialog heading=${z(n?`drop_heading`:`heading`)}>
      <div class="stack">
        ${n?e`<p>${z(`drop_text`)}</p>`:e`<form class="stack" @keydown=${this.pressed}>
                  ${R.map(e=>this.drawField(e))}
                </form>
                ${this.account.shim_url?t:b()}`}
        <p class="error" role="alert">${this.problems.base??t}</p>
      </div>
      <button slot="actions" @click=${this.close}>${z(`cancel`)}</button>
      <button slot="actions" class=${n?`tonal danger`:`primary`} @click=${this.submit}>
        ${this.busy?z(`busy`):z(n?`drop`:`connect`)}
      </button>
    </brain-dialog>`}drawField(t){let n=this.account.shim_url,r=this.problems[t],i=z(t===`shim_token`&&n?`shim_token_kept`:`${t}_help`),a=t===`shim_url`;return e`<div>
      <label for=${t}>${z(t)}</label>
      <input
        id=${t}
        type=${a?`url`:`password`}
        autocomplete=${a?`off`:`new-password`}
        aria-describedby="${t}-help"
        aria-invalid=${r?`true`:`false`}
        .defaultValue=${a?n??``:``}
      />
      <p id="${t}-help" aria-live="polite" class=${r?`error`:`muted`}>
        ${r??i}
      </p>
    </div>`}},L.styles=[v.styles,x,s`
      :host {
        display: contents;
      }
      label {
        display: block;
        margin-bottom: 4px;
        font-weight: 500;
      }
      input + p {
        margin-top: 4px;
      }
    `],L);l([n({attribute:!1})],B.prototype,`account`,void 0),l([n({type:Boolean})],B.prototype,`dropping`,void 0),l([n({attribute:!1})],B.prototype,`paired`,void 0),l([d()],B.prototype,`problems`,void 0),l([d()],B.prototype,`busy`,void 0),l([_(`form`)],B.prototype,`form`,void 0),B=l([c(`brain-pair-dialog`)],B);var V=m({heading:[`Sign in to Claude`,`Bei Claude anmelden`],what:[`This is Claude Code's own sign-in. It keeps the result where the shim runs, and brAIn never reads it. What a subscription may be used for is up to`,`Das ist die Anmeldung von Claude Code selbst. Sie bleibt dort, wo der Shim läuft, und brAIn liest sie nie. Wofür ein Abo genutzt werden darf, bestimmen`],terms:[`Anthropic's terms`,`Anthropics Bedingungen`],key_first:[`The shim has an API key, which is used before any subscription. To drop a key that you entered, disconnect and connect again without it.`,`Der Shim hat einen API-Schlüssel, und der geht jedem Abo vor. Um einen eingegebenen Schlüssel loszuwerden, trenne die Verbindung und verbinde ohne ihn neu.`],first:[`1. Sign in at Anthropic`,`1. Bei Anthropic anmelden`],open:[`Open {host}`,`{host} öffnen`],copy:[`Copy link`,`Link kopieren`],copied:[`Copied`,`Kopiert`],second:[`2. Paste the code that it shows`,`2. Den angezeigten Code einfügen`],submit:[`Sign in`,`Anmelden`],busy:[`One moment…`,`Einen Moment …`],again:[`Start again`,`Von vorn`],cancel:[`Cancel`,`Abbrechen`],done:[`Signed in to Claude`,`Bei Claude angemeldet`],answer:[`Claude Code says: {answer}`,`Claude Code sagt: {answer}`],no_code:[`Paste the code first.`,`Füge zuerst den Code ein.`],away:[`The shim cannot be reached just now. Try again in a moment.`,`Der Shim ist gerade nicht erreichbar. Versuche es gleich noch einmal.`],ended:[`The sign-in has ended.`,`Die Anmeldung wurde beendet.`],no_answer:[`Claude Code has not answered.`,`Claude Code hat nicht geantwortet.`],no_link:[`Claude Code has shown no link to Anthropic.`,`Claude Code hat keinen Link zu Anthropic gezeigt.`]}),H,U=45e3,W=(H=class extends v{constructor(...e){super(...e),this.problem=``,this.sent=!1,this.overdue=!1,this.starts=0,this.finished=!1}get link(){let e=this.screen?.link;return O(this.given)&&this.given.startsWith(e??``)?this.given:e}get ended(){return this.screen?.attachment.phase===`ended`}get busy(){return this.sent&&!this.screen?.answer&&!this.overdue}connectedCallback(){super.connectedCallback(),this.start()}disconnectedCallback(){super.disconnectedCallback(),this.stop()}updated(e){let t=e.get(`account`)?.standing??`subscription`,n=t!==`subscription`&&this.account.standing===`subscription`,r=this.ended&&/\bsuccessful/i.test(this.screen?.answer??``);!this.finished&&(r||n&&(this.sent||t===`signed_out`))&&(this.finished=!0,y({text:V(`done`)}),this.close())}async start(){this.stop();let e=this.starts;this.problem=``,this.sent=!1,this.given=this.copied=void 0,this.wait();try{let[{link:t},{SignInScreen:n}]=await Promise.all([this.session.call(`terminal/sign_in`),g(()=>import(`./sign-in-screen-C_DHapcb.js`),[],import.meta.url)]);if(e!==this.starts)return;this.given=t,this.screen=new n(this.session,()=>this.requestUpdate())}catch(t){e===this.starts&&(this.problem=o(t))}}stop(){this.starts+=1,window.clearTimeout(this.timer),this.screen?.close(),this.screen=void 0}wait(){window.clearTimeout(this.timer),this.overdue=!1,this.timer=window.setTimeout(()=>this.overdue=!0,U)}submit(e){if(e.preventDefault(),this.busy)return;let t=M(this.field?.value??``),n=this.screen?.attachment.phase===`open`;this.problem=t?n?``:V(`away`):V(`no_code`),this.field?.select(),this.problem||(this.screen?.enter(t),this.sent=!0,this.wait(),this.requestUpdate())}async copy(e){let t=e.currentTarget.parentElement??this;this.copied=await S(this.link??``,t)}close(){p(this,`dismissed`)}trouble(){let e=this.screen?.answer;return this.problem?this.problem:e?/\bsuccessful/i.test(e)?``:V(`answer`,{answer:e}):this.ended?V(`ended`):this.overdue?this.sent?V(`no_answer`):this.link?``:V(`no_link`):``}render(){let n=this.ended?void 0:this.link,i=this.trouble();return e`<brain-dialog heading=${V(`heading`)}>
      <div class="stack">
        <p class="muted">
          ${V(`what`)} <a href=${`https://code.claude.com/docs/en/legal-and-compliance`} target="_blank" rel="noopener noreferrer">${V(`terms`)}</a>.
        </p>
        ${this.account.standing===`api_key`?e`<p>${V(`key_first`)}</p>`:t}
        ${n?this.drawSteps(n):i?t:r(2)}
        <p id="trouble" class="error" role="alert">${i||t}</p>
      </div>
      <button slot="actions" @click=${this.close}>${V(`cancel`)}</button>
      <button
        slot="actions"
        class=${n?``:`primary`}
        ?hidden=${!i}
        @click=${this.start}
      >
        ${V(`again`)}
      </button>
      <button slot="actions" class="primary" ?hidden=${!n} @click=${this.submit}>
        ${V(this.busy?`busy`:`submit`)}
      </button>
    </brain-dialog>`}drawSteps(n){return e`<div class="step">
        <h3>${V(`first`)}</h3>
        <div class="row wrap">
          <a class="button tonal" href=${n} target="_blank" rel="noopener noreferrer">
            ${a(`M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z`)} ${V(`open`,{host:new URL(n).host})}
          </a>
          <button aria-live="polite" @click=${this.copy}>
            ${a(`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)} ${V(this.copied?`copied`:`copy`)}
          </button>
        </div>
        ${this.copied===!1?e`<code>${n}</code>`:t}
      </div>
      <form class="step" @submit=${this.submit}>
        <label for="code">${V(`second`)}</label>
        <input
          id="code"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          maxlength="900"
          aria-describedby="trouble"
        />
      </form>`}},H.styles=[v.styles,s`
      :host {
        display: contents;
      }
      .step {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      h3,
      label {
        font-size: 16px;
        font-weight: 500;
      }
      code {
        overflow-wrap: anywhere;
        -webkit-user-select: all;
        user-select: all;
      }
      p:empty {
        position: absolute;
      }
    `],H);l([n({attribute:!1})],W.prototype,`account`,void 0),l([d()],W.prototype,`screen`,void 0),l([d()],W.prototype,`given`,void 0),l([d()],W.prototype,`problem`,void 0),l([d()],W.prototype,`sent`,void 0),l([d()],W.prototype,`overdue`,void 0),l([d()],W.prototype,`copied`,void 0),l([_(`input`)],W.prototype,`field`,void 0),W=l([c(`brain-sign-in-dialog`)],W);var G=class extends u{constructor(...e){super(...e),this.live=new f(this,`account/watch`),this.look=()=>{this.session=document.hidden?void 0:this.on}}connectedCallback(){super.connectedCallback(),document.addEventListener(`visibilitychange`,this.look),this.look()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener(`visibilitychange`,this.look)}willUpdate(e){e.has(`on`)&&this.look()}};l([n({attribute:!1})],G.prototype,`on`,void 0),l([d()],G.prototype,`session`,void 0),G=l([c(`brain-account-watch`)],G);var K,q=m({connect:[`Connect Claude`,`Claude verbinden`],key:[`Enter an API key`,`API-Schlüssel eingeben`],change:[`Change connection`,`Verbindung ändern`],sign_in:[`Sign in with a Claude subscription`,`Mit einem Claude-Abo anmelden`],sign_in_again:[`Sign in again`,`Neu anmelden`],drop:[`Disconnect`,`Trennen`]}),J=(K=class extends v{constructor(...e){super(...e),this.account=new f(this,`account`)}render(){return e`${i(this.account,e=>this.draw(e),1)}
      <brain-account-watch .on=${this.session}></brain-account-watch>`}drawSignIn(n){let{standing:r}=n;return[`signed_out`,`api_key`,`subscription`].includes(r)?e`<button
      class=${C(n)?``:`tonal`}
      @click=${()=>this.asking=`sign_in`}
    >
      ${q(r===`subscription`?`sign_in_again`:`sign_in`)}
    </button>`:t}draw(n){let r=n.standing===`unpaired`,i=n.standing===`signed_out`?`key`:`change`;return e`<div class="stack">
        ${w(n)}
        <div class="row wrap">
          <button
            class=${C(n)?`tonal`:`primary`}
            @click=${()=>this.asking=`pair`}
          >
            ${q(r?`connect`:i)}
          </button>
          ${C(n)?t:this.drawSignIn(n)}
          <button ?hidden=${r} @click=${()=>this.asking=`drop`}>${q(`drop`)}</button>
          ${C(n)?this.drawSignIn(n):t}
        </div>
        ${C(n)||n.standing===`signed_out`?t:b()}
      </div>
      ${this.asking===`sign_in`?e`<brain-sign-in-dialog
              .session=${this.session}
              .account=${n}
              @dismissed=${()=>this.asking=void 0}
            ></brain-sign-in-dialog>`:t}
      ${this.asking===`pair`||this.asking===`drop`?e`<brain-pair-dialog
              .session=${this.session}
              .account=${n}
              .paired=${this.paired}
              ?dropping=${this.asking===`drop`}
              @dismissed=${()=>this.asking=void 0}
            ></brain-pair-dialog>`:t}`}},K.styles=[v.styles,x],K);l([n({attribute:!1})],J.prototype,`paired`,void 0),l([d()],J.prototype,`asking`,void 0),J=l([c(`brain-account`)],J);export{j as n,k as r,A as t};