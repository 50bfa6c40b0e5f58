"""Reaching Music Assistant, and reading from it."""

import json

from aiohttp import web
from homeassistant.config_entries import ConfigEntryDisabler
from music_assistant_models.config_entries import ConfigEntry, ConfigValueOption
from music_assistant_models.enums import ConfigEntryType, ImageType, MediaType
from music_assistant_models.media_items import ItemMapping, MediaItemImage, ProviderMapping, Track
from music_assistant_models.player import PlayerMedia
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.support.music_assistant import ADMIN_TOKEN, TOKEN
from tests.unit.guard.twins import AGENT, VOICE
from tests.unit.tools.reader import ADMIN, offered

STATUS, QUERY = "music_assistant_status", "music_assistant_query"
READS = {STATUS, QUERY, "music_assistant_search"}
HIDDEN = "made-up-credential"


def track(name, **mapping):
    mappings = {
        ProviderMapping(item_id="1", provider_domain="plex", provider_instance="plex", **mapping)
    }
    artist = ItemMapping(item_id="2", provider="library", name="Band", media_type=MediaType.ARTIST)
    return Track(
        item_id=name, provider="library", name=name, provider_mappings=mappings, artists=[artist]
    )


async def test_the_tools_are_offered_only_with_a_server_and_the_whole_house(home, ws):
    def music(caller):
        return {name for name in offered(home, caller) if name.startswith("music_assistant")}

    await home.start()
    data = {"url": "http://127.0.0.1:9"}
    for unused in ({"source": "ignore"}, {"data": data, "disabled_by": ConfigEntryDisabler.USER}):
        MockConfigEntry(domain="music_assistant", **unused).add_to_hass(home.hass)
    assert music(AGENT) == set()

    await ws("settings/set", settings={"music_assistant_url": data["url"]})
    assert (len(music(AGENT)), music(ADMIN), music(VOICE)) == (7, READS, set())


async def test_the_status(twins, server):
    server.add("attic", registered=False)
    server.add("off", enabled=False)
    server.add("den", volume_level=0, current_media=PlayerMedia(uri="x://1", title="Song"))

    status = await twins.use(STATUS, ADMIN)

    assert status["server"]["server_version"] == "2.9.0"
    assert status["providers"][0]["instance_id"] == "sonos"
    back, den, _, attic = status["players"]
    assert (back["entity_id"], back["playback_state"]) == ("media_player.back", "idle")
    assert (den["volume_level"], den["playing"]) == (0, {"title": "Song"})
    assert attic == {"player_id": "attic", "name": "Attic", "provider": "sonos", "available": False}


async def test_home_assistants_token_goes_only_to_its_own_server(twins, server, serve):
    other = await serve()
    twins.configure(music_assistant_url=other.url)
    assert "needs a token" in await twins.use(STATUS)
    twins.configure(music_assistant_token=ADMIN_TOKEN)
    assert "players" in await twins.use(STATUS)
    assert (server.tokens, other.tokens) == ([], [ADMIN_TOKEN])

    twins.configure(music_assistant_url="")
    await twins.use(STATUS)
    twins.configure(music_assistant_url=f"{server.url}/ws", music_assistant_token="")
    await twins.use(STATUS)
    assert server.tokens == [ADMIN_TOKEN, TOKEN]


async def test_a_redirect_is_not_followed(twins, server, aiohttp_server):
    async def redirect(_):
        raise web.HTTPTemporaryRedirect(f"{server.url}/ws")

    (app := web.Application()).router.add_get("/ws", redirect)
    data = {"url": str((await aiohttp_server(app)).make_url("")), "token": TOKEN}
    twins.hass.config_entries.async_update_entry(twins.music, data=data)

    assert "redirects" in await twins.use(STATUS)
    assert server.tokens == []


async def test_each_failure_names_the_next_step(twins, server):
    reload = {"command": "config/providers/reload", "args": {"instance_id": "plex"}}
    assert "administrator's token" in await twins.use("music_assistant_command", **reload)
    assert "colour" in await twins.use(QUERY, command="providers", args={"colour": 1})

    server.hang_up_on = "players/cmd/next"
    lost = await twins.use("music_assistant_player", player_id="back", action="next")
    assert "do not repeat it" in lost

    twins.configure(music_assistant_token="expired-token")
    assert "has to be renewed" in await twins.use(STATUS)
    twins.configure(music_assistant_url=f"{server.url}/nothing")
    assert "does not answer" in await twins.use(STATUS)


async def test_a_server_from_before_sign_ins_gets_no_token(twins, server):
    server.schema = 27

    assert len((await twins.use(STATUS))["players"]) == 2
    assert server.tokens == []


async def test_search_and_a_long_list(twins, server):
    server.tracks = [track(f"Song {n}") for n in range(150)]
    search = {"query": "Song 1", "limit": 2}

    found = await twins.use("music_assistant_search", **search)
    page = await twins.use(QUERY, command="music/tracks/library_items", offset=140)

    row = {"media_type": "track", "name": "Song 1", "uri": "library://track/Song 1"}
    assert (found["results"][0], found["total"]) == (row | {"artists": ["Band"]}, 2)
    assert (await twins.use("music_assistant_search", **search, media_types=["album"]))[
        "total"
    ] == 0
    assert (page["results"][0]["name"], page["total"]) == ("Song 140", 150)


async def test_a_query_sends_only_what_is_known_to_read(twins, server):
    for command in (
        *("players/cmd/stop", "player_queues/clear", "music/sync", "music/tracks/remove"),
        *("auth/tokens", "auth/token/create", "auth/me", "music/tracks/preview"),
        *("config/providers/get_value", "config/providers/get_entries", "config/players/save"),
        *("players/get_new_thing", "players/all/../cmd/stop", "PLAYERS/ALL", ""),
    ):
        assert "not known to only read" in await twins.use(QUERY, command=command), command
    fetch = {"command": "music/item_by_uri", "args": {"uri": f"builtin://track/{server.url}"}}
    assert "not looked up" in await twins.use(QUERY, **fetch)
    assert "not looked up" in await twins.use("music_assistant_search", query=server.url)
    assert server.received == []

    assert (await twins.use(QUERY, ADMIN, command="players/all"))["total"] == 2
    as_command = await twins.home.runtime.toolbox.async_call(
        AGENT, "music_assistant_command", {"command": "players/all"}
    )
    assert (as_command.is_error, as_command.changed) == (False, False)


async def test_no_result_holds_a_credential(twins, server):
    signed = f"http://127.0.0.1/a?X-Plex-Token={HIDDEN}&t={HIDDEN}"
    song = track(f"Song {TOKEN}", url=f"http://127.0.0.1/{HIDDEN}", details=HIDDEN)
    song.metadata.images = [
        MediaItemImage(type=ImageType.THUMB, path=f"/{HIDDEN}", provider="plex")
    ]
    server.tracks = [song]
    server.add(
        "den", current_media=PlayerMedia(uri=signed, custom_data={"a": HIDDEN}, title=signed)
    )
    kinds, flac = ConfigEntryType, [ConfigValueOption("flac", "FLAC")]
    server.provider_values = {
        one.key: one
        for one in (
            ConfigEntry(key="arl", type=kinds.STRING, value=HIDDEN, default_value=HIDDEN),
            ConfigEntry(key="login", type=kinds.SECURE_STRING, value=HIDDEN),
            ConfigEntry(key="codec", type=kinds.STRING, value="flac", options=flac),
            ConfigEntry(key="batch", type=kinds.INTEGER, value=50),
        )
    }

    results = [await twins.use(STATUS), await twins.use("music_assistant_search", query="Song")]
    lists = ("players/all", "music/tracks/library_items")
    results += [await twins.use(QUERY, command=command) for command in lists]
    twins.configure(music_assistant_token=ADMIN_TOKEN)
    plex = {"instance_id": "plex"}
    config = await twins.use(QUERY, command="config/providers/get", args=plex)
    echo = await twins.use("music_assistant_command", command="config/providers/reload", args=plex)

    assert [result["total"] for result in results] == [3, 1, 3, 1]
    assert "made-up" not in json.dumps([results, config, echo])
    assert echo["result"] == config["result"]
    values = {key: one["value"] for key, one in config["result"]["values"].items()}
    assert values == {"arl": "[secret]", "login": "[secret]", "codec": "flac", "batch": 50}
