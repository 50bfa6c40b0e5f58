from homeassistant.helpers import issue_registry as ir
import pytest

from ..home import automation
from .storage import start_storage

WORDS = {"title": "Filter {due}", "description": "Change *it*."}


@pytest.fixture
async def house(home):
    return await start_storage(home, automations=automation("hall", "light.gone"))


def issue(house, issue_id):
    return ir.async_get(house.hass).async_get_issue("brain", issue_id)


async def test_an_entry_is_raised_reworded_and_removed(house):
    _, done = await house.prove("create_repair_issue", issue_id="filter", **WORDS)
    entry = issue(house, "user_filter")
    assert done == {"issue_id": "filter"}
    assert (entry.translation_placeholders, entry.severity) == (WORDS, "warning")
    assert (entry.is_fixable, entry.is_persistent) == (False, False)

    await house.prove(
        "create_repair_issue", issue_id="filter", severity="error", persistent=True, **WORDS
    )
    entry = issue(house, "user_filter")
    assert (entry.severity, entry.is_persistent) == ("error", True)

    ir.async_ignore_issue(house.hass, "brain", "user_filter", ignore=True)
    await house.prove("remove_repair_issue", issue_id="filter")
    assert issue(house, "user_filter") is None


@pytest.mark.parametrize("prefix", ["", "user_"])
async def test_an_id_is_made_if_none_is_given(house, prefix):
    issue_id = (await house.use("create_repair_issue", **WORDS))["issue_id"]
    assert issue(house, f"user_{issue_id}")

    await house.use("remove_repair_issue", issue_id=f"{prefix}{issue_id}")

    assert issue(house, f"user_{issue_id}") is None


async def test_our_own_entries_cannot_be_removed(house):
    await house.use("find_orphaned_references", create_issue=True)

    for issue_id in ("orphaned_references", "nope"):
        await house.refused("unknown_repair_issue", "remove_repair_issue", issue_id=issue_id)


async def test_undo_keeps_an_entry_that_was_reworded_since(house):
    done = await house.use("create_repair_issue", issue_id="a", **WORDS)
    await house.use("create_repair_issue", issue_id="a", title="New", description="Words")

    await house.refused("conflict", "undo", change_id=done["change_id"])


async def test_find_orphaned_references_only_reads(house):
    before = await house.everything()

    found = await house.use("find_orphaned_references")

    assert found["checked"] >= found["sources_with_orphans"] == 1
    assert found["orphaned"] == [
        {
            "kind": "automation",
            "name": "hall",
            "entity_id": "automation.hall",
            "missing": ["light.gone"],
            "locations": [{"file": "automations.yaml", "line": 6}],
        }
    ]
    assert await house.everything() == before


async def test_orphaned_references_are_shown_in_repairs_until_there_are_none(house):
    await house.prove("find_orphaned_references", create_issue=True)
    placeholders = issue(house, "orphaned_references").translation_placeholders
    assert placeholders == {"count": "1", "sources": "hall: light.gone"}
    house.home.add_states("light.gone")

    found = await house.use("find_orphaned_references", create_issue=True)

    assert (found["orphaned"], issue(house, "orphaned_references")) == ([], None)
