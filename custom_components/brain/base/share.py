"""The share folder, which the file editor and Samba reach. Not every installation has one."""

from pathlib import Path

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file

from .const import DOMAIN
from .errors import BrainError, InvalidRequestError

SHARE = Path("/share")


def write_shared(folder: str, name: str, content: bytes) -> Path:
    """Write `brain/<folder>/<name>` in the share folder and return its path. It blocks."""
    if not SHARE.is_dir():
        raise InvalidRequestError("no_share_folder")
    path = SHARE / DOMAIN / folder / name
    try:
        # Others write here too, Claude's shell among them, and a link could lead anywhere.
        if not path.parent.resolve().is_relative_to(SHARE.resolve()):
            raise BrainError("share_not_written", folder=path.parent)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file(str(path), content, mode="wb")
    except (OSError, HomeAssistantError) as error:
        raise BrainError("share_not_written", folder=path.parent) from error
    return path
