import{E as e,S as t,c as n,f as r,h as i,t as a,y as o}from"./decorate-DhPuIu3s.js";import{t as s}from"./hass-ynGSP1YI.js";import{i as c}from"./preload-helper-Ck-ivFnK.js";import"./dialog-DVUCUyhJ.js";import{n as l,r as u}from"./element-DBU0cdit.js";var d=c({undoable:[`You can undo this afterwards.`,`Du kannst das danach rückgängig machen.`],final:[`This cannot be undone.`,`Das lässt sich nicht rückgängig machen.`],close:[`Close`,`Schließen`],apply:[`Apply`,`Ausführen`],applying:[`Applying…`,`Wird ausgeführt …`],cancel:[`Don't change it`,`Nicht ändern`],again:[`Look again`,`Erneut ansehen`]});function f(t){return e`<p class="row">
    ${r(t?`M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z`:`M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16`)} ${d(t?`undoable`:`final`)}
  </p>`}var p=class extends l{constructor(...e){super(...e),this.applying=!1,this.repeatable=!0}turnDown(){return Promise.resolve()}connectedCallback(){super.connectedCallback(),this.look()}render(){let{preview:r,error:i,applying:a}=this;return e`<brain-dialog heading=${this.heading(r)}>
      <div class="stack">
        <p class="muted">${this.about()}</p>
        ${i?e`<p class="error" role="alert">${i}</p>`:t}
        ${r?this.draw(r):t} ${r||i?t:n(1)}
      </div>
      <button slot="actions" @click=${this.cancel}>
        ${d(i||a?`close`:`cancel`)}
      </button>
      <button
        slot="actions"
        class="primary"
        ?disabled=${!r&&!i}
        ?hidden=${!!i&&!this.repeatable}
        @click=${i?this.look:this.apply}
      >
        ${d(i?`again`:a?`applying`:`apply`)}
      </button>
    </brain-dialog>`}async cancel(){let e=this.preview&&!this.applying;s(this,`dismissed`),e&&await this.attempt(()=>this.turnDown())}async look(){this.error=void 0;try{this.preview=await this.fetch()}catch(e){this.error=i(e)}}async apply(){if(!this.applying&&this.preview){this.applying=!0;try{u(await this.make(this.preview)),s(this,`dismissed`)}catch(e){this.preview=void 0,this.error=i(e),this.isConnected||u({text:this.error,failed:!0})}this.applying=!1}}};a([o()],p.prototype,`preview`,void 0),a([o()],p.prototype,`error`,void 0),a([o()],p.prototype,`applying`,void 0);export{f as n,p as t};