"""Cards on dashboards, and their pages."""

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.changes.tables.dashboards import async_dashboard
from custom_components.brain.features.cards.charts.chart import Chart
from custom_components.brain.features.cards.model import Card, Version
from tests.support.cards import chart, series
from tests.unit.home import Refused

ONE = {"card_id": "energy"}
PLACED = {"type": "custom:brain-insight-card", "card": "energy"}
HOSTILE = "</script><script>alert(1)</script>"
VIEWS = [
    {"title": "Masonry", "cards": [{"type": "map"}]},
    {"type": "sections", "path": "grid"},
    {"type": "panel", "cards": [{"type": "map"}]},
    {"strategy": {"type": "areas"}},
]


async def put(home, **more):
    # As Home Assistant does when it starts its own server, so that routes can be added later.
    home.hass.http.app.router.freeze = lambda: None
    fields = {"id": "1", "title": HOSTILE, "summary": "Words", "caption": "By day"} | more
    version = Version(made_at=dt_util.utcnow(), **fields)
    cards = home.runtime.cards
    if is_new := "energy" not in cards.deck.by_id:
        cards.deck.by_id["energy"] = Card(id="energy", name="Energy", question="Private?")
    await cards.deck.async_change("energy", versions=(version,))
    if is_new:
        cards.refresher.async_adopt("energy")
    await home.settle()


async def add_dashboard(home, url_path, views, **more):
    await home.call("brain.create_dashboard", url_path=url_path, title=url_path, **more)
    await async_dashboard(home.hass, url_path).async_save({"views": views})


def pages(home):
    return {path.name: path.read_text() for path in (home.root / "www/brain").glob("*")}


async def test_a_card_is_added_as_previewed_and_undone(home, ws):
    await home.start(load=("lovelace",))
    await put(home, html="<p>")
    await add_dashboard(home, "my-home", VIEWS)
    board = async_dashboard(home.hass, "my-home")

    async def place(view):
        where = ONE | {"url_path": "my-home", "view": view}
        return await ws("cards/place", **where, digest=(await ws("cards/place", **where))["digest"])

    places = (await ws("cards/places"))["places"]
    assert [(one["view"], one["view_title"]) for one in places] == [(0, "Masonry"), (1, "grid")]
    first, second = await place(0), await place(1)
    views = (await board.async_load(False))["views"]
    assert views[0]["cards"] == [{"type": "map"}, PLACED]
    assert views[1]["sections"] == [{"type": "grid", "cards": [PLACED]}]
    for view in (2, 3, 4):
        with pytest.raises(Refused, match="card_no_such_view"):
            await place(view)
    with pytest.raises(Refused, match="outdated"):
        await ws("cards/place", **ONE, url_path="my-home", view=0, digest="another")
    for change in (second, first):
        await ws("changes/undo", change_id=change["change_id"])
    assert await board.async_load(False) == {"views": VIEWS}


async def test_others_see_a_card_only_on_a_dashboard_that_is_theirs_too(
    home, subscribe, hass_read_only_access_token, hass_ws_client
):
    await home.start(load=("lovelace",))
    await put(home, html="<p>")
    views = [{"cards": [{"type": "vertical-stack", "cards": [PLACED]}]}]

    async def seen():
        events = await subscribe("card", hass_read_only_access_token, **ONE)
        while not (heard := await events()):
            pass
        client = await hass_ws_client(home.hass, hass_read_only_access_token)
        await client.send_json_auto_id({"type": "brain/cards/draw", **ONE})
        assert (await client.receive_json())["success"] == heard[-1]["found"]
        return heard[-1]

    await add_dashboard(home, "for-admins", views, require_admin=True)
    assert await seen() == {"found": False, "version": None}
    await add_dashboard(home, "for-all", views)
    assert (await seen())["version"]["summary"] == "Words"
    assert "Private" not in str(await seen())


async def test_pages_are_there_only_while_a_card_is_published(home, ws, hass_client_no_auth):
    await home.start()
    await put(home, html=HOSTILE)
    assert not (home.root / "www").exists()
    home.write(foreign := f"www/brain/energy-{'a' * 32}.card.html", "<!doctype html>")

    urls = await ws("cards/publish", **ONE)
    page = await (await (await hass_client_no_auth()).get(urls["card"])).text()
    assert (page.count("<script"), page.count("</script"), "Private" in page) == (2, 2, False)
    assert (len(pages(home)), await ws("cards/publish", **ONE)) == (3, urls)
    await put(home, id="2", html="<p>", summary="Newer")
    assert ["Newer" in pages(home)[url.rpartition("/")[2]] for url in urls.values()] == [
        True,
        False,
    ]

    await ws("cards/delete", **ONE)
    assert len(pages(home)) == 1
    await ws("cards/put_back", **ONE)
    assert len(pages(home)) == 3
    await ws("cards/withdraw", **ONE)
    assert len(pages(home)) == 1
    assert await ws("cards/publish", **ONE) != urls
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert list(pages(home)) == [foreign.rpartition("/")[2]]


async def test_a_folder_that_cannot_be_written_publishes_nothing(home, ws):
    await home.start()
    await put(home, html="<p>")
    home.write("www", "a file")

    with pytest.raises(Refused, match="card_pages_not_written"):
        await ws("cards/publish", **ONE)
    assert home.runtime.cards.deck.require("energy").token is None


async def test_a_page_follows_the_recorder_and_a_rename_with_no_run(recorder_mock, home, ws):
    registry = er.async_get(home.hass)
    level = registry.async_get_or_create("sensor", "test", "level").entity_id
    await home.start()
    await put(home, chart=Chart.from_stored(chart(series(level, "max"), kind="totals")))
    await ws("cards/publish", **ONE)
    assert all('"values": [null]' in page for page in pages(home).values())

    registry.async_update_entity(level, new_entity_id="sensor.tank")
    home.hass.states.async_set("sensor.tank", "41")
    await async_wait_recording_done(home.hass)
    await home.wait(minutes=15)

    assert ['"values": [41.0]' in page for page in pages(home).values()] == [True, True]
