# The shim for Home Assistant Container: docker compose up --detach --build
# Never mount Home Assistant's config folder here. The shell gets a working copy of it.
services:
  brain:
    build: .
    image: brain
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    ports:
      # The link. Home Assistant Container, on the host's network, finds it at 127.0.0.1:8127.
      - 127.0.0.1:8127:8127
    environment:
      TZ: ${TZ:-UTC}
      BRAIN_ACCESS_SHARE: "true"
      BRAIN_ACCESS_MEDIA: "true"
      BRAIN_ACCESS_BACKUP: "false"
      BRAIN_ACCESS_ADDON_CONFIGS: "false"
      BRAIN_ACCESS_ADDONS: "false"
      BRAIN_PERSISTENT_APT_PACKAGES: ""
      BRAIN_PERSISTENT_PIP_PACKAGES: ""
      BRAIN_LOG_LEVEL: info
    volumes:
      - data:/data
      # - /srv/media:/mounts/media/media
    cap_drop: [ALL]
    # To run the shell as another user, hand it files, and install packages.
    cap_add: [CHOWN, DAC_OVERRIDE, FOWNER, FSETID, KILL, SETGID, SETUID]
    security_opt:
      - no-new-privileges:true
    healthcheck:
      test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:8127/health"]
      interval: 1m
      start_period: 1m

volumes:
  data:
