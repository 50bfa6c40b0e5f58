"""Findings that are about the copy, and say nothing of the house that it was taken from."""

from collections.abc import Mapping, Sequence
import re
from typing import Any

from ..client import Client
from .build import Copy

_ABOUT_FILES = {"check:sys.unreadable_file", "check:auto.duplicate", "check:auto.blueprint_missing"}
_NOT_LOADED = "check:auto.failed_to_load"

type Finding = Mapping[str, Any]


def wave_away_artefacts(home: Client, copy: Copy, findings: Sequence[Finding]) -> list[Finding]:
    """Answer those with "not a problem", and return the others."""
    if artefacts := [one["id"] for one in findings if not _holds_at_home(one, copy)]:
        home.ws("brain/findings/answer_all", finding_ids=artefacts, answer="not_a_problem")
    return [one for one in findings if one["id"] not in artefacts]


def _holds_at_home(finding: Finding, copy: Copy) -> bool:
    if finding["source"] != _NOT_LOADED:
        return bool(finding["missing"]) or finding["source"] in _ABOUT_FILES
    # A stand-in has no triggers or conditions, and Home Assistant quotes whose it lacks.
    quoted = re.findall(r"['\"](\w+)['\".]", finding["detail"])
    return set(quoted).isdisjoint(copy.left_out)
