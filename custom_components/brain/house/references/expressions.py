"""Works out what a Jinja expression may be, and notes the ids that it looks up on the way."""

from collections.abc import Callable, Mapping
import re
from typing import Any, ClassVar

from jinja2 import nodes

from .collector import DOTTED_ID, Collector
from .lookups import LOOKUPS, look_up
from .model import Kind
from .values import (
    UNKNOWN,
    Built,
    Items,
    Literal,
    Parameter,
    Scope,
    Table,
    Value,
    either,
    elements,
    joined,
    member,
    only_text,
    rows,
)

_SAME = frozenset({"lower", "trim", "strip", "string", "tojson", "to_json"})
_SAME_ITEMS = frozenset({"list", "unique", "sort", "reverse", "shuffle", "flatten", "difference"})
_ONE_ITEM = frozenset({"first", "last", "random", "min", "max"})
_ON_PIECES = frozenset(
    {"replace", "regex_replace", "startswith", "endswith", "removeprefix", "removesuffix"}
    | {"match", "search", "regex_match", "regex_search", "regex_findall", "contains"}
)
_SET_FILTERS = frozenset({"union", "symmetric_difference"})
# Leaving an entity out needs nothing of it, so only these, and only to select, count.
_EQUALITY = frozenset({"eq", "==", "equalto", "in"})
_FORMAT_FIELD = re.compile(r"%[-\d.]*[a-z]|\{[^{}]*\}")


class Expressions:
    """Evaluates the expressions of one template."""

    def __init__(self, found: Collector, source: str) -> None:
        self.found = found
        self.source = source

    def value(self, node: nodes.Node | None, scope: Scope) -> Value:
        """Return what the expression may be."""
        if node is None:
            return UNKNOWN
        if method := self._METHODS.get(type(node)):
            return method(self, node, scope)
        for child in node.iter_child_nodes():
            self.value(child, scope)
        return UNKNOWN

    def call_macro(self, name: str, positional: list[Value], named: Scope, scope: Scope) -> Value:
        """Return what a function that is not Home Assistant's gives."""
        return UNKNOWN

    def concatenate(self, parts: list[Value]) -> Value:
        """Return the parts as one string, of which each is only a piece."""
        for part in parts:
            self.found.fragment(part)
        return joined(parts)

    def _const(self, node: nodes.Const, _: Scope) -> Value:
        if not isinstance(node.value, str):
            return UNKNOWN
        return self.found.literal(node.value, self.source, node.lineno - 1)

    def _name(self, node: nodes.Name, scope: Scope) -> Value:
        return scope[node.name] if node.name in scope else (Parameter(node.name),)

    def _list(self, node: nodes.List | nodes.Tuple, scope: Scope) -> Value:
        return (Items(tuple(self.value(item, scope) for item in node.items)),)

    def _dict(self, node: nodes.Dict, scope: Scope) -> Value:
        pairs = ((self.value(p.key, scope), self.value(p.value, scope)) for p in node.items)
        return (Table(tuple(pairs)),)

    def _condexpr(self, node: nodes.CondExpr, scope: Scope) -> Value:
        self.value(node.test, scope)
        return either([self.value(node.expr1, scope), self.value(node.expr2, scope)])

    def _or(self, node: nodes.Or | nodes.And, scope: Scope) -> Value:
        left, right = self.value(node.left, scope), self.value(node.right, scope)
        return either([left, right]) if left and right else left or right

    def _concat(self, node: nodes.Concat, scope: Scope) -> Value:
        return self.concatenate([self.value(part, scope) for part in node.nodes])

    def _add(self, node: nodes.Add, scope: Scope) -> Value:
        sides = [self.value(node.left, scope), self.value(node.right, scope)]
        if any(isinstance(option, Items) for side in sides for option in side):
            return (Items(tuple(elements(side) for side in sides)),)
        return self.concatenate(sides)

    def _arithmetic(self, node: nodes.BinExpr, scope: Scope) -> Value:
        self.value(node.left, scope)
        self.value(node.right, scope)
        return UNKNOWN

    def _unary(self, node: nodes.UnaryExpr, scope: Scope) -> Value:
        self.value(node.node, scope)
        return UNKNOWN

    def _mod(self, node: nodes.Mod, scope: Scope) -> Value:
        return self._formatted(self.value(node.left, scope), [self.value(node.right, scope)])

    def _formatted(self, form: Value, arguments: list[Value]) -> Value:
        for part in (form, *arguments):
            self.found.fragment(part)
        return tuple(
            Built(_FORMAT_FIELD.sub("*", option.text), option)
            for option in form
            if isinstance(option, Literal)
        )

    def _getattr(self, node: nodes.Getattr | nodes.Getitem, scope: Scope) -> Value:
        key = self._key(node, scope)
        holder = node.node
        if _is_states(holder, scope):
            self.found.need(Kind.ENTITY, key, shape=DOTTED_ID)
        elif isinstance(holder, (nodes.Getattr, nodes.Getitem)) and _is_states(holder.node, scope):
            self._state_object(self._key(holder, scope), key)
        else:
            if not (value := self.value(holder, scope)):
                return UNKNOWN
            if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
                return tuple(option for option in value if isinstance(option, Items))
            listed = [_item(option, node) for option in value if isinstance(option, Items)]
            return either([member(value, only_text(key)), *listed])
        return UNKNOWN

    def _key(self, node: nodes.Getattr | nodes.Getitem, scope: Scope) -> Value:
        if isinstance(node, nodes.Getattr):
            return (Literal(node.attr, self.source, node.lineno - 1),)
        return self.value(node.arg, scope)

    def _state_object(self, first: Value, second: Value) -> None:
        """Note `states.domain.name`. In `states['domain.name'].state` the first part is all."""
        domain = only_text(first)
        if domain is None or "." in domain:
            # A variable here may as well be a domain, which has no dot and so is passed over.
            self.found.need(Kind.ENTITY, first, shape=DOTTED_ID)
            return
        for name in second:
            if isinstance(name, Literal):
                whole = Literal(f"{domain}.{name.text}", name.origin, name.line)
                self.found.need(Kind.ENTITY, (whole,))
            else:
                self.found.need(Kind.ENTITY, joined([first, (Literal(".", ""),), (name,)]))

    def _compare(self, node: nodes.Compare, scope: Scope) -> Value:
        left = node.expr
        before = self.value(left, scope)
        for operand in node.ops:
            after = self.value(operand.expr, scope)
            in_text = operand.op == "in" and only_text(after) is not None
            if operand.op in _EQUALITY and _is_entity_id(left) and not in_text:
                self.found.need(Kind.ENTITY, after, shape=DOTTED_ID)
            elif operand.op == "eq" and _is_entity_id(operand.expr):
                self.found.need(Kind.ENTITY, before, shape=DOTTED_ID)
            left, before = operand.expr, after
        return UNKNOWN

    def _call(self, node: nodes.Call, scope: Scope) -> Value:
        positional, named = self._arguments(node, scope)
        if isinstance(node.node, nodes.Getattr):
            subject = self.value(node.node.node, scope)
            return self._apply(node.node.attr, subject, positional, named)
        if not isinstance(node.node, nodes.Name):
            self.value(node.node, scope)
            return UNKNOWN
        name = node.node.name
        if name in ("dict", "namespace"):
            return (Table(tuple(((Literal(key, ""),), item) for key, item in named.items())),)
        if name in LOOKUPS or name == "iif":
            subject, *rest = positional or [named.get("entity_id", UNKNOWN)]
            return self._apply(name, subject, rest, named)
        return self.call_macro(name, positional, named, scope)

    def _filter(self, node: nodes.Filter | nodes.Test, scope: Scope) -> Value:
        subject = self.value(node.node, scope)
        arguments, named = self._arguments(node, scope)
        return self._apply(node.name, subject, arguments, named)

    def _arguments(
        self, node: nodes.Call | nodes.Filter | nodes.Test, scope: Scope
    ) -> tuple[list[Value], Scope]:
        positional = [self.value(argument, scope) for argument in node.args]
        if node.dyn_args:
            positional.append(elements(self.value(node.dyn_args, scope)))
        if node.dyn_kwargs:
            self.value(node.dyn_kwargs, scope)
        return positional, {str(pair.key): self.value(pair.value, scope) for pair in node.kwargs}

    def _apply(self, name: str, subject: Value, arguments: list[Value], named: Scope) -> Value:
        """Return what a filter, a test or a method makes of its subject."""
        if name in LOOKUPS:
            look_up(self.found, name, [subject, *arguments])
            return UNKNOWN
        if name in _ON_PIECES:
            for argument in arguments:
                self.found.fragment(argument)
        elif name in ("map", "select", "reject", "selectattr", "rejectattr"):
            return self._each(name, subject, arguments, named)
        elif name == "format":
            return self._formatted(subject, arguments)
        elif name == "join":
            return self._join(subject, arguments[0] if arguments else UNKNOWN)
        return _passed_through(name, subject, arguments, named)

    def _each(self, name: str, subject: Value, arguments: list[Value], named: Scope) -> Value:
        words = [only_text(argument) for argument in arguments]
        if name.endswith("attr"):
            selects_ids = name == "selectattr" and len(words) == 3 and words[0] == "entity_id"
            if selects_ids and words[1] in _EQUALITY:
                self.found.need(Kind.ENTITY, arguments[2], shape=DOTTED_ID)
            elif len(words) > 1 and words[1] in _ON_PIECES:
                self._apply(words[1], UNKNOWN, arguments[2:], {})
            return subject
        if name == "map" and "attribute" in named:
            return (Items((member(elements(subject), only_text(named["attribute"])),)),)
        if not words or words[0] is None:
            return UNKNOWN if name == "map" else subject
        result = self._apply(words[0], elements(subject), arguments[1:], named)
        return (Items((result,)),) if name == "map" else subject

    def _join(self, subject: Value, argument: Value) -> Value:
        """Handle both `list | join(separator)` and `separator.join(list)`."""
        if only_text(subject) is not None:
            subject, argument = argument, subject
        if (only_text(argument) or "").strip() == ",":
            return subject
        self.found.fragment(elements(subject))
        return UNKNOWN

    _METHODS: ClassVar[Mapping[type[nodes.Node], Callable[[Any, Any, Scope], Value]]] = {
        nodes.Const: _const,
        nodes.Name: _name,
        nodes.Dict: _dict,
        nodes.CondExpr: _condexpr,
        nodes.Concat: _concat,
        nodes.Add: _add,
        nodes.Mod: _mod,
        nodes.Compare: _compare,
        nodes.Call: _call,
        **dict.fromkeys((nodes.List, nodes.Tuple), _list),
        **dict.fromkeys((nodes.Or, nodes.And), _or),
        **dict.fromkeys((nodes.Not, nodes.Neg), _unary),
        **dict.fromkeys((nodes.Sub, nodes.Mul, nodes.Div), _arithmetic),
        **dict.fromkeys((nodes.Getattr, nodes.Getitem), _getattr),
        **dict.fromkeys((nodes.Filter, nodes.Test), _filter),
    }


def _passed_through(name: str, subject: Value, arguments: list[Value], named: Scope) -> Value:
    """Return the result of a filter or method that hands on ids as they are."""
    if not (subject or any(arguments) or named):
        return UNKNOWN
    if name in _SAME or name in _SAME_ITEMS:
        return subject
    if name in _ONE_ITEM:
        return elements(subject)
    if name in _SET_FILTERS:
        return (Items(tuple(map(elements, (subject, *arguments)))),)
    match name:
        case "default" | "d":
            return either([subject, *arguments[:1]])
        case "iif":
            return either([*arguments, *named.values()])
        case "get" if arguments:
            return either([member(subject, only_text(arguments[0])), *arguments[1:]])
        case "keys":
            return (Items((elements(subject),)),)
        case "values":
            return (Items((member(subject, None),)),)
        case "items" | "dictsort":
            return (Items(tuple((Items(row),) for row in rows(subject))),)
        case "split" if arguments and (only_text(arguments[0]) or "").strip() == ",":
            return subject
    return UNKNOWN


def _item(items: Items, node: nodes.Getattr | nodes.Getitem) -> Value:
    if isinstance(node, nodes.Getattr):
        return UNKNOWN
    index = node.arg.value if isinstance(node.arg, nodes.Const) else None
    if isinstance(index, int) and index < len(items.items):
        return items.items[index]
    return either(items.items)


def _is_states(node: nodes.Node, scope: Scope) -> bool:
    return isinstance(node, nodes.Name) and node.name == "states" and "states" not in scope


def _is_entity_id(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Getattr) and node.attr == "entity_id"
