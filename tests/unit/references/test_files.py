"""Files that are odd, broken or huge."""

import json

import pytest

from custom_components.brain.base import limits
from tests.unit.home import CONFIGURATION, automation

TEMPLATE = "- sensor: {name: T, state: \"{{ states('sensor.gone') }}\"}\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
)


async def unreadable(home):
    return (await home.call("brain.check", response=True))["unreadable"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("- sensor: [\n", "not valid YAML at line 2"),
        (b"# K\xfcche\n", "not UTF-8"),
        ("- !include templates.yaml", "templates.yaml includes itself"),
        ("&a [*a]", "nested too deeply"),
        ("[" * 100_000, "nested more than 120 levels deep"),
        (ALIAS_BOMB, "it expands to more than 2000000 values"),
        ("#" * (limits.FILE_BYTES + 1), "larger than 16 MiB"),
    ],
    ids=["syntax", "encoding", "cycle", "recursive", "deep", "aliases", "size"],
)
async def test_an_unreadable_file_is_named_and_clears_nothing(home, content, reason):
    home.write("templates.yaml", TEMPLATE)
    await home.start(automation("dusk", "light.hall"), extra="template: !include templates.yaml")
    home.write("templates.yaml", content)
    home.add_states("light.hall")

    await home.restart()

    assert await unreadable(home) == {"templates.yaml": reason}
    assert await home.missing() == {"sensor.gone"}
    assert (await home.check())[-1]["title"] == "templates.yaml cannot be read"
    home.write("templates.yaml", "[]")
    assert await unreadable(home) == {}
    assert await home.missing() == set()


async def test_a_broken_file_is_still_searched_as_it_last_was(home):
    await home.start(automation("dusk", "light.hall"))
    home.write("automations.yaml", "- [")

    assert [one["line"] for one in await home.references("light.hall")] == [6]


@pytest.mark.parametrize(
    "odd",
    [None, True, "text", 7, [], [None], [[1]], {}, {"x": None}, [{"choose": 1, "if": {}}]],
    ids=repr,
)
async def test_no_shape_in_any_field_stops_the_rest_being_read(home, caplog, odd):
    await home.start()
    keys = (
        "action target data entity_id choose if then repeat parallel sequence variables scene "
        "condition conditions or wait_for_trigger enabled options at event_data fields entities "
        "use_blueprint triggers actions states sensor name id alias services"
    )
    blocks = [{key: odd} for key in keys.split()]
    steps = {"triggers": blocks, "conditions": blocks, "actions": blocks}
    sections = dict.fromkeys(("automation x", "scene x", "template", "sensor", "person"), blocks)
    sections |= {"automation y": [steps], "group": odd, "alert": {"a": odd}, "script x": {"a": odd}}
    extra = "".join(f"{key}: {json.dumps(value)}\n" for key, value in sections.items())
    home.write("configuration.yaml", CONFIGURATION + extra)
    home.write("automations.yaml", automation("dusk", "light.hall"))

    assert "light.hall" in await home.missing()
    assert "Traceback" not in caplog.text


async def test_every_kind_of_include_is_followed_and_kept_fresh(home):
    home.write("many/a.yaml", automation("a", "light.a"))
    home.write("many/.hidden/b.yaml", automation("b", "light.hidden"))
    home.write("named/deep/s.yaml", "s: {sequence: !include ../../step.yaml}")
    home.write("step.yaml", "<<: {scene: scene.merged}")
    await home.start(
        extra="""\
        automation many: !include_dir_merge_list many
        script named: !include_dir_merge_named named
        """
    )
    assert await home.missing() == {"light.a", "scene.merged"}

    home.write("many/new.yaml", automation("new", "light.new"))
    home.write("step.yaml", "<<: {scene: scene.edited}")
    await home.call("script.reload")

    assert await home.missing() == {"light.a", "light.new", "scene.edited"}


async def test_an_id_behind_a_secret_is_checked_as_loaded(home):
    home.write("secrets.yaml", "lamp: light.private")
    await home.start(automation("dusk", "!secret lamp "))

    [finding] = await home.check()

    assert finding["missing"] == ["light.private"]
    assert finding["locations"] == [{"file": "automations.yaml", "line": 1}]


async def test_an_edit_clears_a_finding_only_once_it_is_reloaded(home):
    home.add_states("light.hall")
    await home.start(automation("dusk", "light.typo"))

    home.write("automations.yaml", automation("dusk", "light.hall"))
    assert "light.typo (as loaded from automations.yaml:1" in (await home.check())[0]["detail"]

    await home.call("automation.reload")
    assert await home.missing() == set()
