"""A capture as the bytes of its file, and back."""

from dataclasses import asdict
from datetime import datetime
import json
from typing import Any

import voluptuous as vol

from ..cards.categories import Category
from .model import Call, Capture, Label, Raised, Run, Subject

FORMAT = "brain-capture"
VERSION = 1


def _built(kind: type, fields: dict[str, Any]) -> Any:
    schema = vol.Schema(fields, required=True, extra=vol.REMOVE_EXTRA)
    return vol.All(schema, lambda row: kind(**row))


def _several(item: Any, least: int = 0) -> Any:
    return vol.All([item], vol.Length(min=least), vol.Coerce(tuple))


def _moment(text: str) -> str:
    if datetime.fromisoformat(text).tzinfo is None:
        raise vol.Invalid("expected a time with its zone")
    return text


_MOMENT = vol.All(str, _moment)
_COUNT = vol.All(int, vol.Range(min=0))
_AMOUNT = vol.All(vol.Any(int, float), vol.Range(min=0, max=1e6))
_REQUEST = vol.Schema({"question": str, "wishes": [str]}, required=True, extra=vol.ALLOW_EXTRA)
_CALL = {"name": str, "arguments": object, "result": vol.Maybe(str), "is_error": bool}
_RUN = {
    **dict.fromkeys(("model", "system", "circumstances", "remembered"), str),
    "seconds": _AMOUNT,
    "request": _REQUEST,
    "schema": dict,
    "tools": _several(str),
    "with_charts": bool,
    "calls": _several(_built(Call, _CALL)),
    "answer": vol.Maybe(dict),
    "error": vol.Maybe(str),
    "input_tokens": _COUNT,
    "output_tokens": _COUNT,
    "cost_usd": _AMOUNT,
}
_SUBJECT = {"id": str, "title": str, "category": vol.Maybe(vol.Coerce(Category)), "explains": bool}
_RAISED = {
    **dict.fromkeys(("id", "entity_id", "title"), str),
    "filed_at": _MOMENT,
    "label": vol.Maybe(vol.Coerce(Label)),
}
_CAPTURE = vol.Schema(
    _built(
        Capture,
        {
            "id": str,
            "at": _MOMENT,
            "card": _built(Subject, _SUBJECT),
            "error": vol.Maybe(str),
            "findings": _several(_built(Raised, _RAISED)),
            "runs": _several(_built(Run, _RUN), least=1),
        },
    )
)


class UnreadableError(ValueError):
    """The bytes are no capture that this release can read. The message says why."""


def as_data(capture: Capture) -> dict[str, Any]:
    """Return what the file holds."""
    return {"format": FORMAT, "version": VERSION} | asdict(capture)


def dump(capture: Capture) -> bytes:
    """Return the file."""
    text = json.dumps(as_data(capture), ensure_ascii=False, indent=2)
    return f"{text}\n".encode(errors="replace")


def load(content: bytes) -> Capture:
    """Return the capture in a file, or raise `UnreadableError`."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"it is not JSON in UTF-8 ({error})") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableError(f'it is no capture: its "format" is not "{FORMAT}"')
    if (version := data.get("version")) != VERSION:
        raise UnreadableError(f"it has version {version!r}, and this brAIn reads {VERSION}")
    try:
        capture: Capture = _CAPTURE(data)
    except vol.Invalid as error:
        raise UnreadableError(f"it is damaged: {error}") from None
    return capture
