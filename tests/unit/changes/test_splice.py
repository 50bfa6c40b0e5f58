"""Saving and removing automations in files as people and editors leave them."""

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.brain.changes.changes import Plan
from custom_components.brain.changes.splice.plan import async_plan_removal, async_plan_save

ONE = """\
- id: one
  alias: One
  triggers:
  - {trigger: event, event_type: go, id: two}
  actions:
  - event: ran
    event_data:
      text: |
        Grüße 🌙
        # part of the text
"""
TWO = "- id: two  # keep\n  alias: Two\n  triggers: []\n  actions: []\n"
NEW = {
    "id": "new",
    "alias": "New",
    "triggers": [{"trigger": "event", "event_type": "on"}],
    "actions": [],
}
NEW_TEXT = (
    "- id: new\n  alias: New\n"
    "  triggers:\n  - trigger: event\n    event_type: 'on'\n  actions: []\n"
)


def indent(text, by="    "):
    return "".join(by + line for line in text.splitlines(keepends=True))


# Each takes the text of the first entry, and of one added at the end.
LAYOUTS = {
    "plain": lambda one, new: one + TWO + new,
    "comments": lambda one, new: f"# top\n{one}\n# between\n{TWO}\n# end\n{new}",
    "windows": lambda one, new: "\ufeff" + (one + TWO + new).replace("\n", "\r\n"),
    "markers": lambda one, new: f"---\n{one}{TWO}{new}...\n",
    "indented": lambda one, new: indent(one + TWO + new),
    "no_last_newline": lambda one, new: one + TWO + new if new else (one + TWO).rstrip("\n"),
    "last_line_comment": lambda one, new: f"{one}{TWO}# end" + (new and f"\n{new}"),
    "last": lambda one, new: TWO + one + new,
}


def text(home, name="automations.yaml"):
    return (home.root / name).read_bytes().decode()


def running(home, domain="automation"):
    return sorted(s.name for s in home.hass.states.async_all(domain) if s.state != "unavailable")


async def save(home, config=NEW, **data):
    return await home.call("brain.save_automation", response=True, config=config, **data)


async def undo(home, change):
    return await home.call("brain.undo", response=True, change_id=change["change_id"])


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=list(LAYOUTS))
async def test_only_the_entrys_own_bytes_change_and_undo_gives_them_back(home, layout):
    original = layout(ONE, "")
    await home.start(original.encode())
    replacement = NEW_TEXT.replace("id: new", "id: one")
    for action, data, expected, names in (
        ("save", {"config": NEW}, layout(ONE, NEW_TEXT), ["New", "One", "Two"]),
        ("save", {"config": NEW | {"id": "one"}}, layout(replacement, ""), ["New", "Two"]),
        ("remove", {"id": "one"}, layout("", ""), ["Two"]),
    ):
        change = await home.call(f"brain.{action}_automation", response=True, **data)
        assert (text(home), running(home)) == (expected, names)

        await undo(home, change)
        assert (text(home), running(home)) == (original, ["One", "Two"])
        assert len(home.hass.states.async_all("automation")) == 2


@pytest.mark.parametrize(
    ("original", "kept"),
    [
        ("", ""),
        ("[]", ""),
        ("# c\n", "# c\n"),
        ("---\n", "---\n"),
        ("--- [] # c\n", "--- # c\n"),
        ("~\n", ""),
    ],
)
async def test_the_first_entry_of_an_empty_file(home, original, kept):
    await home.start(original.encode())

    change = await save(home)

    assert (text(home), running(home)) == (kept + NEW_TEXT, ["New"])
    await undo(home, change)
    assert (text(home), running(home)) == (original, [])


@pytest.mark.parametrize(
    ("original", "key", "may_add"),
    [
        ("[{id: one, triggers: [], actions: []}]", "splice_shape", False),
        ("id: one\ntriggers: []\nactions: []\n", "splice_shape", False),
        (ONE + ONE, "duplicate_entry", True),
        (
            ONE.replace("actions:", "actions: &a") + TWO.replace("actions: []", "actions: *a"),
            "splice_entangled",
            True,
        ),
    ],
    ids=["flow", "mapping", "twice", "anchor"],
)
async def test_it_refuses_rather_than_guess(home, original, key, may_add):
    await home.start(original.encode())
    attempts = [("save", {"config": NEW | {"id": "one"}}), ("remove", {"id": "one"})]

    for action, data in attempts if may_add else [*attempts, ("save", {"config": NEW})]:
        with pytest.raises(ServiceValidationError) as raised:
            await home.call(f"brain.{action}_automation", **data)
        assert (raised.value.translation_key, text(home)) == (key, original)
    if may_add:
        await save(home)
        assert text(home) == original + NEW_TEXT


@pytest.mark.parametrize(
    ("configuration", "files", "holder", "destination"),
    [
        ("automation ui: !include ui.yaml", {"ui.yaml": ONE}, "ui.yaml", "ui.yaml"),
        (f"automation:\n{indent(ONE)}# c\nsun:\n", {}, "configuration.yaml", "configuration.yaml"),
        (
            "homeassistant: {packages: !include_dir_named p}",
            {"p/a.yaml": f"automation:\n{ONE}counter: {{}}\n"},
            "p/a.yaml",
            "p/a.yaml",
        ),
        ("automation: !include_dir_merge_list d", {"d/a.yaml": ONE}, "d/a.yaml", "d/brain.yaml"),
        (
            "automation: !include_dir_list d",
            {"d/a.yaml": "".join(line[2:] for line in ONE.splitlines(keepends=True))},
            "d/a.yaml",
            "d/new.yaml",
        ),
    ],
    ids=["labelled", "inline", "package", "merged", "file_each"],
)
async def test_wherever_the_configuration_takes_them_from(
    home, configuration, files, holder, destination
):
    for name, content in {"configuration.yaml": configuration, **files}.items():
        home.write(name, content.encode())
    await home.start("# not included\n")
    before = {path: path.read_bytes() for path in home.root.rglob("*.yaml")}

    changes = [await save(home), await save(home, NEW | {"id": "one", "alias": "Other"})]
    assert running(home) == ["New", "Other"]
    assert "id: new" in text(home, destination)
    assert "alias: Other" in text(home, holder)
    changes.append(await home.call("brain.remove_automation", response=True, id="one"))
    assert running(home) == ["New"]

    for change in reversed(changes):
        await undo(home, change)
    assert {path: path.read_bytes() for path in home.root.rglob("*.yaml")} == before


async def test_a_line_end_that_would_change_the_last_value_is_not_added(home):
    await home.start(ONE.rstrip("\n").encode())

    with pytest.raises(ServiceValidationError, match="Add a line end"):
        await save(home)


async def test_a_file_that_is_not_included_is_not_written(home):
    home.write("configuration.yaml", "sun:")
    await home.start()

    with pytest.raises(ServiceValidationError, match=r"automation: !include automations\.yaml"):
        await save(home)


async def test_a_dry_run_shows_the_diff_and_changes_nothing(home, hass_read_only_user):
    await home.start(TWO)

    preview = await save(home, dry_run=True)
    with pytest.raises(Unauthorized):
        await save(home, user=hass_read_only_user)

    assert preview["diff"].endswith(indent(NEW_TEXT, "+"))
    assert (preview["dry_run"], preview["undoable"], "change_id" in preview) == (True, True, False)
    assert (text(home), home.runtime.changes.journal.entries) == (TWO, {})


@pytest.mark.parametrize(
    ("action", "data", "key"),
    [
        ("save", {"config": NEW | {"triggers": [{"trigger": "nonsense"}]}}, "invalid_entry"),
        ("save", {"config": {"alias": "Nothing else"}}, "invalid_entry"),
        ("save", {"config": NEW | {"id": ["x"]}}, "invalid_entry"),
        ("save", {"config": NEW, "id": "two"}, "ids_differ"),
        ("remove", {"id": "automation.two"}, "no_such_entry"),
    ],
)
async def test_a_bad_request_changes_nothing(home, action, data, key):
    await home.start(TWO)

    with pytest.raises(ServiceValidationError) as raised:
        await home.call(f"brain.{action}_automation", **data)

    assert (raised.value.translation_key, text(home)) == (key, TWO)


async def test_ids_are_text_and_the_entity_is_read_back(home):
    home.add_states("automation.new")
    await home.start()

    numbered = await save(home, NEW | {"id": 7})
    unnamed = await save(home, {key: NEW[key] for key in ("triggers", "actions")})

    assert (numbered["id"], numbered["entity_id"]) == ("7", "automation.new_2")
    assert "- id: '7'\n" in text(home)
    assert home.hass.states.get(unnamed["entity_id"]).attributes["id"] == unnamed["id"]


async def test_a_blueprint_automation_gets_nothing_added(home):
    body = "blueprint: {name: B, domain: automation}\ntriggers: []\nactions: []"
    home.write("blueprints/automation/b.yaml", body)
    await home.start()

    await save(home, {"id": "b", "alias": "B", "use_blueprint": {"path": "b.yaml"}})

    assert text(home) == "- id: b\n  alias: B\n  use_blueprint:\n    path: b.yaml\n"


async def test_what_does_not_load_is_taken_back(home):
    await home.start(TWO)
    home.hass.services.async_register("automation", "reload", lambda call: None)

    with pytest.raises(HomeAssistantError, match="did not run"):
        await save(home)

    assert (text(home), home.runtime.changes.journal.entries) == (TWO, {})


async def test_undoing_a_removal_brings_the_entity_back_as_it_was(home):
    await home.start(TWO)
    registry = er.async_get(home.hass)
    registry.async_update_entity("automation.two", new_entity_id="automation.mine", icon="mdi:cat")
    await home.settle()

    change = await home.call("brain.remove_automation", response=True, id="two")
    assert registry.async_get("automation.mine") is None
    await undo(home, change)

    assert registry.async_get("automation.mine").icon == "mdi:cat"


async def test_undo_takes_back_only_our_entry_or_refuses(home):
    await home.start(ONE + TWO)
    change = await save(home, NEW | {"id": "one"})
    ours = text(home)

    home.write("automations.yaml", ours.replace("alias: New", "alias: Theirs"))
    with pytest.raises(HomeAssistantError, match=r"automations.yaml \(one\) has been changed"):
        await undo(home, change)

    home.write(
        "automations.yaml", indent(ours.replace("alias: Two", "alias: Theirs"), "  ").encode()
    )
    await undo(home, change)
    assert text(home) == indent(ONE + TWO.replace("alias: Two", "alias: Theirs"), "  ")


@pytest.mark.parametrize(
    ("domain", "original", "config", "added"),
    [
        (
            "script",
            "old:\n    alias: Old\n    sequence:\n        - delay: 1\n",
            {"alias": "New", "sequence": [{"delay": "{{ 1\n}}"}]},
            (
                "new:\n    alias: New\n    sequence:\n"
                "        -   delay: |-\n                {{ 1\n                }}\n"
            ),
        ),
        (
            "scene",
            "- {id: old, name: Old, entities: {}}\n",
            {"name": "New", "entities": {"light.a": "on"}},
            "- id: new\n  name: New\n  entities:\n    light.a: 'on'\n",
        ),
    ],
)
async def test_scripts_and_scenes(home, domain, original, config, added):
    home.write(f"{domain}s.yaml", original)
    await home.start()

    async def make(planning):
        async def plan():
            return Plan(await planning)

        await home.runtime.changes.async_make("test", plan, Context(), dry_run=False)

    await make(async_plan_save(home.hass, domain, "new", config))
    assert (text(home, f"{domain}s.yaml"), running(home, domain)) == (
        original + added,
        ["New", "Old"],
    )
    await make(async_plan_removal(home.hass, domain, "old"))
    assert (text(home, f"{domain}s.yaml"), running(home, domain)) == (added, ["New"])
    with pytest.raises(ServiceValidationError):
        await make(async_plan_save(home.hass, domain, "bad", {"sequence": 7}))
