"""An AI Task's structure: as a JSON Schema for the run, and as the judge of the result."""

from typing import Any

from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import json_loads
import probatio

from ...base import limits
from ...base.errors import BrainError, InvalidRequestError

_LONGEST_REASON = 200


def as_json_schema(structure: probatio.Schema) -> dict[str, Any]:
    """Return the nearest JSON Schema. It may allow more than the selectors do."""
    try:
        schema = probatio.to_openapi(
            structure, custom_serializer=llm.selector_serializer, openapi_version="3.1.0"
        )
        plain: dict[str, Any] = _formats_in_words(json_loads(text := json_dumps(schema)))
    except (RecursionError, TypeError, ValueError) as error:
        raise InvalidRequestError("invalid_schema", reason=str(error)[:_LONGEST_REASON]) from None
    if len(text) > limits.SCHEMA:
        raise InvalidRequestError("schema_too_long", limit=limits.SCHEMA)
    return plain


def check(structure: probatio.Schema, data: Any) -> None:
    """Raise unless the data fits. What the selectors make of it is not JSON, and is not kept."""
    try:
        structure(data)
    except probatio.Invalid as error:
        raise BrainError("structure_mismatch", reason=str(error)[:_LONGEST_REASON]) from None


def _formats_in_words(schema: Any) -> Any:
    """Move each format to the description, since selectors name some that no validator knows."""
    if isinstance(schema, list):
        return [_formats_in_words(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _formats_in_words(item) for key, item in schema.items()}
    if isinstance(result.get("format"), str):
        note = f"(format: {result.pop('format')})"
        result["description"] = f"{result.get('description') or ''} {note}".strip()
    return result
