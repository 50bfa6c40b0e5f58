"""What the other add-on of this name leaves in a house: its entries, its memory, its pages."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from .home import SENSOR

DOCUMENT = ".brain/memory/memory.md"
PAGE = "www/brain/energy-0123456789abcdef.card.html"
MEMORY = """\
# Home memory

<!-- Edit this file as you like. -->

## Preferences
- Bedroom at 18 °C overnight; never heat it above 20.
- **Lights:** warm white after 20:00

## Entity nicknames
- "the big lamp" → `light.floor_lamp`

## Household patterns
- The bins go out on Monday evening, except in the weeks after a public holiday, when they
  go out on Tuesday.

## Device notes
- The garage fridge is meant to run 24/7 (confirmed 2026-03-02)
"""


def leave(hass, title, **fields):
    entry = MockConfigEntry(domain="brain", title=title, **fields)
    entry.add_to_hass(hass)
    return entry


def named_in_repairs(hass):
    issue = ir.async_get(hass).async_get_issue("brain", "leftover_entries")
    return issue and issue.translation_placeholders["entries"]


async def test_leftover_entries_are_named_and_once_deleted_make_room(home, caplog):
    hass, entries = home.hass, home.hass.config_entries
    home.write("configuration.yaml", "")
    home.write(DOCUMENT, MEMORY)
    home.write(PAGE, "old")
    left = [
        leave(hass, "Butler", data={"model": "haiku"}, unique_id="brain"),
        leave(hass, "Briefing", unique_id="briefing"),
        leave(hass, "*Later*", version=3),
    ]
    er.async_get(hass).async_get_or_create(
        "sensor", "brain", "old", suggested_object_id=SENSOR.split(".")[1], config_entry=left[0]
    )
    for domain in ("homeassistant", "brain"):
        assert await async_setup_component(hass, domain, {})

    assert ConfigEntryState.LOADED not in {entry.state for entry in left}
    assert named_in_repairs(hass) == r"Butler, Briefing, \*Later\*"
    assert left[0].error_reason_translation_key == "leftover_entry"
    assert not [one for one in caplog.records if one.exc_info and one.levelname != "DEBUG"]
    by_hand = await entries.flow.async_init("brain", context={"source": "user"})
    again = await left[0].start_reconfigure_flow(hass)
    assert [by_hand["reason"], again["reason"]] == ["leftover_entry"] * 2
    app = HassioServiceInfo({"host": "127.0.0.1", "port": 1, "token": "t"}, "brAIn", "brain", "1")
    form = await entries.flow.async_init("brain", context={"source": "hassio"}, data=app)
    form = await entries.flow.async_configure(form["flow_id"], {})
    assert form["errors"] == {"base": "leftover_entry"}

    for entry in left:
        assert entry.title.strip("*") in named_in_repairs(hass)
        await entries.async_remove(entry.entry_id)
    learned = async_capture_events(hass, "brain_learned")
    form = await entries.flow.async_init("brain", context={"source": "user"})
    home.entry = (await entries.flow.async_configure(form["flow_id"], {}))["result"]
    await home.settle()

    assert named_in_repairs(hass) is None
    assert er.async_get(hass).async_get(SENSOR).config_entry_id == home.entry.entry_id
    assert [(fact.section.value, fact.confirmed) for fact in home.runtime.memory.facts] == [
        (section, True)
        for section in ("preferences", "preferences", "nicknames", "patterns", "devices")
    ]
    assert home.runtime.memory.facts[3].text.endswith("when they go out on Tuesday.")
    assert not learned
    assert [(home.root / name).read_text() for name in (DOCUMENT, PAGE)] == [MEMORY, "old"]


async def test_only_one_entry_runs_and_deleting_another_takes_nothing(home, hass_storage):
    await home.start()
    await home.call("brain.add_todo", text="Salt")
    entries = home.hass.config_entries

    for other in (leave(home.hass, "Twin"), leave(home.hass, "Butler", data={"model": "haiku"})):
        assert not await entries.async_setup(other.entry_id)
        await entries.async_remove(other.entry_id)
        assert "brain.chores" in hass_storage

    await entries.async_remove(home.entry.entry_id)
    assert "brain.chores" not in hass_storage
