"""Shows a file with its secrets taken out, and puts them back when it is saved. It blocks."""

import re

from ...base.redaction import MASK, Redactor
from ...base.tool import ToolError
from ...changes.esphome.inline import without_credentials
from ...changes.esphome.secrets_text import LINE_BREAK
from ...changes.splice.document import BOM

KEPT_NOTE = "[keptN] stands for a hidden value. Send such a line back unchanged, or replace it."

_KEPT = re.compile(r"\[kept(\d{1,7})\]")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def _masked(line: str, *redactors: Redactor) -> str:
    line = without_credentials(line)
    for redactor in redactors:
        line = redactor.data(line)
    return line


def masks_for(text: str, redactor: Redactor) -> dict[str, str]:
    """Return the lines that a diff must not show, each with what it shows instead."""
    lines = map(str.strip, _lines(text))
    return {line: masked for line in lines if (masked := _masked(line, redactor)) != line}


def shown_lines(text: str, *redactors: Redactor) -> list[str]:
    """Return the lines without their ends. What is hidden is marked with its line's number."""
    numbered = enumerate(_lines(text), 1)
    return [_masked(line, *redactors).replace(MASK, f"[kept{n}]") for n, line in numbered]


def has_kept(lines: list[str]) -> bool:
    """Tell whether anything is hidden in these lines."""
    return any(map(_KEPT.search, lines))


def restored(content: str, before: str, redactor: Redactor) -> str:
    """Return what a model wrote with the hidden values in it, and the file's own line ends.

    A value goes back only into a line like its own, so it cannot be put under another key.
    """
    real, shown, lines = _lines(before), shown_lines(before, redactor), _lines(content)
    for index, line in enumerate(lines):
        if not (found := _KEPT.search(line)) or line in real:
            continue
        if not 0 < (number := int(found[1])) <= len(real) or (
            line.strip() != shown[number - 1].strip()
        ):
            raise ToolError(
                f"Line {index + 1} has {found[0]}, and is not the line that you read. Send it back "
                "unchanged, or write it anew with !secret."
            )
        lines[index] = line[: len(line) - len(line.lstrip())] + real[number - 1].lstrip()
    line_end = first[0] if (first := LINE_BREAK.search(before)) else "\n"
    last = line_end if content.endswith(("\n", "\r")) else ""
    return (BOM if before.startswith(BOM) else "") + line_end.join(lines) + last


def _lines(text: str) -> list[str]:
    return [line.rstrip("\r\n") for line in _LINE.findall(text.removeprefix(BOM))]
