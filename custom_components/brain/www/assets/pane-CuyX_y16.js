import{E as e,S as t,b as n,d as r,f as i,h as a,k as o,l as s,p as c,t as l,y as u}from"./decorate-DhPuIu3s.js";import{t as d}from"./repeat-pLhztPOw.js";import{i as f,t as p}from"./hass-ynGSP1YI.js";import{i as m}from"./preload-helper-Ck-ivFnK.js";import{i as h,n as g,r as _,t as v}from"./element-DBU0cdit.js";import{t as y}from"./idea-list-DzjTd-CO.js";import"./panel-Dg4yYNKI.js";import{t as b}from"./live-PRdQ8Tlm.js";import"./current-XjuQmvft.js";import{t as x}from"./time-B5mnb-up.js";import"./view-VOflsjky.js";import{t as S}from"./fetched-B9vcpqPg.js";import"./dialog-DVUCUyhJ.js";import{t as C}from"./clipboard-C7sKdKLz.js";import{n as w,t as T}from"./confirmation-dad17fWR.js";import"./diff-DiGT6KMj.js";var E=m({label:[`Ask about your house`,`Frag nach deinem Haus`],ask:[`Ask`,`Fragen`],asking:[`Reading…`,`Liest …`],rule:[`Taken as a rule, and put up as a proposal:`,`Als Regel verstanden und vorgeschlagen:`],study:[`Claude is studying this:`,`Claude erkundet dies:`],fact:[`Remembered:`,`Gemerkt:`],known:[`brAIn knows this already:`,`Das weiß brAIn schon:`],show:[`Show`,`Zeigen`],forget:[`Forget it`,`Vergessen`],instead:[`I meant a card`,`Ich meinte eine Karte`]}),D=class extends g{constructor(...e){super(...e),this.asking=!1}render(){return e`<div class="stack">
      <form class="row" @submit=${this.submit}>
        <input
          class="grow"
          maxlength=${500}
          autocomplete="off"
          enterkeyhint="send"
          aria-label=${E(`label`)}
          placeholder=${E(`label`)}
          ?readonly=${this.asking}
        />
        <button class="primary" aria-busy=${this.asking}>
          ${i(`M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z`)} ${E(this.asking?`asking`:`ask`)}
        </button>
      </form>
      ${this.last?this.drawLast(this.last):t}
    </div>`}drawLast(t){let{route:n,id:r,sentence:i}=t,a=n===`rule`?`proposals`:`knowledge/memory`;return e`<div class="remark info">
      <p role="status">${E(n===`fact`&&!r?`known`:n)} ${i}</p>
      <div class="row wrap">
        <a class="button" href="${`/brain`}/${a}">${E(`show`)}</a>
        <button ?hidden=${n!==`fact`||!r} @click=${()=>this.takeBack(t)}>
          ${E(`forget`)}
        </button>
        <button @click=${async()=>await this.takeBack(t)&&this.ask(i,`card`)}>
          ${E(`instead`)}
        </button>
      </div>
    </div>`}async submit(e){e.preventDefault();let t=this.field.value.trim();t&&!this.asking&&await this.ask(t)&&(this.field.value=``)}async ask(e,t){this.asking=!0;let n=await this.attempt(async()=>{let n={sentence:e,route:t},{route:r,id:i}=await this.session.call(`cards/ask`,n),a=r===`card`||r===`explanation`;this.last=a?void 0:{route:r,id:i,sentence:e},a&&p(this,`asked`)});return this.asking=!1,n}takeBack({route:e,id:t}){return this.attempt(async()=>{t&&e===`fact`&&await this.session.call(`memory/forget`,{fact_ids:[t]}),t&&e===`rule`&&await this.session.call(`proposals/decline`,{proposal_id:t}),this.last=void 0})}};l([u()],D.prototype,`asking`,void 0),l([u()],D.prototype,`last`,void 0),l([h(`input`)],D.prototype,`field`,void 0),D=l([c(`brain-ask-bar`)],D);var O,k=m({waiting:[`Waiting for its turn`,`Wartet, bis sie dran ist`],looking:[`Claude is looking into it`,`Claude sieht nach`],writing:[`Claude is writing`,`Claude schreibt`],retrying:[`Trying again from a summary`,`Neuer Versuch aus einer Übersicht`],checking:[`Checking the reply`,`Die Antwort wird geprüft`],looks:[{one:`1 look-up`,other:`{count} look-ups`},{one:`1 Abfrage`,other:`{count} Abfragen`}],stop:[`Stop`,`Abbrechen`],stays:[`The card below is the last good one.`,`Die Karte darunter ist die letzte gute.`],again:[`Try again`,`Erneut versuchen`],regenerate:[`Regenerate`,`Neu erstellen`],refine:[`Refine`,`Anpassen`],share:[`Share`,`Teilen`],history:[`Earlier versions`,`Frühere Fassungen`],delete:[`Delete`,`Löschen`],deleted:[`Card deleted`,`Karte gelöscht`],recurring:[`Keep up to date`,`Aktuell halten`],published:[`Published`,`Veröffentlicht`]}),A=(O=class extends g{render(){let{id:n,name:r,question:i,version:a,progress:o,error:s}=this.card;return e`<article class="card stack" aria-label=${a?.title??r}>
      ${a?t:e`<h3>${r}</h3>`}
      ${o?this.drawProgress(o):s&&this.drawError(s)}
      ${a&&i?e`<p class="muted question">${i}</p>`:t}
      ${a&&e`<brain-current-insight
          .session=${this.session}
          .card=${n}
          .version=${a}
        ></brain-current-insight>`}
      ${this.drawFooter()}
    </article>`}drawProgress({step:t,looks:n}){let r=n&&t===`looking`?` · ${k(`looks`,{count:n})}`:``;return e`<div class="remark info row">
      <span class="wheel"></span>
      <p class="grow" role="status">${k(t)}${r}</p>
      <button @click=${()=>this.send(`stop`)}>${k(`stop`)}</button>
    </div>`}drawError(n){let{version:r,wish:i,keep:a}=this.card;return e`<div class="remark warning row wrap">
      <p class="grow" role="alert">${n} ${r?k(`stays`):t}</p>
      <button @click=${()=>i?this.send(`refine`,{wish:i,keep:a}):this.send(`regenerate`)}>${k(`again`)}</button>
    </div>`}drawFooter(){let{version:n,progress:r,recurring:a,explains:o,earlier:s,published:c}=this.card,l=e=>()=>p(this,`open`,[e,this.card.id]),u=(t,n,r)=>e`<button class="icon" aria-label=${k(t)} title=${k(t)} @click=${r}>
        ${i(n)}
      </button>`;return e`<footer class="row wrap">
      <div class="row wrap" style="gap: 0" ?hidden=${!n}>
        <button ?disabled=${!!r} @click=${()=>this.send(`regenerate`)}>
          ${i(`M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z`)}${k(`regenerate`)}
        </button>
        <button ?disabled=${!!r} @click=${l(`refine`)}>
          ${i(`M7.5,5.6L5,7L6.4,4.5L5,2L7.5,3.4L10,2L8.6,4.5L10,7L7.5,5.6M19.5,15.4L22,14L20.6,16.5L22,19L19.5,17.6L17,19L18.4,16.5L17,14L19.5,15.4M22,2L20.6,4.5L22,7L19.5,5.6L17,7L18.4,4.5L17,2L19.5,3.4L22,2M13.34,12.78L15.78,10.34L13.66,8.22L11.22,10.66L13.34,12.78M14.37,7.29L16.71,9.63C17.1,10 17.1,10.65 16.71,11.04L5.04,22.71C4.65,23.1 4,23.1 3.63,22.71L1.29,20.37C0.9,20 0.9,19.35 1.29,18.96L12.96,7.29C13.35,6.9 14,6.9 14.37,7.29Z`)}${k(`refine`)}
        </button>
        <button @click=${l(`share`)}>
          ${i(`M18 16.08C17.24 16.08 16.56 16.38 16.04 16.85L8.91 12.7C8.96 12.47 9 12.24 9 12S8.96 11.53 8.91 11.3L15.96 7.19C16.5 7.69 17.21 8 18 8C19.66 8 21 6.66 21 5S19.66 2 18 2 15 3.34 15 5C15 5.24 15.04 5.47 15.09 5.7L8.04 9.81C7.5 9.31 6.79 9 6 9C4.34 9 3 10.34 3 12S4.34 15 6 15C6.79 15 7.5 14.69 8.04 14.19L15.16 18.34C15.11 18.55 15.08 18.77 15.08 19C15.08 20.61 16.39 21.91 18 21.91S20.92 20.61 20.92 19C20.92 17.39 19.61 16.08 18 16.08M18 4C18.55 4 19 4.45 19 5S18.55 6 18 6 17 5.55 17 5 17.45 4 18 4M6 13C5.45 13 5 12.55 5 12S5.45 11 6 11 7 11.45 7 12 6.55 13 6 13M18 20C17.45 20 17 19.55 17 19S17.45 18 18 18 19 18.45 19 19 18.55 20 18 20Z`)}${k(c?`published`:`share`)}
        </button>
      </div>
      <div class="row" style="flex: 1; gap: 0; justify-content: end">
        <label class="choice" ?hidden=${o}>
          <input
            type="checkbox"
            .checked=${b(a)}
            @change=${()=>this.send(`set`,{recurring:!a})}
          />
          ${k(`recurring`)}
        </label>
        ${s?u(`history`,`M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3`,l(`history`)):t}
        ${u(`delete`,`M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z`,()=>this.delete())}
      </div>
    </footer>`}async send(e,t={}){let n=await this.attempt(()=>this.session.call(`cards/${e}`,{card_id:this.card.id,...t}));return n||this.requestUpdate(),n}async delete(){let{session:e,card:t}=this;await this.send(`delete`)&&_({text:k(`deleted`),about:t.version?.title??t.name,undo:()=>e.call(`cards/put_back`,{card_id:t.id})})}},O.styles=[g.styles,o`
      article.card {
        padding-bottom: 4px;
      }
      .question {
        font-size: 13px;
        margin-bottom: -8px;
      }
      .remark.row {
        padding: 2px 4px 2px 12px;
      }
      .remark p {
        min-width: 55%;
        padding: 6px 0;
      }
      footer.row {
        gap: 0;
        margin: 0 -8px;
        border-top: 1px solid var(--line);
      }
      footer button:not(.icon) {
        padding: 0 8px;
      }
      footer .icon {
        color: var(--muted);
      }
      footer label.choice {
        flex: 1;
        gap: 8px;
        min-width: max-content;
        padding-left: 8px;
      }
      .wheel {
        flex: none;
        width: 18px;
        height: 18px;
        border: 2px solid var(--accent);
        border-right-color: transparent;
        border-radius: 50%;
      }
      @media (prefers-reduced-motion: no-preference) {
        .wheel {
          animation: turn 1s linear infinite;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
    `],O);l([n({attribute:!1})],A.prototype,`card`,void 0),A=l([c(`brain-insight-item`)],A);var j=class extends g{call(e,t={}){return this.session.call(`cards/${e}`,{card_id:this.card.id,...t})}async send(e,t={}){return this.error=await this.call(e,t).then(()=>void 0,a),this.error===void 0}drawError(){return this.error?e`<p class="error" role="alert">${this.error}</p>`:t}};l([n({attribute:!1})],j.prototype,`card`,void 0),l([u()],j.prototype,`error`,void 0);var M=m({heading:[`Earlier versions`,`Frühere Fassungen`],version:[`Version`,`Fassung`],refined:[`Refined: {wish}`,`Angepasst: {wish}`],use:[`Use this one`,`Diese verwenden`]}),N=class extends j{constructor(...e){super(...e),this.history=new S(this,1),this.shown=new S(this,2)}get chosen(){let e=this.history.value?.versions.slice(1);return e?.find(({id:e})=>e===this.picked)??e?.[0]}render(){return e`<brain-dialog heading=${M(`heading`)}>
      <div class="stack">
        ${this.history.draw(this.card.version?.id??``,()=>this.call(`history`),e=>this.drawHistory(e))}
        ${this.drawError()}
      </div>
      <button slot="actions" class="tonal" ?disabled=${!this.chosen} @click=${this.use}>
        ${M(`use`)}
      </button>
    </brain-dialog>`}drawHistory({versions:n}){let{chosen:r,session:i}=this;return r?e`<select
        aria-label=${M(`version`)}
        @change=${e=>this.picked=e.target.value}
      >
        ${n.slice(1).map(({id:t,made_at:n})=>e`<option value=${t}>${x(i.hass,n)}</option>`)}
      </select>
      ${r.wish?e`<p class="muted">${M(`refined`,{wish:r.wish})}</p>`:t}
      ${this.shown.draw(r.id,()=>this.call(`version`,{version_id:r.id}),({version:t,drawing:n})=>e`<brain-insight
            .version=${t}
            .drawing=${n??void 0}
            .locale=${i.hass}
          ></brain-insight>`)}`:t}async use(){await this.send(`go_back`,{version_id:this.chosen?.id})&&p(this,`dismissed`)}};l([u()],N.prototype,`picked`,void 0),N=l([c(`brain-history-dialog`)],N);var P=m({heading:[`Refine this card`,`Diese Karte anpassen`],wish:[`What should be different?`,`Was soll anders sein?`],example:[`By week, and without the garage`,`Pro Woche und ohne die Garage`],keep:[`Keep this for later runs`,`Für spätere Läufe behalten`],kept:[`Kept for every run`,`Gilt für jeden Lauf`],drop:[`Remove: {wish}`,`Entfernen: {wish}`],refine:[`Refine`,`Anpassen`]}),F=class extends j{render(){let{wishes:t}=this.card;return e`<brain-dialog heading=${P(`heading`)}>
      <form id="refine" class="stack" @submit=${this.refine}>
        <label class="field">
          ${P(`wish`)}
          <input
            id="wish"
            required
            autocomplete="off"
            maxlength=${500}
            placeholder=${P(`example`)}
          />
        </label>
        <label class="choice"><input id="keep" type="checkbox" checked />${P(`keep`)}</label>
        <div ?hidden=${!t.length}>
          <p class="muted">${P(`kept`)}</p>
          <ul class="plain">
            ${t.map(e=>this.drawKept(e))}
          </ul>
        </div>
        ${this.drawError()}
      </form>
      <button slot="actions" class="primary" form="refine">${P(`refine`)}</button>
    </brain-dialog>`}drawKept(t){return e`<li class="row">
      <p class="grow">${t}</p>
      <button
        type="button"
        class="icon"
        aria-label=${P(`drop`,{wish:t})}
        @click=${()=>this.send(`drop_wish`,{wish:t})}
      >
        ${i(`M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z`)}
      </button>
    </li>`}async refine(e){e.preventDefault();let t={wish:this.wish.value,keep:this.keep.checked};await this.send(`refine`,t)&&p(this,`dismissed`)}};l([h(`#wish`)],F.prototype,`wish`,void 0),l([h(`#keep`)],F.prototype,`keep`,void 0),F=l([c(`brain-refine-dialog`)],F);var I=m({heading:[`Add the card here?`,`Die Karte hier hinzufügen?`],done:[`Added to the dashboard`,`Zum Dashboard hinzugefügt`]}),L=class extends T{constructor(...e){super(...e),this.where=``}heading(){return I(`heading`)}about(){return this.where}fetch(){return this.session.call(`cards/place`,this.placing)}draw({diff:t,undoable:n}){return e`<brain-diff .diff=${t}></brain-diff>${w(n)}`}async make({digest:e}){let{session:t,placing:n}=this,{change_id:r}=await t.call(`cards/place`,{...n,digest:e}),i=r?()=>t.call(`changes/undo`,{change_id:r}):void 0;return{text:I(`done`),about:this.where,undo:i}}};l([n({attribute:!1})],L.prototype,`placing`,void 0),l([n()],L.prototype,`where`,void 0),L=l([c(`brain-place-dialog`)],L);var R,z=m({heading:[`Share this card`,`Diese Karte teilen`],dashboard:[`On a dashboard`,`Auf einem Dashboard`],everyone:[`Everyone who can open the dashboard sees the card.`,`Wer das Dashboard öffnen kann, sieht die Karte.`],view:[`Dashboard and view`,`Dashboard und Ansicht`],default:[`Overview`,`Übersicht`],numbered:[`View {number}`,`Ansicht {number}`],add:[`Add…`,`Hinzufügen …`],nowhere:[`Your dashboards are generated or kept in YAML, so brAIn cannot add to them.`,`Deine Dashboards werden erzeugt oder in YAML geführt, darum kann brAIn nichts hinzufügen.`],paste:[`Or paste this into one:`,`Oder füge dies in eines ein:`],copy:[`Copy`,`Kopieren`],copied:[`Copied`,`Kopiert`],page:[`As a page`,`Als Seite`],public:[`Anyone who has its address and can reach Home Assistant can read it, with no login.`,`Wer ihre Adresse kennt und Home Assistant erreicht, kann sie ohne Anmeldung lesen.`],publish:[`Publish`,`Veröffentlichen`],withdraw:[`Take it down`,`Zurückziehen`],whole:[`Open the page`,`Seite öffnen`],chart:[`Chart alone`,`Nur Diagramm`]});function B({dashboard_title:e,view_title:t,view:n}){return`${e??z(`default`)} › ${t??z(`numbered`,{number:n+1})}`}var V=(R=class extends j{constructor(...e){super(...e),this.places=new S(this,1)}render(){let{place:t,card:n}=this;return t?e`<brain-place-dialog
        .session=${this.session}
        .placing=${{card_id:n.id,url_path:t.url_path,view:t.view}}
        .where=${B(t)}
      ></brain-place-dialog>`:e`<brain-dialog heading=${z(`heading`)}>
      <div class="stack">
        <h3>${z(`dashboard`)}</h3>
        <p class="muted">${z(`everyone`)}</p>
        ${this.places.draw(``,()=>this.session.call(`cards/places`),({places:e})=>this.drawPlaces(e))}
        <p>${z(`paste`)}</p>
        ${this.drawYaml(`type: custom:brain-insight-card
card: ${n.id}`)}
        <h3>${z(`page`)}</h3>
        <p class="muted">${z(`public`)}</p>
        ${this.drawPage()} ${this.drawError()}
      </div>
    </brain-dialog>`}drawPlaces(t){return t.length?e`<div class="row">
      <select class="grow" aria-label=${z(`view`)}>
        ${t.map(t=>e`<option>${B(t)}</option>`)}
      </select>
      <button class="primary" @click=${()=>this.place=t[this.select.selectedIndex]}>
        ${z(`add`)}
      </button>
    </div>`:e`<p>${z(`nowhere`)}</p>`}drawPage(){let{published:n,explains:r}=this.card;if(!n)return e`<div>
        <button class="tonal" @click=${()=>this.send(`publish`)}>${z(`publish`)}</button>
      </div>`;let i=(t,n)=>e`<a class="button" href=${n} target="_blank" rel="noreferrer">${z(t)}</a>`;return e`${this.drawYaml(`type: iframe
url: ${n.card}
aspect_ratio: 150%
grid_options: {rows: 11}`)}
      <div class="row wrap" style="gap: 0">
        ${i(`whole`,n.card)} ${r?t:i(`chart`,n.chart)}
        <button class="danger" @click=${()=>this.send(`withdraw`)}>${z(`withdraw`)}</button>
      </div>`}drawYaml(t){let n=this.copied===t;return e`<div class="yaml row">
      <code class="grow">${t}</code>
      <button class="icon" aria-label=${z(n?`copied`:`copy`)} @click=${async({currentTarget:e})=>{let n=e.parentElement??void 0;await C(t,n)&&(this.copied=t)}}>
        ${i(n?`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`:`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)}
      </button>
    </div>`}},R.styles=[j.styles,o`
      .yaml {
        align-items: start;
        padding-left: 12px;
        border-radius: 8px;
        background: var(--wash);
      }
      code {
        padding: 10px 0;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
      * + h3 {
        margin-top: 12px;
      }
    `],R);l([u()],V.prototype,`place`,void 0),l([u()],V.prototype,`copied`,void 0),l([h(`select`)],V.prototype,`select`,void 0),V=l([c(`brain-share-dialog`)],V);var H,U=4,W=8,G=m({none:[`No cards yet`,`Noch keine Karten`],none_text:[`Ask a question above, or pick a card to be kept up to date for you.`,`Stell oben eine Frage, oder wähle eine Karte, die für dich aktuell gehalten wird.`],tags:[`Filter by tag`,`Nach Schlagwort filtern`],paused:[`Cards are not kept up to date while scheduled work is paused. Their charts are.`,`Solange geplante Läufe angehalten sind, werden Karten nicht aktuell gehalten. Ihre Diagramme schon.`],budget:[`The budget is spent, so cards wait to be brought up to date. Regenerate still works.`,`Das Budget ist aufgebraucht, darum warten Karten auf ihre Auffrischung. „Neu erstellen“ geht weiterhin.`],never:[`The hours between refreshes are set to 0, so only charts are kept up to date.`,`Die Stunden zwischen den Auffrischungen stehen auf 0, darum bleiben nur Diagramme aktuell.`]});function K(e){let t=e.flatMap(({tags:e})=>e),n=e=>t.filter(t=>t===e).length;return[...new Set(t)].sort((e,t)=>n(t)-n(e)).slice(0,W)}var q=(H=class extends v{constructor(...e){super(...e),this.deck=new f(this,`cards`),this.ideas=new f(this,`ideas`,void 0,()=>this.deck.value?.cards.length===0?{}:void 0)}render(){return e`<div
        class="stack"
        @asked=${()=>this.tag=void 0}
        @open=${e=>this.open=e.detail}
      >
        <brain-ask-bar .session=${this.session}></brain-ask-bar>
        ${r(this.deck,e=>this.drawDeck(e))}
      </div>
      <div @dismissed=${()=>this.open=void 0}>${this.drawDialog()}</div>`}drawDeck({cards:n,absence:r,holdup:i,refresh_hours:a}){let{session:o}=this;if(!n.length)return e`${y(r)}
        ${s({icon:`M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z`,title:G(`none`),text:G(`none_text`)})}
        <brain-idea-list
          .session=${o}
          .ideas=${this.ideas.value?.starters??[]}
        ></brain-idea-list>`;let c=n.length<U?[]:K(n),l=c.find(e=>e===this.tag),u=n.some(e=>e.recurring)&&(a?i:`never`);return e`${y(r)}
      ${u&&!r?e`<p class="remark info">${G(u)}</p>`:t}
      <div class="row wrap" role="group" aria-label=${G(`tags`)} ?hidden=${!c.length}>
        ${c.map(t=>e`<button
              class="chip"
              aria-pressed=${t===l}
              @click=${()=>this.tag=t===l?void 0:t}
            >
              ${t}
            </button>`)}
      </div>
      ${d(n.filter(e=>!l||e.tags.includes(l)),({id:e})=>e,t=>e`<brain-insight-item .session=${o} .card=${t}></brain-insight-item>`)}`}drawDialog(){let{session:n,open:r}=this,i=this.deck.value?.cards.find(({id:e})=>e===r?.[1]);switch(i&&r?.[0]){case`refine`:return e`<brain-refine-dialog .session=${n} .card=${i}></brain-refine-dialog>`;case`share`:return e`<brain-share-dialog .session=${n} .card=${i}></brain-share-dialog>`;case`history`:return e`<brain-history-dialog
          .session=${n}
          .card=${i}
        ></brain-history-dialog>`;default:return t}}},H.styles=[v.styles,o`
      .state {
        padding: 16px;
      }
    `],H);l([u()],q.prototype,`open`,void 0),l([u()],q.prototype,`tag`,void 0),q=l([c(`brain-insights-pane`)],q);export{q as BrainInsightsPane};