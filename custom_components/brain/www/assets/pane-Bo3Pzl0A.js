import{E as e,S as t,f as n,k as r,l as i,p as a,t as o,y as s}from"./decorate-DhPuIu3s.js";import{t as c}from"./repeat-pLhztPOw.js";import{i as l,r as u,t as d}from"./time-B5mnb-up.js";import{n as f,r as p}from"./hass-ynGSP1YI.js";import{i as m}from"./preload-helper-Ck-ivFnK.js";import{t as h}from"./element-DBU0cdit.js";import{t as g}from"./fetched-B9vcpqPg.js";import{t as _}from"./list-styles-Ci_r9rGX.js";import"./panel-Dg4yYNKI.js";var v={security:`M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M11,14H13V17H16V12H18L12,7L6,12H8V17H11V14`,people:`M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,6A2,2 0 0,0 10,8A2,2 0 0,0 12,10A2,2 0 0,0 14,8A2,2 0 0,0 12,6M12,13C14.67,13 20,14.33 20,17V20H4V17C4,14.33 9.33,13 12,13M12,14.9C9.03,14.9 5.9,16.36 5.9,17V18.1H18.1V17C18.1,16.36 14.97,14.9 12,14.9Z`,climate:`M16.95,16.95L14.83,14.83C15.55,14.1 16,13.1 16,12C16,11.26 15.79,10.57 15.43,10L17.6,7.81C18.5,9 19,10.43 19,12C19,13.93 18.22,15.68 16.95,16.95M12,5C13.57,5 15,5.5 16.19,6.4L14,8.56C13.43,8.21 12.74,8 12,8A4,4 0 0,0 8,12C8,13.1 8.45,14.1 9.17,14.83L7.05,16.95C5.78,15.68 5,13.93 5,12A7,7 0 0,1 12,5M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12C22,6.47 17.5,2 12,2Z`,openings:`M12,3C10.89,3 10,3.89 10,5H3V19H2V21H22V19H21V5C21,3.89 20.11,3 19,3H12M12,5H19V19H12V5M5,11H7V13H5V11Z`,lights:`M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z`,devices:`M7.5,10.5A1.5,1.5 0 0,1 9,12A1.5,1.5 0 0,1 7.5,13.5C6.66,13.5 6,12.83 6,12A1.5,1.5 0 0,1 7.5,10.5M16.5,10.5A1.5,1.5 0 0,1 18,12A1.5,1.5 0 0,1 16.5,13.5A1.5,1.5 0 0,1 15,12A1.5,1.5 0 0,1 16.5,10.5M4.22,2H19.78C21,2 22,3 22,4.22V19.78A2.22,2.22 0 0,1 19.78,22H4.22C3,22 2,21 2,19.78V4.22A2.22,2.22 0 0,1 4.22,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z`,media:`M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M10,16.5L16,12L10,7.5V16.5Z`,motion:`M10,0.2C9,0.2 8.2,1 8.2,2C8.2,3 9,3.8 10,3.8C11,3.8 11.8,3 11.8,2C11.8,1 11,0.2 10,0.2M15.67,1A7.33,7.33 0 0,0 23,8.33V7A6,6 0 0,1 17,1H15.67M18.33,1C18.33,3.58 20.42,5.67 23,5.67V4.33C21.16,4.33 19.67,2.84 19.67,1H18.33M21,1A2,2 0 0,0 23,3V1H21M7.92,4.03C7.75,4.03 7.58,4.06 7.42,4.11L2,5.8V11H3.8V7.33L5.91,6.67L2,22H3.8L6.67,13.89L9,17V22H10.8V15.59L8.31,11.05L9.04,8.18L10.12,10H15V8.2H11.38L9.38,4.87C9.08,4.37 8.54,4.03 7.92,4.03Z`},y=m({security:[`Security`,`Sicherheit`],people:[`People`,`Personen`],climate:[`Climate`,`Klima`],openings:[`Doors, windows, blinds`,`Türen, Fenster, Rollos`],lights:[`Lights`,`Licht`],devices:[`Devices`,`Geräte`],media:[`Media`,`Medien`],motion:[`Motion`,`Bewegung`]}),b=m({person:[`A person`,`Eine Person`],voice:[`Voice`,`Sprache`],automation:[`Automation`,`Automation`],script:[`Script`,`Skript`],scene:[`Scene`,`Szene`],brain:[`brAIn`,`brAIn`],unattributed:[`No known cause`,`Ohne bekannte Ursache`],overrides:[`Overrode an automation`,`Automation übersteuert`]}),x=m({target:[`set to {value}°`,`auf {value}° gestellt`]});function S({cause:e,by:t,user:n}){if(e===`unattributed`)return``;if(e===`person`)return n??b(e);let r=e===`voice`||e===`brain`?n:t;return r?`${b(e)}: ${r}`:b(e)}function C(e,{entity_id:t,state:n,attribute:r}){if(r)return x(`target`,{value:Number(n)});let i=e.states[t];return i?e.formatEntityState(i,n):n}var w=m({changes:[`{count} changes until {time}`,`{count} Änderungen bis {time}`],left_out:[`{count} more in between`,`{count} weitere dazwischen`],overrides:[`Overrode “{name}”`,`Hat „{name}“ übersteuert`]}),T=r`
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 56px;
    padding: 8px 12px;
    outline-offset: -2px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > svg {
    color: var(--muted);
  }
  [open] > summary > svg {
    rotate: 180deg;
  }
  summary span {
    overflow-wrap: anywhere;
  }
  summary .grow > span,
  .move .grow > span {
    display: block;
  }
  time {
    flex: none;
    width: 62px;
    color: var(--muted);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .disc {
    width: 32px;
    height: 32px;
  }
  .disc svg {
    width: 20px;
    height: 20px;
  }
  .disc.security {
    --tone: var(--warning-color, #ffa600);
  }
  .disc.motion {
    --tone: var(--muted);
  }
  .title {
    font-weight: 500;
  }
  .small {
    font-size: 13px;
  }
  .override {
    color: var(--caution);
  }
  details ul {
    background: var(--wash);
  }
  button.move {
    gap: 10px;
    width: 100%;
    padding: 4px 12px;
    border-radius: 0;
    outline-offset: -2px;
    color: inherit;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .gap {
    padding: 4px 12px 4px 84px;
  }
`;function E(r,i){let{kind:a,area:o,start:s,end:c,count:l,moves:u}=i,[d]=u;if(!d)return t;let f=u.every(({entity_id:e})=>e===d.entity_id)?d.name:[y(a),o].filter(Boolean).join(` · `),p=[l>1?w(`changes`,{count:l,time:O(r,c)}):C(r,d),...new Set(u.map(S))].filter(Boolean).join(` · `),m=l>u.length?u.length/2:-1,h=e`<li class="gap muted small">
    ${w(`left_out`,{count:l-u.length})}
  </li>`;return e`<li>
    <details>
      <summary>
        <time datetime=${s}>${O(r,s)}</time>
        <span class="disc ${a}">${n(v[a])}</span>
        <span class="grow">
          <span class="title">${f}</span>
          <span class="muted small">${p}</span>
          ${u.some(e=>e.overrides)?e`<span class="override small">${b(`overrides`)}</span>`:t}
        </span>
        ${n(`M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z`)}
      </summary>
      <ul class="plain">
        ${u.map((n,i)=>e`${i===m?h:t}${D(r,n)}`)}
      </ul>
    </details>
  </li>`}function D(n,r){return e`<li>
    <button class="move" @click=${e=>p(e.currentTarget,r.entity_id)}>
      <time datetime=${r.at}>${O(n,r.at)}</time>
      <span class="grow">
        <span>${r.name}: ${C(n,r)}</span>
        <span class="muted small">${S(r)}</span>
        ${r.overrides?e`<span class="override small">${w(`overrides`,{name:r.overrides})}</span>`:t}
      </span>
    </button>
  </li>`}function O(e,t){return d(e,t,{timeStyle:`short`})}var k=[`security`,`people`,`climate`,`openings`,`lights`,`devices`,`media`,`motion`],A=[`person`,`voice`,`automation`,`script`,`scene`,`brain`,`unattributed`],j=864e5;function M(e,t){return new Date(Date.parse(e)+t*j).toISOString().slice(0,10)}function N(e,t,n){let r=e=>n===`overrides`?!!e.overrides:e.cause===n;return e.filter(e=>(!t||e.kind===t)&&(!n||e.moves.some(r)))}var P,F=m({earlier:[`The day before`,`Tag davor`],later:[`The day after`,`Tag danach`],refresh:[`Refresh`,`Aktualisieren`],kind:[`Kind`,`Art`],cause:[`Cause`,`Ursache`],any_kind:[`Everything`,`Alles`],any_cause:[`Any cause`,`Jede Ursache`],empty:[`Nothing on record`,`Nichts verzeichnet`],empty_text:[`Nothing happened that day, or it is further back than Home Assistant and brAIn keep.`,`An diesem Tag ist nichts geschehen, oder er liegt weiter zurück, als Home Assistant und brAIn aufbewahren.`],no_match:[`Nothing of that kind on this day`,`Nichts dergleichen an diesem Tag`]}),I=(P=class extends h{constructor(...e){super(...e),this.kind=``,this.cause=``,this.refreshed=0,this.fetched=new g(this)}render(){let{session:t}=this,{hass:r}=t,i={config:r.config,locale:{...r.locale,time_zone:`server`}},[a]=l(i,Date.now()),o=/^\d{4}-\d\d-\d\d$/.test(this.path)&&Date.parse(this.path)?this.path:a,s=e=>f(`/brain/activity/${M(o,e)}`,{replace:!0}),c=o<a;return e`<div class="stack">
      <div class="row">
        <button class="icon" aria-label=${F(`earlier`)} @click=${()=>s(-1)}>
          ${n(`M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z`)}
        </button>
        <h2 class="grow" aria-live="polite">
          ${u({...i,language:r.language},o)}
        </h2>
        <button
          class="icon"
          aria-label=${F(c?`later`:`refresh`)}
          @click=${()=>c?s(1):this.refreshed+=1}
        >
          ${n(c?`M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z`:`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}
        </button>
      </div>
      <div class="row">
        <select aria-label=${F(`kind`)} @change=${e=>this.kind=L(e)}>
          <option value="">${F(`any_kind`)}</option>
          ${k.map(t=>e`<option value=${t}>${y(t)}</option>`)}
        </select>
        <select aria-label=${F(`cause`)} @change=${e=>this.cause=L(e)}>
          <option value="">${F(`any_cause`)}</option>
          ${[...A,`overrides`].map(t=>e`<option value=${t}>${b(t)}</option>`)}
        </select>
      </div>
      ${this.fetched.draw(`${o}/${this.refreshed}`,()=>t.call(`activity/day`,{day:o}),e=>this.drawDay(e))}
    </div>`}drawDay({episodes:t}){let n=N(t,this.kind,this.cause);if(!n.length){let e=t.length?{title:F(`no_match`)}:{title:F(`empty`),text:F(`empty_text`)};return i({icon:`M4 2V8H2V2H4M2 22V16H4V22H2M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M16 4C20.42 4 24 7.58 24 12C24 16.42 20.42 20 16 20C12.4 20 9.36 17.62 8.35 14.35L6 12L8.35 9.65C9.36 6.38 12.4 4 16 4M16 6C12.69 6 10 8.69 10 12C10 15.31 12.69 18 16 18C19.31 18 22 15.31 22 12C22 8.69 19.31 6 16 6M15 13V8H16.5V12.2L19.5 14L18.68 15.26L15 13Z`,...e})}return e`<ul class="plain card rows">
      ${c(n,e=>e,e=>E(this.session.hass,e))}
    </ul>`}},P.styles=[h.styles,_,T,r`
      .card.rows {
        padding: 0;
        overflow: hidden;
      }
      h2 {
        text-align: center;
      }
      select {
        flex: 1;
        min-width: 0;
      }
    `],P);o([s()],I.prototype,`kind`,void 0),o([s()],I.prototype,`cause`,void 0),o([s()],I.prototype,`refreshed`,void 0),I=o([a(`brain-activity-pane`)],I);function L(e){return e.target.value}export{I as ActivityPane};