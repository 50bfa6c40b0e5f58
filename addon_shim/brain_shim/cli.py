"""The `brain-shim` command."""

import argparse
import asyncio
import logging
import os
from pathlib import Path
import pwd
import signal
import sys

from aiohttp import web

from .copy import Copy
from .link import HELLO
from .log_tail import LogTail
from .own import own
from .pool import Pool
from .server import Server
from .share import write_shared
from .shell import Shell
from .storage import Storage
from .terminal import USER, Terminal
from .transcripts import serve_transcripts

DEFAULT_PORT = 8127
# The SDK gives up on a silent CLI by itself after a minute.
MAX_START_TIMEOUT = 55
SHUTDOWN_SECONDS = 5
UNPAIRED = """\
No Home Assistant has connected yet. This is half of brAIn; the other is the brAIn integration.
Install it with HACS, or copy custom_components/brain into the config folder, and restart Home
Assistant. Then confirm the discovered app under Settings > Devices & services, or, if this is not
the app, add brAIn there with this address and token."""


def _whole_number(low: int, high: int, text: str) -> int:
    if not (text.isdecimal() and low <= int(text) <= high):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
    return int(text)


def _not_empty(text: str) -> str:
    # From an unset variable in a script. As a host it would mean every interface.
    if not text.strip():
        raise argparse.ArgumentTypeError("must not be empty")
    return text


def _other_user(name: str) -> str:
    if os.geteuid() != 0 or not any(one.pw_name == name and one.pw_uid for one in pwd.getpwall()):
        raise argparse.ArgumentTypeError("needs a shim that runs as root, and a user who is not")
    return name


def _parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="brain-shim",
        description="Runs the Claude Code CLI for the brAIn integration of Home Assistant.",
        epilog="The token is BRAIN_SHIM_TOKEN. Without it, one is generated, kept and printed.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--host", type=_not_empty, default="127.0.0.1", help="address to listen on")
    parser.add_argument(
        "--port",
        type=lambda text: _whole_number(1, 65535, text),
        default=DEFAULT_PORT,
        help="port to listen on",
    )
    parser.add_argument(
        "--data",
        metavar="DIR",
        type=lambda text: Path(_not_empty(text)),
        default="~/.local/share/brain-shim",
        help="folder for the token, the API key and the CLI's files",
    )
    parser.add_argument(
        "--start-timeout",
        metavar="SECONDS",
        type=lambda text: _whole_number(1, MAX_START_TIMEOUT, text),
        default=20,
        help="how long the CLI may take to start",
    )
    parser.add_argument(
        "--max-processes",
        metavar="N",
        type=lambda text: _whole_number(1, 64, text),
        default=6,
        help="how many CLI processes there may be, idle ones included",
    )
    parser.add_argument(
        "--idle-timeout",
        metavar="SECONDS",
        type=lambda text: _whole_number(1, 24 * 3600, text),
        default=300,
        help="how long a session's process is kept for a follow-up",
    )
    parser.add_argument(
        "--copy",
        metavar="DIR",
        type=lambda text: Path(_not_empty(text)),
        help="an empty folder for the working copy, in place of one below --data",
    )
    parser.add_argument(
        "--shell-user",
        metavar="NAME",
        type=_other_user,
        help="run the CLI as this user, in place of bubblewrap; only in a container of its own",
    )
    parser.add_argument(
        "--terminal-port",
        metavar="N",
        type=lambda text: _whole_number(1, 65535, text),
        help="also serve the terminal on this port, behind a password that is printed",
    )
    parser.add_argument(
        "--folder",
        metavar=("DIR", "STATE"),
        nargs=2,
        action="append",
        default=[],
        help="a folder for `brain own` and `brain report`, and whether it is on, off or read_only",
    )
    parser.add_argument(
        "--log-level", choices=("debug", "info", "warning", "error"), default="info", help="detail"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {HELLO.version}")
    return parser.parse_args()


async def _listen(runner: web.AppRunner, host: str, port: int) -> str:
    """Start listening and return the URL, or exit with the reason."""
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else error
        sys.exit(f"brain-shim: cannot listen on {address}: {reason}. Check --host and --port.")
    return f"http://{address}"


async def _serve(flags: argparse.Namespace, shell: Shell, token: str) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    signals = (signal.SIGINT, signal.SIGTERM)
    for number in signals:
        loop.add_signal_handler(number, stop.set)
    pool = Pool(
        shell,
        size=flags.max_processes,
        start_timeout=flags.start_timeout,
        idle_timeout=flags.idle_timeout,
    )
    serve_transcripts(shell)
    shell.services["own"] = lambda body: asyncio.to_thread(own, shell.jail, flags.folder, body)
    shell.services["share.write"] = lambda body: asyncio.to_thread(write_shared, flags.folder, body)
    terminal = Terminal(shell, flags.host, flags.terminal_port)
    if flags.terminal_port:
        print(f"Terminal: user {USER}, password {terminal.password}", flush=True)
    server = Server(token, pool, terminal)
    runner = web.AppRunner(server.app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    await shell.door.open()
    try:
        url = await _listen(runner, flags.host, flags.port)
        # Only now: a shim started twice by mistake must leave the first one's runs alone.
        shell.storage.clear_scratch()
        if not server.linked.exists():
            print(UNPAIRED, flush=True)
        print(f"Listening on {url}", flush=True)
        await stop.wait()
    finally:
        await runner.cleanup()
        await shell.door.close()
        # A second signal would otherwise be written to the socket of a loop that is closing.
        for number in signals:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_IGN)


def main() -> None:
    """Serve until SIGINT or SIGTERM."""
    flags = _parse_flags()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger(__package__).setLevel(flags.log_level.upper())
    tail = LogTail()
    given_token = os.environ.pop("BRAIN_SHIM_TOKEN", "").strip()
    try:
        storage = Storage(flags.data, flags.copy)
        shell = Shell(storage, flags.shell_user)
        shell.services["log.tail"] = tail.serve
        Copy(shell)
        token = given_token or storage.generated_token()
    except OSError as error:
        sys.exit(f"brain-shim: cannot keep files in {flags.data}: {error.strerror}. Check --data.")
    if not given_token:
        print(f"Token: {token}", flush=True)
    asyncio.run(_serve(flags, shell, token))
