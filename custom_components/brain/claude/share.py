"""The share folder, which the file editor and Samba reach. The shim writes to it, if it has one."""

from base64 import b64encode

from ..base.errors import BrainError
from .link import Link


async def async_share(
    link: Link | None, folder: str, name: str, content: bytes, *, keep: int | None = None
) -> str:
    """Write `brain/<folder>/<name>` and return its path. Of its series, `keep` files stay."""
    if link is None:
        raise BrainError("no_share_folder")
    data = b64encode(content).decode()
    result = await link.async_request("share.write", folder=folder, file=name, data=data, keep=keep)
    if reason := result.get("failed"):
        raise BrainError("share_not_written", folder=folder, reason=reason)
    if not (path := result.get("path")):
        raise BrainError("no_share_folder")
    return str(path)
