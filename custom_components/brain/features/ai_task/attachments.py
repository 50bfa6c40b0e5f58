"""Reads the files that come with an AI Task."""

from collections.abc import Iterable
from pathlib import Path
import re

from ...base import limits
from ...base.errors import InvalidRequestError
from ...base.tool import Attachment

_SIGNATURES = {
    "image/jpeg": re.compile(rb"\xff\xd8\xff"),
    "image/png": re.compile(rb"\x89PNG\r\n\x1a\n"),
    "image/gif": re.compile(rb"GIF8[79]a"),
    "image/webp": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "application/pdf": re.compile(rb"%PDF-"),
}


def read_attachments(files: Iterable[tuple[str, Path]]) -> tuple[Attachment, ...]:
    """Read each (name, path), or raise. It blocks."""
    attachments: list[Attachment] = []
    room = limit = limits.ATTACHED_BYTES
    for name, path in files:
        try:
            with path.open("rb") as file:
                content = file.read(limit + 1)
        except OSError as error:
            raise InvalidRequestError(
                "attachment_unreadable", name=name, reason=error.strerror
            ) from None
        attachments.append(Attachment(_media_type(name, content), content))
        room -= len(content)
        if room < 0 or len(attachments) > limits.ATTACHMENTS:
            raise InvalidRequestError(
                "attachments_too_large", size=limit // limits.MIB, count=limits.ATTACHMENTS
            )
    return tuple(attachments)


def _media_type(name: str, content: bytes) -> str:
    """Go by the content: the type that comes with a file is whatever the caller says it is."""
    for media_type, signature in _SIGNATURES.items():
        if signature.match(content):
            return media_type
    raise InvalidRequestError("attachment_type", name=name)
