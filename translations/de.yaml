configuration:
  access_share:
    name: Shell darf /share nutzen
    description: Änderungen dort wirken sofort, und brAIn kann sie nicht rückgängig machen.
  access_media:
    name: Shell darf /media nutzen
    description: Änderungen dort wirken sofort, und brAIn kann sie nicht rückgängig machen.
  access_backup:
    name: Shell darf /backup lesen
    description: >-
      Standardmäßig aus, denn ein Backup enthält secrets.yaml und die Zugriffstoken von Home
      Assistant, und nicht jedes ist verschlüsselt. Was Claude liest, geht an Anthropic.
  access_addon_configs:
    name: Shell darf die Konfiguration anderer Apps nutzen (/addon_configs)
    description: >-
      Standardmäßig aus, denn dort stehen die Passwörter und Schlüssel dieser Apps, und was Claude
      liest, geht an Anthropic. Änderungen dort wirken sofort, und brAIn kann sie nicht rückgängig
      machen.
  access_addons:
    name: Shell darf den Quelltext lokaler Apps nutzen (/addons)
    description: >-
      Standardmäßig aus, denn dieser Quelltext kann Geheimnisse enthalten, und eine Änderung daran
      bestimmt, was die App nach dem nächsten Bauen darf. brAIn kann sie nicht rückgängig machen.
  persistent_apt_packages:
    name: Debian-Pakete
    description: Werden bei jedem Start im Hintergrund installiert, etwa htop oder sqlite3.
  persistent_pip_packages:
    name: Python-Pakete
    description: >-
      Werden bei jedem Start im Hintergrund für den Benutzer der Shell installiert, etwa yamllint
      oder requests==2.32.3.
  log_level:
    name: Protokollstufe
    description: Wie viel diese App in ihr Protokoll schreibt.
network:
  7681/tcp: >-
    Das Terminal, nur durch sein Passwort geschützt und ohne Anmeldung bei Home Assistant. Das Panel
    von brAIn braucht diesen Port nicht.
