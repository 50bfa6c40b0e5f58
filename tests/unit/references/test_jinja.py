"""The quick parser gives Jinja's tree or leaves the template to Jinja."""

from random import Random
import re

import jinja2
from jinja2 import nodes
import pytest

from custom_components.brain.house.references.jinja import ENVIRONMENT, parse_template, parse_usual
from custom_components.brain.house.references.jinja.lexer import UnusualError

USUAL = [
    "{{ states('sensor.a') | float(0) > 20.5 and not is_state(\"light.b\", 'on') or x }}",
    "{{ a + b * -c.d ** 2 ** e // 3 - f % 4 / g ~ h ~ 'Küche' }}",
    "{{ 1 < a <= 2 != b not in [1, 'x', none, True,] in c == d >= e }}",
    "{{ a if b else c if not not d else e }}{{ f if g if h }}",
    "{{ x is defined and y is not none or z is eq(1) | string }}",
    "{{ states.sensor\n.a.attributes['b'][0](1, k=2,) | map(attribute='c')\n| list }}\n",
    "{{ (now() - a).total_seconds() }}, {{ '}} %} {{\n' ~ 'b' }} { } #}",
    "a\n {%- if b -%}\n c\n{% elif d %}e{%+ elif f %}{% else %}\n{{- g -}}\n h{% endif %}\n\n",
    "{% for a in b | c if d %}\n{% set e = a.f %}{{ e }}{% else %}g{% endfor %}",
    "a {#- b\n{{ c }} -#}\n d {# e #} f {#-#} g",
]
UNUSUAL = [
    "{{ {'a': {'b': 1}} }}",
    r"{{ 'a\'b\n' }}",
    "{{ 'a' 'b' }}",
    "{{ a[1:] ~ a.0.b ~ 1e3 ~ 0x1f ~ 1_000 ~ (1, 2) ~ +größe }}",
    "{{ a is divisibleby 3 }}",
    "{{ a | b.c }}{{ f(*a, **b) }}",
    "{% raw %}{{ a }}{% endraw %}",
    "{% set ns.a = 1 %}{% set b %}c{% endset %}",
    "{% macro a() %}{% for b, c in d %}{% break %}{% endfor %}{% endmacro %}",
    "a\r\n{{ b }}",
]
INVALID = ["{{", "{{ }}", "{{ a %}", "{{ f( }}", "{% if a %}", "{% set true = 1 %}", "{{ 01 }}"]
PIECE = re.compile(r"\{[{%#]|[}%#]\}|'[^']*'|\w+|.", re.DOTALL)
MUTANTS = 20_000


def described(node):
    """Return a tree as plain data, with the lines that the walk reads."""
    if isinstance(node, list):
        return [described(item) for item in node]
    if not isinstance(node, nodes.Node):
        return repr(node)
    has_line = isinstance(node, nodes.Const | nodes.Getattr | nodes.TemplateData)
    fields = [described(getattr(node, name)) for name in node.fields]
    return type(node).__name__, node.lineno if has_line else None, fields


def by_jinja(source):
    try:
        return described(ENVIRONMENT.parse(source).body)
    except jinja2.TemplateSyntaxError:
        return None


@pytest.mark.parametrize("source", USUAL)
def test_the_usual_syntax_gives_jinjas_tree(source):
    assert described(parse_usual(source)) == by_jinja(source)


@pytest.mark.parametrize("source", UNUSUAL)
def test_the_rest_is_left_to_jinja(source):
    with pytest.raises(UnusualError):
        parse_usual(source)
    assert described(parse_template(source)) == by_jinja(source)


@pytest.mark.parametrize("source", [*INVALID, "{{" + "(" * 5000 + "}}"], ids=lambda s: s[:20])
def test_a_mistake_has_no_tree(source):
    assert parse_template(source) is None


def test_whatever_it_accepts_of_mangled_templates_it_reads_as_jinja_does():
    random = Random(0)
    samples = [PIECE.findall(source) for source in (*USUAL, *UNUSUAL)]
    every = [piece for sample in samples for piece in sample]
    accepted = 0
    for _ in range(MUTANTS):
        pieces = list(random.choice(samples))
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(pieces) + 1)
            pieces[at : at + random.randrange(3)] = random.choices(every, k=random.randrange(3))
        source = "".join(pieces)
        try:
            tree = parse_usual(source)
        except UnusualError:
            continue
        accepted += 1
        assert described(tree) == by_jinja(source), source
    assert accepted > MUTANTS / 10
