import{I as e,M as t,R as n,d as r,h as i,i as a,k as o,r as s,t as c,v as l}from"./hass-CtG7B1e0.js";import{a as u,i as d}from"./panel-DDLyJwbb.js";import{i as f}from"./preload-helper-Ck-ivFnK.js";import"./dialog-DQS60vi0.js";var p=f({undoable:[`You can undo this afterwards.`,`Du kannst das danach rückgängig machen.`],final:[`This cannot be undone.`,`Das lässt sich nicht rückgängig machen.`],close:[`Close`,`Schließen`],apply:[`Apply`,`Ausführen`],applying:[`Applying…`,`Wird ausgeführt …`],cancel:[`Don't change it`,`Nicht ändern`],again:[`Look again`,`Erneut ansehen`]});function m(t){return e`<p class="row">
    ${i(t?`M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z`:`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`)} ${p(t?`undoable`:`final`)}
  </p>`}var h=class extends d{constructor(...e){super(...e),this.applying=!1,this.repeatable=!0}turnDown(){return Promise.resolve()}connectedCallback(){super.connectedCallback(),this.look()}render(){let{preview:n,error:i,applying:a}=this;return e`<brain-dialog heading=${this.heading(n)}>
      <div class="stack">
        <p class="muted">${this.about()}</p>
        ${i?e`<p class="error" role="alert">${i}</p>`:t}
        ${n?this.draw(n):t} ${n||i?t:r(1)}
      </div>
      <button slot="actions" @click=${this.cancel}>
        ${p(i||a?`close`:`cancel`)}
      </button>
      <button
        slot="actions"
        class="primary"
        ?disabled=${!n&&!i}
        ?hidden=${!!i&&!this.repeatable}
        @click=${i?this.look:this.apply}
      >
        ${p(i?`again`:a?`applying`:`apply`)}
      </button>
    </brain-dialog>`}async cancel(){let e=this.preview&&!this.applying;c(this,`dismissed`),e&&await this.attempt(()=>this.turnDown())}async look(){this.error=void 0;try{this.preview=await this.fetch()}catch(e){this.error=l(e)}}async apply(){if(!this.applying&&this.preview){this.applying=!0;try{u(await this.make(this.preview)),c(this,`dismissed`)}catch(e){this.preview=void 0,this.error=l(e),this.isConnected||u({text:this.error,failed:!0})}this.applying=!1}}};a([o()],h.prototype,`preview`,void 0),a([o()],h.prototype,`error`,void 0),a([o()],h.prototype,`applying`,void 0);var g=n`
  .things {
    max-height: 248px;
    gap: 6px;
    margin-top: 4px;
    overflow-y: auto;
  }
  .things button.chip {
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
`;function _(e,t){return e.states[t]?.attributes.friendly_name??t}function v(e,t,n){let r=e.states[t];return r&&n!==null?e.formatEntityState(r,n):n??`?`}function y(n,r,i){return i.length?e`<div role="group" aria-label=${r}>
    <p class="muted">${r}</p>
    <div class="things row wrap">
      ${i.map(t=>e`<button
            class="chip"
            title=${t}
            @click=${e=>s(e.target,t)}
          >
            ${_(n,t)}
          </button>`)}
    </div>
  </div>`:t}export{h as a,g as i,_ as n,m as o,v as r,y as t};