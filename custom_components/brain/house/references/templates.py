"""Reads configuration values, and the Jinja in them by its syntax tree. Nothing is rendered."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, override

from homeassistant.helpers.template import is_template_string
from jinja2 import nodes

from ..files.nodes import MAPPINGS
from .collector import Collector
from .expressions import Expressions
from .jinja import parse_template
from .values import (
    UNKNOWN,
    Items,
    Literal,
    Scope,
    Table,
    Value,
    either,
    elements,
    merge,
    only_text,
)

_MAX_MACRO_CALLS = 200
# Printed text may spell out a list.
_AROUND_AN_ID = " \t\r\n[]'\""

type _Parts = list[Value | None]
"""What is printed, in order, with None for each comma."""


def evaluate(found: Collector, config: Any, scope: Scope) -> Value:
    """Return what a piece of configuration may be, noting what its templates look up."""
    if isinstance(config, str):
        if "{" in config and is_template_string(config):
            body = parse_template(config)
            # Jinja parses a chain of operators at any length, though it could not compile it.
            with suppress(RecursionError):
                if body is not None:
                    return _Template(found, config).output(body, dict(scope))
            return UNKNOWN
        return found.literal(config, config)
    if config is None:
        return UNKNOWN
    if isinstance(config, (list, tuple)):
        return (Items(tuple([evaluate(found, item, scope) for item in config])),)
    if isinstance(config, MAPPINGS):
        pairs = [
            (evaluate(found, key, scope), evaluate(found, item, scope))
            for key, item in config.items()
        ]
        return (Table(tuple(pairs)),)
    return UNKNOWN


def define(found: Collector, variables: Any, scope: Scope) -> None:
    """Add a `variables` block to the scope. Each may use those before it."""
    if variables and isinstance(variables, MAPPINGS):
        for name, config in variables.items():
            scope[name] = evaluate(found, config, scope)


class _Template(Expressions):
    """Follows a template's statements."""

    def __init__(self, found: Collector, source: str) -> None:
        super().__init__(found, source)
        self._macros: dict[str, nodes.Macro] = {}
        self._macro_calls = 0

    def output(self, body: Sequence[nodes.Node], scope: Scope) -> Value:
        """Return what the statements may print: one value, or a list separated by commas."""
        return self._value_of(self._sequence(body, scope))

    def _sequence(self, body: Sequence[nodes.Node], scope: Scope) -> _Parts:
        parts: _Parts = []
        for statement in body:
            if type(statement) is nodes.Output:
                for child in statement.nodes:
                    parts += self._parts(child, scope)
            else:
                parts += self._printed(statement, scope)
        return parts

    def _value_of(self, parts: _Parts) -> Value:
        if len(parts) == 1 and parts[0] is not None:
            return parts[0]
        groups: list[list[Value]] = [[]]
        for part in parts:
            if part is None:
                groups.append([])
            else:
                groups[-1].append(part)
        values = [g[0] if len(g) == 1 else self.concatenate(g) for g in groups if g]
        return values[0] if len(values) == 1 else (Items(tuple(values)),)

    @override
    def call_macro(self, name: str, positional: list[Value], named: Scope, scope: Scope) -> Value:
        if self._macro_calls >= _MAX_MACRO_CALLS or not (macro := self._macros.pop(name, None)):
            return UNKNOWN
        self._macro_calls += 1
        names = [argument.name for argument in macro.args]
        defaults = (self.value(default, scope) for default in reversed(macro.defaults))
        inside = scope | dict.fromkeys(names, UNKNOWN)
        inside |= dict(zip(reversed(names), defaults, strict=False))
        inside |= dict(zip(names, positional, strict=False)) | named
        result = self.output(macro.body, inside)
        # It was taken out meanwhile, so that a macro that calls itself is followed once.
        self._macros[name] = macro
        return result

    def _printed(self, node: nodes.Node, scope: Scope) -> _Parts:
        """Return what a statement other than plain output prints."""
        match node:
            case nodes.If():
                return self._one_of(self._branches(node, scope))
            case nodes.For():
                inside = dict(scope)
                _assign(node.target, elements(self.value(node.iter, scope)), inside)
                self.value(node.test, inside)
                body = self._sequence(node.body, inside)
                # Only what is set on a namespace outlives the loop.
                for changed in node.find_all(nodes.NSRef) if "set" in self.source else ():
                    scope[changed.name] = either(
                        s.get(changed.name, UNKNOWN) for s in (scope, inside)
                    )
                return self._one_of([body, self._sequence(node.else_, dict(scope))])
            case nodes.With():
                values = [self.value(value, scope) for value in node.values]
                inside = dict(scope)
                for target, value in zip(node.targets, values, strict=True):
                    _assign(target, value, inside)
                return self._sequence(node.body, inside)
            case nodes.Assign():
                _assign(node.target, self.value(node.node, scope), scope)
            case nodes.AssignBlock():
                value = self.output(node.body, dict(scope))
                _assign(node.target, UNKNOWN if node.filter else value, scope)
            case nodes.Macro():
                self._macros[node.name] = node
                self.call_macro(node.name, [], {}, scope)
            case nodes.Import() | nodes.FromImport() | nodes.Include() | nodes.Extends():
                pass
            case _:
                self._visit_children(node, scope)
        return []

    def _visit_children(self, node: nodes.Node, scope: Scope) -> None:
        for child in node.iter_child_nodes():
            if isinstance(child, nodes.Stmt):
                self._sequence([child], scope)
            else:
                self.value(child, scope)

    def _parts(self, node: nodes.Node, scope: Scope) -> _Parts:
        if not isinstance(node, nodes.TemplateData):
            return [self.value(node, scope)]
        parts: _Parts = []
        for piece in node.data.split(","):
            if text := piece.strip(_AROUND_AN_ID):
                parts.append((Literal(text, self.source, node.lineno - 1),))
            parts.append(None)
        return parts[:-1]

    def _branches(self, node: nodes.If, scope: Scope) -> list[_Parts]:
        for branch in (node, *node.elif_):
            self.value(branch.test, scope)
        bodies = [node.body, *(branch.body for branch in node.elif_), node.else_]
        scopes = [dict(scope) for _ in bodies]
        outputs = [
            self._sequence(body, inside) for body, inside in zip(bodies, scopes, strict=True)
        ]
        merge(scope, scopes)
        return outputs

    def _one_of(self, outputs: list[_Parts]) -> _Parts:
        """Return alternative outputs as one part, with the commas that all of them bring."""
        if not (printing := [parts for parts in outputs if parts]):
            return []
        before: _Parts = [None] if all(parts[0] is None for parts in printing) else []
        after: _Parts = [None] if all(parts[-1] is None for parts in printing) else []
        return [*before, either(map(self._value_of, outputs)), *after]


def _assign(target: nodes.Node, value: Value, scope: Scope) -> None:
    if isinstance(target, nodes.Name):
        scope[target.name] = value
    elif isinstance(target, nodes.Tuple):
        lists = [option.items for option in value if isinstance(option, Items)]
        for index, item in enumerate(target.items):
            _assign(item, either(items[index] for items in lists if index < len(items)), scope)
    elif isinstance(target, nodes.NSRef):
        # What the attribute held before may now be only a piece of it.
        kept = (
            row
            for option in scope.get(target.name, UNKNOWN)
            if isinstance(option, Table)
            for row in option.rows
            if only_text(row[0]) != target.attr
        )
        scope[target.name] = (Table((*kept, ((Literal(target.attr, ""),), value))),)
