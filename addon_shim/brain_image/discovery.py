"""Tell Home Assistant, through the Supervisor, where the shim is. Nothing else talks to it."""

from collections.abc import MutableMapping
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
import json
import logging
from pathlib import Path
import socket
import time

_LOGGER = logging.getLogger(__name__)

SERVICE = "brain"
ANSWER_SECONDS = 30
FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 300


@dataclass(frozen=True)
class Supervisor:
    """Reached with a token, or else by a socket that only root can open."""

    address: str
    token: str | None
    unix_socket: str | None

    def post(self, path: str, body: object) -> str | None:
        """Return what went wrong, if anything did."""
        headers = {"Content-Type": "application/json"}
        try:
            with closing(HTTPConnection(self.address, timeout=ANSWER_SECONDS)) as connection:
                if self.token:
                    headers["Authorization"] = f"Bearer {self.token}"
                else:
                    connection.sock = socket.socket(socket.AF_UNIX)
                    connection.sock.settimeout(ANSWER_SECONDS)
                    connection.sock.connect(str(self.unix_socket))
                connection.request("POST", path, json.dumps(body), headers)
                status = connection.getresponse().status
        except (OSError, HTTPException) as error:
            return str(error)
        return None if status == 200 else f"the Supervisor answered {status}"


def take_supervisor(address: str, environment: MutableMapping[str, str]) -> Supervisor | None:
    """Remove all of the Supervisor's variables, and return the way to it, if there is one."""
    names = [name for name in environment if name.startswith(("SUPERVISOR", "HASSIO"))]
    taken = {name: environment.pop(name) for name in names}
    token = taken.get("SUPERVISOR_TOKEN") or taken.get("HASSIO_TOKEN")
    sockets = [path for path in taken.values() if path[:1] == "/" and Path(path).is_socket()]
    return Supervisor(address, token, next(iter(sockets), None)) if token or sockets else None


def announce(supervisor: Supervisor, port: int, token: str) -> None:
    """Wait for the shim to listen, then try for as long as it takes."""
    while not _listens(port):
        time.sleep(0.1)
    # The name holds a hash of the repository's address, so only now is it known.
    host = socket.gethostname()
    message = {"service": SERVICE, "config": {"host": host, "port": port, "token": token}}
    pause = FIRST_PAUSE_SECONDS
    while (fault := supervisor.post("/discovery", message)) is not None:
        _LOGGER.warning("Cannot announce the app yet (%s); trying again in %g s", fault, pause)
        time.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
    _LOGGER.info("Announced the app to Home Assistant as %s", host)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
