import{E as e,S as t,b as n,c as r,d as i,f as a,h as o,k as s,p as c,t as l,x as u,y as d}from"./decorate-DhPuIu3s.js";import{i as f,t as p}from"./hass-ynGSP1YI.js";import{i as m,n as h,t as g}from"./preload-helper-Ck-ivFnK.js";import{i as _,n as v,r as y}from"./element-DBU0cdit.js";import"./panel-DSvXLXLt.js";import"./dialog-Bccg1188.js";import{t as b}from"./clipboard-C7sKdKLz.js";import{n as x,t as S}from"./standing-DVCuLYHA.js";var C=[`claude.ai`,`claude.com`,`platform.claude.com`,`console.anthropic.com`],w=/^.*paste code here[^>]*>/i,T=/^\[(exited|detached.*|server exited.*|lost tty)\]$|^Pane is dead/;function E(e){try{let{protocol:t,host:n,username:r,password:i}=new URL(e??``);return t===`https:`&&C.includes(n)&&!r&&!i}catch{return!1}}function D(e){let t=e.findIndex(e=>w.test(e));return e.slice(0,Math.max(t,0)).flatMap(e=>e.split(` `)).find(E)}function O(e,t,n){return e.slice(t).map(e=>e.replace(w,``).trim()).filter(e=>!n.startsWith(e)&&!T.test(e)).map(e=>e.startsWith(n)?e.slice(n.length).trim():e).join(` `)}function k(e){let t=e.findLastIndex(e=>w.test(e));return t<0?e.findLastIndex(Boolean)+1:t}function A(e){return e.replace(/[\s\p{Cc}]/gu,``)}var j=m({question:[`How do I get the shim?`,`Woher bekomme ich den Shim?`],what:[`The shim is the small program that runs Claude Code for brAIn. There are three ways to run it.`,`Der Shim ist das kleine Programm, das Claude Code für brAIn ausführt. Du kannst ihn auf drei Arten betreiben.`],app:[`On Home Assistant OS: add brAIn's repository to the app store, then install and start the app brAIn. Confirm it when it is discovered. There is nothing to enter here.`,`Unter Home Assistant OS: Füge brAIns Repository zum App-Store hinzu, installiere die App brAIn und starte sie. Bestätige sie, sobald sie entdeckt wird. Hier musst du nichts eintragen.`],discovered:[`Show what was discovered`,`Entdecktes anzeigen`],container:[`With Home Assistant Container, in a copy of brAIn's source. The address is 127.0.0.1:8127, and the log shows the token:`,`Mit Home Assistant Container, in einer Kopie von brAIns Quelltext. Die Adresse ist 127.0.0.1:8127, das Token steht im Protokoll:`],pip:[`On any Linux with Python 3.11 or later, in a copy of the source:`,`Unter jedem Linux mit Python ab 3.11, in einer Kopie des Quelltexts:`],then:[`It prints the address and the token to enter here. On another machine than Home Assistant's, give it that machine's address with --host.`,`Er gibt die Adresse und das Token aus, die du hier einträgst. Läuft er nicht auf dem Rechner von Home Assistant, gib ihm mit --host die Adresse seines Rechners.`],more:[`More about the shim`,`Mehr über den Shim`]}),M=s`
  summary {
    align-content: center;
    min-height: 44px;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  details code {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--wash);
  }
`;function N(){return e`<details>
    <summary>${j(`question`)}</summary>
    <div class="stack">
      <p>${j(`what`)}</p>
      <p>${j(`app`)} <a href="/config/integrations/dashboard">${j(`discovered`)}</a></p>
      <p>${j(`container`)}</p>
      <code>docker compose up -d --build<br />docker compose logs</code>
      <p>${j(`pip`)}</p>
      <code>pip install ./addon_shim<br />brain-shim</code>
      <p>${j(`then`)} <a href="${`/brain`}/help/shim">${j(`more`)}</a></p>
    </div>
  </details>`}var P=`config/config_entries/flow`,F={cannot_connect:`shim_url`,invalid_auth:`shim_token`,key_not_stored:`api_key`};async function I(e,t){let{resources:n}=await e.connection.sendMessagePromise({type:`frontend/get_translations`,language:h(),category:`config`,integration:[`brain`]}),r=e=>n[`component.brain.config.error.${e}`]??e;return Object.fromEntries(Object.entries(t).map(([e,t])=>[F[t]??e,r(t)]))}async function L(e,t,n){let r=e.hass;try{let{flow_id:e}=await r.callApi(`POST`,P,{handler:`brain`,entry_id:t}),i=await r.callApi(`POST`,`${P}/${e}`,n);return i.type===`form`?(await r.callApi(`DELETE`,`${P}/${e}`),await I(r,i.errors??{})):void 0}catch(e){return{base:o(e?.body??e)}}}var R,z=[`shim_url`,`shim_token`,`api_key`],B=m({heading:[`Connect Claude`,`Claude verbinden`],shim_url:[`Shim address`,`Adresse des Shims`],shim_url_help:[`Its host and port, as it prints them.`,`Host und Port, wie er sie ausgibt.`],shim_token:[`Shim token`,`Token des Shims`],shim_token_help:[`The shim prints it when it starts.`,`Der Shim gibt es beim Start aus.`],shim_token_kept:[`Leave it empty to keep the present one. A new address needs it again.`,`Lass es leer, um das bisherige zu behalten. Eine neue Adresse braucht es erneut.`],api_key:[`Anthropic API key (optional)`,`Anthropic-API-Schlüssel (optional)`],api_key_help:[`It is handed to the shim and kept only there. Left empty, the shim keeps the key or sign-in that it has.`,`Er geht an den Shim und bleibt nur dort. Bleibt das Feld leer, behält der Shim seinen Schlüssel oder seine Anmeldung.`],no_address:[`Enter the shim's address.`,`Gib die Adresse des Shims ein.`],connect:[`Connect`,`Verbinden`],busy:[`One moment…`,`Einen Moment …`],cancel:[`Cancel`,`Abbrechen`],connected:[`Connected to the shim`,`Mit dem Shim verbunden`],drop_heading:[`Disconnect Claude?`,`Claude trennen?`],drop_text:[`Voice, tasks and insight jobs stop; checks and fixes go on. The shim forgets the API key, if it can be reached. To connect again you need its token.`,`Sprache, Aufgaben und Berichte enden; Prüfungen und Reparaturen laufen weiter. Der Shim vergisst den API-Schlüssel, wenn er erreichbar ist. Zum erneuten Verbinden brauchst du sein Token.`],drop:[`Disconnect`,`Trennen`],dropped:[`Claude is disconnected`,`Claude ist getrennt`]}),V=(R=class extends v{constructor(...e){super(...e),this.dropping=!1,this.problems={},this.busy=!1}input(e){return this.form?.querySelector(`#${e}`)}async submit(){if(this.busy)return;let e=Object.fromEntries(z.map(e=>[e,this.input(e)?.value??``]));this.busy=!0,this.problems={};let t=this.dropping||e.shim_url?.trim()?await L(this.session,this.account.entry_id,e):{shim_url:B(`no_address`)};this.busy=!1,t?(this.problems=t,this.input(z.find(e=>e in t)??`none`)?.focus()):(y({text:B(this.dropping?`dropped`:`connected`)}),this.close(),this.paired?.())}close(){p(this,`dismissed`)}pressed(e){e.key===`Enter`&&this.submit()}render(){let{dropping:n}=this;return e`<brain-dialog heading=${B(n?`drop_heading`:`heading`)}>
      <div class="stack">
        ${n?e`<p>${B(`drop_text`)}</p>`:e`<form class="stack" @keydown=${this.pressed}>
                  ${z.map(e=>this.drawField(e))}
                </form>
                ${this.account.shim_url?t:N()}`}
        <p class="error" role="alert">${this.problems.base??t}</p>
      </div>
      <button slot="actions" @click=${this.close}>${B(`cancel`)}</button>
      <button slot="actions" class=${n?`tonal danger`:`primary`} @click=${this.submit}>
        ${this.busy?B(`busy`):B(n?`drop`:`connect`)}
      </button>
    </brain-dialog>`}drawField(t){let n=this.account.shim_url,r=this.problems[t],i=B(t===`shim_token`&&n?`shim_token_kept`:`${t}_help`),a=t===`shim_url`;return e`<div>
      <label for=${t}>${B(t)}</label>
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
    </div>`}},R.styles=[v.styles,M,s`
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
    `],R);l([n({attribute:!1})],V.prototype,`account`,void 0),l([n({type:Boolean})],V.prototype,`dropping`,void 0),l([n({attribute:!1})],V.prototype,`paired`,void 0),l([d()],V.prototype,`problems`,void 0),l([d()],V.prototype,`busy`,void 0),l([_(`form`)],V.prototype,`form`,void 0),V=l([c(`brain-pair-dialog`)],V);var H=m({heading:[`Sign in to Claude`,`Bei Claude anmelden`],what:[`This is Claude Code's own sign-in. It keeps the result where the shim runs, and brAIn never reads it. What a subscription may be used for is up to`,`Das ist die Anmeldung von Claude Code selbst. Sie bleibt dort, wo der Shim läuft, und brAIn liest sie nie. Wofür ein Abo genutzt werden darf, bestimmen`],terms:[`Anthropic's terms`,`Anthropics Bedingungen`],key_first:[`The shim has an API key, which is used before any subscription. To drop a key that you entered, disconnect and connect again without it.`,`Der Shim hat einen API-Schlüssel, und der geht jedem Abo vor. Um einen eingegebenen Schlüssel loszuwerden, trenne die Verbindung und verbinde ohne ihn neu.`],first:[`1. Sign in at Anthropic`,`1. Bei Anthropic anmelden`],open:[`Open {host}`,`{host} öffnen`],copy:[`Copy link`,`Link kopieren`],copied:[`Copied`,`Kopiert`],second:[`2. Paste the code that it shows`,`2. Den angezeigten Code einfügen`],submit:[`Sign in`,`Anmelden`],busy:[`One moment…`,`Einen Moment …`],again:[`Start again`,`Von vorn`],cancel:[`Cancel`,`Abbrechen`],done:[`Signed in to Claude`,`Bei Claude angemeldet`],answer:[`Claude Code says: {answer}`,`Claude Code sagt: {answer}`],no_code:[`Paste the code first.`,`Füge zuerst den Code ein.`],away:[`The shim cannot be reached just now. Try again in a moment.`,`Der Shim ist gerade nicht erreichbar. Versuche es gleich noch einmal.`],ended:[`The sign-in has ended.`,`Die Anmeldung wurde beendet.`],no_answer:[`Claude Code has not answered.`,`Claude Code hat nicht geantwortet.`],no_link:[`Claude Code has shown no link to Anthropic.`,`Claude Code hat keinen Link zu Anthropic gezeigt.`]}),U,W=45e3,G=(U=class extends v{constructor(...e){super(...e),this.problem=``,this.sent=!1,this.overdue=!1,this.starts=0,this.finished=!1}get link(){let e=this.screen?.link;return E(this.given)&&this.given.startsWith(e??``)?this.given:e}get ended(){return this.screen?.attachment.phase===`ended`}get busy(){return this.sent&&!this.screen?.answer&&!this.overdue}connectedCallback(){super.connectedCallback(),this.start()}disconnectedCallback(){super.disconnectedCallback(),this.stop()}updated(e){let t=e.get(`account`)?.standing??`subscription`,n=t!==`subscription`&&this.account.standing===`subscription`,r=this.ended&&/\bsuccessful/i.test(this.screen?.answer??``);!this.finished&&(r||n&&(this.sent||t===`signed_out`))&&(this.finished=!0,y({text:H(`done`)}),this.close())}async start(){this.stop();let e=this.starts;this.problem=``,this.sent=!1,this.given=this.copied=void 0,this.wait();try{let[{link:t},{SignInScreen:n}]=await Promise.all([this.session.call(`terminal/sign_in`),g(()=>import(`./sign-in-screen-CBscQ846.js`),[],import.meta.url)]);if(e!==this.starts)return;this.given=t,this.screen=new n(this.session,()=>this.requestUpdate())}catch(t){e===this.starts&&(this.problem=o(t))}}stop(){this.starts+=1,window.clearTimeout(this.timer),this.screen?.close(),this.screen=void 0}wait(){window.clearTimeout(this.timer),this.overdue=!1,this.timer=window.setTimeout(()=>this.overdue=!0,W)}submit(e){if(e.preventDefault(),this.busy)return;let t=A(this.field?.value??``),n=this.screen?.attachment.phase===`open`;this.problem=t?n?``:H(`away`):H(`no_code`),this.field?.select(),this.problem||(this.screen?.enter(t),this.sent=!0,this.wait(),this.requestUpdate())}async copy(e){let t=e.currentTarget.parentElement??this;this.copied=await b(this.link??``,t)}close(){p(this,`dismissed`)}trouble(){let e=this.screen?.answer;return this.problem?this.problem:e?/\bsuccessful/i.test(e)?``:H(`answer`,{answer:e}):this.ended?H(`ended`):this.overdue?this.sent?H(`no_answer`):this.link?``:H(`no_link`):``}render(){let n=this.ended?void 0:this.link,i=this.trouble();return e`<brain-dialog heading=${H(`heading`)}>
      <div class="stack">
        <p class="muted">
          ${H(`what`)} <a href=${`https://code.claude.com/docs/en/legal-and-compliance`} target="_blank" rel="noopener noreferrer">${H(`terms`)}</a>.
        </p>
        ${this.account.standing===`api_key`?e`<p>${H(`key_first`)}</p>`:t}
        ${n?this.drawSteps(n):i?t:r(2)}
        <p id="trouble" class="error" role="alert">${i||t}</p>
      </div>
      <button slot="actions" @click=${this.close}>${H(`cancel`)}</button>
      <button
        slot="actions"
        class=${n?``:`primary`}
        ?hidden=${!i}
        @click=${this.start}
      >
        ${H(`again`)}
      </button>
      <button slot="actions" class="primary" ?hidden=${!n} @click=${this.submit}>
        ${H(this.busy?`busy`:`submit`)}
      </button>
    </brain-dialog>`}drawSteps(n){return e`<div class="step">
        <h3>${H(`first`)}</h3>
        <div class="row wrap">
          <a class="button tonal" href=${n} target="_blank" rel="noopener noreferrer">
            ${a(`M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z`)} ${H(`open`,{host:new URL(n).host})}
          </a>
          <button aria-live="polite" @click=${this.copy}>
            ${a(`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)} ${H(this.copied?`copied`:`copy`)}
          </button>
        </div>
        ${this.copied===!1?e`<code>${n}</code>`:t}
      </div>
      <form class="step" @submit=${this.submit}>
        <label for="code">${H(`second`)}</label>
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
      </form>`}},U.styles=[v.styles,s`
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
    `],U);l([n({attribute:!1})],G.prototype,`account`,void 0),l([d()],G.prototype,`screen`,void 0),l([d()],G.prototype,`given`,void 0),l([d()],G.prototype,`problem`,void 0),l([d()],G.prototype,`sent`,void 0),l([d()],G.prototype,`overdue`,void 0),l([d()],G.prototype,`copied`,void 0),l([_(`input`)],G.prototype,`field`,void 0),G=l([c(`brain-sign-in-dialog`)],G);var K=class extends u{constructor(...e){super(...e),this.live=new f(this,`account/watch`),this.look=()=>{this.session=document.hidden?void 0:this.on}}connectedCallback(){super.connectedCallback(),document.addEventListener(`visibilitychange`,this.look),this.look()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener(`visibilitychange`,this.look)}willUpdate(e){e.has(`on`)&&this.look()}};l([n({attribute:!1})],K.prototype,`on`,void 0),l([d()],K.prototype,`session`,void 0),K=l([c(`brain-account-watch`)],K);var q,J=m({connect:[`Connect Claude`,`Claude verbinden`],key:[`Enter an API key`,`API-Schlüssel eingeben`],change:[`Change connection`,`Verbindung ändern`],sign_in:[`Sign in with a Claude subscription`,`Mit einem Claude-Abo anmelden`],sign_in_again:[`Sign in again`,`Neu anmelden`],drop:[`Disconnect`,`Trennen`]}),Y=(q=class extends v{constructor(...e){super(...e),this.account=new f(this,`account`)}render(){return e`${i(this.account,e=>this.draw(e),1)}
      <brain-account-watch .on=${this.session}></brain-account-watch>`}drawSignIn(n){let{standing:r}=n;return[`signed_out`,`api_key`,`subscription`].includes(r)?e`<button
      class=${x(n)?``:`tonal`}
      @click=${()=>this.asking=`sign_in`}
    >
      ${J(r===`subscription`?`sign_in_again`:`sign_in`)}
    </button>`:t}draw(n){let r=n.standing===`unpaired`,i=n.standing===`signed_out`?`key`:`change`;return e`<div class="stack">
        ${S(n)}
        <div class="row wrap">
          <button
            class=${x(n)?`tonal`:`primary`}
            @click=${()=>this.asking=`pair`}
          >
            ${J(r?`connect`:i)}
          </button>
          ${x(n)?t:this.drawSignIn(n)}
          <button ?hidden=${r} @click=${()=>this.asking=`drop`}>${J(`drop`)}</button>
          ${x(n)?this.drawSignIn(n):t}
        </div>
        ${x(n)||n.standing===`signed_out`?t:N()}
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
            ></brain-pair-dialog>`:t}`}},q.styles=[v.styles,M],q);l([n({attribute:!1})],Y.prototype,`paired`,void 0),l([d()],Y.prototype,`asking`,void 0),Y=l([c(`brain-account`)],Y);export{k as n,D as r,O as t};