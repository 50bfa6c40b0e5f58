name: Image

on:
  push:
    branches: ["**"]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: aarch64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          docker build --tag brain --build-arg "BUILD_ARCH=$ARCH" \
            --build-arg "BUILD_VERSION=$(sed -n 's/^version: //p' config.yaml)" .
      - name: Start it from the compose file
        run: |
          trap 'docker compose logs' EXIT
          docker compose up --detach --no-build --wait --wait-timeout 180
          docker compose logs | grep 'Found .*Claude Code'
          docker compose down --volumes
      - name: Start it under the AppArmor profile
        run: |
          trap 'docker logs confined' EXIT
          sudo apparmor_parser --replace apparmor.txt
          docker run --detach --init --name confined --security-opt apparmor=brain \
            --publish 127.0.0.1:8127:8127 brain
          curl --fail --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:8127/health
          docker logs confined 2>&1 | grep 'Found .*Claude Code'
      - if: github.event_name == 'release'
        run: docker save --output image.tar brain
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: image.tar
          retention-days: 1

  publish:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    env:
      REGISTRY: ghcr.io
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - name: See that the release is the app's version
        run: |
          grep --line-regexp --fixed-strings "version: ${GITHUB_REF_NAME#v}" config.yaml
      - uses: actions/download-artifact@v5
        with:
          path: images
      - name: Publish both under one name
        run: |
          name="$REGISTRY/${GITHUB_REPOSITORY,,}"
          image="$name:${GITHUB_REF_NAME#v}"
          docker login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          for arch in amd64 aarch64; do
            docker load --input "images/$arch/image.tar"
            docker tag brain "$image-$arch"
            docker push "$image-$arch"
          done
          docker buildx imagetools create --tag "$image" --tag "$name:latest" \
            "$image-amd64" "$image-aarch64"
