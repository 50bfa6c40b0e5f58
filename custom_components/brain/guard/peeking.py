"""Tells whether the templates of an entry could read what is masked for a model.

They will run unmasked, and can leave what they read in a state or a log, in a shape that no mask
knows. So what counts is all that they could read, by their syntax alone.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.const import CONF_VALUE_TEMPLATE, EVENT_STATE_CHANGED
from homeassistant.core import State
from homeassistant.helpers.template import is_template_string
from jinja2 import nodes

from ..base.redaction import Redactor
from ..base.texts import Message
from ..house.files.nodes import parts_of
from ..house.references.jinja import parse_template
from .state_parts import STATE, Parents, constant, is_method, parts_taken, step_from

_LOCATING = frozenset({"closest", "distance"})
_OF_STATE = frozenset({"states", "is_state", "state_translated"})
_OF_ATTRIBUTE = frozenset({"state_attr", "is_state_attr", "state_attr_translated"})
_OF_DEVICE = frozenset({"device_attr", "is_device_attr"})
_OF_REGISTRY = frozenset({"config_entry_attr", "issue", "issues"})
_PLAIN_FIELDS = frozenset({"area_id", "manufacturer", "model", "name", "name_by_user"})
_READERS = (_OF_STATE | _OF_ATTRIBUTE | _OF_DEVICE | _OF_REGISTRY | _LOCATING) - {"states"}
"""One of these that is not called where it stands may be called under another name."""
_APPLYING = frozenset({"map", "select", "reject"})
_APPLYING_TO_A_FIELD = frozenset({"selectattr", "rejectattr"})
_HOLDING_STATES = frozenset({"from_state", "to_state", "zone"})


@dataclass(frozen=True, slots=True)
class _Read:
    """None stands for any entity, and for every part of it."""

    of: str | None = None
    """An entity's id or a domain."""
    part: str | None = None
    """`STATE`, or an attribute's name."""


@dataclass(frozen=True, slots=True)
class _Use:
    """A function, filter or test, with those of its arguments that are written out."""

    name: str | None
    subject: str | None = None
    field: str | None = None


def hold_for_peeking(
    configs: Iterable[Mapping[str, Any]], states: Sequence[State], redactor: Redactor
) -> Message | None:
    """Return why the entries wait for an administrator, if they do. It blocks."""
    reads: set[_Read] = set()
    for config in configs:
        parts = list(parts_of(config))
        templates = [one for one in parts if isinstance(one, str) and is_template_string(one)]
        if templates and any(map(_responds, parts)):
            return Message("hold_response")
        hears_states = EVENT_STATE_CHANGED in parts
        numeric = [one.get(CONF_VALUE_TEMPLATE) for one in parts if _is_numeric_state(one)]
        for template in templates:
            if (body := parse_template(template)) is None:
                reads.add(_Read())
                continue
            parents = dict(_links(nodes.Template(body)))
            for node in (child for child, _ in parents.values()):
                for use in _uses(node, parents):
                    if _opens_more_than_states(use):
                        return Message("hold_reads_beyond", {"function": str(use.name)})
                    reads.update(_reads_of_use(use))
                reads.update(_reads_of_objects(node, parents, hears_states=hears_states))
                if isinstance(node, nodes.Name) and node.name == "state" and template in numeric:
                    reads.update(_Read(part=part) for part in parts_taken(node, parents))
    for state in sorted(states, key=lambda one: one.entity_id) if reads else ():
        seen = {read.part for read in reads if read.of in (None, state.domain, state.entity_id)}
        if any(redactor.hides(_part_of(state, part)) for part in seen):
            return Message("hold_reads_masked", {"entity_id": state.entity_id})
    return None


def _responds(part: Any) -> bool:
    return isinstance(part, Mapping) and (
        {"stop", "response_variable"} <= part.keys() or "set_conversation_response" in part
    )


def _is_numeric_state(part: Any) -> bool:
    """Tell a trigger or condition that gives its template the entity as `state`."""
    return isinstance(part, Mapping) and "numeric_state" in part.values()


def _links(root: nodes.Node) -> Iterator[tuple[int, tuple[nodes.Node, nodes.Node]]]:
    waiting = [root]
    while waiting:
        parent = waiting.pop()
        for child in parent.iter_child_nodes():
            waiting.append(child)
            yield id(child), (child, parent)


def _uses(node: nodes.Node, parents: Parents) -> Iterator[_Use]:
    if isinstance(node, nodes.Name) and node.ctx == "load":
        call = parents[id(node)][1]
        if isinstance(call, nodes.Call) and call.node is node:
            yield _Use(node.name, *map(constant, call.args[:2]))
        elif node.name in _READERS:
            yield _Use(node.name)
    elif isinstance(node, nodes.Filter | nodes.Test):
        yield _Use(node.name, constant(node.node), *map(constant, node.args[:1]))
        name: str | None = node.name
        args = node.args
        # What is applied may apply another in its turn.
        while name in _APPLYING | _APPLYING_TO_A_FIELD:
            if node.dyn_args:
                yield _Use(None)
            if not (applied := args[name in _APPLYING_TO_A_FIELD :]):
                break
            name, args = constant(applied[0]), applied[1:]
            yield _Use(name, None, *map(constant, args[:1]))


def _opens_more_than_states(use: _Use) -> bool:
    if use.name in _OF_DEVICE:
        return use.field not in _PLAIN_FIELDS
    return use.name in _LOCATING | _OF_REGISTRY


def _reads_of_use(use: _Use) -> Iterator[_Read]:
    entity_id = use.subject and use.subject.lower()
    if use.name in _OF_STATE:
        yield _Read(entity_id, STATE)
    elif use.name in _OF_ATTRIBUTE:
        yield _Read(entity_id, use.field)
    elif use.name is None:
        yield _Read()


def _reads_of_objects(node: nodes.Node, parents: Parents, *, hears_states: bool) -> Iterator[_Read]:
    """Yield what is read of the state objects that an expression gives."""
    parent, read = parents[id(node)][1], _Read()
    is_called = isinstance(parent, nodes.Call) and parent.node is node
    match node:
        case nodes.Name(name="states", ctx="load") if not is_called:
            node, read = _narrowed(node, parents)
        case nodes.Name(name="expand", ctx="load"):
            node = parent if is_called else node
        case nodes.Filter(name="expand") | nodes.Const(value="expand"):
            pass
        case nodes.Name(name="trigger" | "wait" as name, ctx="load"):
            node, field = step_from(node, parents)
            if name == "wait" and field == "trigger":
                node, field = step_from(node, parents)
            holding = _HOLDING_STATES | {"event"} if hears_states else _HOLDING_STATES
            if field and field not in holding and not is_method(field):
                return
        case _:
            return
    yield from (replace(read, part=part) for part in parts_taken(node, parents))


def _narrowed(node: nodes.Node, parents: Parents) -> tuple[nodes.Node, _Read]:
    """Follow `states` to the domain or the entity that is written after it."""
    node, of = step_from(node, parents)
    if of and "." not in of:
        node, name = step_from(node, parents)
        of = f"{of}.{name}" if name else of
    return node, _Read(of and of.lower())


def _part_of(state: State, part: str | None) -> object:
    if part is None:
        return state.state, state.attributes
    return state.state if part == STATE else {part: state.attributes.get(part)}
