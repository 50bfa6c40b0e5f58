"""Install what the scripts need. Standard library only: nothing else is there yet."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import suppress
from ctypes.util import find_library
import fcntl
import hashlib
import os
from pathlib import Path
import shutil
import subprocess
import sys

from .toolchain import LIGHT_BROWSER, chromium, install_frontend

ROOT = Path(__file__).resolve().parents[2]
VENVS = ROOT / ".venv"
UV = "uv==0.12.21"

# The first file is installed; a change in any of them rebuilds the environment.
ENVIRONMENTS = {
    "oldest": ("requirements_test.txt", "requirements/oldest.txt", "requirements/pins-oldest.txt"),
    "newest": ("requirements/newest.txt", "requirements/pins-newest.txt"),
    "shim": ("requirements/shim.txt", "requirements/pins-shim.txt", "addon_shim/pyproject.toml"),
    "esphome": ("requirements/esphome.txt", "requirements/pins-esphome.txt"),
    "package": ("requirements/package.txt", "requirements/pins-package.txt"),
}

PARTS = [*ENVIRONMENTS, "frontend", "browser"]

type Packages = dict[str, tuple[str, Callable[[], object]]]
"""Debian package: (what needs it, whether it is there)."""

BROWSER: Packages = {"chromium": ("the panel's tests; Google Chrome will do too", chromium)}
SYSTEM_PACKAGES: Packages = {
    "g++": ("building Assist's audio libraries", lambda: shutil.which("c++")),
    "ffmpeg": ("Home Assistant's ffmpeg integration", lambda: shutil.which("ffmpeg")),
    "libturbojpeg0": ("Home Assistant's camera integration", lambda: find_library("turbojpeg")),
    "bubblewrap": ("the shell's sandbox", lambda: sys.platform != "linux" or shutil.which("bwrap")),
    "tmux": ("the terminal", lambda: sys.platform != "linux" or shutil.which("tmux")),
    "iproute2": (
        "the loopback-only network",
        lambda: sys.platform != "linux" or shutil.which("ip") or Path("/usr/sbin/ip").exists(),
    ),
}


def executable(environment: str | Path, name: str = "python") -> Path:
    """Return the path of a program in one of the environments, or in the one at a full path."""
    return VENVS / environment / "bin" / name


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT, stdout=sys.stderr)


def _missing(packages: Packages) -> list[str]:
    return [name for name, (_, present) in packages.items() if not present()]


def _try_apt(missing: Sequence[str]) -> None:
    if missing and shutil.which("apt-get"):
        sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        try:
            _run(*apt, "update")
            _run(*apt, "install", "--yes", "--no-install-recommends", *missing)
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"apt-get did not succeed: {error}", file=sys.stderr)


def _install_system_packages(packages: Packages) -> None:
    _try_apt(_missing(packages))
    if missing := _missing(packages):
        lines = "".join(f"\n  {name}, for {packages[name][0]}" for name in missing)
        sys.exit(f"Install these system packages (Debian's names), then try again:{lines}")


def ttyd() -> str | None:
    """Return the path of ttyd, the system's or our own, if there is one."""
    return shutil.which("ttyd") or shutil.which(executable("terminal", "ttyd"))


def _install_if_packaged(program: str) -> None:
    if not shutil.which(program) and shutil.which("apt-cache"):
        known = subprocess.run(["apt-cache", "show", program], check=False, capture_output=True)
        _try_apt([program] if known.stdout else [])


def _install_ttyd() -> None:
    """Ubuntu has a package and Debian 12 has none. All but the terminal works without it."""
    if ttyd() or sys.platform != "linux":
        return
    _install_if_packaged("ttyd")
    if not ttyd() and shutil.which("micromamba"):
        print("Installing ttyd with micromamba", file=sys.stderr)
        create = ("micromamba", "create", "--quiet", "--yes", "--prefix", str(VENVS / "terminal"))
        with suppress(subprocess.CalledProcessError):
            _run(*create, "--channel", "conda-forge", "ttyd=1.7")
    if not ttyd():
        print("There will be no terminal: install ttyd, or micromamba.", file=sys.stderr)


def uv() -> Path:
    """Return the path of our own uv, installing it first if need be."""
    if not (program := executable("uv", "uv")).exists():
        _run(sys.executable, "-m", "venv", "--clear", VENVS / "uv")
        _run(executable("uv"), "-m", "pip", "install", "--quiet", UV)
    return program


def _fingerprint(name: str) -> str:
    content = b"".join((ROOT / file).read_bytes() for file in ENVIRONMENTS[name])
    return hashlib.sha256(content + bytes(ROOT)).hexdigest()


def _build(name: str, *, repin: bool) -> None:
    stamp = VENVS / name / "fingerprint"
    pins = ROOT / f"requirements/pins-{name}.txt"
    if repin:
        pins.write_text("")
    elif stamp.exists() and stamp.read_text() == _fingerprint(name) and executable(name).exists():
        return
    print(f"Installing the {name} environment", file=sys.stderr)
    python = ("--python", executable(name))
    _run(uv(), "venv", "--quiet", "--clear", "--python", sys.executable, VENVS / name)
    _run(uv(), "pip", "install", "--quiet", *python, "--requirement", ENVIRONMENTS[name][0])
    if repin:
        frozen = subprocess.check_output([uv(), "pip", "freeze", "--exclude-editable", *python])
        pins.write_bytes(b"# Written by scripts/setup --repin.\n" + frozen)
    stamp.write_text(_fingerprint(name))


def _install(part: str, *, repin: bool) -> None:
    if part == "frontend":
        install_frontend()
    elif part == "browser":
        _install_system_packages(BROWSER)
        _install_if_packaged(LIGHT_BROWSER)
    else:
        _install_system_packages(SYSTEM_PACKAGES)
        _build(part, repin=repin)
        if part == "shim":
            _install_ttyd()


def main(arguments: Sequence[str]) -> None:
    """Install the parts that are missing or out of date."""
    parser = argparse.ArgumentParser(prog="scripts/setup")
    parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all")
    parser.add_argument("--repin", action="store_true", help="resolve indirect requirements anew")
    options = parser.parse_args(arguments)
    VENVS.mkdir(exist_ok=True)
    with (VENVS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for part in options.parts or PARTS:
            try:
                _install(part, repin=options.repin)
            except subprocess.CalledProcessError:
                sys.exit(f"The {part} environment could not be installed; the reason is above.")


if __name__ == "__main__":
    main(sys.argv[1:])
