name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
          cache: npm
          cache-dependency-path: frontend/package-lock.json
      # The panel's tests take the Google Chrome that the runner comes with.
      - name: Install system packages, and allow bubblewrap and the loopback-only namespace
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends bubblewrap ffmpeg libturbojpeg tmux ttyd
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
          bwrap --unshare-user --unshare-pid --ro-bind / / --proc /proc true
      - run: scripts/test --all
      # They skipped themselves above, where the tests' namespace has no second user.
      - name: Run the tests that need a second user as root
        run: |
          mapfile -t files < <(grep -rl 'import.*run_image' tests/unit --include='test_*.py')
          sudo scripts/isolated .venv/oldest/bin/python -m pytest "${files[@]}" tests/unit/terminal
          mapfile -t files < <(grep -rl 'import.*run_image' tests/live --include='test_*.py')
          [ "${#files[@]}" = 0 ] || sudo scripts/isolated .venv/oldest/bin/python -m pytest "${files[@]}"

  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-latest
    steps:
      - uses: hacs/action@main
        with:
          category: integration
