import{E as e,S as t,d as n,f as r,p as i,t as a}from"./decorate-DhPuIu3s.js";import{i as o}from"./hass-ynGSP1YI.js";import{i as s}from"./preload-helper-Ck-ivFnK.js";import{n as c}from"./time-B5mnb-up.js";import{t as l}from"./element-DBU0cdit.js";import{t as u}from"./list-styles-Ci_r9rGX.js";import{t as d}from"./getting-mvBuNb_N.js";import{t as f}from"./idea-list-DzjTd-CO.js";var p,m=s({look:[`Look for ideas`,`Ideen suchen`],never:[`Claude can look through the house for cards that only it could have.`,`Claude kann das Haus nach Karten durchsehen, die nur zu ihm passen.`],thinking:[`Claude is looking through the house…`,`Claude sieht das Haus durch …`],looked:[`Claude last looked {when}.`,`Zuletzt gesucht: {when}.`],nothing:[`Claude last looked {when}, and has no idea that waits.`,`Zuletzt gesucht: {when}. Keine Idee ist offen.`],ideas:[`For this house`,`Für dieses Haus`],refused:[`Turned down ({count})`,`Abgelehnt ({count})`],again:[`Offer again`,`Wieder anbieten`],starters:[`Good in most houses`,`Für die meisten Häuser`]}),h=(p=class extends l{constructor(...e){super(...e),this.ideas=new o(this,`ideas`)}render(){return n(this.ideas,n=>e`<div class="stack">
          ${f(n.absence)}
          <div class="row">
            <p class="grow muted" role="status">${this.standing(n)}</p>
            <button
              class="tonal"
              ?disabled=${n.thinking}
              @click=${()=>this.attempt(()=>this.session.call(`ideas/look`))}
            >
              ${r(`M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z`)}${m(`look`)}
            </button>
          </div>
          ${n.error&&!n.thinking?e`<p class="remark warning" role="alert">${n.error}</p>`:t}
          ${this.drawGroup(`ideas`,n.ideas)} ${this.drawGroup(`starters`,n.starters)}
          ${this.drawRefused(n)}
        </div>`)}standing({thinking:e,looked_at:t,ideas:n}){return e?m(`thinking`):t?m(n.length?`looked`:`nothing`,{when:c(this.session.hass,t)}):m(`never`)}drawRefused({refused:t}){let n=e=>this.attempt(()=>this.session.call(`ideas/put_back`,{idea_id:e}));return e`<details ?hidden=${!t.length}>
      <summary>${m(`refused`,{count:t.length})}</summary>
      <ul class="plain">
        ${t.map(({id:t,name:r})=>e`<li class="row">
              <p class="grow">${r}</p>
              <button @click=${()=>n(t)}>${m(`again`)}</button>
            </li>`)}
      </ul>
    </details>`}drawGroup(n,r){return r.length?e`<h2 class="group">${m(n)}</h2>
      <brain-idea-list .session=${this.session} .ideas=${r}></brain-idea-list>`:t}},p.styles=[l.styles,u,d],p);h=a([i(`brain-ideas-pane`)],h);export{h as BrainIdeasPane};