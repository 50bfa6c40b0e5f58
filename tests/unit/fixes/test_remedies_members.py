"""Taking a dead member out of a list."""

from homeassistant.helpers import entity_registry as er
from hypothesis import given, settings, strategies as st
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service
import yaml

from custom_components.brain.changes.members.cut import Cut, UnsafeCutError
from custom_components.brain.findings.fix import Remedy
from custom_components.brain.house.files.nodes import Scalar, SourceFile
from custom_components.brain.house.files.parser import parse
from tests.unit.home import CONFIGURATION

from .pressing import link, planned, press, prove, touched

DEAD, SOURCE = "auto.dead_ref", "helper.dead_source"


def strings(value):
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings(item)
    elif isinstance(value, Scalar):
        yield value


def cut(text, *ids):
    source = SourceFile("a.yaml", text)
    named = [(one, s) for s in strings(parse(source)) for one in ids or ["x.y"] if one in s]
    return Cut(source, named).text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("e:\n  # first\n  - x.y  # gone\n  - a.b  # kept\n", "e:\n  # first\n  - a.b  # kept\n"),
        ("e:\r\n- a.b\r\n- 'x.y'\r\nf: 1\r\n", "e:\r\n- a.b\r\nf: 1\r\n"),
        ("e:\n- a.b\n- x.y", "e:\n- a.b\n"),
        ("e: [x.y, a.b, x.y, x.y]  # 🏠", "e: [a.b]  # 🏠"),
        ("e: [ä🏠, x.y,  c.d]", "e: [ä🏠, c.d]"),
        ("e: [\n  a.b,  # kept\n  x.y,  # gone\n]", "e: [\n  a.b,  # kept\n]"),
        ("e: [x.y,\n  a.b,\n  x.y]", "e: [\n  a.b,\n  ]"),
        ("e: {x.y: {s: 1}, a.b: 'on'}", "e: {a.b: 'on'}"),
        ("x.y:\n  s: |\n    text\n# next\na.b: 1\n", "# next\na.b: 1\n"),
        ("a.b: &on {s: 1}\nx.y: *on\nx.z:\n", "a.b: &on {s: 1}\nx.z:\n"),
        ("x.y:\na.b:\n", "a.b:\n"),
        ("e: 'x.y, a.b,c.d'", "e: 'a.b,c.d'"),
        ("- action: x.y\n  data: {a: 1}\n- action: a\n", "- action: a\n"),
    ],
)
def test_the_layout_is_kept(before, after):
    assert cut(before) == after


@pytest.mark.parametrize(
    "text",
    [
        "e: [x.y]",
        "e: x.y",
        "e: x.y, x.y",
        "e: &shared [x.y, a.b]\nf: *shared",
        "e: [&one x.y, a.b]\nf: *one",
        "x.y: &on {s: 1}\na.b: *on",
        "- x.y: 1\n  a.b: 2",
        "e:\n-\n  x.y\n- a.b",
        "e: [a.b\n  , x.y\n  , c.d]",
        "e: a.b,\n  x.y",
    ],
)
def test_what_cannot_be_cut_safely_is_refused(text):
    with pytest.raises(UnsafeCutError):
        cut(text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.tuples(st.booleans(), st.sampled_from([",", ", ", ",\n ", ", # c\n  "])), max_size=6
    ),
    st.integers(0, 6),
)
def test_any_flow_list_keeps_exactly_the_others(items, place):
    items.insert(place, (False, ", "))
    names = ["x.y" if gone else f"a.b{index}" for index, (gone, _) in enumerate(items)]
    text = "".join(name + comma for name, (_, comma) in zip(names, items, strict=True))

    assert yaml.safe_load(cut(f"e: [{text}]"))["e"] == [name for name in names if name != "x.y"]


@pytest.mark.parametrize(
    ("check", "load", "entity_id", "lines"),
    [
        (DEAD, "group", "group.hall", "group:\n  hall:\n    - switch.a\n>    - switch.gone\n"),
        (
            DEAD,
            "switch",
            "switch.hall",
            (
                "switch:\n- platform: group\n  name: Hall\n  unique_id: hall\n  entities:\n"
                ">  - switch.gone\n  - switch.a  # kept\n"
            ),
        ),
        (
            SOURCE,
            "sensor",
            None,
            "sensor:\n- platform: min_max\n  entity_ids:\n  - switch.a\n>  - sensor.gone\n",
        ),
        (
            SOURCE,
            "notify",
            None,
            (
                "notify:\n- platform: group\n  name: all\n  services:\n"
                ">  - action: mobile_app_old\n>    data: {title: Hi}\n  - service: tablet\n"
            ),
        ),
        (
            SOURCE,
            "group",
            None,
            (
                "homeassistant:\n  customize:\n>    switch.gone:\n>      icon: mdi:a\n"
                "    switch.a: {icon: 'mdi:b'}\n"
            ),
        ),
    ],
    ids=["old-style group", "group", "min/max", "notify group", "customize"],
)
async def test_a_list_in_yaml(home, check, load, entity_id, lines):
    def encoded(text):
        return ("\ufeff" + CONFIGURATION + text).replace("\n", "\r\n").encode()

    async def look(home):
        members = entity_id and list(home.hass.states.get(entity_id).attributes["entity_id"])
        return (home.root / "configuration.yaml").read_bytes(), members

    home.hass.states.async_set("switch.a", "1" if load == "sensor" else "on")
    home.add_actions("notify.tablet")
    home.write("configuration.yaml", encoded(lines.replace(">", "")))
    await home.start(load=[load])

    _, fixed = await prove(home, check, look)

    kept = "".join(line for line in lines.splitlines(True) if not line.startswith(">"))
    assert fixed == (encoded(kept), entity_id and ["switch.a"])


@pytest.mark.parametrize("kept", ["", "    switch.a: {entity_only: true}\n"])
async def test_a_scene_loses_the_editors_note_too(home, kept):
    head, gone = "- id: '1'\n  name: Film\n  entities:\n", "    switch.gone:\n      state: 'on'\n"
    rest, note = "    switch.a: 'off'\n", "    switch.gone:\n      entity_only: true\n"
    home.add_states("switch.a")
    home.write("scenes.yaml", f"{head}{gone}{rest}  metadata:\n{note}{kept}")
    await home.start()
    assert link(home, *await home.check(DEAD)) == "/config/scene/edit/1"
    steps = await planned(
        home, Remedy.REMOVE_MEMBERS, kind="scene", key="1", entity_ids=["switch.gone"]
    )
    assert touched(home, steps) == {"scene.film", "switch.gone"}

    _, fixed = await prove(home, DEAD)

    wanted = head + rest + (kept and f"  metadata:\n{kept}")
    assert fixed[str(home.root / "scenes.yaml")].decode() == wanted


@pytest.mark.parametrize(
    ("check", "domain", "field", "options"),
    [
        (DEAD, "group", "entities", {"group_type": "sensor", "type": "max", "hide_members": False}),
        (SOURCE, "min_max", "entity_ids", {"type": "max", "round_digits": 1}),
    ],
)
async def test_a_helper_made_in_the_ui(home, check, domain, field, options):
    async def look(_):
        return entry.options[field]

    home.hass.states.async_set("sensor.a", "3")
    options = options | {"name": "Warmest", field: ["sensor.gone", "sensor.a"]}
    entry = MockConfigEntry(domain=domain, title="Warmest", options=options)
    entry.add_to_hass(home.hass)
    await home.start(load=[domain])

    diff, fixed = await prove(home, check, look)

    assert fixed == ["sensor.a"]
    assert "helper/Warmest" in diff


@pytest.mark.parametrize("in_yaml", [True, False])
async def test_a_persons_tracker(home, in_yaml):
    async def look(home):
        return list(home.hass.states.get("person.kim").attributes["device_trackers"])

    trackers = ["device_tracker.gone", "device_tracker.phone"]
    home.hass.states.async_set(trackers[1], "home")
    extra = f"person: [{{id: kim, name: Kim, device_trackers: {trackers}}}]" * in_yaml
    await home.start(extra=extra, load=["person"])
    if not in_yaml:
        home.add_states(trackers[0])
        await home.call("brain.create_person", name="Kim", device_tracker=trackers)
        home.hass.states.async_remove(trackers[0])

    _, fixed = await prove(home, "people.dead_tracker", look)

    assert fixed == trackers[1:]


@pytest.mark.parametrize(
    ("members", "offered"),
    [
        ("[switch.kitchen, switch.gone]", True),
        ("[switch.gone]", False),
        ("[switch.gone, switch.lost]", False),
        ("[switch.kitchen, switch.kitchn]", False),
        ("[switch.kitchen, switch.off]", False),
        ("[switch.kitchen, switch.not_loaded]", False),
        ("&shared [switch.kitchen, switch.gone]", False),
    ],
)
async def test_when_it_is_offered(home, members, offered):
    home.add_states("switch.kitchen")
    er.async_get(home.hass).async_get_or_create(
        "switch", "hue", "1", suggested_object_id="off", disabled_by=er.RegistryEntryDisabler.USER
    )
    extra = f"switch: [{{platform: rest, name: Not loaded}}]\ngroup:\n  hall: {members}"
    await home.start(extra=extra, load=["group"])

    (finding,) = await home.check(DEAD)
    arguments = {"kind": "group", "key": "group:hall", "entity_ids": finding["missing"]}

    assert bool(finding["fix"]) is offered
    assert bool(await planned(home, Remedy.REMOVE_MEMBERS, **arguments)) is offered


async def test_a_typo_stays_and_so_does_a_member_that_came_back(home):
    home.add_states("switch.kitchen")
    await home.start(
        extra="group:\n  hall: [switch.kitchen, switch.kitchn, switch.gone, switch.away]",
        load=["group"],
    )
    (finding,) = await home.check(DEAD)
    home.add_states("switch.away")
    arguments = {"kind": "group", "key": "group:hall", "entity_ids": ["switch.away"]}
    assert await planned(home, Remedy.REMOVE_MEMBERS, **arguments) == []

    await press(home, finding)

    text = (home.root / "configuration.yaml").read_text()
    assert text.endswith("[switch.kitchen, switch.kitchn, switch.away]")


async def test_a_notify_group_is_reloaded(home):
    calls = async_mock_service(home.hass, "notify", "tablet")
    services = "[{action: mobile_app_old}, {action: tablet}]"
    extra = f"notify: [{{platform: group, name: all, services: {services}}}]"
    await home.start(extra=extra, load=["notify"])

    await press(home, *await home.check(SOURCE))
    to_old = async_mock_service(home.hass, "notify", "mobile_app_old")
    await home.call("notify.all", message="Hello")
    await home.settle()

    assert (len(calls), len(to_old)) == (1, 0)


async def test_nothing_is_offered_while_a_file_does_not_parse(home):
    home.add_states("switch.a")
    await home.start(extra="group: {hall: [switch.a, switch.gone]}", load=["group"])
    assert (await home.check(DEAD))[0]["fix"]

    home.write("scripts.yaml", "s: [")

    assert (await home.check(DEAD))[0]["fix"] is None
