"""The files of published cards, in `www/brain`. All of this blocks."""

from collections.abc import Mapping
from contextlib import suppress
from html import escape
from pathlib import Path

from homeassistant.util.file import write_utf8_file_atomic

from ....guard.gate.model import as_prompt
from ...tasks.shapes import Json

RELOAD_SECONDS = 900

# Other software writes to this folder too. A file is ours only if it begins like this.
_OURS = "<!doctype html>\n<!-- A card that brAIn publishes. Any edit is written over. -->\n"
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data:; base-uri 'none'; form-action 'none'"
)
"""The frame inherits it, which is why it lets inline code be. The frame's own is stricter."""
_PAGE = """\
{ours}<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="refresh" content="{reload}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>{title}</title>
<script type="application/json" id="card">{data}</script>
<script type="module" src="{script}"></script>
</html>
"""


def page(title: str, data: Json, script: str) -> str:
    """Return a page. It shares an origin with the login, so what Claude wrote is only its data."""
    return _PAGE.format(
        ours=_OURS,
        language=escape(data["language"]),
        policy=_POLICY,
        reload=RELOAD_SECONDS,
        title=escape(title),
        data=as_prompt(data),
        script=escape(script),
    )


def keep_only(folder: Path, names: set[str]) -> None:
    """Remove every other page of ours, and the folder if that empties it."""
    gone = [path for path in folder.glob("*.html") if path.name not in names and _is_ours(path)]
    for path in gone:
        path.unlink(missing_ok=True)
    if gone and not names:
        with suppress(OSError):
            folder.rmdir()


def write(folder: Path, pages: Mapping[str, str]) -> None:
    """Write the pages that differ from what is there."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in pages.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != text.encode():
            write_utf8_file_atomic(str(path), text)


def _is_ours(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(_OURS)) == _OURS.encode()
    return False
