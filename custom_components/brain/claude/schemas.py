"""JSON Schemas for structured answers. Checking one blocks, so do it off the event loop."""

from collections.abc import Mapping
import json
import re
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import SchemaError, best_match
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from ..base import limits
from ..base.errors import InvalidRequestError
from ..base.extent import is_deeper
from ..base.trial import Trial

_WRAPPER = "answer"
_NOT_SCHEMAS = frozenset({"const", "enum", "default", "examples"})
_LONGEST_REASON = 200
_MAY_TAKE_AGES = re.compile(r'"(?:pattern(?:Properties)?|\$\w*[rR]ef|unevaluated\w+)":')
"""With these keywords, the work can double with each character or level."""


class AnswerSchema:
    """A schema that has been checked, and that never makes us fetch anything."""

    def __init__(self, schema: Mapping[str, Any]) -> None:
        self._schema = dict(schema)
        if is_deeper(self._schema, limits.SCHEMA_DEPTH):
            raise InvalidRequestError("schema_too_deep", limit=limits.SCHEMA_DEPTH)
        try:
            kind = validator_for(self._schema, default=Draft202012Validator)
            kind.check_schema(self._schema)
            root = Resource.from_contents(self._schema, default_specification=DRAFT202012)
            _check_references(Registry().resolver_with_root(root), root)
        except SchemaError as error:
            raise _invalid(f"{error.json_path}: {error.message}") from None
        except (AttributeError, OverflowError, RecursionError, TypeError) as error:
            raise _invalid(str(error)) from None
        self._validator: Validator = kind(self._schema, registry=Registry())
        # The CLI asks for the answer as a tool's arguments, which can only be an object.
        self._wrapped = self._schema.get("type") != "object"

    @property
    def for_model(self) -> dict[str, Any]:
        """Return the schema of type object that the model is given."""
        schema = {key: value for key, value in self._schema.items() if key != "$schema"}
        if not self._wrapped:
            return schema
        return {"type": "object", "properties": {_WRAPPER: _moved(schema)}, "required": [_WRAPPER]}

    def unwrap(self, data: Any) -> Any:
        """Return the answer from what the model gave, or raise ValueError if it does not fit."""
        if not isinstance(data, dict) or (self._wrapped and _WRAPPER not in data):
            raise ValueError("no structured answer")
        answer = data[_WRAPPER] if self._wrapped else data
        if is_deeper(answer, limits.REQUEST_DEPTH):
            raise ValueError(f"it has more than {limits.REQUEST_DEPTH} levels")
        if _MAY_TAKE_AGES.search(json.dumps(self._schema)):
            with Trial() as trial:
                trial.schema(self._schema, answer)
        try:
            error = best_match(self._validator.iter_errors(answer))
        except RecursionError:
            raise ValueError("the schema refers to itself without end") from None
        if error:
            raise ValueError(f"{error.json_path}: {error.message}"[:_LONGEST_REASON])
        return answer


def _invalid(reason: str) -> InvalidRequestError:
    return InvalidRequestError("invalid_schema", reason=reason[:_LONGEST_REASON])


def _check_references(resolver: Any, resource: Resource[Any]) -> None:
    if isinstance(resource.contents, dict) and (target := resource.contents.get("$ref")):
        try:
            resolver.lookup(target)
        except Unresolvable:
            raise InvalidRequestError("schema_reference", reference=target) from None
    for inner in resource.subresources():
        _check_references(resolver.in_subresource(inner), inner)


def _moved(schema: Any) -> Any:
    """Return the schema with its references pointing to its new place inside the wrapper."""
    if isinstance(schema, list):
        return [_moved(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    moved = {key: item if key in _NOT_SCHEMAS else _moved(item) for key, item in schema.items()}
    if isinstance(target := moved.get("$ref"), str) and target[:2] in ("#", "#/"):
        moved["$ref"] = f"#/properties/{_WRAPPER}{target[1:]}"
    return moved
