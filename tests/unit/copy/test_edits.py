"""What lands by itself, what is held and what is refused."""

import os

from homeassistant.exceptions import HomeAssistantError
import pytest
import yaml

from custom_components.brain.base.shell import ToolUse
from tests.unit.home import automation

from .conftest import AUTOMATIONS, FILES, PERSON

MAIN, CONFIG, GARDEN = "automations.yaml", "configuration.yaml", "packages/garden.yaml"
UNLOCK = "[{action: lock.unlock, target: {entity_id: lock.door}}]"
TAP = "{type: button, entity: %s, tap_action: {action: toggle}}"


async def test_entries_land_are_loaded_and_are_undone_byte_for_byte(hass, copy, ws):
    copy.swap(MAIN, "light.hall", "light.shed")
    copy.swap(MAIN, automation("porch", "light.porch"), "")
    copy.write("packages/porch.yaml", "automation:\n" + automation("porch", "light.porch"))
    copy.swap(GARDEN, "water:", "sprinkle:")
    copy.swap(CONFIG, "{{ 41 }}", "{{ 42 }}")
    copy.swap(CONFIG, "  guest:", "  party:\n  guest:")
    copy.swap("boards/wall.yaml", "[]", f"[{TAP % 'light.hall'}]")
    copy.write("scenes.yaml", "- {id: dim, name: Dim, entities: {light.hall: 'off'}}\n")

    change = await copy.lands()
    await hass.async_block_till_done()

    assert copy.real(MAIN) == copy.read(MAIN) != AUTOMATIONS
    assert hass.states.get("sensor.answer").state == "42"
    new = {"script.sprinkle", "input_boolean.party", "scene.dim"}
    assert {*new, "automation.porch"} <= set(hass.states.async_entity_ids())
    assert hass.states.get("script.water") is None

    await copy.undo(change)
    await copy.sync()

    for name in (MAIN, CONFIG, GARDEN, "boards/wall.yaml"):
        assert copy.real(name) == copy.read(name) == FILES[name]
    assert "packages/porch.yaml" not in copy.names()
    assert not new & set(hass.states.async_entity_ids())
    assert hass.states.get("automation.porch").state == "on"


async def test_a_file_that_is_one_entry_can_come_and_go(hass, home, copy):
    home.write(GARDEN, "script: !include_dir_named ../scripts\n")
    await copy.sync()
    copy.write("scripts/mow.yaml", "sequence: [{delay: 1}]\n")
    await copy.lands()
    assert hass.states.get("script.mow").state == "off"

    (copy.root / "scripts/mow.yaml").unlink()
    await copy.lands()
    assert hass.states.get("script.mow") is None


async def test_line_ends_and_a_byte_order_mark_survive_a_tool_that_drops_them(home, copy):
    home.write(MAIN, (windows := "\ufeff" + AUTOMATIONS.replace("\n", "\r\n")).encode())
    await copy.sync()
    copy.write(MAIN, AUTOMATIONS.replace("light.hall", "light.shed"))

    await copy.lands()

    assert copy.real(MAIN) == copy.read(MAIN) == windows.replace("light.hall", "light.shed")


REFUSED = [
    (
        MAIN,
        AUTOMATIONS + "- id: [x\n  alias: y\n",
        "automations.yaml has a syntax error at line 22",
    ),
    (MAIN, AUTOMATIONS + "---\n[]\n", "line 21: found another document"),
    (MAIN, AUTOMATIONS + "- !!python/name:os.system\n", "syntax error at line 21"),
    (MAIN, AUTOMATIONS + "- {alias: 2026-13-01}\n", "automations.yaml"),
    (MAIN, "[" * 5000, "levels deep"),
    (MAIN, f"[&a {'x' * 99_999}{', *a' * 99_999}]", "aliases expand"),
    (MAIN, AUTOMATIONS + "- {id: x, actions: []}\n", "automation entry at line 21"),
    (MAIN, AUTOMATIONS + "- words\n", "expected a dictionary"),
    (MAIN, AUTOMATIONS + automation("hall", "light.shed"), "hall would be used twice"),
    (MAIN, AUTOMATIONS.encode() + "# Küche\n".encode("latin-1"), "not UTF-8 text at line 21"),
    (MAIN, AUTOMATIONS + "#" * (2 << 20), "larger than 2 MiB"),
    (GARDEN, FILES[GARDEN] + "script: {}\n", "key script a second time at line 4"),
    (GARDEN, "input_number: {n: {min: 5}}\n", "input_number entry at line 1"),
    (GARDEN, "template: [{sensor: [{name: x, state: '{{'}]}]\n", "template entry"),
    (GARDEN, "sensor: !include nowhere.yaml\n", "packages/nowhere.yaml"),
    (GARDEN, "sensor: !include garden.yaml\n", "include it in turn"),
    ("packages/deep/garden.yaml", "", "garden would be used twice"),
    ("packages/my-garden.yaml", "template: []\n", "package my-garden"),
    (CONFIG, FILES[CONFIG].replace("input_boolean:", "input_boolean old:"), "input_boolean old"),
    (GARDEN, FILES[GARDEN].replace("script:", "'script ':"), "would not read"),
    (CONFIG, FILES[CONFIG].replace(" !include_dir_named packages", ""), "packages has nothing"),
    (CONFIG, FILES[CONFIG].replace("!include_dir_named packages", "{a: }"), "a has nothing"),
    ("custom_templates/tools.jinja", "\n{% macro %}", "syntax error at line 2"),
    ("esphome/plug.yaml", "a: b: c\n", "syntax error at line 1"),
]
PROTECTED = [
    (MAIN, AUTOMATIONS.replace("light.hall", "lock.door")),
    (MAIN, AUTOMATIONS.replace("event_type: night", "event_type: day")),
    (MAIN, AUTOMATIONS.replace(automation("night", "lock.door", "lock.lock"), "")),
    (GARDEN, f"script: {{open: {{<<: {{sequence: {UNLOCK}}}}}}}\n"),
    (GARDEN, f"script extra: {{open: {{sequence: {UNLOCK}}}}}\nshell_command: {{a: b}}\n"),
    (GARDEN, "script: {x: {use_blueprint: {path: wait.yaml, input: {what: lock.door}}}}\n"),
    (GARDEN, f"template: [{{button: [{{name: Open, press: {UNLOCK}}}]}}]\n"),
    (GARDEN, f"template: {{triggers: [], actions: {UNLOCK}, sensor: {{name: x, state: y}}}}\n"),
    (GARDEN, "group: {doors: 'light.hall, lock.door'}\n"),
    (GARDEN, "scene: [{name: Open, entities: {lock.door: unlocked}}]\n"),
    ("boards/wall.yaml", f"views: [{{cards: [{TAP % 'lock.door'}]}}]\n"),
]
HELD = [
    (CONFIG, FILES[CONFIG] + "shell_command: {a: b}\n"),
    (CONFIG, FILES[CONFIG] + "<<: {python_script: }\n"),
    (CONFIG, FILES[CONFIG].replace("{name: Guest}", "{name: !secret password}")),
    (GARDEN, "script: {a: {alias: !env_var HOME, sequence: []}}\n"),
    (GARDEN, "script: {a: {<<: {alias: !include ../secrets.yaml }, alias: b, sequence: []}}\n"),
    (GARDEN, "script: {a: {sequence: [{action: brain.run_task}]}}\n"),
    (GARDEN, "scene: [{platform: other}]\n"),
    ("packages/new.yaml", "command_line: [{sensor: {command: id}}]\n"),
    ("boards/wall.yaml", "views: [{title: !secret password}]\n"),
    ("boards/wall.yaml", "resources: [{url: /local/a.js, type: module}]\n"),
    ("blueprints/script/wait.yaml", FILES["blueprints/script/wait.yaml"] + "# A comment\n"),
    ("custom_templates/tools.jinja", "{% macro one() %}2{% endmacro %}\n"),
    ("esphome/new.yaml", "a: !extend b\n"),
]


async def test_what_is_refused_is_put_back_explained_and_kept(home, copy):
    for name, text, why in [*REFUSED, *((*case, "lock.door") for case in PROTECTED)]:
        copy.write(name, data := text if isinstance(text, bytes) else text.encode())

        problem = await copy.stopped()

        assert problem.startswith("NOT saved"), (text[-99:], problem)
        assert why in problem, text[-99:]
        kept = problem.split(" is in /config/")[1].split(". ")[0]
        assert (copy.root / kept / name).read_bytes() == data
    assert not home.runtime.changes.journal.entries
    assert copy.engine.refusals[-1].files == ("boards/wall.yaml",)

    for name, text in PROTECTED[3:4] + PROTECTED[5:]:
        copy.write(name, text.replace("lock.door", "lock.shed"))
        await copy.lands()


async def test_all_else_waits_for_a_press(home, copy):
    changes = home.runtime.changes
    for count, (name, text) in enumerate(HELD, 1):
        copy.write(name, text)

        assert (await copy.stopped()).startswith("NOT in effect yet"), text
        assert len(changes.held()) == count
    assert copy.engine.refusals[-1].held

    await home.restart()
    changes = home.runtime.changes
    await changes.async_decide(changes.held()[0].id, approve=True)
    await copy.sync()

    assert copy.real(CONFIG) == copy.read(CONFIG) == HELD[0][1]


async def test_an_entry_is_not_hidden_from_home_assistant_or_shown_to_it_unjudged(home, copy):
    entry = f"{{triggers: [], actions: {UNLOCK}}}\n"
    home.write(GARDEN, "automation: !include_dir_merge_list ../more\n")
    home.write("more/live.yaml", f"- {entry}")
    home.write("more/idle.yaml", entry)
    await copy.sync()

    copy.write("more/live.yaml", entry)
    assert "must be a list" in await copy.stopped()
    copy.write("more/idle.yaml", f"- {entry}")
    assert (await copy.stopped()).startswith("NOT in effect yet")

    packages = "homeassistant: {packages: {doors: {automation: [%s]}, Idle: {automation: [%s]}}}\n"
    home.write(CONFIG, packages % (entry, ""))
    await copy.sync()
    copy.write(CONFIG, packages % ("", entry))
    assert "lock.door" in await copy.stopped()


async def test_removing_an_entry_that_has_a_tag_waits_for_a_press(home, copy):
    home.write(GARDEN, "automation: [{triggers: [], actions: !include ../steps.yaml }]\n")
    home.write("steps.yaml", UNLOCK)
    await copy.sync()
    copy.write(GARDEN, "")

    assert (await copy.stopped()).startswith("NOT in effect yet")


async def test_a_button_that_locks_is_not_made_to_unlock(home, copy):
    tap = "{action: perform-action, perform_action: lock.lock, target: {entity_id: lock.door}}"
    home.write("boards/wall.yaml", f"views: [{{title: Hall, cards: [{{tap_action: {tap}}}]}}]\n")
    await copy.sync()

    copy.swap("boards/wall.yaml", "Hall", "Porch")
    await copy.lands()
    copy.swap("boards/wall.yaml", "lock.lock", "lock.unlock")
    assert "lock.door, which is protected" in await copy.stopped()


async def test_each_refused_text_is_kept_however_soon_the_next_comes(copy):
    for text in (texts := {"[1", "[2", "[3"}):
        copy.write(MAIN, text)
        await copy.sync()

    assert {path.read_text() for path in (copy.root / ".refused").rglob(f"{MAIN}*")} == texts


async def test_a_press_does_not_leave_a_secret_missing(home, copy):
    copy.write(CONFIG, FILES[CONFIG] + "notify: !secret nowhere\n")
    await copy.stopped()

    with pytest.raises(HomeAssistantError, match="cannot read its configuration"):
        await home.runtime.changes.async_decide(home.runtime.changes.held()[0].id, approve=True)

    assert copy.real(CONFIG) == FILES[CONFIG]


async def test_an_anchor_counts_for_every_entry_that_uses_it(home, copy):
    shared = AUTOMATIONS.replace("{trigger: event, event_type: night}", "*when")
    home.write(
        MAIN, shared.replace("{trigger: event, event_type: h", "&when {trigger: event, x: h")
    )
    await copy.sync()
    copy.swap(MAIN, "x: hall", "event_type: noon")

    assert "lock.door" in await copy.stopped()


async def test_a_scratch_file_is_mentioned_once_and_goes_with_the_edit_that_includes_it(home, copy):
    copy.write("more.yaml", automation("shed", "light.shed"))
    for name in ("secrets.yaml", "custom_components/brain/x.py", "packages/.garden.yaml.swp"):
        copy.write(name, "a: b\n")

    first = await copy.sync()

    assert first.problem == ""
    assert "only" in first.note
    assert "custom_components/brain/x.py, more.yaml, secrets.yaml." in first.note
    assert (await copy.sync()).note == ""
    assert copy.real("secrets.yaml") == FILES["secrets.yaml"]

    copy.write(CONFIG, FILES[CONFIG] + "automation more: !include more.yaml\n")
    assert "configuration.yaml, more.yaml waits" in (await copy.sync()).problem
    await home.runtime.changes.async_decide(home.runtime.changes.held()[0].id, approve=True)
    await copy.sync()

    assert home.hass.states.get("automation.shed").state == "on"
    assert copy.read("more.yaml") == copy.real("more.yaml")


async def test_links_pipes_deletions_and_floods_are_refused(home, copy, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "garden.yaml").write_text("untouched")
    for make in (lambda path: path.symlink_to(outside / "garden.yaml"), os.mkfifo):
        (copy.root / MAIN).unlink()
        make(copy.root / MAIN)
        assert "automations.yaml is a link" in await copy.stopped()

    (copy.root / "packages").rename(copy.root / ".packages")
    (copy.root / "packages").symlink_to(outside)
    assert "packages is a link" in await copy.stopped()
    assert copy.read(GARDEN) == FILES[GARDEN]
    assert (outside / "garden.yaml").read_text() == "untouched"

    for name, why in ((MAIN, "would be missing"), (CONFIG, "cannot do without")):
        (copy.root / name).unlink()
        assert why in await copy.stopped()
        assert copy.read(name) == FILES[name]

    for number in range(101):
        copy.write(f"packages/p{number}.yaml", "")
    assert "More than 100 files" in await copy.stopped()

    (copy.root / GARDEN).unlink()
    await copy.lands()
    assert not (home.root / GARDEN).exists()


async def test_an_edit_made_meanwhile_is_merged_or_both_are_kept(home, copy):
    copy.swap(MAIN, "light.hall", "light.shed")
    home.write(MAIN, theirs := AUTOMATIONS.replace("alias: porch", "alias: Porch"))
    await copy.undo(await copy.lands())
    assert copy.read(MAIN) == theirs.replace("light.hall", "light.shed")
    assert copy.real(MAIN) == theirs

    # Home Assistant's editor writes the whole file anew.
    await copy.sync()
    copy.swap(MAIN, "light.hall", "light.shed")
    saved = yaml.safe_load(theirs.replace("alias: Porch", "alias: Veranda"))
    home.write(MAIN, yaml.safe_dump(saved, sort_keys=False))
    await copy.lands()
    saved[0]["actions"][0]["target"]["entity_id"] = "light.shed"
    assert yaml.safe_load(copy.real(MAIN)) == saved

    copy.swap(MAIN, "alias: hall", "alias: Ours")
    home.write(MAIN, copy.real(MAIN).replace("alias: hall", "alias: Theirs"))
    assert "changed by someone else" in await copy.stopped()
    assert "Theirs" in copy.read(MAIN)
    assert "Ours" in next((copy.root / ".refused").rglob(MAIN)).read_text()


async def test_a_tool_is_refused_beforehand_and_its_diff_is_known(home, copy):
    def edit(new, path=f"/config/{MAIN}"):
        given = {"file_path": path, "old_string": "light.hall", "new_string": new}
        return ToolUse(tool="Edit", input=given)

    def write(path):
        return ToolUse(tool="Write", input={"file_path": path, "content": "a: [\n"})

    async def objection(use):
        return (await copy.engine.async_before(PERSON, use)).problem

    assert "lock.door" in await objection(edit("lock.door", "/config/packages/../automations.yaml"))
    assert "syntax error" in await objection(write("/config/packages/new.yaml"))
    assert "not in the working copy" in await objection(write("/config/secrets.yaml"))
    for use in (edit("light.shed"), write("/config/notes.yaml"), write("/tmp/automations.yaml")):
        assert await objection(use) == ""

    assert "+      target: {entity_id: light.shed}" in await copy.engine.async_diff(
        edit("light.shed")
    )
    assert "+a: [" in await copy.engine.async_diff(write("/config/notes.yaml"))
    assert await copy.engine.async_diff(edit("x", f"/config/{GARDEN}")) is None
    assert copy.real(MAIN) == AUTOMATIONS
    assert not home.runtime.changes.journal.entries
