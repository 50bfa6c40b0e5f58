"""Follows an expression that gives state objects to the parts of them that a template takes."""

from collections.abc import Iterator, Mapping

from homeassistant.const import ATTR_FRIENDLY_NAME
from jinja2 import nodes

type Parents = Mapping[int, tuple[nodes.Node, nodes.Node]]
"""By a node's identity, that node and the one above it."""

STATE = ".state"
"""Stands for the state itself, among the names of attributes."""

_PARTS = {"state": STATE, "state_with_unit": STATE, "name": ATTR_FRIENDLY_NAME}
_TELLING_NOTHING = frozenset(
    {"domain", "entity_id", "id", "object_id", "parent_id", "user_id"}
    | {"last_changed", "last_reported", "last_updated"}
)
_PASSING_ON = frozenset({"first", "last", "list"})
_SIFTING = frozenset({"rejectattr", "selectattr"})
_COUNTING = frozenset({"count", "length"})


def constant(node: nodes.Node | None) -> str | None:
    """Return the text that is written out there, if one is."""
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else None


def step_from(node: nodes.Node, parents: Parents) -> tuple[nodes.Node, str | None]:
    """Return the expression that takes a named field of this one, and the name. Else stay."""
    parent = parents[id(node)][1]
    name = None
    if isinstance(parent, nodes.Getattr):
        name = parent.attr
    elif isinstance(parent, nodes.Getitem) and parent.node is node:
        name = constant(parent.arg)
    return (parent, name) if name else (node, None)


def is_method(name: str) -> bool:
    """Tell whether a field is one of a mapping's methods, which give all that is in it."""
    return hasattr(dict, name)


def parts_taken(node: nodes.Node, parents: Parents) -> Iterator[str | None]:
    """Yield `STATE`, the names of attributes, and None where whole objects are passed on."""
    path: list[str] = []
    while (parts := _ending(path)) is None:
        node, name = step_from(node, parents)
        if name:
            path.append(name)
            continue
        above = parents[id(node)][1]
        if isinstance(above, nodes.Test) and above.node is node and not above.args:
            return
        if not isinstance(above, nodes.Filter) or above.node is not node:
            break
        if above.name in _COUNTING:
            return
        keywords = {str(one.key): constant(one.value) for one in above.kwargs}
        field = keywords.get("attribute") or constant(next(iter(above.args), None))
        if field and above.name in _SIFTING | {"sort"}:
            sifted = _ending([*path, *field.split(".")])
            yield from [None] if sifted is None or "," in field else sifted
        elif field and above.name == "map" and not above.args:
            path += field.split(".")
        elif above.name not in _PASSING_ON:
            break
        node = above
    yield from [None] if parts is None else parts


def _ending(path: list[str]) -> list[str] | None:
    """Return the parts that a path of fields comes to, or None if it has reached none yet."""
    for index, name in enumerate(path):
        if name == "attributes":
            taken = path[index + 1 : index + 2]
            return taken if taken and not is_method(taken[0]) else None
        if name in _PARTS:
            return [_PARTS[name]]
        if name in _TELLING_NOTHING:
            return []
    return None
