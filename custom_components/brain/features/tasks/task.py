"""What is asked of Claude."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ...base.tool import Attachment

TIMEOUT_SECONDS = 300


class Tools(StrEnum):
    """How much a task may touch."""

    READ_ONLY = "read_only"
    HOUSE = "house"
    FULL = "full"


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    """A prompt, and how it is to be run."""

    prompt: str
    tools: Tools = Tools.READ_ONLY
    timeout: float = TIMEOUT_SECONDS
    model: str | None = None
    schema: Mapping[str, Any] | None = None
    attachments: tuple[Attachment, ...] = ()
