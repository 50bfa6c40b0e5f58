"""The pages that have generated parts, and what those are."""

from pathlib import Path

from . import limits
from .markers import Parts, fill

ROOT = Path(__file__).parents[3]
PARTS: Parts = {**limits.PARTS}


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
