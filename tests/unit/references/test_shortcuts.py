"""What makes a pass quick gives the answers of the long way round."""

import pytest
import yaml

from custom_components.brain.house.files.nodes import SourceFile, reads_as
from custom_components.brain.house.files.parser import parse
from custom_components.brain.house.similar import Names
from tests.unit.home import automation

ROOMS = [f"{wing}_{room}" for wing in ("main", "guest", "old") for room in ("hall", "kitchen")]
NAMES = [f"{room}_{kind}_{n}" for room in ROOMS for kind in ("spot", "window") for n in range(30)]


def read(text):
    return parse(SourceFile("a.yaml", text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "---\n...\n",
        "[yes, No, ON, oN, y, 'on', ~, Null, nULL, '', !!str off, !!bool 'Yes', !!null x, ! on]",
        "a:\nb: |\n  off\n",
        "a: &a {x: p, y: q}\nb: &b {y: r, z: s}\nc: {<<: [*a, *b], x: t}\nd: {'<<': u}",
        "&k key: &v value\nother: {*k : *v}\nlist: [&l [a], *l, &o off, *o]",
    ],
)
def test_yaml_is_read_as_pyyaml_reads_it(text):
    assert read(text) == yaml.safe_load(text)


@pytest.mark.parametrize("text", ["a: b\nc: *d", "a: &x b\nc: &x d", "a\n--- b"])
def test_what_pyyaml_refuses_is_refused_at_the_same_line(text):
    with pytest.raises(yaml.MarkedYAMLError) as theirs:
        yaml.safe_load(text)
    with pytest.raises(yaml.MarkedYAMLError) as ours:
        read(text)
    assert ours.value.problem_mark.line == theirs.value.problem_mark.line


@pytest.mark.parametrize(
    ("loaded", "same"),
    [
        ({"b": "light.a", "a": [1, 0.5]}, True),
        ({"a": [0, 0.5], "b": "light.a"}, False),
        ({"a": [1], "b": "light.a"}, False),
        ({"a": [1, 0.5], "b": "light.b"}, False),
        ({"a": [1, 0.5], "b": "light.a", "c": None}, False),
    ],
)
def test_what_is_loaded_stands_for_its_file_only_if_nothing_differs(loaded, same):
    assert reads_as(read("{a: [1, 0.5], b: light.a}"), loaded) is same


@pytest.mark.parametrize(
    ("wanted", "closest"),
    [
        ("guest_kitchn_window_17", ["guest_kitchen_window_17"]),
        ("gest_hall_spot_23", ["guest_hall_spot_23"]),
        ("old_hall_window_12_2", ["old_hall_window_12"]),
        ("christmas_tree_12", []),
        ("", []),
    ],
)
def test_the_closest_of_hundreds_of_names(wanted, closest):
    assert Names(NAMES).like(wanted)[:1] == closest


async def test_a_close_match_follows_the_house(home):
    await home.start(automation("dusk", "light.kitchen_celing"))
    assert "Did you mean" not in (await home.check("auto.dead_ref"))[0]["detail"]

    home.add_states("light.kitchen_ceiling")

    assert "light.kitchen_ceiling?" in (await home.check("auto.dead_ref"))[0]["detail"]


async def test_the_index_is_kept_until_a_file_changes_or_appears(home):
    home.write("scripts.yaml", "a: {use_blueprint: {path: late.yaml}}")
    await home.start(automation("dusk", "light.hall"))
    house = home.runtime.house
    first = (await house.async_snapshot()).references
    assert (await house.async_snapshot()).references is first

    home.write("blueprints/script/late.yaml", "sequence: {scene: scene.late}")

    assert (await house.async_snapshot()).references.ids - first.ids == {"scene.late"}


@pytest.mark.parametrize("lines", [["a\r\n", "ü\n", "\n", "b"], ["a\fb\u2028", "c\n"], []])
def test_a_line_is_found_by_where_it_starts(lines):
    file = SourceFile("a.yaml", "".join(lines))

    assert [file.line(number) for number in range(len(lines) + 1)] == [*lines, ""]
