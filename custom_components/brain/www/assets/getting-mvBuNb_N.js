import{E as e,k as t}from"./decorate-DhPuIu3s.js";import{i as n}from"./preload-helper-Ck-ivFnK.js";import"./panel-Dg4yYNKI.js";var r=n({question:[`How do I get the shim?`,`Woher bekomme ich den Shim?`],what:[`The shim is the small program that runs Claude Code for brAIn. There are three ways to run it.`,`Der Shim ist das kleine Programm, das Claude Code für brAIn ausführt. Du kannst ihn auf drei Arten betreiben.`],app:[`On Home Assistant OS: add brAIn's repository to the app store, then install and start the app brAIn. Confirm it when it is discovered. There is nothing to enter here.`,`Unter Home Assistant OS: Füge brAIns Repository zum App-Store hinzu, installiere die App brAIn und starte sie. Bestätige sie, sobald sie entdeckt wird. Hier musst du nichts eintragen.`],discovered:[`Show what was discovered`,`Entdecktes anzeigen`],container:[`With Home Assistant Container, in a copy of brAIn's source. The address is 127.0.0.1:8127, and the log shows the token:`,`Mit Home Assistant Container, in einer Kopie von brAIns Quelltext. Die Adresse ist 127.0.0.1:8127, das Token steht im Protokoll:`],pip:[`On any Linux with Python 3.11 or later, in a copy of the source:`,`Unter jedem Linux mit Python ab 3.11, in einer Kopie des Quelltexts:`],then:[`It prints the address and the token to enter here. On another machine than Home Assistant's, give it that machine's address with --host.`,`Er gibt die Adresse und das Token aus, die du hier einträgst. Läuft er nicht auf dem Rechner von Home Assistant, gib ihm mit --host die Adresse seines Rechners.`],more:[`More about the shim`,`Mehr über den Shim`]}),i=t`
  summary {
    align-content: center;
    min-height: 44px;
    color: var(--accent);
    font-weight: 500;
    cursor: pointer;
  }
  details code {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--wash);
  }
`;function a(){return e`<details>
    <summary>${r(`question`)}</summary>
    <div class="stack">
      <p>${r(`what`)}</p>
      <p>${r(`app`)} <a href="/config/integrations/dashboard">${r(`discovered`)}</a></p>
      <p>${r(`container`)}</p>
      <code>docker compose up -d --build<br />docker compose logs</code>
      <p>${r(`pip`)}</p>
      <code>pip install ./addon_shim<br />brain-shim</code>
      <p>${r(`then`)} <a href="${`/brain`}/help/shim">${r(`more`)}</a></p>
    </div>
  </details>`}export{a as n,i as t};