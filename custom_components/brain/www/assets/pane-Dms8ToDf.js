import{E as e,S as t,d as n,k as r,p as i,t as a,y as o}from"./decorate-DhPuIu3s.js";import{t as s}from"./keyed-8FKtGatN.js";import{t as c}from"./live-PRdQ8Tlm.js";import{i as l,n as u}from"./hass-ynGSP1YI.js";import{t as d}from"./element-DBU0cdit.js";import"./card-CmTXTFcC.js";import"./panel-Dg4yYNKI.js";import{a as f,i as p,o as m,r as h}from"./standing-C_Oqm-5d.js";import{i as g}from"./preload-helper-Ck-ivFnK.js";var _=[`claude`,`notify`,`quiet`,`protect`],v=g({claude:[`Welcome to brAIn`,`Willkommen bei brAIn`],notify:[`Who should hear of problems?`,`Wer soll von Problemen erfahren?`],quiet:[`When should it be quiet?`,`Wann soll Ruhe sein?`],protect:[`What must Claude never touch?`,`Was darf Claude nie anfassen?`]}),y=g({claude:[`brAIn looks for what is broken in your home and helps you fix it. Claude is optional: connect it now, or later in the settings.`,`brAIn sucht, was in deinem Zuhause nicht stimmt, und hilft beim Beheben. Claude ist freiwillig: Verbinde es jetzt oder später in den Einstellungen.`],notify:[`Every finding waits for you here. The grave ones can also reach your phone, and a brief in the morning can sum up the rest.`,`Jeder Befund wartet hier auf dich. Die ernsten können auch dein Handy erreichen, und eine Übersicht am Morgen kann den Rest zusammenfassen.`],quiet:[`In quiet hours only what is urgent gets through, such as a leak or smoke.`,`In der Ruhezeit kommt nur Dringendes durch, etwa Wasser oder Rauch.`],protect:[`brAIn refuses whatever Claude tries to do with these. You and your own automations are not affected.`,`brAIn lehnt alles ab, was Claude damit tun will. Für dich und deine eigenen Automationen ändert sich nichts.`]}),b=g({progress:[`Step {step} of {count}`,`Schritt {step} von {count}`],skip:[`Skip set-up`,`Überspringen`],back:[`Back`,`Zurück`],next:[`Next`,`Weiter`],without:[`Continue without Claude`,`Ohne Claude weiter`],finish:[`Show my findings`,`Meine Befunde zeigen`],suggested:[`Your locks and alarms`,`Deine Schlösser und Alarmanlagen`],sent_title:[`What is sent to Anthropic`,`Was an Anthropic geht`],sent:[`Nothing, unless Claude is connected. Then: what you ask, attachments, the time and language, and what Claude looks up, such as names, states, history and configuration. Values from secrets.yaml, access tokens and coordinates are taken out first; a password written anywhere else is not.`,`Nichts, solange Claude nicht verbunden ist. Danach: deine Fragen, Anhänge, Uhrzeit und Sprache und was Claude nachschlägt, etwa Namen, Zustände, Verlauf und Konfiguration. Werte aus secrets.yaml, Zugangstoken und Koordinaten werden vorher entfernt; ein Passwort an anderer Stelle nicht.`],sent_more:[`Read the details`,`Einzelheiten lesen`],terms:[`You use your own API key or subscription. Anthropic's terms decide what a subscription covers.`,`Du nutzt deinen eigenen API-Schlüssel oder dein Abo. Was ein Abo abdeckt, bestimmen Anthropics Bedingungen.`],terms_more:[`Read the terms`,`Bedingungen lesen`]}),x,S=`https://code.claude.com/docs/en/legal-and-compliance`,C=`protected_entities`,w={claude:[],notify:[`findings_notify_service`,`findings_notify_min_severity`,`morning_brief`],quiet:[`notify_quiet_start`,`notify_quiet_end`],protect:[C]},T=(x=class extends d{constructor(...e){super(...e),this.ticks={},this.settings=new l(this,`settings`),this.account=new l(this,`account`)}get step(){return _.find(e=>e===this.path)??_[0]}updated(){let e=this.renderRoot.querySelector(`#title`);e&&this.announced!==this.step&&(this.announced=this.step,e.focus())}offered(e){return m(this.session.hass.states,e.settings[C])}isTicked(e,t){return this.ticks[t]??!e.settings.onboarded}async end(e={}){let t={...e,onboarded:!0};await this.attempt(()=>this.session.call(`settings/set`,{settings:t}))&&u(`/brain/findings`,{replace:!0})}finish(e){let t=this.offered(e).filter(t=>this.isTicked(e,t)),n=[...e.settings[C],...t];this.end(t.length?{[C]:n}:{})}render(){let{step:t}=this,r=_.indexOf(t),[i,a]=[_[r-1],_[r+1]],o=t===`claude`&&this.account.value?.standing===`unpaired`,c=e=>u(`/brain/welcome/${e??``}`);return n(this.settings,n=>e`<div class="stack">
          <div>
            <div class="row">
              <p class="muted grow">${b(`progress`,{step:r+1,count:_.length})}</p>
              <button @click=${()=>this.end()}>${b(`skip`)}</button>
            </div>
            <div class="progress row">
              ${_.map((t,n)=>e`<span class=${n<=r?`done`:``}></span>`)}
            </div>
          </div>
          <h2 id="title" tabindex="-1">${v(t)}</h2>
          <p class="lead">${y(t)}</p>
          <div class="card fields">${s(t,this.drawStep(n,t))}</div>
          <div class="onward row">
            <button ?hidden=${!i} @click=${()=>c(i)}>${b(`back`)}</button>
            <span class="grow"></span>
            <button
              class=${o?`tonal`:`primary`}
              @click=${()=>a?c(a):this.finish(n)}
            >
              ${b(a?o?`without`:`next`:`finish`)}
            </button>
          </div>
        </div>`)}drawStep(n,r){return r===`claude`?this.drawClaude():e`${r===`protect`?this.drawOffered(n):t}
    ${w[r].map(e=>h(this.session,n,e))}`}drawClaude(){return e`<brain-account .session=${this.session}></brain-account>
      <div>
        <h3>${b(`sent_title`)}</h3>
        <div class="stack muted">
          <p>
            ${b(`sent`)} <a href="${`/brain`}/help/ask#what-is-sent-to-anthropic">${b(`sent_more`)}</a>
          </p>
          <p>
            ${b(`terms`)} <a href=${S} target="_blank" rel="noreferrer">${b(`terms_more`)}</a>
          </p>
        </div>
      </div>`}drawOffered(n){let r=this.offered(n);return r.length?e`<fieldset>
      <legend>${b(`suggested`)}</legend>
      ${r.map(t=>{let r=this.isTicked(n,t);return e`<label class="choice">
          <input
            type="checkbox"
            .checked=${c(r)}
            @change=${()=>this.ticks={...this.ticks,[t]:!r}}
          />
          <span class="grow">
            ${f(this.session.hass.states,t)} <small class="muted">${t}</small>
          </span>
        </label>`})}
    </fieldset>`:t}},x.styles=[d.styles,p,r`
      :host {
        max-width: 680px;
        margin: auto;
      }
      .progress {
        gap: 4px;
        margin-bottom: 8px;
      }
      .progress span {
        flex: 1;
        height: 4px;
        border-radius: 2px;
        background: var(--line);
      }
      .progress .done {
        background: var(--primary-color);
      }
      h2 {
        font-size: 24px;
      }
      .lead,
      legend {
        font-size: 16px;
      }
      small {
        display: block;
      }
      .onward {
        position: sticky;
        bottom: 0;
        padding: 8px 0 max(8px, var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
    `],x);a([o()],T.prototype,`ticks`,void 0),T=a([i(`brain-welcome-pane`)],T);export{T as WelcomePane};