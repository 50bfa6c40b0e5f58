import{E as e,S as t,b as n,d as r,f as i,h as a,k as o,l as s,p as c,t as l,y as u}from"./decorate-DhPuIu3s.js";import{t as d}from"./repeat-pLhztPOw.js";import{i as f,t as p}from"./hass-ynGSP1YI.js";import{i as m}from"./preload-helper-Ck-ivFnK.js";import{n as h,r as g,t as _}from"./element-DBU0cdit.js";import{i as v,r as y,t as b}from"./time-B5mnb-up.js";import{t as x}from"./list-styles-Ci_r9rGX.js";import"./diff-DiGT6KMj.js";import{t as S}from"./fetched-B9vcpqPg.js";import"./panel-Dg4yYNKI.js";import"./dialog-DVUCUyhJ.js";var C=m({nothing:[`Nothing differs: it was so already.`,`Kein Unterschied: Es war schon so.`]}),w=class{constructor(e,t){this.ask=t,this.fetched=new S(e,1)}get reply(){return this.fetched.value}draw({whole:t=!1}={}){return this.fetched.draw(``,this.ask,({diff:n})=>n?e`<brain-diff .diff=${n} ?whole=${t}></brain-diff>`:e`<p class="muted">${C(`nothing`)}</p>`)}},T=m({more:[`{names} and {count} more`,`{names} und {count} weitere`]}),E=m({irreversible:[`This cannot be undone: Home Assistant has no way to take it back.`,`Das lässt sich nicht rückgängig machen: Home Assistant kann es nicht zurücknehmen.`],not_kept:[`This cannot be undone: the journal keeps no copy to go back to.`,`Das lässt sich nicht rückgängig machen: Das Journal hat keine Kopie des alten Stands.`]});function D({touched:n,more:r}){let i=n.join(`, `);return i?e`<span class="touched">${r?T(`more`,{names:i,count:r}):i}</span>`:t}var O,k=m({why:[`Why it waits:`,`Warum sie wartet:`],approve:[`Make the change`,`Änderung ausführen`],reject:[`Don't change it`,`Nicht ändern`]}),A=(O=class extends h{constructor(...e){super(...e),this.busy=!1,this.diff=new w(this,()=>this.session.call(`changes/diff`,{change_id:this.change.id}))}async reveal(){await this.updateComplete,this.scrollIntoView({block:`start`}),this.renderRoot.querySelector(`h3`)?.focus({preventScroll:!0})}render(){let{change:n,busy:r}=this;return e`<article class="card stack" aria-busy=${r}>
      <header class="row">
        <span class="disc warning">${i(`M21 7C21 5.62 19.88 4.5 18.5 4.5C18.33 4.5 18.16 4.5 18 4.55V4C18 2.62 16.88 1.5 15.5 1.5C15.27 1.5 15.04 1.53 14.83 1.59C14.46 .66 13.56 0 12.5 0C11.27 0 10.25 .89 10.04 2.06C9.87 2 9.69 2 9.5 2C8.12 2 7 3.12 7 4.5V10.39C6.66 10.08 6.24 9.85 5.78 9.73L5 9.5C4.18 9.29 3.31 9.61 2.82 10.35C2.44 10.92 2.42 11.66 2.67 12.3L5.23 18.73C6.5 21.91 9.57 24 13 24C17.42 24 21 20.42 21 16V7M19 16C19 19.31 16.31 22 13 22C10.39 22 8.05 20.41 7.09 18L4.5 11.45L5 11.59C5.5 11.71 5.85 12.05 6 12.5L7 15H9V4.5C9 4.22 9.22 4 9.5 4S10 4.22 10 4.5V12H12V2.5C12 2.22 12.22 2 12.5 2S13 2.22 13 2.5V12H15V4C15 3.72 15.22 3.5 15.5 3.5S16 3.72 16 4V12H18V7C18 6.72 18.22 6.5 18.5 6.5S19 6.72 19 7V16Z`)}</span>
        <div class="grow">
          <h3 tabindex="-1">${n.title}</h3>
          <p>${D(n)}</p>
          <p class="muted">${b(this.session.hass,n.at)} · ${n.who}</p>
        </div>
      </header>
      <p><strong>${k(`why`)}</strong> ${n.hold}</p>
      ${this.diff.draw({whole:!0})}
      ${n.final?e`<p class="error">${E(n.final)}</p>`:t}
      <footer class="row wrap">
        <button aria-disabled=${r} @click=${()=>this.decide(!1)}>${k(`reject`)}</button>
        <button
          class="primary"
          aria-disabled=${r}
          ?disabled=${!this.diff.reply}
          @click=${()=>this.decide(!0)}
        >
          ${k(`approve`)}
        </button>
      </footer>
    </article>`}},O.styles=[h.styles,o`
      :host {
        scroll-margin: 48px;
      }
      header.row {
        gap: 12px;
      }
      footer {
        justify-content: flex-end;
      }
    `],O);l([n({attribute:!1})],A.prototype,`change`,void 0),l([n({attribute:!1})],A.prototype,`decide`,void 0),l([n({type:Boolean})],A.prototype,`busy`,void 0),A=l([c(`brain-held-change`)],A);function j(e,t=[]){let n=new Set([...e.gone,...e.changes.map(({id:e})=>e)]);return[...e.whole?[]:t.filter(({id:e})=>!n.has(e)),...e.changes].sort((e,t)=>Date.parse(t.at)-Date.parse(e.at)||(e.id<t.id?1:-1))}function M({status:e,final:t}){return t===null&&(e===`applied`||e===`incomplete`)}function N(e,t){let n=new Map;for(let r of e){let e=t(r.at);n.set(e,[...n.get(e)??[],r])}return[...n]}var P,F=m({applied:[`Applied`,`Ausgeführt`],held:[`Waiting`,`Wartet`],applying:[`Under way`,`Läuft`],undone:[`Undone`,`Rückgängig gemacht`],incomplete:[`Incomplete`,`Unvollständig`],final:[`Cannot be undone`,`Nicht umkehrbar`],incomplete_text:[`It failed part of the way, and not all of it could be put back. This is all that it set out to do.`,`Sie ist unterwegs gescheitert, und nicht alles ließ sich zurücksetzen. Das alles hatte sie vor.`],undo:[`Undo…`,`Rückgängig …`],show_undo:[`Show the undo`,`Zur Rücknahme`]}),I={applied:[`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,`ok`],held:[`M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z`,`info`],applying:[`M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z`,`info`],undone:[`M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z`,`past`],incomplete:[`M13 14H11V9H13M13 18H11V16H13M1 21H23L12 2L1 21Z`,`warning`]},L=(P=class extends h{constructor(...e){super(...e),this.open=!1,this.diff=new w(this,()=>this.session.call(`changes/diff`,{change_id:this.change.id}))}async reveal({open:e}){this.open||=e,await this.updateComplete,this.scrollIntoView({block:e?`start`:`nearest`}),this.renderRoot.querySelector(`button`)?.focus({preventScroll:!0})}render(){let{change:n,open:r}=this,[a,o]=I[n.status],s=b(this.session.hass,n.at,{timeStyle:`short`}),c=F(n.status===`applied`&&n.final?`final`:n.status);return e`<button class="head" aria-expanded=${r} @click=${()=>this.open=!r}>
        <span class="disc ${o}">${i(a)}</span>
        <span class="lines grow">
          <span class="title">${n.title}</span>
          ${D(n)}
          <span class="muted">
            ${s} · ${n.who} · <span class=${n.status}>${c}</span>
          </span>
        </span>
        ${i(r?`M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z`:`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
      </button>
      ${r?this.drawBody():t}`}drawBody(){let{change:n}=this;return e`<div class="body stack">
      ${n.status===`incomplete`?e`<p>${F(`incomplete_text`)}</p>`:t}
      ${n.has_diff?this.diff.draw():t}
      ${n.final?e`<p class="muted">${E(n.final)}</p>`:t}
      ${n.undone_by?e`<a class="button" href="${`/brain`}/changes/${n.undone_by}">${F(`show_undo`)}</a>`:t}
      <button class="tonal" ?hidden=${!M(n)} @click=${()=>p(this,`undo`)}>
        ${i(`M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z`)} ${F(`undo`)}
      </button>
    </div>`}},P.styles=[h.styles,o`
      :host {
        scroll-margin: 48px;
      }
      .head {
        width: 100%;
        gap: 12px;
        padding: 12px 12px 12px 16px;
        border-radius: var(--radius);
        color: inherit;
        font-weight: inherit;
        text-align: start;
        outline-offset: -2px;
      }
      .lines {
        display: grid;
        overflow-wrap: anywhere;
      }
      .title {
        font-size: 16px;
        font-weight: 500;
      }
      .past {
        --tone: var(--muted);
      }
      .incomplete {
        color: var(--caution);
        font-weight: 500;
      }
      .body {
        padding: 4px 16px 16px;
      }
      .body > :is(button, a) {
        justify-self: end;
      }
    `],P);l([n({attribute:!1})],L.prototype,`change`,void 0),l([u()],L.prototype,`open`,void 0),L=l([c(`brain-change-row`)],L);var R=m({heading:[`Undo this change?`,`Diese Änderung rückgängig machen?`],will:[`This is what the undo will do. Whatever else has been edited since stays.`,`Das wird dabei geändert. Was seither sonst bearbeitet wurde, bleibt.`],for_good:[`The journal keeps no copies now, so this undo cannot be taken back.`,`Das Journal behält derzeit keine Kopien, daher ist dieser Schritt endgültig.`],cancel:[`Cancel`,`Abbrechen`],undo:[`Undo the change`,`Rückgängig machen`],undoing:[`Undoing…`,`Läuft …`],undone:[`The change is undone`,`Die Änderung ist rückgängig gemacht`]}),z=class extends h{constructor(...e){super(...e),this.busy=!1,this.preview=new w(this,()=>this.session.call(`changes/preview_undo`,{change_id:this.change.id}))}async undo(){if(this.busy)return;let e=e=>this.session.call(`changes/undo`,{change_id:e});this.busy=!0,this.error=void 0;try{let{change_id:t}=await e(this.change.id),n=t&&this.preview.reply?.undoable?()=>e(t):void 0;g({text:R(`undone`),undo:n}),p(this,`dismissed`,t)}catch(e){this.error=a(e),this.isConnected||g({text:this.error,failed:!0}),await this.updateComplete,this.renderRoot.querySelector(`[role=alert]`)?.scrollIntoView({block:`nearest`})}this.busy=!1}render(){let{busy:n,error:r,preview:i}=this;return e`<brain-dialog .heading=${R(`heading`)}>
      <div class="stack">
        ${r?e`<p class="error" role="alert"><strong>${r}</strong></p>`:t}
        <h3>${this.change.title}</h3>
        ${i.reply?e`<p class="muted">${R(`will`)}</p>`:t} ${i.draw()}
        ${i.reply?.undoable===!1?e`<p class="error">${R(`for_good`)}</p>`:t}
      </div>
      <button slot="actions" @click=${()=>p(this,`dismissed`)}>${R(`cancel`)}</button>
      <button
        slot="actions"
        class="primary"
        aria-disabled=${n}
        ?disabled=${!i.reply}
        @click=${this.undo}
      >
        ${R(n?`undoing`:`undo`)}
      </button>
    </brain-dialog>`}};l([n({attribute:!1})],z.prototype,`change`,void 0),l([u()],z.prototype,`busy`,void 0),l([u()],z.prototype,`error`,void 0),z=l([c(`brain-undo-dialog`)],z);var B,V=40,H=m({held:[`Waiting for you`,`Wartet auf dich`],empty:[`No changes yet`,`Noch keine Änderungen`],empty_text:[`When a fix, a Power Tool or Claude changes your configuration, you can see it and undo it here.`,`Wenn eine Reparatur, ein Power Tool oder Claude deine Konfiguration ändert, kannst du es hier sehen und rückgängig machen.`],help:[`Actions that Claude calls, such as switching a light, are not listed here. Home Assistant's Activity page shows what they did.`,`Aktionen, die Claude aufruft, etwa ein Licht zu schalten, stehen nicht hier. Was sie bewirkt haben, zeigt Home Assistant unter Aktivität.`],gone:[`The change that this link leads to is not in the journal. It was turned down, or is older than the journal keeps.`,`Die Änderung, zu der dieser Link führt, steht nicht im Journal. Sie wurde abgelehnt oder ist älter, als das Journal zurückreicht.`],older:[`Show older changes ({count})`,`Ältere Änderungen zeigen ({count})`],approved:[`The change is made`,`Die Änderung ist ausgeführt`],rejected:[`Nothing was changed`,`Es wurde nichts geändert`]}),U=(B=class extends _{constructor(...e){super(...e),this.count=V,this.deciding=!1,this.changes=new f(this,`changes`,j)}willUpdate(e){e.has(`path`)&&this.path&&(this.wanted={id:this.path,open:!0});let t=this.changes.value?.findIndex(({id:e})=>e===this.wanted?.id)??-1;this.count=Math.max(this.count,t+1)}updated(){let{wanted:e}=this,t=[...this.renderRoot.querySelectorAll(`.change`)].find(({change:t})=>t.id===e?.id);e&&t&&(this.wanted=void 0,t.reveal(e))}render(){return e`${r(this.changes,e=>this.draw(e))}
    ${this.undoing?e`<brain-undo-dialog
            .session=${this.session}
            .change=${this.undoing}
            @dismissed=${this.dismissed}
          ></brain-undo-dialog>`:t}`}draw(n){let{hass:r}=this.session,i=n.filter(({status:e})=>e===`held`),a=n.filter(({status:e})=>e!==`held`),o=N(a.slice(0,this.count),e=>v(r,e)[0]),c=a[this.count],l=this.path&&!n.some(({id:e})=>e===this.path);return e`<div class="stack" tabindex="-1">
      ${l?e`<p class="card gone" role="status">${H(`gone`)}</p>`:t}
      ${i.length?e`<h2 class="group">${H(`held`)}</h2>`:t}
      ${d(i,({id:e})=>e,t=>e`<brain-held-change
            class="change"
            .session=${this.session}
            .change=${t}
            .busy=${this.deciding}
            .decide=${e=>this.decide(t,e)}
          ></brain-held-change>`)}
      ${d(o,([e])=>e,([e,t])=>this.drawDay(y(r,e),t))}
      ${c?e`<button class="tonal more" @click=${()=>this.showOlder(c)}>
              ${H(`older`,{count:a.length-this.count})}
            </button>`:t}
      ${n.length?t:s({icon:`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`,title:H(`empty`),text:H(`empty_text`)})}
      <p class="muted help">${H(`help`)}</p>
    </div>`}drawDay(t,n){return e`<h2 class="group">${t}</h2>
      <ul class="plain card rows">
        ${d(n,({id:e})=>e,t=>e`<li>
              <brain-change-row
                class="change"
                .session=${this.session}
                .change=${t}
                @undo=${()=>this.undoing=t}
              ></brain-change-row>
            </li>`)}
      </ul>`}showOlder({id:e}){this.count+=V,this.wanted={id:e,open:!1}}dismissed({detail:e}){this.undoing=void 0,e&&(this.wanted={id:e,open:!1})}async decide({id:e,final:t},n){if(this.deciding)return;this.deciding=!0;let r=t=>this.session.call(t,{change_id:e});this.renderRoot.querySelector(`.stack`)?.focus({preventScroll:!0});let i=await this.attempt(()=>r(n?`changes/approve`:`changes/reject`));if(window.setTimeout(()=>this.deciding=!1,700),!i)return;let a=n&&!t?()=>r(`changes/undo`):void 0;g({text:H(n?`approved`:`rejected`),undo:a})}},B.styles=[_.styles,x,o`
      .gone {
        background: color-mix(in srgb, var(--warning-color) 16%, var(--surface));
      }
    `],B);l([u()],U.prototype,`count`,void 0),l([u()],U.prototype,`deciding`,void 0),l([u()],U.prototype,`undoing`,void 0),l([u()],U.prototype,`wanted`,void 0),U=l([c(`brain-changes-pane`)],U);export{U as ChangesPane};