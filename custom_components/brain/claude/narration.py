"""Reads the `run.event` frames of a run with a shell."""

from typing import Any

from ..base.run import Offered, RunEvent, SessionState, Thought, ToolEnded, ToolUsed
from .connection import Frame


def narrated(frame: Frame) -> RunEvent | None:
    """Return the event, or None if it is of a kind or a shape that we do not know."""
    match frame.get("kind"), frame.get("body"):
        case "thinking", {"text": str(text)}:
            return Thought(text)
        case "tool", {"use": str(use), "tool": str(tool), "input": dict(arguments)}:
            return ToolUsed(use, tool, arguments)
        case "tool_done", {"use": str(use), "text": str(text), "is_error": bool(is_error)}:
            return ToolEnded(use, text, is_error)
        case "state", dict(state):
            return SessionState(
                conversation=_typed(state.get("conversation"), str),
                model=_typed(state.get("model"), str),
                context_tokens=_typed(state.get("context_tokens"), int),
                turns=_typed(state.get("turns"), int),
                commands=_offered(state.get("commands"), "name", "argumentHint"),
                models=_offered(state.get("models"), "value", "displayName"),
                windows={
                    model: size
                    for model, size in (_typed(state.get("windows"), dict) or {}).items()
                    if isinstance(size, int)
                },
            )
    return None


def _typed[T](value: object, kind: type[T]) -> T | None:
    return value if isinstance(value, kind) else None


def _offered(rows: Any, name: str, label: str) -> tuple[Offered, ...] | None:
    if not isinstance(rows, list):
        return None
    return tuple(
        Offered(*(str(row.get(key) or "") for key in (name, label, "description", "resolvedModel")))
        for row in rows
        if isinstance(row, dict) and name in row
    )
