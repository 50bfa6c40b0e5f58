import{E as e,b as t,f as n,k as r,o as i,p as a,t as o,x as s}from"./decorate-DhPuIu3s.js";import{i as c}from"./element-DBU0cdit.js";import{t as l}from"./hass-ynGSP1YI.js";import{r as u}from"./panel-Dg4yYNKI.js";import{i as d}from"./preload-helper-Ck-ivFnK.js";var f=[],p=m();function m(){return history.state?.brainBack}function h(){if(!m()?.added){let e=Math.random();history.replaceState({...history.state,brainBack:{pair:e,added:!1}},``),history.pushState({brainBack:{pair:e,added:!0}},``)}p=m()}addEventListener(`location-changed`,()=>p=m()),addEventListener(`popstate`,()=>{let[e,t]=[p,m()];if(p=t,!e?.added||t?.added||e.pair!==t?.pair)return;let n=f.at(-1);n?f.length>1&&h():history.back(),n?.()});function g(e){return f.push(e),h(),()=>void f.splice(f.indexOf(e),1)}var _,v=d({close:[`Close`,`Schließen`]}),y=(_=class extends s{constructor(...e){super(...e),this.heading=``}firstUpdated(){this.opener=u(),this.dialog.showModal(),this.leaveBack=g(()=>this.dismiss())}disconnectedCallback(){super.disconnectedCallback(),this.leaveBack?.(),this.leaveBack=void 0,this.opener instanceof HTMLElement&&this.opener.focus({preventScroll:!0})}dismiss(){l(this,`dismissed`)}pressed(e){e.target===this.dialog&&this.dismiss()}render(){return e`<dialog aria-labelledby="heading" @close=${this.dismiss} @mousedown=${this.pressed}>
      <header class="row">
        <h2 id="heading" class="grow" tabindex="-1" autofocus>${this.heading}</h2>
        <button class="icon" aria-label=${v(`close`)} @click=${this.dismiss}>
          ${n(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
        </button>
      </header>
      <div class="body" tabindex="0"><slot></slot></div>
      <footer class="row wrap"><slot name="actions"></slot></footer>
    </dialog>`}},_.styles=[i,r`
      :host {
        display: contents;
      }
      dialog {
        width: 640px;
        max-width: 100%;
        max-height: 88dvh;
        padding: 0;
        border: 0;
        border-radius: 24px;
        background: var(--card-background-color, #fff);
        color: inherit;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: #0008;
      }
      header {
        padding: 12px 12px 4px 24px;
      }
      .body {
        padding: 4px 24px;
        overflow-y: auto;
      }
      footer {
        justify-content: flex-end;
        padding: 16px 24px calc(16px + var(--safe-area-inset-bottom, 0px));
      }
      @media (max-width: 640px) {
        dialog {
          margin-bottom: 0;
          border-radius: 24px 24px 0 0;
        }
        header {
          padding-left: 16px;
        }
        .body,
        footer {
          padding-inline: 16px;
        }
      }
    `],_);o([t()],y.prototype,`heading`,void 0),o([c(`dialog`)],y.prototype,`dialog`,void 0),y=o([a(`brain-dialog`)],y);