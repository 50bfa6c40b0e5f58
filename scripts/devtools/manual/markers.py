"""Fills what stands between `<!-- generated: NAME -->` and `<!-- end -->` in a page."""

from collections.abc import Callable, Mapping
import re

type Parts = Mapping[str, Callable[[str], str]]
"""What makes the Markdown for each name, given what the block holds now."""

_START = "<!-- generated:"
_BLOCK = re.compile(rf"^{_START} (\S+) -->\n((?:(?!{_START}).*\n)*?)<!-- end -->$", re.MULTILINE)


def names_in(page: str) -> list[str]:
    """Return the names of a page's blocks, or raise if one is not closed."""
    names = [block[1] for block in _BLOCK.finditer(page)]
    if len(names) != sum(line.startswith(_START) for line in page.splitlines()):
        raise ValueError("a generated block is malformed, or has no <!-- end -->")
    return names


def fill(page: str, parts: Parts) -> str:
    """Return the page with each block made anew."""
    if unknown := sorted(set(names_in(page)) - parts.keys()):
        raise ValueError(f"nothing generates {', '.join(unknown)}")
    return _BLOCK.sub(
        lambda block: f"{_START} {block[1]} -->\n\n{parts[block[1]](block[2])}\n\n<!-- end -->",
        page,
    )
