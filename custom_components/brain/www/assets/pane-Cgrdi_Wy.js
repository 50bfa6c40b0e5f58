import{E as e,S as t,b as n,d as r,f as i,k as a,p as o,t as s}from"./decorate-DhPuIu3s.js";import{i as c,n as l,r as u}from"./hass-ynGSP1YI.js";import{i as d}from"./preload-helper-Ck-ivFnK.js";import{n as f,r as p,t as m}from"./element-DBU0cdit.js";import"./card-B81DuZkY.js";import"./panel-D89pElrv.js";import{i as h,r as g}from"./standing-Dhw03iff.js";var _,v=d({acting:[`An open terminal session still acts without asking. End it with /exit; the next one asks.`,`Eine offene Terminal-Sitzung handelt noch, ohne zu fragen. Beende sie mit /exit; die nächste fragt.`],asking:[`An open terminal session still asks. End it with /exit; the next one acts without asking.`,`Eine offene Terminal-Sitzung fragt noch. Beende sie mit /exit; die nächste handelt, ohne zu fragen.`]}),y=(_=class extends f{constructor(...e){super(...e),this.status=new c(this,`terminal`)}render(){let n=this.status.value?.stale;return e`<div role="status">${n?e`<p>${v(n)}</p>`:t}</div>`}},_.styles=[f.styles,a`
      p {
        margin-top: 8px;
        padding: 8px 12px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--warning-color) 16%, transparent);
      }
    `],_);y=s([o(`brain-terminal-stale`)],y);var b,x=d({title:[`Tripwire`,`Stolperdraht`],text:[`A toggle that nothing has a reason to touch. If Claude ever tries to, it is refused and you get a critical finding: something may be steering it.`,`Ein Schalter, den niemand anzufassen braucht. Versucht Claude es doch, wird das abgelehnt und du bekommst einen kritischen Befund: Vielleicht lenkt es jemand.`],armed:[`Armed, as {id}`,`Scharf, als {id}`],missing:[`Not created yet`,`Noch nicht angelegt`],create:[`Create the tripwire`,`Stolperdraht anlegen`],show:[`Show`,`Zeigen`],created:[`Tripwire created`,`Stolperdraht angelegt`]}),S=(b=class extends f{constructor(...e){super(...e),this.entityId=null,this.creating=!1}async create(){this.creating||=(this.creating=!0,await this.attempt(async()=>{let{change_id:e}=await this.session.call(`settings/create_tripwire`),t=e?()=>this.session.call(`changes/undo`,{change_id:e}):void 0;p({text:x(`created`),undo:t})}),!1)}render(){let t=this.entityId;return e`<h3>${x(`title`)}</h3>
      <p class="muted">${x(`text`)}</p>
      <div class="row">
        ${t&&i(`M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M10,17L6,13L7.41,11.59L10,14.17L16.59,7.58L18,9`)}
        <p class="grow">${t?x(`armed`,{id:t}):x(`missing`)}</p>
        <button class="tonal" @click=${()=>t?u(this,t):this.create()}>
          ${x(t?`show`:`create`)}
        </button>
      </div>`}},b.styles=[f.styles,a`
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      svg {
        color: var(--good);
      }
    `],b);s([n({attribute:!1})],S.prototype,`entityId`,void 0),S=s([o(`brain-tripwire`)],S);var C,w=`pause`,T=d({running:[`Scheduled work is on`,`Geplante Läufe sind an`],paused:[`Scheduled work is paused`,`Geplante Läufe sind pausiert`],account:[`Claude account`,`Claude-Konto`],welcome:[`Run the first steps again`,`Erste Schritte wiederholen`],manual:[`Settings in the manual`,`Einstellungen im Handbuch`],entry:[`Voice agents and insight jobs`,`Sprachagenten und Berichte`]}),E=(C=class extends m{constructor(...e){super(...e),this.live=new c(this,`settings`)}updated(e){e.has(`path`)&&(this.reached=void 0);let t=[...this.renderRoot.querySelectorAll(`section`)].find(({id:e})=>e===this.path);t&&this.reached!==this.path&&(this.reached=this.path,t.querySelector(`h2`)?.focus({preventScroll:!0}),requestAnimationFrame(()=>t.scrollIntoView()))}render(){return r(this.live,t=>{let n=t.sections.map(e=>this.drawSection(t,e));return e`<div class="stack">
        ${n[0]} ${this.drawAccount()} ${n.slice(1)}
        <div class="links row wrap">
          <a class="button" href="${`/brain`}/welcome">${T(`welcome`)}</a>
          <a class="button" href="/config/integrations/integration/brain">${T(`entry`)}</a>
          <a class="button" href="${`/brain`}/help/settings">${T(`manual`)}</a>
        </div>
      </div>`})}drawAccount(){return e`<section id="account" class="card" aria-labelledby="account-title">
      <header class="row"><h2 id="account-title" tabindex="-1">${T(`account`)}</h2></header>
      <brain-account .session=${this.session} .paired=${()=>l(`/brain/settings/account`,{replace:!0})}></brain-account>
    </section>`}drawSection(n,{name:r,title:a,fields:o}){let{session:s}=this,c=r===w,l=c&&!n.settings.auto_enabled;return e`<section id=${r} class="card ${l?`warning`:`ok`}" aria-labelledby="${r}-title">
      <header class="row">
        ${c?e`<span class="disc">${i(l?`M14,19H18V5H14M6,19H10V5H6V19Z`:`M8,5.14V19.14L19,12.14L8,5.14Z`)}</span>`:t}
        <h2 id="${r}-title" tabindex="-1">
          ${c?T(l?`paused`:`running`):a}
        </h2>
      </header>
      <div class="fields">
        ${o.map(({key:t,control:r})=>{let i=g(s,n,t,{suggest:r===`patterns`});return t===`dangerously_skip_permissions`?e`<div>
            ${i}<brain-terminal-stale .session=${s}></brain-terminal-stale>
          </div>`:i})}
        ${r===`safety`?e`<brain-tripwire .session=${s} .entityId=${n.tripwire}></brain-tripwire>`:t}
      </div>
    </section>`}},C.styles=[m.styles,h,a`
      section {
        scroll-margin-top: 16px;
      }
      header.row {
        gap: 12px;
        margin-bottom: 12px;
      }
      .card.warning {
        border-color: var(--tone);
        background: color-mix(in srgb, var(--tone) 10%, var(--surface));
      }
      .links {
        justify-content: center;
        row-gap: 0;
      }
    `],C);E=s([o(`brain-settings-pane`)],E);export{E as SettingsPane};