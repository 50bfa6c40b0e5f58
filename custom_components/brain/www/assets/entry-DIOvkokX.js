import{E as e,b as t,f as n,p as r,t as i}from"./decorate-DhPuIu3s.js";import{i as a,n as o}from"./element-DBU0cdit.js";var s=class extends o{constructor(...e){super(...e),this.label=``,this.action=``,this.longest=0}async add(e){e.preventDefault();let t=this.field.value.trim();this.field.value=``,this.field.focus(),t&&!await this.take(t)&&(this.field.value||=t)}render(){return e`<form class="row" @submit=${this.add}>
      <input
        class="grow"
        maxlength=${this.longest}
        autocomplete="off"
        enterkeyhint="done"
        aria-label=${this.label}
        placeholder=${this.label}
      />
      <button class="tonal">${n(`M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z`)} ${this.action}</button>
    </form>`}};i([t()],s.prototype,`label`,void 0),i([t()],s.prototype,`action`,void 0),i([t({type:Number})],s.prototype,`longest`,void 0),i([t({attribute:!1})],s.prototype,`take`,void 0),i([a(`input`)],s.prototype,`field`,void 0),s=i([r(`brain-entry`)],s);