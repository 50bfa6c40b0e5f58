"""A report: a few files in one ZIP archive."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO
import json
from typing import Self
from zipfile import ZIP_DEFLATED, ZipFile

from ...base.const import DOMAIN


@dataclass(frozen=True, slots=True)
class Archive:
    """A report, ready to be saved."""

    name: str
    files: tuple[str, ...]
    content: bytes = field(repr=False)

    @classmethod
    def of(cls, files: Mapping[str, object], at: datetime, *, names: bool) -> Self:
        """Pack text as it is, and anything else as JSON. It blocks."""
        buffer = BytesIO()
        with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
            for name, content in files.items():
                is_text = isinstance(content, str)
                text = content if is_text else json.dumps(content, ensure_ascii=False, indent=2)
                archive.writestr(name, str(text).encode(errors="replace"))
        name = f"{DOMAIN}-report-{at:%Y%m%d-%H%M%S}{'' if names else '-no-names'}.zip"
        return cls(name, tuple(files), buffer.getvalue())
