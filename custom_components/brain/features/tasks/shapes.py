"""The pieces of a schema for a run's structured answer."""

from typing import Any

type Json = dict[str, Any]

BY_SCHEMA = "A program reads your answer. Give it by calling StructuredOutput, never as prose."


def record(required: Json, optional: Json | None = None) -> Json:
    """Return the schema of an object with these fields and no others."""
    return {
        "type": "object",
        "properties": required | (optional or {}),
        "required": list(required),
        "additionalProperties": False,
    }


def sentence(longest: int) -> Json:
    """Return the schema of a short text."""
    return {"type": "string", "minLength": 1, "maxLength": longest}


def several(item: Json) -> Json:
    """Return the schema of a list. Code cuts a long one, which is cheaper than asking again."""
    return {"type": "array", "items": item}
