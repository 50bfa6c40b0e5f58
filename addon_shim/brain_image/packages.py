"""The packages that are installed anew at each start. No failure here is the shim's."""

from collections.abc import Iterable, Mapping
import logging
from pwd import struct_passwd
import re
import subprocess

from .folders import HOME
from .options import Options

_LOGGER = logging.getLogger(__name__)

STEP_SECONDS = 900
LAST_LINES = 5

# To apt-get, a name that ends in "-" is one to remove.
APT_NAME = re.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+](=[0-9][A-Za-z0-9.+~:-]*[A-Za-z0-9])?")
_VERSION = r"(==|~=|!=|<=|>=|<|>)[A-Za-z0-9.*+!-]+"
PIP_NAME = re.compile(
    rf"[A-Za-z0-9][A-Za-z0-9._-]*(\[[A-Za-z0-9,._-]+\])?({_VERSION}(,{_VERSION})*)?"
)

_APT = ("apt-get", "--quiet", "--yes", "--option", "APT::Cmd::Pattern-Only=true")
_PIP = ("python3", "-m", "pip", "install", "--user", "--break-system-packages", "--no-cache-dir")
_PASSED = ("PATH", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")


def as_user(user: struct_passwd, *command: str) -> list[str]:
    """Return a command that runs as the shell does."""
    ids = [f"--reuid={user.pw_uid}", f"--regid={user.pw_gid}"]
    return ["/usr/bin/setpriv", *ids, "--clear-groups", "--no-new-privs", *command]


def install(options: Options, user: struct_passwd, environment: Mapping[str, str]) -> None:
    """Install each package by itself, so that one wrong name costs no other."""
    passed = {name: value for name, value in environment.items() if name.upper() in _PASSED}
    apt = passed | {"DEBIAN_FRONTEND": "noninteractive"}
    if names := _valid(options.persistent_apt_packages, APT_NAME):
        _run("apt's package lists", [*_APT, "update"], apt)
    for name in names:
        _run(name, [*_APT, "install", "--no-install-recommends", "--no-remove", name], apt)
    for name in _valid(options.persistent_pip_packages, PIP_NAME):
        _run(name, as_user(user, *_PIP, name), passed | {"HOME": str(HOME)})
    _LOGGER.info("Finished with the persistent packages")


def _valid(names: Iterable[str], pattern: re.Pattern[str]) -> list[str]:
    valid = []
    for name in names:
        if pattern.fullmatch(name):
            valid.append(name)
        else:
            _LOGGER.warning("Skipped %r: give a package's name, with a version at most", name)
    return valid


def _run(what: str, command: list[str], environment: Mapping[str, str]) -> None:
    try:
        done = subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
            timeout=STEP_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        _LOGGER.warning("Could not install %s: %s", what, error)
        return
    lines = done.stdout.decode(errors="replace").splitlines()
    _LOGGER.debug("%s", "\n".join(lines))
    if done.returncode:
        _LOGGER.warning("Could not install %s:\n%s", what, "\n".join(lines[-LAST_LINES:]))
    else:
        _LOGGER.info("Installed %s", what)
