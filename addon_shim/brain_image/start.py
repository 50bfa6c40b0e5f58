"""The `brain-start` command."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
import logging
import os
from pathlib import Path
import pwd
import sys

from brain_shim.storage import Storage

from . import discovery, folders, packages, probe
from .options import OptionError, Options, read_options

_LOGGER = logging.getLogger(__name__)

USER = "claude"
PORT = 8127
TERMINAL_PORT = 7681


def _parse_flags() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="brain-start",
        description="Prepares brAIn's container and becomes brain-shim, which gets other flags.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on")
    parser.add_argument("--port", type=int, default=PORT, help="port of the link")
    parser.add_argument("--terminal-port", type=int, default=TERMINAL_PORT, help="port of ttyd")
    parser.add_argument("--supervisor", default="supervisor", help="the Supervisor's host:port")
    return parser.parse_known_args()


def _shell_user() -> pwd.struct_passwd:
    # It changes /config, /data and /media, which elsewhere are somebody's.
    if os.geteuid() != 0 or not folders.MOUNTS.is_dir():
        sys.exit("brain-start: this runs only as root in brAIn's image. Elsewhere, use brain-shim.")
    return pwd.getpwnam(USER)


def _cli() -> str:
    # Importing the SDK would take seconds on a small machine.
    sdk = find_spec("claude_agent_sdk")
    assert sdk is not None
    return str(Path(str(sdk.origin)).parent / "_bundled/claude")


def _in_background(job: Callable[[], None]) -> None:
    """Run a job in a grandchild, which the container's init inherits and the shim never sees."""
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        if os.fork() == 0:
            job()
    except Exception:
        _LOGGER.exception("A part of the start failed")
    finally:
        os._exit(0)


def _prepare(flags: argparse.Namespace, options: Options, user: pwd.struct_passwd) -> list[str]:
    """Do all that comes before the shim, and return its flags."""
    supervisor = discovery.take_supervisor(flags.supervisor, os.environ)
    switches = folders.switch_folders(options)
    folders.prepare_home(user)
    if not probe.can_run(packages.as_user(user, _cli())):
        sys.exit(1)
    if supervisor is not None:
        # Given the token, the shim keeps it out of the log.
        token = Storage(folders.DATA, folders.COPY).generated_token()
        os.environ["BRAIN_SHIM_TOKEN"] = token
        _in_background(partial(discovery.announce, supervisor, flags.port, token))
    if options.persistent_apt_packages or options.persistent_pip_packages:
        # The watchdog would not wait for a slow download.
        _in_background(partial(packages.install, options, user, os.environ))
    return [
        *("--shell-user", USER, "--copy", str(folders.COPY), "--data", str(folders.DATA)),
        *("--host", flags.host, "--port", str(flags.port)),
        *("--terminal-port", str(flags.terminal_port), "--log-level", options.log_level),
        *switches,
    ]


def main() -> None:
    """Prepare the container, and replace this process with the shim."""
    flags, further = _parse_flags()
    user = _shell_user()
    os.chdir("/")
    os.umask(0o022)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        options = read_options(folders.OPTIONS, os.environ)
        logging.getLogger(__package__).setLevel(options.log_level.upper())
        shim_flags = _prepare(flags, options, user)
    except (OptionError, OSError) as error:
        sys.exit(f"brain-start: {error}")
    shim = str(Path(sys.executable).with_name("brain-shim"))
    os.execv(shim, [shim, *shim_flags, *further])
