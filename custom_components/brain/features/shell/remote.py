"""The shim's end of the working copy. Nothing that it says is trusted."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
import re

from ...base.run import Failure, RunError
from ...claude.link import Link

BATCH_BYTES = 256 * 1024
BATCH_FILES = 200

_HASH = re.compile(r"[0-9a-f]{64}")


def is_hash(mark: str | None) -> bool:
    """Tell whether a mark is that of a regular file which is not too large."""
    return mark is not None and _HASH.fullmatch(mark) is not None


@dataclass(frozen=True)
class Scan:
    """Each file's mark in the copy, and as we last sent it."""

    digest: str
    base: Mapping[str, str]
    copy: Mapping[str, str]

    @cached_property
    def changed(self) -> list[str]:
        """Return the paths that were written, made or deleted in the copy."""
        paths = self.base.keys() | self.copy.keys()
        return sorted(path for path in paths if self.base.get(path) != self.copy.get(path))


@dataclass(frozen=True, slots=True)
class Put:
    """Writes a file, or with None deletes it, in the base and in the copy."""

    path: str
    text: str | None
    expect: str | None = None
    """The copy's mark. If it has another by now, nothing is written."""
    keep: str | None = None
    """Where what the copy has is moved first."""
    base_only: bool = False


class Remote:
    """Calls the shim's `copy.*` services."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._last = Scan("", {}, {})

    async def async_scan(self) -> Scan:
        """Return what is there. The marks only travel if one has changed."""
        last = self._last
        reply = await self._link.async_request("copy.scan", known=last.digest)
        if reply.get("digest") == last.digest:
            return last
        self._last = Scan(str(reply.get("digest")), _marks(reply, "base"), _marks(reply, "copy"))
        return self._last

    async def async_read(self, path: str, *, base: bool = False) -> bytes | None:
        """Return a regular file's bytes."""
        data = (await self._link.async_request("copy.read", path=path, base=base)).get("data")
        try:
            return None if data is None else b64decode(data)
        except TypeError, ValueError:
            raise RunError(Failure.ERROR) from None

    async def async_write(self, puts: Iterable[Put]) -> set[str]:
        """Write in batches, so that other frames get between them. Return what was skipped."""
        skipped: set[str] = set()
        for batch in _batches(puts):
            files = [
                {
                    "path": put.path,
                    "data": None if put.text is None else b64encode(put.text.encode()).decode(),
                    "expect": put.expect,
                    "keep": put.keep,
                    "base_only": put.base_only,
                }
                for put in batch
            ]
            said = (await self._link.async_request("copy.write", files=files)).get("skipped")
            skipped |= {put.path for put in batch if isinstance(said, list) and put.path in said}
        return skipped


def _marks(reply: Mapping[str, object], side: str) -> dict[str, str]:
    marks = reply.get(side)
    if not isinstance(marks, dict) or not all(isinstance(mark, str) for mark in marks.values()):
        raise RunError(Failure.ERROR)
    return marks


def _batches(puts: Iterable[Put]) -> Iterator[list[Put]]:
    batch: list[Put] = []
    size = 0
    for put in puts:
        length = len(put.text or "")
        if batch and (size + length > BATCH_BYTES or len(batch) >= BATCH_FILES):
            yield batch
            batch, size = [], 0
        batch.append(put)
        size += length
    if batch:
        yield batch
