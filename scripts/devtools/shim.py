"""Run the real shim on loopback, for the demo and the live tests. Standard library only."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import secrets
import time

from .environments import executable, ttyd
from .ports import free_port
from .processes import Process, running

START_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class Shim:
    """A running shim."""

    port: int
    token: str
    process: Process
    log: Path

    @property
    def url(self) -> str:
        """The address to give the integration."""
        return f"http://127.0.0.1:{self.port}"


def _wait_until_listening(shim: Shim, log_offset: int) -> None:
    # The shim's own word, since a connection would also succeed to another owner of the port.
    deadline = time.monotonic() + START_SECONDS
    while f"Listening on {shim.url}".encode() not in (said := shim.log.read_bytes()[log_offset:]):
        if shim.process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The shim did not start:\n{said.decode(errors='replace')}")
        time.sleep(0.02)


def _search_path() -> str:
    folders = os.get_exec_path()
    if program := ttyd():
        folders.append(str(Path(program).parent))
    return os.pathsep.join(dict.fromkeys(folders))


@contextmanager
def run_shim(
    data: Path,
    *,
    env: Mapping[str, str] | None = None,
    token: str | None = None,
    port: int | None = None,
    flags: Sequence[str] = (),
    environment: str | Path = "shim",
) -> Iterator[Shim]:
    """Run a shim that keeps its files in `data`. Of our environment it gets only PATH."""
    data.mkdir(parents=True, exist_ok=True)
    port = port or free_port()
    token = secrets.token_urlsafe() if token is None else token
    log = data / "shim.log"
    place = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
    log_offset = log.stat().st_size if log.exists() else 0
    variables = {
        "PATH": _search_path(),
        "BRAIN_SHIM_TOKEN": token,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        **(env or {}),
    }
    command = [str(executable(environment, "brain-shim")), *place, *flags]
    with running(command, variables, log) as process:
        shim = Shim(port=port, token=token, process=process, log=log)
        _wait_until_listening(shim, log_offset)
        yield shim
