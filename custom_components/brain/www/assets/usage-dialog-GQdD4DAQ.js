import{E as e,S as t,b as n,d as r,k as i,p as a,t as o}from"./decorate-DhPuIu3s.js";import{i as s,t as c}from"./hass-ynGSP1YI.js";import{i as l}from"./preload-helper-Ck-ivFnK.js";import{n as u,t as d}from"./time-B5mnb-up.js";import"./dialog-DVUCUyhJ.js";import{n as f}from"./element-DBU0cdit.js";import{n as p,t as m}from"./panel-Dg4yYNKI.js";import{i as h,n as g,r as _,t as v}from"./standing-C_Oqm-5d.js";var y,b=l({heading:[`Claude usage`,`Claude-Nutzung`],session:[`Session (5 hours)`,`Sitzung (5 Stunden)`],week:[`Week`,`Woche`],resets:[`Resets {relative}, {absolute}`,`Beginnt {relative} neu, {absolute}`],estimate:[`An estimate from brAIn's own runs. Claude Code reports the real figure during a run.`,`Eine Schätzung aus brAIns eigenen Läufen. Den echten Wert meldet Claude Code während eines Laufs.`],today:[`All runs today`,`Alle Läufe heute`],scheduled:[`Scheduled work today`,`Geplante Läufe heute`],of:[`{used} of {cap}`,`{used} von {cap}`],midnight:[`Resets at midnight. Costs are Claude Code's reckoning, not Anthropic's bill.`,`Beginnt um Mitternacht neu. Die Kosten rechnet Claude Code aus; sie sind nicht Anthropics Rechnung.`],gate_session:[`Scheduled work waits once {limit} of the session is used. The week is not budgeted.`,`Geplante Läufe warten, sobald {limit} der Sitzung verbraucht sind. Für die Woche gibt es kein Budget.`],gate_cost:[`Scheduled work waits once it has cost {limit} in a day.`,`Geplante Läufe warten, sobald sie an einem Tag {limit} gekostet haben.`],never:[`Voice, and what you or an automation ask for, always run.`,`Sprache und was du oder eine Automation anfordern, laufen immer.`],spent:[`The budget is used up for now.`,`Das Budget ist vorerst aufgebraucht.`],budget:[`Change the budget`,`Budget ändern`],account:[`Claude account`,`Claude-Konto`],connect:[`Connect Claude`,`Claude verbinden`]}),x=(y=class extends f{constructor(...e){super(...e),this.settings=new s(this,`settings`)}leave(){c(this,`dismissed`)}render(){let{account:n}=this,i=n.session??n.cost,a=n.standing===`unpaired`||n.standing===`signed_out`;return e`<brain-dialog heading=${b(`heading`)}>
      <div class="fields">
        ${g(n)?t:v(n)}
        ${i?this.drawFigures():t}
        ${r(this.settings,e=>_(this.session,e,`auto_enabled`),1)}
      </div>
      <a
        slot="actions"
        class="button"
        href="${`/brain`}/settings/budget"
        ?hidden=${!i}
        @click=${this.leave}
        >${b(`budget`)}</a
      >
      <a
        slot="actions"
        class="button ${a?`primary`:`tonal`}"
        href="${`/brain`}/settings/account"
        @click=${this.leave}
        >${b(a?`connect`:`account`)}</a
      >
    </brain-dialog>`}drawFigures(){let{session:t,week:n,cost:r,budget_spent:i,budget_percent:a,daily_budget_usd:o}=this.account,s=r?b(`gate_cost`,{limit:m(o)}):b(`gate_session`,{limit:p(a)});return e`<div class="stack">
      ${t&&this.drawWindow(b(`session`),t,i)}
      ${n&&this.drawWindow(b(`week`),n,!1)} ${r&&this.drawCost(r)}
      <p><strong ?hidden=${!i}>${b(`spent`)}</strong> ${s} ${b(`never`)}</p>
    </div>`}drawWindow(e,t,n){let{hass:r}=this.session,i=t.resets_at,a=i?b(`resets`,{relative:u(r,i),absolute:d(r,i,{weekday:`long`,hour:`numeric`,minute:`2-digit`})}):b(`estimate`);return C(e,(t.estimated?`~`:``)+p(t.percent),t.percent,a,n)}drawCost(t){let{daily_budget_usd:n,budget_spent:r}=this.account,i=b(`of`,{used:m(t.scheduled_usd),cap:m(n)}),a=n?100*t.scheduled_usd/n:100;return e`${S(b(`today`),m(t.total_usd))}
    ${C(b(`scheduled`),i,a,b(`midnight`),r)}`}},y.styles=[f.styles,h,i`
      :host {
        display: contents;
      }
      .meter {
        height: 8px;
        margin: 6px 0;
        border-radius: 4px;
        background: var(--line);
        overflow: hidden;
      }
      .meter div {
        height: 100%;
        background: var(--tone, var(--primary-color));
      }
    `],y);o([n({attribute:!1})],x.prototype,`account`,void 0),x=o([a(`brain-usage-dialog`)],x);function S(t,n){return e`<div class="row">
    <h3 class="grow">${t}</h3>
    <strong>${n}</strong>
  </div>`}function C(t,n,r,i,a){return e`<div>
    ${S(t,n)}
    <div class="meter ${a?`warning`:``}">
      <div style="width: ${Math.min(r,100)}%"></div>
    </div>
    <p class="muted">${i}</p>
  </div>`}export{x as UsageDialog};