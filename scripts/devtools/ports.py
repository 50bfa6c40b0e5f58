"""Ports on loopback."""

from contextlib import suppress
import secrets
import socket

_PORTS = range(20_000, 32_000)
"""Below those that the kernel hands to connections, one of which could take ours meanwhile."""


def free_port() -> int:
    """Return a TCP port that nothing on 127.0.0.1 is using."""
    for _ in _PORTS:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := secrets.choice(_PORTS)))
            return port
    raise OSError("No port is free on 127.0.0.1")
