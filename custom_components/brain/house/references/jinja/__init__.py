"""Gives a template's syntax tree, as Jinja would.

Jinja's parser alone would take most of the time that a first pass may. So the syntax that nearly
all templates keep to is parsed here, into the same nodes. Anything else, and every mistake, goes
to Jinja.
"""

import jinja2
from jinja2 import nodes

from .lexer import UnusualError, tokenize
from .statements import StatementParser

ENVIRONMENT = jinja2.Environment(extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"])


def parse_template(source: str) -> list[nodes.Node] | None:
    """Return a template's statements, or None if it is not valid."""
    try:
        return parse_usual(source)
    except UnusualError, RecursionError:
        try:
            return ENVIRONMENT.parse(source).body
        except jinja2.TemplateSyntaxError, RecursionError:
            return None


def parse_usual(source: str) -> list[nodes.Node]:
    """Return a template's statements, or raise `UnusualError`."""
    return StatementParser(*tokenize(source)).body()
