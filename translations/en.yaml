configuration:
  access_share:
    name: Let the shell use /share
    description: Edits there are made at once, and brAIn cannot undo them.
  access_media:
    name: Let the shell use /media
    description: Edits there are made at once, and brAIn cannot undo them.
  access_backup:
    name: Let the shell read /backup
    description: >-
      Off by default, since a backup holds secrets.yaml and Home Assistant's access tokens, and not
      every backup is encrypted. What Claude reads is sent to Anthropic.
  access_addon_configs:
    name: Let the shell use other apps' configuration (/addon_configs)
    description: >-
      Off by default, since it holds those apps' passwords and keys, and what Claude reads is sent to
      Anthropic. Edits there are made at once, and brAIn cannot undo them.
  access_addons:
    name: Let the shell use the source of local apps (/addons)
    description: >-
      Off by default, since that source may hold secrets, and an edit to it decides what the app may
      do after its next build. brAIn cannot undo such edits.
  persistent_apt_packages:
    name: Debian packages
    description: Installed in the background at each start, such as htop or sqlite3.
  persistent_pip_packages:
    name: Python packages
    description: >-
      Installed for the shell's user in the background at each start, such as yamllint or
      requests==2.32.3.
  log_level:
    name: Log level
    description: How much this app writes to its log.
network:
  7681/tcp: >-
    The terminal, with only its password in front of it and no Home Assistant login. brAIn's panel
    does not need this port.
