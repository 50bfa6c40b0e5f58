"""voice.md, which shows what a voice agent is told. Nothing reads it back."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from .file import DISTILLATE
from .layout import layout_for
from .model import Fact


async def async_write_voice_file(hass: HomeAssistant, facts: Sequence[Fact]) -> None:
    """Make the file show these facts. With none, there is no file."""
    layout = layout_for(hass.config.language)
    text = "".join(f"{layout.line(one.text, confirmed=one.confirmed)}\n" for one in facts)
    await hass.async_add_executor_job(_write, Path(hass.config.path(DISTILLATE)), text)


def _write(path: Path, text: str) -> None:
    with suppress(OSError, WriteError):
        if not text:
            path.unlink(missing_ok=True)
        elif not path.exists() or path.read_bytes() != text.encode():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_utf8_file_atomic(str(path), text)
