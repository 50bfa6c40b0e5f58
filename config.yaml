# The Home Assistant app. With no `image`, the Supervisor builds the Dockerfile on the device.
name: brAIn
slug: brain
version: 0.1.0
description: Runs Claude Code, its shell and the terminal for the brAIn integration.
url: https://example.com/brain
arch:
  - aarch64
  - amd64
homeassistant: 2026.10.0
init: true
timeout: 20
discovery:
  - brain
watchdog: http://[HOST]:[PORT:8127]/health
ports:
  7681/tcp: null
# A mount cannot be left out at run time, so each has a parent that brain-start opens or shuts.
map:
  - type: share
    read_only: false
    path: /mounts/share/share
  - type: media
    read_only: false
    path: /mounts/media/media
  - type: backup
    read_only: true
    path: /mounts/backup/backup
  - type: all_app_configs
    read_only: false
    path: /mounts/addon_configs/addon_configs
  - type: local_apps
    read_only: false
    path: /mounts/addons/addons
# Bare names, since they are matched against the end of the Supervisor's own path.
backup_exclude:
  - bin
  - credentials
  - home
  - linked
  - scratch
  - terminal-credential
  - token
options:
  access_share: true
  access_media: true
  access_backup: false
  access_addon_configs: false
  access_addons: false
  persistent_apt_packages: []
  persistent_pip_packages: []
  log_level: info
schema:
  access_share: bool
  access_media: bool
  access_backup: bool
  access_addon_configs: bool
  access_addons: bool
  persistent_apt_packages:
    - str
  persistent_pip_packages:
    - str
  log_level: list(debug|info|warning|error)
