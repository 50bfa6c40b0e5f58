"""Run a real Home Assistant on loopback, signed in and ready."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import socket

import aiohttp

from .client import ActionError, Client, FlowError, HttpError, background_loop
from .environments import ROOT, executable
from .login import USERNAME, prepare_login, sign_in
from .ports import free_port
from .processes import Process, running
from .storage import write_store
from .waiting import wait_for

__all__ = [
    "ActionError",
    "FlowError",
    "HomeAssistantProcess",
    "HttpError",
    "StartError",
    "port_is_free",
    "run_home_assistant",
    "wait_for",
]

HOST = "127.0.0.1"
START_SECONDS = 180
LOG_LINES_IN_ERROR = 20
INHERITED_VARIABLES = ("HOME", "LANG", "PATH", "TMPDIR", "TZ")


class StartError(Exception):
    """Home Assistant did not come up. The message has the last lines of its log, if any."""


@dataclass(kw_only=True)
class HomeAssistantProcess(Client):
    """A running Home Assistant, and a client that is signed in as its owner."""

    config: Path
    log: Path
    process: Process
    password: str
    username: str = USERNAME


def port_is_free(port: int) -> bool:
    """Tell whether Home Assistant could listen on this port."""
    try:
        with socket.create_server((HOST, port)):
            return True
    except OSError:
        return False


@contextmanager
def run_home_assistant(
    config: Path,
    *,
    environment: str = "newest",
    port: int | None = None,
    module: str = "homeassistant",
) -> Iterator[HomeAssistantProcess]:
    """Boot a config folder for the length of the block. The same folder can be booted again.

    `module` is the program to run: Home Assistant, or a launcher that takes the same arguments.
    """
    config = config.resolve()
    port = port or free_port()
    if not port_is_free(port):
        raise StartError(f"Port {port} cannot be used.")
    password = prepare_login(config)
    # An `http:` section in YAML would hold for five minutes, then fall back to every interface.
    write_store(config, "http", {"server_host": [HOST], "server_port": port})
    log = config / "console.log"
    log.write_bytes(b"")
    # -P keeps a custom_components folder in the working directory from hiding the config's own.
    command = [str(executable(environment)), "-P", "-m", module, "--config", str(config)]
    env = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
    env["PYTHONPATH"] = str(ROOT / "scripts")
    with (
        running([*command, "--skip-pip", "--log-no-color"], env, log) as process,
        background_loop() as loop,
    ):
        home = HomeAssistantProcess(
            url=f"http://{HOST}:{port}",
            loop=loop,
            config=config,
            log=log,
            process=process,
            password=password,
        )
        try:
            _await_start(home)
        except (StartError, HttpError, OSError, aiohttp.ClientError) as error:
            tail = log.read_text(errors="replace").splitlines()[-LOG_LINES_IN_ERROR:]
            lines = [f"Home Assistant did not start: {error}", *tail]
            raise StartError("\n".join(lines)) from error
        yield home


def _await_start(home: HomeAssistantProcess) -> None:
    def serves_front_end() -> bool:
        if (status := home.process.poll()) is not None:
            raise StartError(f"it exited with status {status}")
        try:
            return bool(home.get("/manifest.json"))
        except HttpError, aiohttp.ClientConnectionError:
            return False

    def is_running() -> bool:
        core = home.get("/api/config")
        if core["recovery_mode"]:
            raise StartError("it went into recovery mode")
        return bool(core["state"] == "RUNNING")

    wait_for(serves_front_end, START_SECONDS)
    sign_in(home, home.config, home.password)
    wait_for(is_running, START_SECONDS)
