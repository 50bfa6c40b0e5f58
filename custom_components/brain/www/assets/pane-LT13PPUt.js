import{E as e,S as t,b as n,d as r,f as i,k as a,l as o,p as s,t as c,y as l}from"./decorate-DhPuIu3s.js";import{i as u}from"./preload-helper-Ck-ivFnK.js";import{n as d,r as f,t as p}from"./element-DBU0cdit.js";import"./panel-Dg4yYNKI.js";import{i as m,r as ee}from"./hass-ynGSP1YI.js";import{n as h}from"./time-B5mnb-up.js";import{t as te}from"./clipboard-C7sKdKLz.js";import"./dialog-DVUCUyhJ.js";import{t as g}from"./list-styles-Ci_r9rGX.js";import{t as ne}from"./keyed-8FKtGatN.js";import{t as _}from"./live-PRdQ8Tlm.js";import{n as v,t as y}from"./confirmation-dad17fWR.js";import"./diff-DiGT6KMj.js";import{t as b}from"./repeat-pLhztPOw.js";var x,S=u({no_shim:[`This needs Claude, which is not connected.`,`Das braucht Claude, und Claude ist nicht verbunden.`],auth:[`This needs Claude, which is not signed in.`,`Das braucht Claude, und Claude ist nicht angemeldet.`],connect:[`Connect Claude`,`Claude verbinden`],paused:[`Scheduled runs are paused, so this only runs when you press.`,`Geplante Läufe sind pausiert, deshalb läuft das nur auf Knopfdruck.`],budget:[`The budget for scheduled runs is spent, so for now this only runs when you press.`,`Das Budget für geplante Läufe ist verbraucht, deshalb läuft das vorerst nur auf Knopfdruck.`]});function C({lacks:n}){return n?e`<div class="remark info row wrap lack">
    <p>${S(n)}</p>
    <a class="button" href="${`/brain`}/settings/account">${S(`connect`)}</a>
  </div>`:t}function w({lacks:n,holdup:r}){return r&&!n?e`<p class="remark info">${S(r)}</p>`:t}function T({working:n,error:r},i){return n?e`<p class="remark info row" role="status"><span class="spinner"></span>${i}</p>`:r?e`<p class="remark serious" role="alert">${r}</p>`:t}var E=class extends d{send(e,t){return this.attempt(()=>this.session.call(`upkeep/${e}`,t))}drawHead(t,n,r,i){let a=(r,i)=>e`<button
        class=${r}
        ?disabled=${n.working||!!n.lacks}
        @click=${()=>this.send(`${t}/begin`)}
      >
        ${i}
      </button>`,s=T(n,r.working);return i===void 0?e`${C(n)} ${s}
      ${o({...r,action:a(`primary`,r.first)})}`:e`${C(n)}
      <div class="status row">
        <p class="grow muted">${i}</p>
        ${a(`tonal`,r.again)}
      </div>
      ${s}`}};x=E,x.styles=[d.styles,g,a`
      .small {
        font-size: 13px;
      }
      .lack {
        justify-content: space-between;
        gap: 0 8px;
      }
      .lack a {
        margin: -4px -8px -4px auto;
      }
      .status {
        padding-left: 4px;
      }
      .state button {
        margin-top: 8px;
      }
      .quote {
        margin: 0;
        padding: 2px 0 2px 12px;
        border-left: 3px solid var(--line);
        overflow-wrap: anywhere;
      }
      .spinner {
        flex: none;
        width: 16px;
        height: 16px;
        border: 2px solid var(--line);
        border-top-color: var(--accent);
        border-radius: 50%;
      }
      @media (prefers-reduced-motion: no-preference) {
        .spinner {
          animation: turn 1s linear infinite;
        }
      }
      @keyframes turn {
        to {
          rotate: 1turn;
        }
      }
    `];var D,O=u({private:[`Not published`,`Nicht veröffentlicht`],public:[`Published`,`Veröffentlicht`],about:[`Whoever has the link and can reach this Home Assistant can read the book and each later edition, with no login.`,`Wer den Link hat und dieses Home Assistant erreicht, kann das Buch und jede spätere Fassung ohne Anmeldung lesen.`],publish:[`Publish`,`Veröffentlichen`],link:[`Link to the house book`,`Link zum Hausbuch`],copy:[`Copy`,`Kopieren`],copied:[`Link copied`,`Link kopiert`],not_copied:[`Select the link and copy it by hand.`,`Markiere den Link und kopiere ihn von Hand.`],open:[`Open`,`Öffnen`],revoke:[`Revoke`,`Widerrufen`],revoked:[`The link no longer works`,`Der Link funktioniert nicht mehr`],delete:[`Delete the book…`,`Buch löschen …`],sure:[`Delete the house book?`,`Das Hausbuch löschen?`],sure_text:[`Its link stops working, and it is no longer rewritten. You can have a new one written at any time.`,`Sein Link funktioniert dann nicht mehr, und es wird nicht mehr neu geschrieben. Du kannst jederzeit ein neues schreiben lassen.`],keep:[`Keep it`,`Behalten`],confirm:[`Delete`,`Löschen`]}),k=(D=class extends E{constructor(...e){super(...e),this.path=null,this.deleting=!1}render(){let{path:n}=this;return e`<div class="stack">
        <section class="card stack">
          <h2>${O(n?`public`:`private`)}</h2>
          <p class="muted">${O(`about`)}</p>
          ${n?this.drawLink(location.origin+n):e`<div><button class="tonal" @click=${()=>this.send(`book/publish`)}>${O(`publish`)}</button></div>`}
        </section>
        <button class="more danger" @click=${()=>this.deleting=!0}>${O(`delete`)}</button>
      </div>
      ${this.deleting?this.drawQuestion():t}`}drawLink(t){return e`<input readonly aria-label=${O(`link`)} .value=${t} />
      <div class="row wrap">
        <button class="tonal" @click=${()=>this.copy(t)}>
          ${i(`M19,21H8V7H19M19,5H8A2,2 0 0,0 6,7V21A2,2 0 0,0 8,23H19A2,2 0 0,0 21,21V7A2,2 0 0,0 19,5M16,1H4A2,2 0 0,0 2,3V17H4V3H16V1Z`)}${O(`copy`)}
        </button>
        <a class="button" href=${t} target="_blank" rel="noreferrer"
          >${i(`M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z`)}${O(`open`)}</a
        >
        <button class="danger" @click=${this.revoke}>${O(`revoke`)}</button>
      </div>`}drawQuestion(){let t=()=>this.deleting=!1;return e`<brain-dialog heading=${O(`sure`)} @dismissed=${t}>
      <p>${O(`sure_text`)}</p>
      <button slot="actions" @click=${t}>${O(`keep`)}</button>
      <button slot="actions" class="danger" @click=${this.delete}>${O(`confirm`)}</button>
    </brain-dialog>`}async copy(e){let t=await te(e,this.renderRoot);f({text:O(t?`copied`:`not_copied`),failed:!t})}async revoke(){await this.send(`book/revoke`)&&f({text:O(`revoked`)})}async delete(){this.deleting=!1,await this.send(`book/delete`)}},D.styles=[E.styles,a`
      section h2 {
        font-size: 16px;
        font-weight: 500;
      }
      section .row {
        gap: 4px;
      }
    `],D);c([n({attribute:!1})],k.prototype,`path`,void 0),c([l()],k.prototype,`deleting`,void 0),k=c([s(`brain-book-sharing`)],k);var A,j=u({title:[`The house book`,`Das Hausbuch`],text:[`A short manual for everyone who lives here: what happens by itself, and how to work things. Claude writes it, and rewrites it weekly if the house has changed.`,`Eine kurze Anleitung für alle, die hier wohnen: was von selbst geschieht und wie man alles bedient. Claude schreibt sie, und jede Woche neu, wenn sich das Haus verändert hat.`],first:[`Write it`,`Schreiben`],again:[`Rewrite`,`Neu schreiben`],working:[`Claude is writing…`,`Claude schreibt …`],written:[`Written · {when}`,`Geschrieben · {when}`],published:[`Written · {when} · published`,`Geschrieben · {when} · veröffentlicht`],left_out:[`This house is more than Claude is shown at once. Sources that were left out: {count}`,`Dieses Haus ist größer, als Claude auf einmal sieht. Ausgelassene Quellen: {count}`]}),M=(A=class extends E{constructor(...e){super(...e),this.live=new m(this,`upkeep/book`)}render(){return r(this.live,n=>{let{session:r}=this,{book:i,path:a}=n,o={icon:`M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z`,title:j(`title`),text:j(`text`),first:j(`first`),again:j(`again`),working:j(`working`)};if(!i)return e`<div class="stack">${this.drawHead(`book`,n,o)}</div>`;let s=j(a?`published`:`written`,{when:h(r.hass,i.at)});return e`<div class="stack">
        ${w(n)} ${this.drawHead(`book`,n,o,s)}
        ${i.chapters.map(N)}
        ${i.left_out?e`<p class="help muted">${j(`left_out`,{count:i.left_out})}</p>`:t}
        <brain-book-sharing .session=${r} .path=${a}></brain-book-sharing>
      </div>`})}},A.styles=[E.styles,a`
      section h2 {
        font-size: 18px;
      }
      .sources {
        font-size: 12px;
        font-style: italic;
      }
    `],A);M=c([s(`brain-book`)],M);function N({title:t,statements:n}){return e`<section class="card stack">
    <h2>${t}</h2>
    <ul class="plain stack">
      ${n.map(({text:t,sources:n})=>e`<li>
            <p>${t}</p>
            <p class="muted sources">${n.join(` · `)}</p>
          </li>`)}
    </ul>
  </section>`}var P,F=u({title:[`The overnight check`,`Die Nachtprüfung`],text:[`Each night, if there is something new, Claude traces the error log and the health of Z-Wave and Zigbee to a few causes.`,`Jede Nacht, wenn es Neues gibt, führt Claude das Fehlerprotokoll und den Zustand von Z-Wave und Zigbee auf wenige Ursachen zurück.`],press:[`Check now`,`Jetzt prüfen`],working:[`Going through the log and the radios…`,`Protokoll und Funknetze werden durchgesehen …`],checked:[`Last checked · {when}`,`Zuletzt geprüft · {when}`],none:[`Nothing needs you`,`Nichts zu tun`],none_text:[`The check found nothing to act on in the log or the radios.`,`Die Prüfung hat im Protokoll und in den Funknetzen nichts gefunden, das dich braucht.`],next:[`Try first:`,`Versuche zuerst:`],records:[{one:`Rests on one record`,other:`Rests on {count} records`},{one:`Beruht auf einem Eintrag`,other:`Beruht auf {count} Einträgen`}]}),I=(P=class extends E{constructor(...e){super(...e),this.live=new m(this,`upkeep/overnight`)}render(){return r(this.live,n=>{let{report:r}=n,i={icon:`M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z`,title:F(`title`),text:F(`text`),first:F(`press`),again:F(`press`),working:F(`working`)},a=r?F(`checked`,{when:h(this.session.hass,r.at)}):void 0;return e`<div class="stack">
        ${w(n)} ${this.drawHead(`overnight`,n,i,a)}
        ${r?re(r.causes):t}
      </div>`})}},P.styles=[E.styles,a`
      article.stack {
        gap: 8px;
      }
      article h2 {
        font-size: 16px;
        font-weight: 500;
      }
      summary {
        min-height: 44px;
        margin-bottom: -8px;
        align-content: center;
        color: var(--accent);
        cursor: pointer;
      }
      details li.quote {
        margin-top: 8px;
      }
    `],P);I=c([s(`brain-overnight`)],I);function re(t){return t.length?t.map(({title:t,explanation:n,next_step:r,records:i})=>e`<article class="card stack">
        <h2>${t}</h2>
        <p>${n}</p>
        <p><strong>${F(`next`)}</strong> ${r}</p>
        <details>
          <summary>${F(`records`,{count:i.length})}</summary>
          <ul class="plain">
            ${i.map(t=>e`<li class="quote small">${t}</li>`)}
          </ul>
        </details>
      </article>`):o({icon:`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,title:F(`none`),text:F(`none_text`),tone:`ok`})}var L=u({heading:[`Apply the ticked rows?`,`Die gewählten Zeilen übernehmen?`],about:[`They are made as one change.`,`Sie werden als eine Änderung ausgeführt.`],done:[{one:`One entity tidied`,other:`{count} entities tidied`},{one:`Eine Entität aufgeräumt`,other:`{count} Entitäten aufgeräumt`}]}),R=class extends y{constructor(...e){super(...e),this.rows=[]}heading(){return L(`heading`)}about(){return L(`about`)}fetch(){return this.session.call(`upkeep/tidy/preview`,{rows:this.rows})}draw({diff:t,undoable:n,cautions:r}){return e`${r.map(t=>e`<p class="remark warning">${t}</p>`)}
      ${v(n)}<brain-diff .diff=${t}></brain-diff>`}async make({digest:e,count:t}){let{session:n,rows:r}=this,{change_id:i}=await n.call(`upkeep/tidy/apply`,{rows:r,digest:e}),a=i?()=>n.call(`changes/undo`,{change_id:i}):void 0;return{text:L(`done`,{count:t}),undo:a}}};c([n({attribute:!1})],R.prototype,`rows`,void 0),R=c([s(`brain-tidy-dialog`)],R);var z,B=u({all:[`Tick all`,`Alle wählen`],preview:[`Preview…`,`Vorschau …`],some:[`Preview {count}…`,`Vorschau für {count} …`],name:[`Name`,`Name`],room:[`Room`,`Raum`],aliases:[`Aliases`,`Aliasse`],device:[`for the whole device {device}`,`für das ganze Gerät {device}`],done:[`Applied`,`Übernommen`],stale:[`Changed since, so it is left out`,`Inzwischen geändert, entfällt daher`]}),V=(z=class extends d{constructor(...e){super(...e),this.rows=[],this.ticked=new Set}render(){let{session:n,previewed:r}=this,i=this.rows.filter(e=>e.standing===`open`).map(e=>e.id),a=i.filter(e=>this.ticked.has(e)),o=a.length>0&&a.length===i.length;return e`<div class="card">
        <header class="row">
          <label class="choice">
            <input
              type="checkbox"
              ?disabled=${!i.length}
              .checked=${_(o)}
              .indeterminate=${_(a.length>0&&!o)}
              @change=${()=>this.ticked=new Set(o?[]:i)}
            />
            ${B(`all`)}
          </label>
          <button
            class="primary"
            ?disabled=${!a.length}
            @click=${()=>this.previewed=a}
          >
            ${B(a.length?`some`:`preview`,{count:a.length})}
          </button>
        </header>
        <ul class="plain">
          ${this.rows.map(e=>this.drawRow(e))}
        </ul>
      </div>
      <div @dismissed=${()=>this.previewed=void 0}>
        ${r?e`<brain-tidy-dialog .session=${n} .rows=${r}></brain-tidy-dialog>`:t}
      </div>`}drawRow(n){let{id:r,standing:i,device:a}=n,o=a?e`<small>${B(`device`,{device:a})}</small>`:t;return e`<li>
      <label class="choice">
        <input
          type="checkbox"
          ?disabled=${i!==`open`}
          .checked=${_(i===`done`||i===`open`&&this.ticked.has(r))}
          @change=${()=>this.toggle(r)}
        />
        <span class="cells grow">
          <span>
            ${n.old_name} <small>${n.entity_id}</small>
            ${i===`open`?t:e`<small class=${i}>${B(i)}</small>`}
          </span>
          <span class="proposed">
            ${H(B(`name`),n.name)} ${H(B(`room`),n.room,o)}
            ${H(B(`aliases`),n.aliases.join(`, `))}
          </span>
        </span>
      </label>
    </li>`}toggle(e){let t=new Set(this.ticked);t.delete(e)||t.add(e),this.ticked=t}},z.styles=[d.styles,a`
      .card {
        padding: 0;
        container-type: inline-size;
      }
      header {
        position: sticky;
        top: 0;
        z-index: 1;
        justify-content: space-between;
        padding: 8px 12px 8px 16px;
        border-bottom: 1px solid var(--line);
        border-radius: var(--radius) var(--radius) 0 0;
        background: var(--card-background-color, #fff);
      }
      li + li {
        border-top: 1px solid var(--line);
      }
      li label.choice {
        padding: 10px 16px;
      }
      li label:has(:disabled) {
        cursor: default;
      }
      .cells {
        display: grid;
        gap: 4px 16px;
      }
      .proposed {
        display: grid;
        grid-template-columns: 56px minmax(0, 1fr);
        align-content: center;
        align-items: baseline;
        gap: 0 8px;
      }
      b {
        font-weight: 500;
      }
      small {
        display: block;
        color: var(--muted);
        font-size: 13px;
      }
      small.done {
        color: var(--good);
      }
      small.stale {
        color: var(--caution);
      }
      @container (min-width: 560px) {
        .cells {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
    `],z);c([n({attribute:!1})],V.prototype,`rows`,void 0),c([l()],V.prototype,`ticked`,void 0),c([l()],V.prototype,`previewed`,void 0),V=c([s(`brain-tidy-table`)],V);function H(n,r,i=t){return r?e`<small>${n}</small> <span><b>${r}</b> ${i}</span>`:t}var U=u({title:[`Tidy names and rooms`,`Namen und Räume aufräumen`],text:[`Claude proposes clearer names, rooms for what has none, and aliases for Assist. You tick what you like. Entity ids stay as they are.`,`Claude schlägt klarere Namen vor, Räume für alles ohne Raum und Aliasse für Assist. Du wählst aus, was dir gefällt. Entitäts-IDs bleiben, wie sie sind.`],first:[`Propose`,`Vorschlagen`],again:[`Propose again`,`Neu vorschlagen`],next:[`Look at the next`,`Die nächsten ansehen`],working:[`Claude is going through the names…`,`Claude geht die Namen durch …`],batch:[`Claude is going through the names: part {batch} of {batches}…`,`Claude geht die Namen durch: Teil {batch} von {batches} …`],looked:[{one:`One entity looked at · {when}`,other:`{count} entities looked at · {when}`},{one:`Eine Entität angesehen · {when}`,other:`{count} Entitäten angesehen · {when}`}],left:[`Entities still to look at: {count}. Apply what you want first, as the next table replaces this one.`,`Noch nicht angesehene Entitäten: {count}. Übernimm zuerst, was du willst, denn die nächste Tabelle ersetzt diese.`],none:[`Nothing to tidy`,`Nichts aufzuräumen`],help:[`Protected entities, locks, alarms, doors and gates are left alone.`,`Geschützte Entitäten, Schlösser, Alarmanlagen, Türen und Tore bleiben unberührt.`]}),W=class extends E{constructor(...e){super(...e),this.live=new m(this,`upkeep/tidy`)}render(){return r(this.live,n=>{let{table:r}=n,[i,a]=n.progress??[1,1],o={icon:`M19.36,2.72L20.78,4.14L15.06,9.85C16.13,11.39 16.28,13.24 15.38,14.44L9.06,8.12C10.26,7.22 12.11,7.37 13.65,8.44L19.36,2.72M5.93,17.57C3.92,15.56 2.69,13.16 2.35,10.92L7.23,8.83L14.67,16.27L12.58,21.15C10.34,20.81 7.94,19.58 5.93,17.57Z`,title:U(`title`),text:U(`text`),first:U(`first`),again:U(r?.left?`next`:`again`),working:U(a>1?`batch`:`working`,{batch:i,batches:a})},s=r?U(`looked`,{count:r.looked_at,when:h(this.session.hass,r.at)}):void 0;return e`<div class="stack">
        ${this.drawHead(`tidy`,n,o,s)} ${r?this.drawTable(r):t}
      </div>`})}drawTable({at:n,rows:r,left:i}){let a=ne(n,e`<brain-tidy-table .session=${this.session} .rows=${r}></brain-tidy-table>`);return e`${i?e`<p class="remark info">${U(`left`,{count:i})}</p>`:t}
      ${r.length?a:o({icon:`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,title:U(`none`),tone:`ok`})}
      <p class="help muted">${U(`help`)}</p>`}};W=c([s(`brain-tidy`)],W);var G,K=u({none:[`No update is waiting`,`Kein Update steht an`],none_text:[`When one is, Claude can read its release notes against your configuration.`,`Sobald eins ansteht, kann Claude seine Versionshinweise mit deiner Konfiguration abgleichen.`],ask:[`Should I update tonight?`,`Heute Abend aktualisieren?`],again:[`Ask again`,`Erneut fragen`],open:[`Open the update`,`Update öffnen`],working:[`Reading the release notes…`,`Die Versionshinweise werden gelesen …`],safe:[`Safe`,`Unbedenklich`],wait:[`Wait`,`Warten`],cannot_tell:[`Can't tell`,`Nicht zu beurteilen`],note:[`From the release notes`,`Aus den Versionshinweisen`],help:[`The quotes are checked to exist. The verdict is Claude's opinion, and brAIn installs nothing here.`,`Die Zitate sind nachgeprüft. Das Urteil ist Claudes Meinung, und brAIn installiert hier nichts.`]}),q={safe:[`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,`ok`],wait:[`M21 7C21 5.62 19.88 4.5 18.5 4.5C18.33 4.5 18.16 4.5 18 4.55V4C18 2.62 16.88 1.5 15.5 1.5C15.27 1.5 15.04 1.53 14.83 1.59C14.46 .66 13.56 0 12.5 0C11.27 0 10.25 .89 10.04 2.06C9.87 2 9.69 2 9.5 2C8.12 2 7 3.12 7 4.5V10.39C6.66 10.08 6.24 9.85 5.78 9.73L5 9.5C4.18 9.29 3.31 9.61 2.82 10.35C2.44 10.92 2.42 11.66 2.67 12.3L5.23 18.73C6.5 21.91 9.57 24 13 24C17.42 24 21 20.42 21 16V7M19 16C19 19.31 16.31 22 13 22C10.39 22 8.05 20.41 7.09 18L4.5 11.45L5 11.59C5.5 11.71 5.85 12.05 6 12.5L7 15H9V4.5C9 4.22 9.22 4 9.5 4S10 4.22 10 4.5V12H12V2.5C12 2.22 12.22 2 12.5 2S13 2.22 13 2.5V12H15V4C15 3.72 15.22 3.5 15.5 3.5S16 3.72 16 4V12H18V7C18 6.72 18.22 6.5 18.5 6.5S19 6.72 19 7V16Z`,`warning`],cannot_tell:[`M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z`,`info`]},J=(G=class extends E{constructor(...e){super(...e),this.live=new m(this,`upkeep/updates`)}render(){return r(this.live,t=>t.updates.length?e`<div class="stack">
        ${C(t)}
        ${b(t.updates,e=>e.entity_id,e=>this.drawUpdate(e,!!t.lacks))}
        <p class="help muted">${K(`help`)}</p>
      </div>`:o({icon:`M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z`,title:K(`none`),text:K(`none_text`),tone:`ok`}))}drawUpdate(n,r){let{entity_id:a,verdict:o}=n,[s,c]=o?q[o.advice]:[`M20.54,5.23C20.83,5.57 21,6 21,6.5V19A2,2 0 0,1 19,21H5A2,2 0 0,1 3,19V6.5C3,6 3.17,5.57 3.46,5.23L4.84,3.55C5.12,3.21 5.53,3 6,3H18C18.47,3 18.88,3.21 19.15,3.55L20.54,5.23M5.12,5H18.87L17.93,4H5.93L5.12,5M12,9.5L6.5,15H10V17H14V15H17.5L12,9.5Z`,``];return e`<article class="card stack">
      <header class="row">
        <span class="disc ${c}">${i(s)}</span>
        <div class="grow">
          <h2 class="name">${n.name}</h2>
          <p class="muted">${n.installed} → ${n.latest}</p>
        </div>
      </header>
      ${T(n,K(`working`))} ${o?this.drawVerdict(o):t}
      <div class="row wrap">
        <button
          class="tonal"
          ?disabled=${n.working||r&&n.needs_claude}
          @click=${()=>this.send(`updates/begin`,{entity_id:a})}
        >
          ${K(o?`again`:`ask`)}
        </button>
        <button @click=${()=>ee(this,a)}>${K(`open`)}</button>
      </div>
    </article>`}drawVerdict({advice:n,at:r,reason:i,note:a,config:o}){let s=o&&[o.file,o.line].filter(Boolean).join(`:`);return e`<div role="status">
        <p>
          <strong>${K(n)}</strong>
          <span class="muted">· ${h(this.session.hass,r)}</span>
        </p>
        <p>${i}</p>
      </div>
      ${a?Y(K(`note`),a):t}
      ${o?Y(s,e`<code>${o.text}</code>`):t}`}},G.styles=[E.styles,a`
      header.row {
        gap: 12px;
      }
      h2.name {
        font-size: 16px;
        font-weight: 500;
      }
    `],G);J=c([s(`brain-updates`)],J);function Y(t,n){return e`<blockquote class="quote">
    <p class="muted small">${t}</p>
    <p>${n}</p>
  </blockquote>`}var X,Z=[`tidy`,`updates`,`overnight`,`book`],Q=u({views:[`Kinds of upkeep`,`Arten der Pflege`],tidy:[`Tidy`,`Aufräumen`],updates:[`Updates`,`Updates`],overnight:[`Overnight`,`Nachts`],book:[`House book`,`Hausbuch`]}),$=(X=class extends p{render(){let t=Z.find(e=>e===this.path)??`tidy`;return e`<div class="stack">
      <nav aria-label=${Q(`views`)}>${Z.map(n=>e`<a
        class="button"
        href="${`/brain`}/upkeep/${n}"
        aria-current=${n===t?`page`:`false`}
        >${Q(n)}</a
      >`)}</nav>
      ${this.drawView(t)}
    </div>`}drawView(t){let{session:n}=this;switch(t){case`tidy`:return e`<brain-tidy .session=${n}></brain-tidy>`;case`updates`:return e`<brain-updates .session=${n}></brain-updates>`;case`overnight`:return e`<brain-overnight .session=${n}></brain-overnight>`;case`book`:return e`<brain-book .session=${n}></brain-book>`}}},X.styles=[p.styles,a`
      nav {
        display: flex;
        flex-wrap: wrap;
      }
      nav a.button {
        flex: auto;
        padding: 0 8px;
        color: var(--muted);
      }
      nav a.button[aria-current="page"] {
        background: var(--accent-wash);
        color: var(--accent);
      }
    `],X);$=c([s(`brain-upkeep-pane`)],$);export{$ as UpkeepPane};