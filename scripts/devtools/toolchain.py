"""Node, the front end's packages and Chromium. Standard library only: scripts/setup uses it."""

import hashlib
import os
from pathlib import Path
import re
import shutil
import subprocess
import sys

FRONTEND = Path(__file__).resolve().parents[2] / "frontend"
# Where Node goes if the system's will not do. scripts/npm looks here first.
OWN_NODE = FRONTEND.parent / ".venv/node"
NODE_MISSING = "Node 20.19+, 22.13+ or 24+ is needed, with npm. Install it, or micromamba."
# Chrome comes first, because Ubuntu's Chromium is a snap, which is confined.
BROWSERS = ("google-chrome-stable", "google-chrome", "chromium", "chromium-browser")
# With this build, which Debian has, the panel's tests take a third less CPU time.
LIGHT_BROWSER = "chromium-headless-shell"
MAC_BROWSER = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def chromium() -> str | None:
    """Return the path of Chrome or Chromium, if there is one."""
    return next(filter(None, map(shutil.which, (*BROWSERS, MAC_BROWSER))), None)


def is_supported_node(version: str) -> bool:
    """Tell from what `node --version` prints whether Vite, Vitest and ESLint all run on it."""
    if not (match := re.match(r"v(\d+)\.(\d+)", version)):
        return False
    major, minor = map(int, match.groups())
    return major >= 24 or (major == 22 and minor >= 13) or (major == 20 and minor >= 19)


def _has_node() -> bool:
    path = os.pathsep.join([str(OWN_NODE / "bin"), *os.get_exec_path()])
    if not (node := shutil.which("node", path=path)) or not shutil.which("npm", path=path):
        return False
    asked = subprocess.run([node, "--version"], check=False, capture_output=True, text=True)
    return is_supported_node(asked.stdout)


def install_frontend() -> None:
    """Install Node if need be, and the front end's packages whenever their lock file changes."""
    if not _has_node() and shutil.which("micromamba"):
        print("Installing Node with micromamba", file=sys.stderr)
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(OWN_NODE)]
        subprocess.run(
            [*create, "--channel", "conda-forge", "nodejs=24"], check=True, stdout=sys.stderr
        )
    if not _has_node():
        sys.exit(NODE_MISSING)
    stamp = FRONTEND / "node_modules/.fingerprint"
    fingerprint = hashlib.sha256((FRONTEND / "package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    print("Installing the front end's packages", file=sys.stderr)
    install = ["ci", "--ignore-scripts", "--loglevel=error"]
    subprocess.run([FRONTEND.parent / "scripts/npm", *install], check=True, stdout=sys.stderr)
    stamp.write_text(fingerprint)
