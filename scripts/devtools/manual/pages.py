"""The pages that have generated parts, and what those are."""

from pathlib import Path

from . import actions, checks, commands, entities, limits, settings, tools, websocket
from .markers import Parts, fill
from .sources import ROOT

PARTS: Parts = {
    name: part
    for subject in (actions, checks, commands, entities, limits, settings, tools, websocket)
    for name, part in subject.PARTS.items()
}


def pages() -> list[Path]:
    """Return every page of the manual."""
    return sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def stale() -> dict[Path, str]:
    """Return each page that differs from the code, with its new text."""
    found = {}
    for path in pages():
        text = path.read_text(encoding="utf-8")
        try:
            if (fresh := fill(text, PARTS)) != text:
                found[path] = fresh
        except ValueError as error:
            raise ValueError(f"{path.relative_to(ROOT)}: {error}") from None
    return found
