"""Parses text, output, `if`, `for` and `set` into Jinja's own nodes."""

from typing import Any

from jinja2 import nodes

from .expressions import ExpressionParser, new
from .lexer import DATA, END, UnusualError


class StatementParser(ExpressionParser):
    """Reads a whole template."""

    def body(self, *ends: str) -> list[nodes.Node]:
        """Parse up to a tag that begins with one of these words, or else to the end."""
        tokens = self.tokens
        body: list[Any] = []
        while (token := tokens.pop()) != END:
            if token == "{%":
                if tokens[-1] in ends:
                    return body
                body.append(self._statement())
                self.expect("%}")
                continue
            if not body or type(body[-1]) is not nodes.Output:
                body.append(new(nodes.Output))
                body[-1].nodes = []
            if token == DATA:
                node = new(nodes.TemplateData)
                node.data, node.lineno = tokens.pop(), self.line()
            else:
                node = self.expression()
                self.expect("}}")
            body[-1].nodes.append(node)
        if ends:
            raise UnusualError
        return body

    def _statement(self) -> nodes.Stmt:
        match self.tokens.pop():
            case "if":
                return self._if()
            case "for":
                return self._for()
            case "set":
                target = self._target()
                self.expect("=")
                return nodes.Assign(target, self.expression())
        raise UnusualError

    def _if(self) -> nodes.If:
        node = self._branch()
        while self.take("elif"):
            node.elif_.append(self._branch())
        node.else_ = self._block("endif") if self.take("else") else []
        self.expect("endif")
        return node

    def _branch(self) -> nodes.If:
        return nodes.If(self.operation(), self._block("elif", "else", "endif"), [], [])

    def _for(self) -> nodes.For:
        target = self._target()
        self.expect("in")
        items = self.operation()
        test = self.expression() if self.take("if") else None
        body = self._block("else", "endfor")
        otherwise = self._block("endfor") if self.take("else") else []
        self.expect("endfor")
        return nodes.For(target, items, body, otherwise, test, False)

    def _target(self) -> nodes.Name:
        if not (target := nodes.Name(self.word(), "store")).can_assign():
            raise UnusualError
        return target

    def _block(self, *ends: str) -> list[nodes.Node]:
        self.expect("%}")
        return self.body(*ends)
