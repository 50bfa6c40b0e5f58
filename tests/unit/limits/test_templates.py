"""Templates and schemas that are long, deep or slow."""

import probatio
import pytest

from custom_components.brain.base import limits, trial
from custom_components.brain.claude.schemas import AnswerSchema
from custom_components.brain.features.ai_task.structure import as_json_schema

from .shapes import nested, refused
from .test_requests import ACTOR

SLOW, BAIT = "^(a+)+$", "a" * 60 + "!"
DOUBLING = (
    "{{% set n = namespace(s='x') %}}{{% for _ in range({}) %}}{}{{% endfor %}}"
    "{{{{ n.s | length }}}}"
)


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    monkeypatch.setattr(limits, "TRIAL_SECONDS", 0.1)
    monkeypatch.setattr(limits, "RENDER_SECONDS", 60)


async def test_no_single_step_of_a_rendering_runs_away(home):
    await home.start()

    async def render(template):
        use = home.runtime.toolbox.async_call
        return (await use(ACTOR, "render_template", {"template": template})).text

    for step in (
        "{% set n.s = n.s ~ n.s %}",
        "{% set n.s = n.s + n.s %}",
        "{% set n.s = [n.s, n.s] | join %}",
        "{% set n.s = n.s.replace('x', 'xx') %}",
        "{% set s %}{{ n.s }}{{ n.s }}{% endset %}{% set n.s = s %}",
    ):
        assert "524288" in await render(DOUBLING.format(19, step))
        assert "too large" in await render(DOUBLING.format(20, step))
    for wide in ("'x'.ljust(N)", "'x' | center(N)", "'%Nd' % 1", "'{:>N}'.format(1)", "'x' * N"):
        most = limits.TEMPLATE_VALUE
        assert str(most) + '"' in await render(
            f"{{{{ ({wide.replace('N', str(most))}) | length }}}}"
        )
        assert "too large" in await render(
            f"{{{{ ({wide.replace('N', str(most + 1))}) | length }}}}"
        )
    assert "True ['aa']" in await render(
        f"{{{{ 'aa' is match('{SLOW}') }}}} {{{{ ['aa', 'b'] | select('search', 'a+') | list }}}}"
    )
    for use in (f"is match('{SLOW}')", f"| regex_replace(find='{'.*' * 12}x')"):
        assert "regular expression took more" in await render(f"{{{{ '{BAIT}' {use} }}}}")
    assert '"1"' in await render("{{ " + "(" * 20 + "1" + ")" * 20 + " }}")
    assert "nested too deeply" in await render("{{ " + "(" * 500 + "1" + ")" * 500 + " }}")
    longest = "x" * limits.TEMPLATE
    assert longest in await render(longest)
    assert str(limits.TEMPLATE) in await render(longest + "x")


async def test_an_entry_whose_templates_cannot_be_compiled_is_refused(home):
    await home.start()

    def config(template):
        return {"id": "a", "triggers": [], "actions": [{"variables": {"x": template}}]}

    def save(template):
        return home.call("brain.save_automation", config=config(template), dry_run=True)

    longest = "{{ 1 }}".ljust(limits.SAVED_TEMPLATES, "x")
    await save(longest)
    with refused("templates_too_long", limits.SAVED_TEMPLATES):
        await save(longest + "x")
    for make in (
        lambda n: "{{ " + "(" * n + "a" + ")" * n + " }}",
        lambda n: "{% if a %}" * n + "x" + "{% endif %}" * n,
    ):
        await save(make(20))
        with refused("too_deep_to_compile"):
            await save(make(150))
        with refused("too_deep_to_compile"):
            await home.call("brain.replay", response=True, config=config(make(150)))


def test_a_schema_may_be_deep_or_recursive_but_not_endless():
    AnswerSchema(nested(limits.SCHEMA_DEPTH, "items"))
    with refused("schema_too_deep", limits.SCHEMA_DEPTH):
        AnswerSchema(nested(limits.SCHEMA_DEPTH + 1, "items"))

    tree = AnswerSchema({"type": "object", "properties": {"a": {"$ref": "#"}}})
    assert tree.unwrap(nested(limits.REQUEST_DEPTH)) == nested(limits.REQUEST_DEPTH)
    with pytest.raises(ValueError, match="more than 100 levels"):
        tree.unwrap(nested(limits.REQUEST_DEPTH + 1))


def test_the_structure_of_an_ai_task_is_a_schema_too():
    def structure(length):
        return probatio.Schema({probatio.Optional("a", description="x" * length): str})

    assert as_json_schema(structure(limits.SCHEMA - 200))["type"] == "object"
    with refused("schema_too_long", limits.SCHEMA):
        as_json_schema(structure(limits.SCHEMA))


def test_a_slow_schema_is_stopped(monkeypatch, tmp_path):
    patterned = AnswerSchema({"type": "string", "pattern": SLOW})
    twice = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)}
    doubling = AnswerSchema({"$defs": twice | {"d40": {}}, "$ref": "#/$defs/d0"})

    assert patterned.unwrap({"answer": "aaa"}) == "aaa"
    for schema in (patterned, doubling):
        with refused("schema_too_slow", 0.1):
            schema.unwrap({"answer": BAIT})
    monkeypatch.setattr(trial, "_PROGRAM", tmp_path / "absent.py")
    with refused("trial_failed"):
        patterned.unwrap({"answer": "aaa"})
