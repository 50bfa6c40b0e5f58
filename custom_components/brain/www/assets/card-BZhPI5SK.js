import{A as e,F as t,L as n,M as r,g as i,i as a,j as o,k as s,m as c,t as l,v as u,y as d}from"./hass-DMPpmWPy.js";import{i as f,n as p}from"./preload-helper-Ck-ivFnK.js";import{a as m,i as h,l as g}from"./panel-CPi4Teno.js";import"./dialog-B-sHjWLC.js";import{n as _,t as v}from"./standing-rnI4Ityr.js";var y=f({question:[`How do I get the shim?`,`Woher bekomme ich den Shim?`],what:[`The shim is the small program that runs Claude Code for brAIn. There is no Home Assistant app for it yet. Start it from a copy of brAIn's source, on Linux with Python 3.11 or later:`,`Der Shim ist das kleine Programm, das Claude Code für brAIn ausführt. Eine Home-Assistant-App gibt es dafür noch nicht. Starte ihn aus einer Kopie von brAIns Quelltext, unter Linux mit Python ab 3.11:`],then:[`It prints the address and the token to enter here. On another machine than Home Assistant's, give it that machine's address with --host.`,`Er gibt die Adresse und das Token aus, die du hier einträgst. Läuft er nicht auf dem Rechner von Home Assistant, gib ihm mit --host die Adresse seines Rechners.`],more:[`More about the shim`,`Mehr über den Shim`]}),b=n`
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
`;function x(){return t`<details>
    <summary>${y(`question`)}</summary>
    <div class="stack">
      <p>${y(`what`)}</p>
      <code>pip install ./addon_shim<br />brain-shim</code>
      <p>${y(`then`)} <a href="${`/brain`}/help/shim">${y(`more`)}</a></p>
    </div>
  </details>`}var S=`config/config_entries/flow`,C={cannot_connect:`shim_url`,invalid_auth:`shim_token`,key_not_stored:`api_key`};async function w(e,t){let{resources:n}=await e.connection.sendMessagePromise({type:`frontend/get_translations`,language:p(),category:`config`,integration:[`brain`]}),r=e=>n[`component.brain.config.error.${e}`]??e;return Object.fromEntries(Object.entries(t).map(([e,t])=>[C[t]??e,r(t)]))}async function T(e,t,n){let r=e.hass;try{let{flow_id:e}=await r.callApi(`POST`,S,{handler:`brain`,entry_id:t}),i=await r.callApi(`POST`,`${S}/${e}`,n);return i.type===`form`?(await r.callApi(`DELETE`,`${S}/${e}`),await w(r,i.errors??{})):void 0}catch(e){return{base:u(e?.body??e)}}}var E,D=[`shim_url`,`shim_token`,`api_key`],O=f({heading:[`Connect Claude`,`Claude verbinden`],shim_url:[`Shim address`,`Adresse des Shims`],shim_url_help:[`Its host and port, as it prints them.`,`Host und Port, wie er sie ausgibt.`],shim_token:[`Shim token`,`Token des Shims`],shim_token_help:[`The shim prints it when it starts.`,`Der Shim gibt es beim Start aus.`],shim_token_kept:[`Leave it empty to keep the present one. A new address needs it again.`,`Lass es leer, um das bisherige zu behalten. Eine neue Adresse braucht es erneut.`],api_key:[`Anthropic API key (optional)`,`Anthropic-API-Schlüssel (optional)`],api_key_help:[`It is handed to the shim and kept only there. Left empty, the shim keeps the key or sign-in that it has.`,`Er geht an den Shim und bleibt nur dort. Bleibt das Feld leer, behält der Shim seinen Schlüssel oder seine Anmeldung.`],no_address:[`Enter the shim's address.`,`Gib die Adresse des Shims ein.`],connect:[`Connect`,`Verbinden`],busy:[`One moment…`,`Einen Moment …`],cancel:[`Cancel`,`Abbrechen`],connected:[`Connected to the shim`,`Mit dem Shim verbunden`],drop_heading:[`Disconnect Claude?`,`Claude trennen?`],drop_text:[`Voice, tasks and insight jobs stop; checks and fixes go on. The shim forgets the API key, if it can be reached. To connect again you need its token.`,`Sprache, Aufgaben und Berichte enden; Prüfungen und Reparaturen laufen weiter. Der Shim vergisst den API-Schlüssel, wenn er erreichbar ist. Zum erneuten Verbinden brauchst du sein Token.`],drop:[`Disconnect`,`Trennen`],dropped:[`Claude is disconnected`,`Claude ist getrennt`]}),k=(E=class extends h{constructor(...e){super(...e),this.dropping=!1,this.problems={},this.busy=!1}input(e){return this.form?.querySelector(`#${e}`)}async submit(){if(this.busy)return;let e=Object.fromEntries(D.map(e=>[e,this.input(e)?.value??``]));this.busy=!0,this.problems={};let t=this.dropping||e.shim_url?.trim()?await T(this.session,this.account.entry_id,e):{shim_url:O(`no_address`)};this.busy=!1,t?(this.problems=t,this.input(D.find(e=>e in t)??`none`)?.focus()):(m({text:O(this.dropping?`dropped`:`connected`)}),this.close(),this.paired?.())}close(){l(this,`dismissed`)}pressed(e){e.key===`Enter`&&this.submit()}render(){let{dropping:e}=this;return t`<brain-dialog heading=${O(e?`drop_heading`:`heading`)}>
      <div class="stack">
        ${e?t`<p>${O(`drop_text`)}</p>`:t`<form class="stack" @keydown=${this.pressed}>
                  ${D.map(e=>this.drawField(e))}
                </form>
                ${this.account.shim_url?r:x()}`}
        <p class="error" role="alert">${this.problems.base??r}</p>
      </div>
      <button slot="actions" @click=${this.close}>${O(`cancel`)}</button>
      <button slot="actions" class=${e?`tonal danger`:`primary`} @click=${this.submit}>
        ${this.busy?O(`busy`):O(e?`drop`:`connect`)}
      </button>
    </brain-dialog>`}drawField(e){let n=this.account.shim_url,r=this.problems[e],i=O(e===`shim_token`&&n?`shim_token_kept`:`${e}_help`),a=e===`shim_url`;return t`<div>
      <label for=${e}>${O(e)}</label>
      <input
        id=${e}
        type=${a?`url`:`password`}
        autocomplete=${a?`off`:`new-password`}
        aria-describedby="${e}-help"
        aria-invalid=${r?`true`:`false`}
        .defaultValue=${a?n??``:``}
      />
      <p id="${e}-help" aria-live="polite" class=${r?`error`:`muted`}>
        ${r??i}
      </p>
    </div>`}},E.styles=[h.styles,b,n`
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
    `],E);a([e({attribute:!1})],k.prototype,`account`,void 0),a([e({type:Boolean})],k.prototype,`dropping`,void 0),a([e({attribute:!1})],k.prototype,`paired`,void 0),a([s()],k.prototype,`problems`,void 0),a([s()],k.prototype,`busy`,void 0),a([g(`form`)],k.prototype,`form`,void 0),k=a([i(`brain-pair-dialog`)],k);var A=class extends o{constructor(...e){super(...e),this.live=new d(this,`account/watch`),this.look=()=>{this.session=document.hidden?void 0:this.on}}connectedCallback(){super.connectedCallback(),document.addEventListener(`visibilitychange`,this.look),this.look()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener(`visibilitychange`,this.look)}willUpdate(e){e.has(`on`)&&this.look()}};a([e({attribute:!1})],A.prototype,`on`,void 0),a([s()],A.prototype,`session`,void 0),A=a([i(`brain-account-watch`)],A);var j,M=f({connect:[`Connect Claude`,`Claude verbinden`],key:[`Enter an API key`,`API-Schlüssel eingeben`],change:[`Change connection`,`Verbindung ändern`],drop:[`Disconnect`,`Trennen`]}),N=(j=class extends h{constructor(...e){super(...e),this.account=new d(this,`account`)}render(){return t`${c(this.account,e=>this.draw(e),1)}
      <brain-account-watch .on=${this.session}></brain-account-watch>`}draw(e){let n=e.standing===`unpaired`,i=e.standing===`signed_out`?`key`:`change`;return t`<div class="stack">
        ${v(e)}
        <div class="row wrap">
          <button
            class=${_(e)?`tonal`:`primary`}
            @click=${()=>this.asking=`pair`}
          >
            ${M(n?`connect`:i)}
          </button>
          <button ?hidden=${n} @click=${()=>this.asking=`drop`}>${M(`drop`)}</button>
        </div>
        ${_(e)?r:x()}
      </div>
      ${this.asking?t`<brain-pair-dialog
              .session=${this.session}
              .account=${e}
              .paired=${this.paired}
              ?dropping=${this.asking===`drop`}
              @dismissed=${()=>this.asking=void 0}
            ></brain-pair-dialog>`:r}`}},j.styles=[h.styles,b],j);a([e({attribute:!1})],N.prototype,`paired`,void 0),a([s()],N.prototype,`asking`,void 0),N=a([i(`brain-account`)],N);