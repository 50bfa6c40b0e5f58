"""Reads configuration values, and the Jinja in them by its syntax tree. Nothing is rendered."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, override

from homeassistant.helpers.template import is_template_string
import jinja2
from jinja2 import nodes

from .collector import Collector
from .expressions import Expressions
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

_ENVIRONMENT = jinja2.Environment(extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"])
_MAX_MACRO_CALLS = 200


def evaluate(found: Collector, config: Any, scope: Scope) -> Value:
    """Return what a piece of configuration may be, noting what its templates look up."""
    if isinstance(config, str):
        if is_template_string(config):
            tree = _parse(str(config))
            return _Template(found, config).output(tree.body, dict(scope)) if tree else UNKNOWN
        value = (Literal(config, config),)
        found.mention(value)
        return value
    if isinstance(config, Mapping):
        pairs = (
            (evaluate(found, key, scope), evaluate(found, item, scope))
            for key, item in config.items()
        )
        return (Table(tuple(pairs)),)
    if isinstance(config, list | tuple):
        return (Items(tuple(evaluate(found, item, scope) for item in config)),)
    return UNKNOWN


def define(found: Collector, variables: Any, scope: Scope) -> None:
    """Add a `variables` block to the scope. Each may use those before it."""
    if isinstance(variables, Mapping):
        for name, config in variables.items():
            scope[name] = evaluate(found, config, scope)


def forget_parsed() -> None:
    """Drop the syntax trees, which are worth their memory only within one reading."""
    _parse.cache_clear()


@lru_cache(maxsize=4096)
def _parse(source: str) -> nodes.Template | None:
    try:
        return _ENVIRONMENT.parse(source)
    except jinja2.TemplateSyntaxError, RecursionError:
        return None


class _Template(Expressions):
    """Follows a template's statements."""

    def __init__(self, found: Collector, source: str) -> None:
        super().__init__(found, source)
        self._macros: dict[str, nodes.Macro] = {}
        self._macro_calls = 0

    def output(self, body: Sequence[nodes.Node], scope: Scope) -> Value:
        """Return what the statements may print: one value, or a list separated by commas."""
        groups: list[list[Value]] = [[]]
        for statement in body:
            for part in self._printed(statement, scope):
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

    def _printed(self, node: nodes.Node, scope: Scope) -> list[Value | None]:
        """Return the parts that a statement prints, with None for each comma."""
        match node:
            case nodes.Output():
                return [part for child in node.nodes for part in self._parts(child, scope)]
            case nodes.If():
                return self._unless_silent(self._branches(node, scope))
            case nodes.For():
                inside = dict(scope)
                _assign(node.target, elements(self.value(node.iter, scope)), inside)
                self.value(node.test, inside)
                outputs = [self.output(node.body, inside), self.output(node.else_, dict(scope))]
                return self._unless_silent(outputs)
            case nodes.With():
                values = [self.value(value, scope) for value in node.values]
                inside = dict(scope)
                for target, value in zip(node.targets, values, strict=True):
                    _assign(target, value, inside)
                return self._unless_silent([self.output(node.body, inside)])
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
                self._printed(child, scope)
            else:
                self.value(child, scope)

    def _parts(self, node: nodes.Node, scope: Scope) -> list[Value | None]:
        if not isinstance(node, nodes.TemplateData):
            return [self.value(node, scope)]
        parts: list[Value | None] = []
        for piece in node.data.split(","):
            if text := piece.strip():
                parts.append((Literal(text, self.source, node.lineno - 1),))
            parts.append(None)
        return parts[:-1]

    def _branches(self, node: nodes.If, scope: Scope) -> list[Value]:
        for branch in (node, *node.elif_):
            self.value(branch.test, scope)
        bodies = [node.body, *(branch.body for branch in node.elif_), node.else_]
        scopes = [dict(scope) for _ in bodies]
        outputs = [self.output(body, inside) for body, inside in zip(bodies, scopes, strict=True)]
        merge(scope, scopes)
        return outputs

    @staticmethod
    def _unless_silent(outputs: list[Value]) -> list[Value | None]:
        """Return the outputs as one part. If some may print nothing, that is a possibility too."""
        if all(_is_silent(output) for output in outputs):
            return []
        return [either(outputs)]


def _is_silent(output: Value) -> bool:
    return len(output) == 1 and isinstance(output[0], Items) and not output[0].items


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
