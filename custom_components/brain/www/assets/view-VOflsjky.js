import{E as e,S as t,b as n,k as r,o as i,p as a,t as o,x as s,y as c}from"./decorate-DhPuIu3s.js";import{i as l,t as u}from"./preload-helper-Ck-ivFnK.js";import{t as d}from"./time-B5mnb-up.js";import{t as f}from"./guard-CXiQ_5dT.js";import{n as p,t as m}from"./plot-model-Dk6xx1U5.js";var h,g=l({figures:[`Figures`,`Zahlen`],empty:[`Nothing is recorded for this period.`,`Für diesen Zeitraum ist nichts aufgezeichnet.`],since:[`Since {when}`,`Seit {when}`],none:[`no data`,`keine Daten`]});function _({kind:e,bucket:t,starts:n,series:r}){return{unit:r[0]?.unit??``,lines:r.map(({label:e,unit:t,values:r})=>({label:e,unit:t,dashed:!1,points:n.map((e,t)=>[e,r[t]??null])})),band:null,bars:e===`line`?void 0:e===`stacked`?e:`beside`,bucket:t}}var v=(h=class extends s{constructor(...e){super(...e),this.label=``,this.listed=!1}render(){let{drawing:n,locale:r}=this;return n.series.every(({values:e})=>e.every(e=>e===null))?e`<p class="muted">${g(`empty`)}</p>`:n.kind===`totals`?this.drawTotals():e`<brain-plot
        .locale=${f([n],()=>r)}
        .plot=${f([n],()=>_(n))}
        .label=${this.label}
      ></brain-plot>
      <details @toggle=${()=>this.listed=!0}>
        <summary>${g(`figures`)}</summary>
        ${this.listed?this.drawFigures():t}
      </details>`}worded(e,t){return typeof e==`number`?m(e,t,this.locale.language):g(`none`)}dayOf(e){let t=Number.isFinite(e)?e:this.drawing.starts[0]??0;return d(this.locale,new Date(t*1e3).toISOString(),{dateStyle:`medium`})}drawTotals(){let n=this.drawing.series.map(e=>({...e,value:e.values[0]??null})),r=Math.max(...n.map(({value:e})=>Math.abs(e??0)))||1;n.sort((e,t)=>(t.value??-1/0)-(e.value??-1/0)||0);let i=n.map(({since:e})=>e&&this.dayOf(e)),a=this.dayOf(Math.min(...n.map(({since:e})=>e??1/0)));return e`<small class="muted">${g(`since`,{when:a})}</small>
      <ul class="plain totals" aria-label=${this.label}>
        ${n.map(({label:n,unit:o,value:s},c)=>e`<li>
              <span
                >${n}
                <small class="muted"
                  >${i[c]&&i[c]!==a?g(`since`,{when:i[c]}):t}</small
                ></span
              ><strong>${this.worded(s,o)}</strong>
              <span
                class="bar"
                ?hidden=${s===null}
                style="width: ${100*Math.abs(s??0)/r}%"
              ></span>
            </li>`)}
      </ul>`}drawFigures(){let{starts:t,series:n,bucket:r}=this.drawing,i=t.map((t,i)=>e`<li class="row wrap">
          <strong
            >${d(this.locale,new Date(t*1e3).toISOString(),p(r))}</strong
          >
          ${n.map(({label:t,unit:n,values:r})=>e`<span
                ><span class="muted">${t}</span> ${this.worded(r[i],n)}</span
              >`)}
        </li>`);return e`<ul class="plain figures" tabindex="0" aria-label=${g(`figures`)}>
      ${i.reverse()}
    </ul>`}},h.styles=[i,r`
      .totals li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 2px 12px;
        padding: 4px 0;
      }
      .bar {
        grid-column: 1 / -1;
        min-width: 2px;
        height: 8px;
        border-radius: 4px;
        background: var(--accent);
      }
      summary {
        align-content: center;
        width: fit-content;
        min-height: 44px;
        margin-bottom: -10px;
        color: var(--muted);
        font-size: 13px;
        cursor: pointer;
      }
      .figures {
        max-height: 264px;
        margin-top: 10px;
        overflow-y: auto;
        font-size: 13px;
        font-variant-numeric: tabular-nums;
      }
      .figures li {
        gap: 0 12px;
        padding: 6px 0;
        border-top: 1px solid var(--line);
      }
      strong {
        font-weight: 500;
      }
    `],h);o([n({attribute:!1})],v.prototype,`drawing`,void 0),o([n({attribute:!1})],v.prototype,`locale`,void 0),o([n()],v.prototype,`label`,void 0),o([c()],v.prototype,`listed`,void 0),v=o([a(`brain-chart`)],v);var y,b=l({written:[`Written by Claude, {when}.`,`Von Claude geschrieben, {when}.`],drawn:[`The chart is drawn from the recorder.`,`Das Diagramm stammt aus dem Recorder.`]}),x=(y=class extends s{constructor(...e){super(...e),this.bare=!1}willUpdate(){this.version.html&&u(()=>import(`./frame-BiLdsgIK.js`),[],import.meta.url)}render(){let{title:n,summary:r,highlights:i,has_chart:a,made_at:o}=this.version;return this.bare?this.drawVisual():e`<div class="stack">
      <h2>${n}</h2>
      <p class="summary">${r}</p>
      <ul class="plain highlights" ?hidden=${!i.length}>
        ${i.map(({label:t,value:n,note:r})=>e`<li><small>${t}</small><strong>${n}</strong><small>${r}</small></li>`)}
      </ul>
      ${this.drawVisual()}
      <small>
        ${b(`written`,{when:d(this.locale,o)})}
        ${a?b(`drawn`):t}
      </small>
    </div>`}drawVisual(){let{html:n,has_chart:r,caption:i}=this.version;return!n&&!r?t:e`<figure>
      <figcaption>${i}</figcaption>
      ${n?e`<brain-frame .markup=${n} .label=${i}></brain-frame>`:this.drawChart()}
    </figure>`}drawChart(){let{drawing:t,locale:n}=this;if(t===void 0)return e`<div class="room"></div>`;if(typeof t==`string`)return e`<p class="error">${t}</p>`;let r={language:n.language,config:n.config,locale:{...n.locale,time_zone:`server`}};return e`<brain-chart
      .drawing=${t}
      .locale=${r}
      .label=${this.version.caption}
    ></brain-chart>`}},y.styles=[i,r`
      h2 {
        font-size: 18px;
        font-weight: 500;
      }
      .summary {
        white-space: pre-line;
      }
      .highlights {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
      .highlights li {
        display: grid;
        flex: 1 1 96px;
        align-content: start;
        max-width: 100%;
        overflow-wrap: break-word;
        padding: 8px 10px;
        border-radius: 8px;
        background: var(--wash);
      }
      strong {
        font-size: 18px;
        font-weight: 500;
      }
      small,
      figcaption {
        color: var(--muted);
        font-size: 12px;
      }
      figure {
        margin: 0;
      }
      figcaption {
        margin-bottom: 8px;
        font-size: 13px;
        overflow-wrap: anywhere;
      }
      .room {
        height: 240px;
        border-radius: 8px;
        background: var(--wash);
      }
    `],y);o([n({attribute:!1})],x.prototype,`version`,void 0),o([n({attribute:!1})],x.prototype,`locale`,void 0),o([n({attribute:!1})],x.prototype,`drawing`,void 0),o([n({type:Boolean})],x.prototype,`bare`,void 0),x=o([a(`brain-insight`)],x);