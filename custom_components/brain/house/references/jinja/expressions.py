"""Parses the usual expressions into Jinja's own nodes."""

import re
from typing import Any

from jinja2 import nodes

from .lexer import UnusualError

_OR, _AND, _NOT, _COMPARE, _SUM, _CONCAT, _PRODUCT, _POWER = range(1, 9)
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "lteq", ">": "gt", ">=": "gteq"}
_COMPARISONS |= {"in": "in", "not": "notin"}
_BINARY: dict[str, tuple[int, type[nodes.Expr]]] = {
    "or": (_OR, nodes.Or),
    "and": (_AND, nodes.And),
    **dict.fromkeys(_COMPARISONS, (_COMPARE, nodes.Compare)),
    "+": (_SUM, nodes.Add),
    "-": (_SUM, nodes.Sub),
    "~": (_CONCAT, nodes.Concat),
    "*": (_PRODUCT, nodes.Mul),
    "/": (_PRODUCT, nodes.Div),
    "//": (_PRODUCT, nodes.FloorDiv),
    "%": (_PRODUCT, nodes.Mod),
    "**": (_POWER, nodes.Pow),
}
_CONSTANTS = {"true": True, "True": True, "false": False, "False": False}
_NONE = ("none", "None")
_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?")
_POSTFIX = frozenset(".[(")
_AFTER_A_TEST = frozenset({"else", "or", "and", ")", "]", ",", "}}", "%}"})

# A node's own constructor checks its arguments, which takes longer than all the parsing.
new: Any = object.__new__


class ExpressionParser:
    """Reads tokens from the front, and raises `UnusualError` at anything unforeseen.

    Only constants, attributes and text get a line, as only those can hold an id.
    """

    def __init__(self, tokens: list[str], lines: list[int]) -> None:
        self.tokens = tokens[::-1]
        """Those that are left, the next one last."""
        self._lines = lines[::-1]

    def take(self, token: str) -> bool:
        """Pass over the next token, if it is this one."""
        if found := self.tokens[-1] == token:
            self.tokens.pop()
        return found

    def expect(self, token: str) -> None:
        """Pass over a token that must come next."""
        if self.tokens.pop() != token:
            raise UnusualError

    def word(self) -> str:
        """Return the name that must come next."""
        if not ((token := self.tokens.pop()).isidentifier() and token.isascii()):
            raise UnusualError
        return token

    def line(self) -> int:
        """Return the line of the token that was last taken."""
        return self._lines[len(self.tokens)]

    def expression(self) -> Any:
        """Parse an expression, which may be `a if b else c`."""
        node = self.operation()
        while self.tokens[-1] == "if":
            self.tokens.pop()
            choice = new(nodes.CondExpr)
            choice.expr1, choice.test = node, self.operation()
            choice.expr2 = self.expression() if self.take("else") else None
            node = choice
        return node

    def operation(self, above: int = 0) -> Any:
        """Parse operands, with the operators between them that bind more tightly than `above`."""
        tokens = self.tokens
        if tokens[-1] == "not" and above <= _NOT:
            tokens.pop()
            node = new(nodes.Not)
            node.node = self.operation(_NOT)
        else:
            node = self._operand()
            while tokens[-1] in ("|", "is"):
                node = self._filter(node) if tokens.pop() == "|" else self._test(node)
        while (binary := _BINARY.get(tokens[-1])) and binary[0] > above:
            left, node = node, new(binary[1])
            if binary[0] == _COMPARE:
                node.expr, node.ops = left, self._comparisons()
            elif binary[0] == _CONCAT:
                node.nodes = [left]
                while self.take("~"):
                    node.nodes.append(self.operation(_CONCAT))
            else:
                tokens.pop()
                node.left, node.right = left, self.operation(binary[0])
        return node

    def _comparisons(self) -> list[nodes.Operand]:
        operands = []
        while name := _COMPARISONS.get(self.tokens[-1]):
            if self.tokens.pop() == "not":
                self.expect("in")
            operands.append(operand := new(nodes.Operand))
            operand.op, operand.expr = name, self.operation(_COMPARE)
        return operands

    def _operand(self) -> Any:
        token = self.tokens.pop()
        if token[0] in "'\"":
            node = self._constant(token[1:-1])
        elif token.isidentifier() and token.isascii():
            if token in _CONSTANTS or token in _NONE:
                node = self._constant(_CONSTANTS.get(token))
            else:
                node = new(nodes.Name)
                node.name, node.ctx = token, "load"
        elif number := _NUMBER.fullmatch(token):
            node = self._constant(float(token) if number[1] else int(token))
        elif token == "(":
            node = self.expression()
            self.expect(")")
        elif token == "[":
            node = new(nodes.List)
            node.items = self._items()
        elif token == "-":
            node = new(nodes.Neg)
            node.node = self._operand()
        else:
            raise UnusualError
        while self.tokens[-1] in _POSTFIX:
            node = self._postfix(node)
        return node

    def _constant(self, value: object) -> Any:
        node = new(nodes.Const)
        node.value, node.lineno = value, self._lines[len(self.tokens)]
        return node

    def _items(self) -> list[nodes.Expr]:
        items = []
        while not self.take("]"):
            items.append(self.expression())
            if self.tokens[-1] != "]":
                self.expect(",")
        return items

    def _postfix(self, subject: nodes.Expr) -> Any:
        if self.tokens[-1] == "(":
            return self._with_arguments(new(nodes.Call), subject)
        if self.tokens.pop() == ".":
            node = new(nodes.Getattr)
            node.lineno, node.attr = self.line(), self.word()
        else:
            node = new(nodes.Getitem)
            node.arg = self.expression()
            self.expect("]")
        node.node, node.ctx = subject, "load"
        return node

    def _filter(self, subject: nodes.Expr) -> Any:
        node = new(nodes.Filter)
        node.name = self.word()
        return self._with_arguments(node, subject)

    def _test(self, subject: nodes.Expr) -> Any:
        negated, node = self.take("not"), new(nodes.Test)
        node.name = self.word()
        # Jinja takes most of what may follow a test for its argument, even `if`.
        if self.tokens[-1] != "(" and self.tokens[-1] not in _AFTER_A_TEST:
            raise UnusualError
        self._with_arguments(node, subject)
        return nodes.Not(node) if negated else node

    def _with_arguments(self, node: Any, subject: nodes.Expr) -> Any:
        node.node, node.args, node.kwargs = subject, [], []
        node.dyn_args = node.dyn_kwargs = None
        tokens = self.tokens
        if tokens[-1] != "(":
            return node
        tokens.pop()
        while tokens[-1] != ")":
            if tokens[-2] == "=":
                key = self.word()
                tokens.pop()
                node.kwargs.append(nodes.Keyword(key, self.expression()))
            elif node.kwargs:
                raise UnusualError
            else:
                node.args.append(self.expression())
            if tokens[-1] != ")":
                self.expect(",")
        tokens.pop()
        return node
