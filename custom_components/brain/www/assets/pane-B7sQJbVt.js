import{A as e,I as t,M as n,R as r,g as i,h as a,i as o,m as s,n as c,r as l,y as u}from"./hass-CtG7B1e0.js";import{i as d}from"./preload-helper-Ck-ivFnK.js";import{a as f,i as p,r as m}from"./panel-DDLyJwbb.js";import"./card-DSKOxqKV.js";import{i as h,r as g}from"./standing-V10jukAb.js";var _,v=d({acting:[`An open terminal session still acts without asking. End it with /exit; the next one asks.`,`Eine offene Terminal-Sitzung handelt noch, ohne zu fragen. Beende sie mit /exit; die nächste fragt.`],asking:[`An open terminal session still asks. End it with /exit; the next one acts without asking.`,`Eine offene Terminal-Sitzung fragt noch. Beende sie mit /exit; die nächste handelt, ohne zu fragen.`]}),y=(_=class extends p{constructor(...e){super(...e),this.status=new u(this,`terminal`)}render(){let e=this.status.value?.stale;return t`<div role="status">${e?t`<p>${v(e)}</p>`:n}</div>`}},_.styles=[p.styles,r`
      p {
        margin-top: 8px;
        padding: 8px 12px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--warning-color) 16%, transparent);
      }
    `],_);y=o([i(`brain-terminal-stale`)],y);var b,x=d({title:[`Tripwire`,`Stolperdraht`],text:[`A toggle that nothing has a reason to touch. If Claude ever tries to, it is refused and you get a critical finding: something may be steering it.`,`Ein Schalter, den niemand anzufassen braucht. Versucht Claude es doch, wird das abgelehnt und du bekommst einen kritischen Befund: Vielleicht lenkt es jemand.`],armed:[`Armed, as {id}`,`Scharf, als {id}`],missing:[`Not created yet`,`Noch nicht angelegt`],create:[`Create the tripwire`,`Stolperdraht anlegen`],show:[`Show`,`Zeigen`],created:[`Tripwire created`,`Stolperdraht angelegt`]}),S=(b=class extends p{constructor(...e){super(...e),this.entityId=null,this.creating=!1}async create(){this.creating||=(this.creating=!0,await this.attempt(async()=>{let{change_id:e}=await this.session.call(`settings/create_tripwire`),t=e?()=>this.session.call(`changes/undo`,{change_id:e}):void 0;f({text:x(`created`),undo:t})}),!1)}render(){let e=this.entityId;return t`<h3>${x(`title`)}</h3>
      <p class="muted">${x(`text`)}</p>
      <div class="row">
        ${e&&a(`M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M10,17L6,13L7.41,11.59L10,14.17L16.59,7.58L18,9`)}
        <p class="grow">${e?x(`armed`,{id:e}):x(`missing`)}</p>
        <button class="tonal" @click=${()=>e?l(this,e):this.create()}>
          ${x(e?`show`:`create`)}
        </button>
      </div>`}},b.styles=[p.styles,r`
      h3 {
        font-weight: 400;
      }
      .row {
        margin-top: 8px;
      }
      svg {
        color: var(--good);
      }
    `],b);o([e({attribute:!1})],S.prototype,`entityId`,void 0),S=o([i(`brain-tripwire`)],S);var C,w=`pause`,T=d({running:[`Scheduled work is on`,`Geplante Läufe sind an`],paused:[`Scheduled work is paused`,`Geplante Läufe sind pausiert`],account:[`Claude account`,`Claude-Konto`],welcome:[`Run the first steps again`,`Erste Schritte wiederholen`],manual:[`Settings in the manual`,`Einstellungen im Handbuch`],entry:[`Voice agents and insight jobs`,`Sprachagenten und Berichte`]}),E=(C=class extends m{constructor(...e){super(...e),this.live=new u(this,`settings`)}updated(e){e.has(`path`)&&(this.reached=void 0);let t=[...this.renderRoot.querySelectorAll(`section`)].find(({id:e})=>e===this.path);t&&this.reached!==this.path&&(this.reached=this.path,t.querySelector(`h2`)?.focus({preventScroll:!0}),requestAnimationFrame(()=>t.scrollIntoView()))}render(){return s(this.live,e=>{let n=e.sections.map(t=>this.drawSection(e,t));return t`<div class="stack">
        ${n[0]} ${this.drawAccount()} ${n.slice(1)}
        <div class="links row wrap">
          <a class="button" href="${`/brain`}/welcome">${T(`welcome`)}</a>
          <a class="button" href="/config/integrations/integration/brain">${T(`entry`)}</a>
          <a class="button" href="${`/brain`}/help/settings">${T(`manual`)}</a>
        </div>
      </div>`})}drawAccount(){return t`<section id="account" class="card" aria-labelledby="account-title">
      <header class="row"><h2 id="account-title" tabindex="-1">${T(`account`)}</h2></header>
      <brain-account .session=${this.session} .paired=${()=>c(`/brain/settings/account`,{replace:!0})}></brain-account>
    </section>`}drawSection(e,{name:r,title:i,fields:o}){let{session:s}=this,c=r===w,l=c&&!e.settings.auto_enabled;return t`<section id=${r} class="card ${l?`warning`:`ok`}" aria-labelledby="${r}-title">
      <header class="row">
        ${c?t`<span class="disc">${a(l?`M14,19H18V5H14M6,19H10V5H6V19Z`:`M8,5.14V19.14L19,12.14L8,5.14Z`)}</span>`:n}
        <h2 id="${r}-title" tabindex="-1">
          ${c?T(l?`paused`:`running`):i}
        </h2>
      </header>
      <div class="fields">
        ${o.map(({key:n,control:r})=>{let i=g(s,e,n,{suggest:r===`patterns`});return n===`dangerously_skip_permissions`?t`<div>
            ${i}<brain-terminal-stale .session=${s}></brain-terminal-stale>
          </div>`:i})}
        ${r===`safety`?t`<brain-tripwire .session=${s} .entityId=${e.tripwire}></brain-tripwire>`:n}
      </div>
    </section>`}},C.styles=[m.styles,h,r`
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
    `],C);E=o([i(`brain-settings-pane`)],E);export{E as SettingsPane};