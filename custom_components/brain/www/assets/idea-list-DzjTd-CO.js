import{E as e,S as t,b as n,k as r,p as i,t as a}from"./decorate-DhPuIu3s.js";import{n as o,r as s}from"./element-DBU0cdit.js";import"./panel-Dg4yYNKI.js";import{n as c}from"./hass-ynGSP1YI.js";import{i as l}from"./preload-helper-Ck-ivFnK.js";import{t as u}from"./repeat-pLhztPOw.js";var d=l({absent:[`Making a card needs Claude, which cannot be reached. Charts still stay current.`,`Zum Erstellen einer Karte braucht es Claude, und das ist nicht erreichbar. Diagramme bleiben trotzdem aktuell.`],none:[`Cards are made by Claude.`,`Karten werden von Claude erstellt.`],connect:[`Connect Claude`,`Claude verbinden`]});function f(n){return n?e`<div class="remark info row wrap">
    <p class="grow">${d([`no_shim`,`auth`].includes(n)?`none`:`absent`)}</p>
    <a class="button" href="${`/brain`}/settings/account">${d(`connect`)}</a>
  </div>`:t}var p,m=l({add:[`Add card`,`Karte anlegen`],refuse:[`No thanks`,`Nein danke`],added:[`The card is being made`,`Die Karte wird erstellt`],show:[`Show`,`Zeigen`],refused:[`It will not be suggested again`,`Das wird nicht wieder vorgeschlagen`]}),h=(p=class extends o{constructor(...e){super(...e),this.ideas=[],this.pressedAt=-1/0}render(){return e`<ul class="plain">
      ${u(this.ideas,({id:e})=>e,t=>e`<li class="card">
            <h3>${t.name}</h3>
            <p>${t.question}</p>
            <p class="muted">${t.evidence}</p>
            <div class="row wrap">
              <button class="tonal" @click=${()=>this.accept(t)}>${m(`add`)}</button>
              <button @click=${()=>this.refuse(t)}>${m(`refuse`)}</button>
            </div>
          </li>`)}
    </ul>`}isTooSoon(){let e=this.pressedAt;return this.pressedAt=performance.now(),this.pressedAt-e<700}async accept({id:e,name:t}){if(this.isTooSoon()||!await this.attempt(()=>this.session.call(`ideas/accept`,{idea_id:e})))return;let n={label:m(`show`),run:()=>c(`/brain/insights`)};s({text:m(`added`),about:t,action:n})}async refuse({id:e,name:t}){if(this.isTooSoon())return;let n=t=>this.session.call(`ideas/${t}`,{idea_id:e});await this.attempt(()=>n(`refuse`))&&s({text:m(`refused`),about:t,undo:()=>n(`put_back`)})}},p.styles=[o.styles,r`
      ul.plain {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
        gap: 12px;
      }
      li {
        display: flex;
        flex-direction: column;
        gap: 4px;
      }
      .muted {
        flex: 1;
        margin-bottom: 8px;
        font-size: 13px;
      }
    `],p);a([n({attribute:!1})],h.prototype,`ideas`,void 0),h=a([i(`brain-idea-list`)],h);export{f as t};