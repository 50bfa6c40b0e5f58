import{E as e,S as t,b as n,c as r,d as i,f as a,k as o,l as s,o as c,p as l,t as u,x as d,y as f}from"./decorate-DhPuIu3s.js";import{i as p,n as m,r as h}from"./element-DBU0cdit.js";import"./pane-vovONwPD.js";import{t as g}from"./keyed-8FKtGatN.js";import{n as _,t as v}from"./clipboard-C7sKdKLz.js";import{a as y,i as b,o as x}from"./panel-Dg4yYNKI.js";import{i as S,t as C}from"./hass-ynGSP1YI.js";import{i as w,t as T}from"./preload-helper-Ck-ivFnK.js";import"./dialog-DVUCUyhJ.js";var E=w({disabled:[`The terminal is switched off`,`Das Terminal ist ausgeschaltet`],unpaired:[`The terminal needs Claude`,`Das Terminal braucht Claude`],unreachable:[`The shim cannot be reached`,`Der Shim ist nicht erreichbar`],no_shell:[`There is no sandbox for a shell`,`Es gibt keine Sandbox für eine Shell`],missing:[`ttyd or tmux is missing`,`ttyd oder tmux fehlt`],settings:[`Open the settings`,`Einstellungen öffnen`],connect:[`Connect Claude`,`Claude verbinden`],account:[`Check the connection`,`Verbindung prüfen`],manual:[`Read how to set it up`,`Zur Anleitung`],not_fetched:[`The terminal could not be loaded`,`Das Terminal konnte nicht geladen werden`],not_fetched_text:[`The connection dropped, or brAIn has been updated.`,`Die Verbindung ist abgebrochen, oder brAIn wurde aktualisiert.`],reload:[`Reload`,`Neu laden`]}),D={disabled:[`M13,19V16H21V19H13M8.5,13L2.47,7H6.71L11.67,11.95C12.25,12.54 12.25,13.5 11.67,14.07L6.74,19H2.5L8.5,13Z`,`settings`,`settings/ask`],unpaired:[`M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z`,`connect`,`settings/account`],unreachable:[`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,`account`,`settings/account`],no_shell:[`M1,4.27L3,6.27V11C3,16.55 6.84,21.74 12,23C13.87,22.54 15.57,21.56 16.97,20.24L19.23,22.5L20.5,21.22L2.28,3L1,4.27M12,21C8.25,20 5,15.54 5,11.22V8.27L15.59,18.86C14.53,19.89 13.3,20.65 12,21M21,5V11C21,13.28 20.35,15.5 19.23,17.4L17.77,15.95C18.54,14.5 19,12.84 19,11.22V6.3L12,3.18L7.16,5.34L5.65,3.82L12,1L21,5Z`,`manual`,`help/shim`],missing:[`M13 15.6C13.3 15.8 13.7 15.8 14 15.6L19 12.7V13C19.7 13 20.4 13.1 21 13.4V11.6L22 11C22.5 10.7 22.6 10.1 22.4 9.6L20.9 7.1C20.8 6.9 20.7 6.7 20.5 6.6L12.6 2.2C12.4 2.1 12.2 2 12 2S11.6 2.1 11.4 2.2L3.6 6.6C3.4 6.7 3.2 6.8 3.1 7L1.6 9.6C1.3 10.1 1.5 10.7 2 11C2.3 11.2 2.7 11.2 3 11V16.5C3 16.9 3.2 17.2 3.5 17.4L11.4 21.8C11.6 21.9 11.8 22 12 22S12.4 21.9 12.6 21.8L13.5 21.3C13.2 20.7 13.1 20 13 19.3M11 19.3L5 15.9V9.2L11 12.6V19.3M20.1 9.7L13.8 13.3L13.2 12.3L19.5 8.7L20.1 9.7M12 10.8V4.2L18 7.5L12 10.8M22.5 16.9L20.4 19L22.5 21.1L21.1 22.5L19 20.4L16.9 22.5L15.5 21.1L17.6 19L15.5 16.9L16.9 15.5L19 17.6L21.1 15.5L22.5 16.9Z`,`manual`,`help/terminal`]};function O(t,n){let[r,i,a]=D[t];return s({icon:r,title:E(t),text:n??void 0,tone:t===`disabled`||t===`unpaired`?void 0:`warning`,action:e`<a class="button tonal" href="${`/brain`}/${a}">${E(i)}</a>`})}function k(){return s({icon:`M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z`,tone:`warning`,title:E(`not_fetched`),text:E(`not_fetched_text`),action:e`<button class="tonal" @click=${()=>location.reload()}>${E(`reload`)}</button>`})}var A=`terminal.refusal`,j=w({connecting:[`Connecting…`,`Verbinde …`],lost:[`Reconnecting…`,`Verbinde neu …`],ended:[`The shell has ended.`,`Die Shell wurde beendet.`],again:[`Start again`,`Neu starten`],offer:[`Ready to copy`,`Bereit zum Kopieren`],copy:[`Copy`,`Kopieren`],dismiss:[`Dismiss`,`Schließen`]});function M(t){return e`<button class="icon" aria-label=${j(`dismiss`)} @click=${t}>
    ${a(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
  </button>`}function N(n,r,i){let a=n?.phase??`connecting`;return a===`open`?t:a===`ended`?e`<div class="note row">
      <p>${j(`ended`)}</p>
      <button class="tonal" @click=${i}>${j(`again`)}</button>
    </div>`:e`<div class="note row ${a===`lost`?`warning`:``}">
    <p>${j(a)} <span class="muted">${r??n?.problem}</span></p>
  </div>`}function P(t,n,r){return e`<div class="note row">
    <p class="grow">${j(`offer`)}<code class="muted">${t.slice(0,200)}</code></p>
    <button class="tonal" @click=${n}>${j(`copy`)}</button>
    ${M(r)}
  </div>`}function F({refusal:n},r){return!n||x(A)===n.at?t:e`<div class="refusal row" role="alert">
    ${a(`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`)}
    <p class="grow" tabindex="0">${n.text}</p>
    ${M(()=>{y(A,n.at),r()})}
  </div>`}var I,L=w({paste:[`Paste`,`Einfügen`],paste_help:[`This browser keeps its clipboard to itself. Press and hold in the box, and choose Paste.`,`Dieser Browser gibt die Zwischenablage nicht heraus. Drücke lange in das Feld und wähle Einfügen.`],paste_do:[`Paste into terminal`,`Ins Terminal einfügen`],text:[`Select text`,`Text auswählen`],text_do:[`Copy all`,`Alles kopieren`],copied:[`Copied`,`Kopiert`],not_copied:[`The browser refused. Select the text and copy it yourself.`,`Der Browser hat abgelehnt. Wähle den Text aus und kopiere ihn selbst.`],restart:[`Restart the terminal?`,`Terminal neu starten?`],restart_text:[`This ends every shell and Claude Code session in it, and whatever they are running. Conversations are kept.`,`Das beendet jede Shell und jede Claude-Code-Sitzung darin, und alles, was dort läuft. Unterhaltungen bleiben erhalten.`],restart_do:[`Restart`,`Neu starten`],cancel:[`Cancel`,`Abbrechen`]}),R=(I=class extends m{constructor(...e){super(...e),this.kind=`paste`,this.text=``}firstUpdated(){requestAnimationFrame(()=>this.box?.focus())}close(){C(this,`dismissed`)}async act(e){if(this.kind===`text`){let t=e.currentTarget.parentElement?.querySelector(`div`)??this;this.outcome=await v(this.text,t)?`copied`:`not_copied`}else this.kind===`paste`?C(this,`pasted`,this.box?.value??``):(this.close(),await this.attempt(()=>this.session.call(`terminal/restart`)))}render(){let{kind:t,outcome:n}=this;return e`<brain-dialog heading=${L(t)}>
      <div>${this.drawBody()}</div>
      ${t===`text`?e`<p slot="actions" class="grow muted" role="status">${n&&L(n)}</p>`:e`<button slot="actions" @click=${this.close}>${L(`cancel`)}</button>`}
      <button
        slot="actions"
        class=${t===`restart`?`tonal danger`:`primary`}
        @click=${this.act}
      >
        ${L(`${t}_do`)}
      </button>
    </brain-dialog>`}drawBody(){return this.kind===`text`?e`<pre>${this.text}</pre>`:this.kind===`restart`?e`<p>${L(`restart_text`)}</p>`:e`<label class="field">
      ${L(`paste_help`)}
      <textarea
        rows="4"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        .defaultValue=${this.text}
      ></textarea>
    </label>`}},I.styles=[m.styles,o`
      :host {
        display: contents;
      }
      label.field {
        gap: 12px;
      }
      textarea {
        resize: vertical;
      }
      pre {
        margin: 0;
        font: 13px/1.4 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
        -webkit-user-select: text;
        user-select: text;
      }
    `],I);u([n()],R.prototype,`kind`,void 0),u([n()],R.prototype,`text`,void 0),u([f()],R.prototype,`outcome`,void 0),u([p(`textarea`)],R.prototype,`box`,void 0),R=u([l(`brain-terminal-sheet`)],R);var z=o`
  :host {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-width: 0;
    min-height: 0;
  }
  :host > .stack {
    padding: 16px;
  }
  .stage {
    position: relative;
    flex: 1;
    min-height: 48px;
    background: var(--card-background-color, #fff);
  }
  /* Over the screen and not beside it, so that the program is not resized for a word. */
  .over {
    position: absolute;
    inset: 8px 8px auto;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 8px;
    pointer-events: none;
  }
  brain-terminal-screen {
    isolation: isolate;
  }
  .note {
    max-width: min(100%, 560px);
    min-height: 44px;
    padding: 4px 4px 4px 16px;
    border: 1px solid var(--tone, var(--line));
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px #0003;
    pointer-events: auto;
  }
  .note p {
    padding: 6px 12px 6px 0;
  }
  .note code {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .note button {
    flex: none;
  }
  .refusal {
    align-items: start;
    padding: 4px 4px 4px 16px;
    background: color-mix(in srgb, var(--warning-color) 16%, var(--surface));
  }
  .refusal > svg {
    margin-top: 10px;
    color: var(--caution);
  }
  .refusal p {
    max-height: 22dvh;
    margin: 10px 0 8px;
    overflow-y: auto;
    white-space: pre-line;
  }
  footer.row {
    gap: 0;
    padding: 0 4px 0 12px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  @media (width < 500px) {
    footer p {
      visibility: hidden;
      height: 0;
    }
  }
  footer :focus-visible {
    outline-offset: -2px;
  }
`,B,V=w({keys:[`Terminal keys`,`Terminal-Tasten`],escape:[`ESC`,`ESC`],keyboard:[`Kbd: show or hide the keyboard`,`Kbd: Tastatur ein- oder ausblenden`],tab:[`Tab`,`Tab`],back_tab:[`Shift+Tab`,`Umschalt+Tab`],page_up:[`PgUp`,`PgUp: Bild auf`],up:[`Up`,`Nach oben`],page_down:[`PgDn`,`PgDn: Bild ab`],control_c:[`Ctrl+C`,`Strg+C`],control_d:[`Ctrl+D`,`Strg+D`],control_l:[`Ctrl+L`,`Strg+L`],control_u:[`Ctrl+U`,`Strg+U`],left:[`Left`,`Nach links`],down:[`Down`,`Nach unten`],right:[`Right`,`Nach rechts`],slash:[`Slash`,`Schrägstrich`],at:[`At sign`,`At-Zeichen`],hash:[`Hash`,`Raute`],bang:[`Exclamation mark`,`Ausrufezeichen`],pipe:[`Pipe`,`Senkrechter Strich`],paste:[`Paste`,`Paste: Einfügen`],hide:[`Hide the keys`,`Tasten ausblenden`]}),H={escape:`ESC`,keyboard:`▾ Kbd`,tab:`Tab`,back_tab:`⇧Tab`,page_up:`PgUp`,up:`↑`,page_down:`PgDn`,control_c:`^C`,control_d:`^D`,control_l:`^L`,control_u:`^U`,left:`←`,down:`↓`,right:`→`,slash:`/`,at:`@`,hash:`#`,bang:`!`,pipe:`|`,paste:`Paste`,hide:`×`},U=(B=class extends d{constructor(...e){super(...e),this.releasedAt=-1/0}focus(){this.renderRoot.querySelector(`button`)?.focus()}touched(e,t){e.cancelable&&e.preventDefault();let{left:n,right:r,top:i,bottom:a}=e.currentTarget.getBoundingClientRect(),{clientX:o=NaN,clientY:s=NaN}=e.changedTouches[0]??{};o>=n&&o<=r&&s>=i&&s<=a&&C(this,`pressed`,t)}held(e,t){e.preventDefault(),this.down=e.button===0?t:void 0}released(e,t){this.down===t&&(this.down=void 0,this.releasedAt=e.timeStamp,C(this,`pressed`,t))}clicked(e,t){e.detail===0&&e.timeStamp-this.releasedAt>50&&C(this,`pressed`,t)}render(){return e`<div role="group" aria-label=${V(`keys`)}>
      ${Object.entries(H).map(([t,n])=>e`<button
            class=${n.length===1?`sign`:``}
            aria-label=${V(t)}
            @touchend=${e=>this.touched(e,t)}
            @mousedown=${e=>this.held(e,t)}
            @mouseup=${e=>this.released(e,t)}
            @click=${e=>this.clicked(e,t)}
          >
            ${n}
          </button>`)}
    </div>`}},B.styles=[c,o`
      :host {
        container-type: inline-size;
        border-top: 1px solid var(--line);
        background: var(--primary-background-color);
      }
      div {
        display: grid;
        grid-template-columns: repeat(7, 1fr);
        padding: 2px;
      }
      @container (min-width: 540px) {
        div {
          grid-template-columns: repeat(11, 1fr);
        }
      }
      @container (min-width: 1000px) {
        div {
          grid-template-columns: repeat(21, 1fr);
        }
      }
      button {
        padding: 0;
        border: 2px solid transparent;
        border-radius: 10px;
        background: color-mix(in srgb, var(--text) 9%, transparent) padding-box;
        color: var(--text);
        font-size: 13px;
        white-space: nowrap;
        touch-action: manipulation;
        -webkit-user-select: none;
        user-select: none;
      }
      button.sign {
        font-size: 17px;
      }
      button:active {
        background-color: color-mix(in srgb, var(--primary-color) 35%, transparent);
      }
      :focus-visible {
        outline-offset: -2px;
      }
    `],B);U=u([l(`brain-terminal-toolbar`)],U);var W,G=w({label:[`Terminal. Shift+Esc leaves it.`,`Terminal. Umschalt+Esc verlässt es.`],leave:[`Shift+Esc leaves the terminal`,`Umschalt+Esc verlässt das Terminal`],keys:[`Keys`,`Tasten`],paste:[`Paste`,`Einfügen`],copy:[`Copy`,`Kopieren`],text:[`Select text`,`Text wählen`],restart:[`Restart`,`Neustart`],copied:[`Copied`,`Kopiert`]}),K=(W=class extends m{constructor(...e){super(...e),this.keysHidden=!1,this.visits=0,this.status=new S(this,`terminal`),this.settings=new S(this,`settings`),this.touch=matchMedia(`(pointer: coarse)`),this.redraw=()=>this.requestUpdate()}connectedCallback(){super.connectedCallback(),this.visits+=1,this.touch.addEventListener(`change`,this.redraw),T(()=>import(`./screen-dD-n77tl.js`).then(()=>this.fetched=!0,()=>this.fetched=!1),[],import.meta.url)}disconnectedCallback(){super.disconnectedCallback(),this.touch.removeEventListener(`change`,this.redraw)}open(e,t=``){this.sheet={kind:e,text:t}}showText(){this.open(`text`,this.screen?.text)}pressed({detail:e}){let{screen:t}=this;e===`hide`?this.keysHidden=!0:e===`paste`?this.paste():e===`keyboard`?t?.focused?t.blur():t?.focus():t?.press(e)}async paste(){let e=await _();e?this.send(e):this.open(`paste`)}send(e){this.screen?.attachment?.phase===`open`?(this.screen.paste(e),this.sheet=void 0,this.updateComplete.then(()=>this.refocus())):this.open(`paste`,e)}async copy(e,t=!1){let n=await v(e,t?this.renderRoot:void 0);this.offer=n||t?void 0:e,n?h({text:G(`copied`)}):t&&this.open(`text`,e),t&&this.refocus()}refocus(){b()||this.screen?.focus()}leave(){this.renderRoot.querySelector(`brain-terminal-toolbar, footer button`)?.focus()}again(){this.screen?.attachment?.attach(),this.refocus()}render(){return i(this.status,e=>this.draw(e),1)}draw(n){let{availability:i,reason:a}=n,{offer:o,sheet:s,screen:c}=this;return i!==`ready`&&!(i===`unreachable`&&c)?O(i,a):this.fetched===!1?k():this.fetched?e`${F(n,this.redraw)}
      <div class="stage">
        ${g(this.visits,e`<brain-terminal-screen
            .session=${this.session}
            .available=${i===`ready`&&this.status.status===`ready`}
            label=${G(`label`)}
            @changed=${this.redraw}
            @offered=${({detail:e})=>this.copy(e)}
            @held=${this.showText}
            @left=${this.leave}
          ></brain-terminal-screen>`)}
        <div class="over" role="status">
          ${N(c?.attachment,a,()=>this.again())}
          ${o?P(o,()=>void this.copy(o,!0),()=>this.offer=void 0):t}
        </div>
      </div>
      ${this.drawControls()}
      ${s?e`<brain-terminal-sheet
              .session=${this.session}
              .kind=${s.kind}
              .text=${s.text}
              @pasted=${({detail:e})=>this.send(e)}
              @dismissed=${()=>this.sheet=void 0}
            ></brain-terminal-sheet>`:t}`:r(1)}drawControls(){let n=b()&&this.settings.value?.settings.enable_mobile_ui;if(n&&!this.keysHidden)return e`<brain-terminal-toolbar @pressed=${this.pressed}></brain-terminal-toolbar>`;let r=this.screen?.selection;return e`<footer class="row">
      <p class="grow muted">${b()?t:G(`leave`)}</p>
      ${n?e`<button @click=${()=>this.keysHidden=!1}>${G(`keys`)}</button>`:t}
      <button @click=${()=>r?this.copy(r,!0):this.showText()}>
        ${G(r?`copy`:`text`)}
      </button>
      <button @click=${this.paste}>${G(`paste`)}</button>
      <button @click=${()=>this.open(`restart`)}>${G(`restart`)}</button>
    </footer>`}},W.styles=[m.styles,z],W);u([f()],K.prototype,`fetched`,void 0),u([f()],K.prototype,`keysHidden`,void 0),u([f()],K.prototype,`sheet`,void 0),u([f()],K.prototype,`offer`,void 0),u([f()],K.prototype,`visits`,void 0),u([p(`brain-terminal-screen`)],K.prototype,`screen`,void 0),K=u([l(`brain-terminal`)],K);var q=class extends m{render(){return e`<brain-terminal .session=${this.session}></brain-terminal>
      <div class="asks" @answered=${()=>this.terminal.refocus()}>
        <brain-approvals .session=${this.session} conversation="terminal"></brain-approvals>
      </div>`}},J=(q.styles=[m.styles,o`
      :host {
        position: relative;
      }
      brain-terminal {
        position: absolute;
        inset: 0;
        isolation: isolate;
      }
      .asks {
        position: absolute;
        inset: 8px 8px auto;
        max-width: 640px;
        max-height: calc(100% - 16px);
        margin: auto;
        border-radius: var(--radius);
        overflow-y: auto;
      }
    `],q);u([p(`brain-terminal`)],J.prototype,`terminal`,void 0),J=u([l(`brain-classic`)],J);export{J as Classic};