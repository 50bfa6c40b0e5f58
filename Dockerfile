# Debian 13 has no ttyd, so it is compiled from the signed source in Debian's unstable archive.
FROM debian:13-slim AS ttyd
WORKDIR /build
RUN printf 'Types: deb-src\nURIs: %s\nSuites: sid\nComponents: main\nSigned-By: %s\n' \
        "$(sed -n 's/^URIs: //p;T;q' /etc/apt/sources.list.d/debian.sources)" \
        /usr/share/keyrings/debian-archive-keyring.gpg > /etc/apt/sources.list.d/sid.sources \
    && apt-get update \
    && apt-get install --yes --no-install-recommends \
        cmake gcc libc6-dev libjson-c-dev libwebsockets-dev make xz-utils zlib1g-dev \
    && apt-get source --download-only --tar-only ttyd \
    && tar --extract --strip-components=1 --file ttyd_*.orig.tar.* \
    && cmake -DCMAKE_BUILD_TYPE=Release -B out . \
    && make -C out

FROM debian:13-slim
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates curl git jq less nano procps ripgrep tmux tzdata util-linux vim-tiny \
        python-is-python3 python3 python3-pip python3-venv python3-yaml \
        libjson-c5 libwebsockets-evlib-uv libwebsockets19t64 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=ttyd /build/out/ttyd /usr/local/bin/ttyd

# The shim has an environment of its own, so that root imports nothing that the shell installs.
COPY requirements/pins-shim.txt /build/pins-shim.txt
COPY addon_shim /build/addon_shim
RUN python3 -m venv /opt/brain \
    && /opt/brain/bin/pip install --no-cache-dir --constraint /build/pins-shim.txt /build/addon_shim \
    && rm -rf /build \
    && ttyd --version \
    && ln -s /usr/bin/vim.tiny /usr/local/bin/vim \
    && printf '[global]\nbreak-system-packages = true\n' > /etc/pip.conf \
    && useradd --uid 1000 --user-group --no-create-home --home-dir /data/home --shell /bin/bash claude \
    && mkdir /mounts

ARG BUILD_VERSION=dev
ARG BUILD_ARCH="aarch64|amd64"
LABEL io.hass.type="app" io.hass.version="${BUILD_VERSION}" io.hass.arch="${BUILD_ARCH}"

ENV LANG=C.UTF-8
CMD ["/opt/brain/bin/brain-start"]
