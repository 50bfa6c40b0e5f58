import{A as e,I as t,g as n,h as r,i}from"./hass-CtG7B1e0.js";import{i as a,p as o}from"./panel-DDLyJwbb.js";var s=class extends a{constructor(...e){super(...e),this.label=``,this.action=``,this.longest=0}async add(e){e.preventDefault();let t=this.field.value.trim();this.field.value=``,this.field.focus(),t&&!await this.take(t)&&(this.field.value||=t)}render(){return t`<form class="row" @submit=${this.add}>
      <input
        class="grow"
        maxlength=${this.longest}
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${this.label}
        placeholder=${this.label}
      />
      <button class="tonal">${r(`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`)} ${this.action}</button>
    </form>`}};i([e()],s.prototype,`label`,void 0),i([e()],s.prototype,`action`,void 0),i([e({type:Number})],s.prototype,`longest`,void 0),i([e({attribute:!1})],s.prototype,`take`,void 0),i([o(`input`)],s.prototype,`field`,void 0),s=i([n(`brain-entry`)],s);