"""Keep the copy off the network, also where no network namespace does."""

from ipaddress import ip_address
import socket
from typing import Any

NETWORK_EVENTS = frozenset({"socket.connect", "socket.sendmsg", "socket.sendto"})


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    """As an audit hook, let a socket reach loopback and nothing else."""
    if event not in NETWORK_EVENTS:
        return
    channel, address = arguments
    if address is None or channel.family not in (socket.AF_INET, socket.AF_INET6):
        return
    try:
        is_loopback = ip_address(address[0]).is_loopback
    except ValueError:
        is_loopback = address[0] == "localhost"
    if not is_loopback:
        raise PermissionError(f"A copy of a configuration may not reach {address[0]}")
