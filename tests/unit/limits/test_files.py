"""YAML that is deep or large, as written or through aliases and includes."""

import pytest

from custom_components.brain.base import limits
from custom_components.brain.changes.copy.checking import check_syntax
from custom_components.brain.changes.copy.shelf import Text
from custom_components.brain.house.files.extent import TooLargeError
from custom_components.brain.house.files.nodes import SourceFile
from custom_components.brain.house.files.parser import parse
from custom_components.brain.house.files.reader import ConfigReader

from .shapes import refused


def lists(levels, inside=""):
    return "[" * levels + inside + "]" * levels


def chained(levels):
    return "- &a1 []\n" + "".join(f"- &a{n} [*a{n - 1}]\n" for n in range(2, levels))


@pytest.mark.parametrize(
    ("limit", "make", "reason"),
    [
        ("YAML_DEPTH", lists, "nested more than 60 levels"),
        ("YAML_DEPTH", chained, "nested more than 60 levels"),
        ("YAML_VALUES", lambda n: f"[{'0,' * n}]", "more than 60 values"),
        ("YAML_VALUES", lambda n: f"[&a [0, 0], *a, {'0,' * (n - 6)}]", "more than 60 values"),
        ("ALIASED_TEXT", lambda n: f"[&a x{', *a' * n}]", "more than 60 characters"),
        ("ALIASED_TEXT", lambda n: f"[&a [{'x' * (n - 5)}], *a]", "more than 60 characters"),
    ],
    ids=["depth", "aliased depth", "values", "aliased values", "text", "text in a list"],
)
def test_yaml_is_read_up_to_each_limit(monkeypatch, limit, make, reason):
    monkeypatch.setattr(limits, limit, 60)

    assert parse(SourceFile("", make(60)))
    with pytest.raises(TooLargeError, match=reason):
        parse(SourceFile("", make(61)))


def test_includes_count_towards_the_limits(tmp_path):
    def unreadable(count, text):
        for number in range(count):
            last = number == count - 1
            (tmp_path / f"{number}.yaml").write_text("x" if last else text.format(number + 1))
        (reader := ConfigReader(tmp_path)).load("0.yaml")
        return list(reader.unreadable.values())

    one, half = "!include {0}.yaml ", limits.YAML_DEPTH // 2
    assert unreadable(limits.INCLUDE_DEPTH, one) == []
    assert unreadable(limits.INCLUDE_DEPTH + 1, one) == [
        "its includes make a chain of more than 20 files"
    ]
    assert unreadable(3, lists(half, one)) == []
    assert unreadable(3, lists(half + 1, one)) == ["nested more than 120 levels deep"]
    assert unreadable(7, f"- {one}\n" * 10) == []
    assert unreadable(8, f"- {one}\n" * 10) == ["it expands to more than 2000000 values"]


def test_yaml_that_home_assistant_does_not_load_is_measured_too():
    def check(levels):
        text = f"{lists(levels)}\n---\n{lists(levels)}"
        check_syntax("esphome/a.yaml", None, Text(text), is_included=False)

    check(limits.YAML_DEPTH)
    with refused("file_unreadable"):
        check(limits.YAML_DEPTH + 1)


async def test_the_deepest_files_that_are_read_can_be_checked(home, caplog):
    await home.start()
    steps = (limits.YAML_DEPTH - 6) // 2
    call = "{action: light.turn_on, target: {entity_id: light.gone}}"
    chain = "{{ " + " + ".join(["a"] * 1500) + " }}"
    home.write(
        "automations.yaml",
        f"- {{id: a, actions: [{'{sequence: [' * steps}{call}{']}' * steps}]}}\n"
        f"- {{id: b, actions: [{{delay: '{chain}'}}, {call}]}}",
    )

    assert [one["line"] for one in await home.references("light.gone")] == [1, 2]
    assert "light.gone" in await home.missing()
    assert "Traceback" not in caplog.text
