"""Keeps the process from the network, from other programs and from the house's resources."""

from contextlib import suppress
import os
from pathlib import Path
import resource
import ssl
import sys

MAX_BYTES = 1536 * 1024 * 1024

_REFUSED = frozenset(
    {"socket.bind", "socket.connect", "socket.sendmsg", "socket.sendto", "socket.getaddrinfo"}
    | {"socket.gethostbyname", "socket.gethostbyaddr", "subprocess.Popen"}
    | {"os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system"}
)


def limit(seconds: int) -> None:
    """Give way to Home Assistant, for the processor and when memory runs out."""
    os.nice(10)
    for kind, most in ((resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, MAX_BYTES)):
        with suppress(OSError, ValueError):
            resource.setrlimit(kind, (most, most))
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def trust_no_certificates() -> None:
    """Core would read them all a dozen times on import, which is a sixth of the start."""
    ssl.SSLContext.load_verify_locations = lambda *_, **__: None  # type: ignore[method-assign]


def seal() -> None:
    """Refuse sockets and subprocesses from now on."""

    def audit(event: str, _: object) -> None:
        if event in _REFUSED:
            raise PermissionError(f"{event} is not possible in a replay")

    sys.addaudithook(audit)
