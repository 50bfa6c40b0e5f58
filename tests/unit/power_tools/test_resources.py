import pytest

from .storage import start_storage

URL = "/local/card.js"


@pytest.fixture
async def house(home):
    return await start_storage(home)


async def test_add_dashboard_resource(house):
    _, done = await house.prove("add_dashboard_resource", url=URL)

    [item] = house.collection("lovelace/resources").async_items()
    assert done == {"id": item["id"], "url": URL, "res_type": "module"}
    assert (item["url"], item["type"]) == (URL, "module")
    await house.refused("resource_exists", "add_dashboard_resource", url=URL, res_type="js")


async def test_a_url_that_is_listed_twice_is_removed_and_comes_back_twice(house):
    await house.add("lovelace/resources", url=URL, res_type="js")
    await house.add("lovelace/resources", url=URL, res_type="module")

    await house.prove("remove_dashboard_resource", url=URL)

    assert house.collection("lovelace/resources").async_items() == []
    await house.refused("unknown_resource", "remove_dashboard_resource", url=URL)


async def test_resources_that_no_browser_has_asked_for_yet_are_kept(home, hass_storage):
    items = [{"id": "1", "url": "/local/old.js", "type": "js"}]
    hass_storage["lovelace_resources"] = {"version": 1, "data": {"items": items}}
    house = await start_storage(home)

    await house.use("add_dashboard_resource", url=URL)

    listed = house.collection("lovelace/resources").async_items()
    assert [item["url"] for item in listed] == ["/local/old.js", URL]


async def test_undo_keeps_a_resource_that_was_edited_since(house):
    done = await house.use("add_dashboard_resource", url=URL)
    await house.collection("lovelace/resources").async_update_item(done["id"], {"res_type": "js"})

    await house.refused("conflict", "undo", change_id=done["change_id"])


@pytest.mark.parametrize("tool", ["add_dashboard_resource", "remove_dashboard_resource"])
async def test_resources_in_yaml_are_refused(home, tool):
    house = await start_storage(home, extra="lovelace: {resource_mode: yaml}")

    await house.refused("resources_in_yaml", tool, url=URL)


async def test_a_model_would_have_to_wait(house):
    [footprint] = await house.footprints("add_dashboard_resource", url=URL)

    assert footprint.hold.key == "hold_resource"
